# The keywords of Auras and Equipment. Results are model-labelled, from the rules cited.
title: A bestowed Aura becomes a creature when its host leaves
rules: ["702.103b", "702.103f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Murder]}
  - {name: Bob}
script:
  - {cast: Nyxborn Rollicker, using: [bestow], targets: [Grizzly Bears]}
  - expect: [{card: Nyxborn Rollicker, zone: stack, types: [Aura], not_types: [Creature]}]
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 3/3}]
  - {cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Nyxborn Rollicker, pt: 1/1, not_types: [Aura]}]
---
title: A bestowed spell whose target is gone resolves as a creature
rules: ["702.103e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Soul Warden], hand: [Nyxborn Rollicker, Murder]}
  - {name: Bob}
script:
  - {cast: Nyxborn Rollicker, using: [bestow], targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Nyxborn Rollicker, pt: 1/1}
      - {player: Alice, life: 21}
---
title: Reconfigure attaches and unattaches
rules: ["702.151a", "702.151b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Rabbit Battery, Grizzly Bears]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Rabbit Battery, ability: 2}}]
  - {activate: Rabbit Battery, ability: 1, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Rabbit Battery, not_types: [Creature, Rabbit]}
      - {card: Grizzly Bears, pt: 3/3}
  - {activate: Rabbit Battery, ability: 2}
  - {resolve: all}
  - expect: [{card: Rabbit Battery, pt: 1/1}]
---
title: Batterskull brings its own bearer
rules: ["702.92a"]
free_mana: true
players:
  - {name: Alice, hand: [Batterskull]}
  - {name: Bob}
script:
  - {cast: Batterskull}
  - {resolve: all}
  - expect: [{token: true, types: [Germ], pt: 4/4}]
---
title: Barbed Batterfist brings its own bearer
rules: ["702.163a"]
free_mana: true
players:
  - {name: Alice, hand: [Barbed Batterfist]}
  - {name: Bob}
script:
  - {cast: Barbed Batterfist}
  - {resolve: all}
  - expect: [{token: true, types: [Rebel], pt: 3/1}]
---
title: Monk's Fist brings its own bearer
rules: ["702.182a"]
free_mana: true
players:
  - {name: Alice, hand: [Monk's Fist]}
  - {name: Bob}
script:
  - {cast: Monk's Fist}
  - {resolve: all}
  - expect: [{token: true, types: [Hero, Monk], pt: 2/1}]
---
title: An equip ability for a quality needs such a creature
rules: ["702.6c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Blackblade Reforged, Grizzly Bears, 'Isamaru, Hound of Konda']}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Blackblade Reforged, ability: 1, targets: [Grizzly Bears]}}
      - {can: {activate: Blackblade Reforged, ability: 1, targets: ['Isamaru, Hound of Konda']}}
---
title: Fortify attaches to a land
rules: ["702.67a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Darksteel Garrison, Forest]}
  - {name: Bob}
script:
  - {activate: Darksteel Garrison, targets: [Forest]}
  - {resolve: all}
  - expect: [{card: Forest, abilities: [indestructible]}]
---
title: Animate Dead returns a creature, which is sacrificed when the Aura leaves
rules: ["303.4a", "607.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Animate Dead, Disenchant]}
  - {name: Bob, graveyard: [Hill Giant]}
script:
  - {cast: Animate Dead, targets: [Hill Giant]}
  - {resolve: all}
  - expect:
      - {card: Hill Giant, controller: Alice, pt: 2/3}
      - {card: Animate Dead, attached_to: Hill Giant}
  - {cast: Disenchant, targets: [Animate Dead]}
  - {resolve: all}
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: Animate Dead can't stay on a creature with protection from black
rules: ["702.16c"]
free_mana: true
players:
  - {name: Alice, hand: [Animate Dead], graveyard: [White Knight]}
  - {name: Bob}
script:
  - {cast: Animate Dead, targets: [White Knight]}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 0, graveyard: 2}]
---
title: Necromancy becomes an Aura on what it returns
rules: ["205.1a", "201.5a"]
free_mana: true
players:
  - {name: Alice, hand: [Necromancy], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Necromancy}
  - {resolve: all}
  - expect: [{card: Necromancy, types: [Aura], attached_to: Hill Giant}]
---
title: Consecrate Land keeps other Auras off
rules: ["303.4c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Forest, {card: Wild Growth, attached_to: Forest}], hand: [Consecrate Land]}
  - {name: Bob}
script:
  - {cast: Consecrate Land, targets: [Forest]}
  - {resolve: all}
  - expect:
      - {card: Wild Growth, zone: graveyard}
      - {card: Consecrate Land}
