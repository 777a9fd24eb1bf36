title: What follows regenerating triggers only when the shield is used
rules: ["701.19a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Matopi Golem, Soldevi Sentry]}
  - {name: Bob}
script:
  - activate: Matopi Golem
  - activate: Matopi Golem
  - {activate: Soldevi Sentry, targets: [Bob]}
  - resolve: all
  - expect: [{card: Matopi Golem, pt: 3/3}, {player: Bob, hand: 0}]
  - effect: Destroy all creatures.
  - expect: [{stack: 2}]
  - resolve: all
  - expect: [{card: Matopi Golem, pt: 2/2, tapped: true}, {player: Bob, hand: 1}]
---
title: A condition after the delay is asked as the delayed ability resolves
players:
  - {name: Alice, battlefield: ["Shirei, Shizo's Caretaker", Ornithopter, Memnite]}
  - {name: Bob}
script:
  - {move: Ornithopter, to: graveyard}
  - go_to: end
  - resolve: all
  - expect: [{card: Ornithopter}]
  - go_to: {turn: 2, step: main1}
  - {move: Memnite, to: graveyard}
  - go_to: end
  - expect: [{stack: 1}]
  - {move: "Shirei, Shizo's Caretaker", to: exile}
  - resolve: all
  - expect: [{card: Memnite, zone: graveyard}]
---
title: A delayed ability for this combat sees each of those creatures, and no later combat
players:
  - {name: Alice, battlefield: [Love on the Battlefield, Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - expect: [{counters: {+1/+1: 1}, count: 2}]
  - effect: Untap all creatures you control. After this main phase, there is an additional combat phase.
  - attack: [Grizzly Bears]
  - go_to: end
  - expect: [{counters: {+1/+1: 1}, count: 2}, {player: Bob, life: 12}]
