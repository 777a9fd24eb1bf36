title: The player told to put cards back in any order arranges them
free_mana: true
players:
  - {name: Alice, hand: [Misinformation]}
  - {name: Bob, graveyard: [Island, Forest]}
script:
  - {cast: Misinformation, targets: [Island, Forest]}
  - {resolve: all, choices: [{by: Alice, order: [Forest, Island]}]}
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Forest, zone: hand}]
---
title: The caster arranges the cards taken from a hand
free_mana: true
players:
  - {name: Alice, hand: [Agonizing Memories]}
  - {name: Bob, hand: [Island, Forest]}
script:
  - {cast: Agonizing Memories, targets: [Bob]}
  - {resolve: all, choices: [{by: Alice, order: [Forest, Island]}]}
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Forest, zone: hand}]
---
title: The owner arranges cards where the effect names no order
rules: [401.4]
free_mana: true
players:
  - {name: Alice, hand: [Plow Under]}
  - {name: Bob, battlefield: [Island, Forest]}
script:
  - {cast: Plow Under, targets: [Island, Forest]}
  - {resolve: all, choices: [{by: Bob, order: [Forest, Island]}]}
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Forest, zone: hand}]
