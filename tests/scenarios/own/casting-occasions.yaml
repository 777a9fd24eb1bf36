title: Mana for turning permanents face up pays for nothing else, and morph costs can be raised
rules: ["106.6", 116.2b]
players:
  - {name: Alice, battlefield: [Overgrown Zealot, {card: Willbender, face_down: true}, Wastes], hand: [Merfolk Looter, 2 Island]}
  - {name: Bob, hand: [Exiled Doomsayer]}
script:
  - {activate: Overgrown Zealot, ability: 2, choices: ["{U}"]}
  - expect: [{cannot: {cast: Merfolk Looter}}, {can: {turn_face_up: Willbender}}]
  - {move: Exiled Doomsayer, to: battlefield}
  - expect: [{cannot: {turn_face_up: Willbender}}]
  - play: Island
  - turn_face_up: Willbender
  - expect: [{name: Willbender}, {types: [Land], tapped: true, count: 2}]
---
title: Foretelling costs less, in any turn, and takes mana that is meant for it
rules: [702.143a]
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Cosmos Charger, Karfell Harbinger], hand: [Behold the Multiverse]}
  - {name: Bob}
script:
  - foretell: Behold the Multiverse
  - expect: [{player: Alice, exile: 1}, {card: Karfell Harbinger, tapped: true}]
---
title: Unlocking and plotting cost less
rules: ["118.7"]
players:
  - {name: Alice, battlefield: [Inquisitive Glimmer, "Doc Aurlock, Grizzled Genius", Creeping Peeper, Bottomless Pool, 5 Island], hand: [Djinn of Fool's Fall]}
  - {name: Bob}
script:
  - plot: Djinn of Fool's Fall
  - expect: [{card: Island, tapped: true, count: 2}, {card: Creeping Peeper, tapped: false}]
  - unlock: Locker Room
  - expect: [{card: Island, tapped: true, count: 5}, {card: Creeping Peeper, tapped: true}]
---
title: Rosheen's mana pays for any part of a cost that contains X
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [Rosheen Meanderer, Chimeric Staff], hand: [Sol Ring, Walking Ballista]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Sol Ring}}, {can: {activate: Chimeric Staff, x: 4}}]
  - {cast: Walking Ballista, x: 2}
  - resolve: all
  - expect: [{card: Walking Ballista, pt: 2/2}]
---
title: Adarkar Unicorn's mana pays cumulative upkeep
rules: ["106.6", 702.24a]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Adarkar Unicorn, Mystic Remora], hand: [Opt]}
  - {name: Bob}
script:
  - go_to: upkeep
  - expect: [{cannot: {cast: Opt}}]
  - {resolve: all, choices: [yes]}
  - expect: [{card: Mystic Remora}, {card: Adarkar Unicorn, tapped: true}]
