title: X is 0 for a free spell, even if an additional cost has X too
rules: ["107.3b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Omniscience], hand: [Bond of Agony]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Bond of Agony, using: [alternative], x: 5}}
      - {can: {cast: Bond of Agony, using: [], x: 5}}
  - {cast: Bond of Agony, using: [alternative]}
  - {resolve: all}
  - expect:
      - {player: Bob, life: 20}
---
title: A flashback cost that is the mana cost keeps its X
rules: ["107.3b"]
free_mana: true
players:
  - {name: Alice, hand: [Snapcaster Mage], graveyard: [Bond of Agony]}
  - {name: Bob}
script:
  - {cast: Snapcaster Mage}
  - {resolve: all}
  - {cast: Bond of Agony, x: 3}
  - {resolve: all}
  - expect:
      - {player: Alice, life: 17}
      - {player: Bob, life: 17}
---
title: Life is charged for a spell's target
rules: ["601.2f"]
free_mana: true
players:
  - {name: Alice, hand: [{card: Lightning Bolt, count: 2}], life: 5}
  - {name: Bob, battlefield: [Terror of the Peaks]}
script:
  - {cast: Lightning Bolt, targets: [Terror of the Peaks]}
  - expect:
      - {player: Alice, life: 2}
      - {cannot: {cast: Lightning Bolt, targets: [Terror of the Peaks]}}
      - {can: {cast: Lightning Bolt}}
  - {cast: Lightning Bolt, targets: [Bob]}
  - expect:
      - {player: Alice, life: 2}
---
title: A player who can't pay life for one target may still choose another
rules: ["601.2f"]
free_mana: true
players:
  - {name: Alice, hand: [Murder], life: 2}
  - {name: Bob, battlefield: [Terror of the Peaks, Grizzly Bears]}
script:
  - expect:
      - {can: {cast: Murder}}
      - {cannot: {cast: Murder, targets: [Terror of the Peaks]}}
---
title: A card discarded for one cost can be exiled for another
rules: ["601.2h"]
players:
  - {name: Alice, mana: '{B}', battlefield: [Underworld Breach], graveyard: [Bone Shards, {card: Island, count: 2}], hand: [Forest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Bone Shards, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {player: Alice, exile: 3}
---
title: A permanent sacrificed for mana can be exiled for the same spell
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Mountain, Underworld Breach, Lotus Petal], graveyard: [Grapeshot, {card: Island, count: 2}]}
  - {name: Bob}
script:
  - {cast: Grapeshot, targets: [Bob]}
  - expect:
      - {player: Alice, exile: 3}
---
title: Escape still needs enough cards once the mana is paid
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [{card: Mountain, count: 2}, Underworld Breach], graveyard: [Grapeshot, {card: Island, count: 2}]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Grapeshot, targets: [Bob]}}
---
title: A cost that counts a commander's colors can't be paid with no commander
rules: ["903.4f"]
free_mana: true
players:
  - {name: Alice, battlefield: [War Room]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: War Room, ability: 2}}
---
title: A colorless commander makes that cost no life
rules: ["903.4f"]
free_mana: true
players:
  - {name: Alice, battlefield: [War Room], command: [{card: 'Kozilek, the Great Distortion', commander: true}]}
  - {name: Bob}
script:
  - {activate: War Room, ability: 2}
  - {resolve: all}
  - expect:
      - {player: Alice, life: 20, hand: 1}
