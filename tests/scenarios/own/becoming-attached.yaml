title: "An Aura spell that resolves becomes attached"
free_mana: true
players:
  - {name: Alice, battlefield: [Bramble Elemental, Grizzly Bears], hand: [Holy Strength, Rancor]}
  - {name: Bob}
script:
  - {cast: Holy Strength, targets: [Bramble Elemental]}
  - {resolve: all}
  - {cast: Rancor, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{name: Saproling, count: 2}]}
---
title: "An Aura that is put onto the battlefield becomes attached"
free_mana: true
players:
  - {name: Alice, battlefield: [Brood Keeper], graveyard: [Holy Strength], hand: [Replenish]}
  - {name: Bob}
script:
  - {cast: Replenish}
  - {resolve: all}
  - {expect: [{name: Dragon, count: 1}]}
---
title: "An Aura token becomes attached as it is created"
free_mana: true
players:
  - {name: Alice, battlefield: [Bramble Elemental], hand: [Monstrous Rage]}
  - {name: Bob}
script:
  - {cast: Monstrous Rage, targets: [Bramble Elemental]}
  - {resolve: all}
  - {expect: [{name: Saproling, count: 2}]}
---
title: "An Aura that takes control of a creature becomes attached to a creature you control"
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Siona, Captain of the Pyleas"}], hand: [Control Magic]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Control Magic, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{types: [Soldier], token: true, count: 1}]}
---
title: "That permanent is the one that the entering Aura is attached to"
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Eriette, the Beguiler"}], hand: [Pacifism]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Pacifism, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, controller: Alice}]}
---
title: "An Aura that was attached from the start triggers nothing"
free_mana: true
players:
  - {name: Alice, battlefield: [Bramble Elemental, {card: Holy Strength, attached_to: Bramble Elemental}]}
  - {name: Bob}
script:
  - {expect: [{stack: 0}]}
---
title: "Equipment that is attached by its equip ability triggers once"
free_mana: true
players:
  - {name: Alice, battlefield: [Enormous Energy Blade, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Enormous Energy Blade, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, tapped: true}, {triggered: Enormous Energy Blade, count: 1}]}
---
title: "Equipment that enters attached becomes attached"
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], graveyard: [Enormous Energy Blade], hand: [Mantle of the Ancients]}
  - {name: Bob}
script:
  - {cast: Mantle of the Ancients, targets: [Grizzly Bears]}
  - {resolve: all, choices: [[Enormous Energy Blade]]}
  - {expect: [{card: Grizzly Bears, tapped: true}]}
