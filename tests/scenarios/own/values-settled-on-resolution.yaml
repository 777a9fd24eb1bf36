title: A discount for the next spell keeps the power that its source had
players:
  - {name: Alice, battlefield: [Maelstrom Muse, Island], hand: [Divination]}
  - {name: Bob}
script:
  - attack: [Maelstrom Muse]
  - resolve: all
  - {adjust: Maelstrom Muse, counters: {-1/-1: 2}}
  - go_to: main2
  - cast: Divination
  - expect: [{stack: [Divination]}]
---
title: A discount for the next spell keeps the count that it began with
players:
  - {name: Alice, battlefield: ["Kaza, Roil Chaser", Prodigal Sorcerer, Island], hand: [Divination]}
  - {name: Bob}
script:
  - activate: "Kaza, Roil Chaser"
  - resolve: all
  - {move: Prodigal Sorcerer, to: graveyard}
  - cast: Divination
  - expect: [{stack: [Divination]}]
---
title: The player whose creatures can't block stays the same when the target changes control
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Mark for Death, Control Magic]}
  - {name: Bob, battlefield: [Hill Giant, Gray Ogre]}
script:
  - {cast: Mark for Death, targets: [Hill Giant]}
  - resolve: all
  - {cast: Control Magic, targets: [Hill Giant]}
  - resolve: all
  - attack: [Grizzly Bears]
  - expect: [{cannot: {block: [{blocker: Gray Ogre, attacker: Grizzly Bears}]}}]
---
title: The player who gains no life stays the same when the planeswalker changes control
free_mana: true
players:
  - {name: Alice, hand: [Flames of the Blood Hand, Confiscate, Revitalize]}
  - {name: Bob, battlefield: [Karn Liberated], hand: [Healing Salve]}
script:
  - {cast: Flames of the Blood Hand, targets: [Karn Liberated]}
  - resolve: all
  - {cast: Confiscate, targets: [Karn Liberated]}
  - resolve: all
  - cast: Revitalize
  - {cast: Healing Salve, modes: [1], targets: [Bob]}
  - resolve: all
  - expect: [{player: Alice, life: 23}, {player: Bob, life: 20}]
