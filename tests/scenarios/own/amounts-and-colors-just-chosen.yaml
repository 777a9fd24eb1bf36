title: A creature becomes the color of the mana that it has just added
free_mana: true
players:
  - {name: Alice, battlefield: [Foraging Wickermaw]}
  - {name: Bob}
script:
  - {activate: Foraging Wickermaw, choices: ["{R}"]}
  - expect: [{card: Foraging Wickermaw, colors: [red]}]
---
title: The color is taken on when the mana is made in the course of a payment
players:
  - {name: Alice, battlefield: [Foraging Wickermaw, Wastes], hand: [Opt]}
  - {name: Bob}
script:
  - cast: Opt
  - expect: [{card: Foraging Wickermaw, colors: [blue]}]
---
title: A player says how many cards to discard at random
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Rites of Initiation, 3 Island]}
  - {name: Bob}
script:
  - cast: Rites of Initiation
  - {resolve: all, choices: [2]}
  - expect: [{card: Hill Giant, pt: 5/3}, {player: Alice, hand: 1}]
---
title: That many is the energy that was paid, not the creatures that were tapped
free_mana: true
players:
  - {name: Alice, hand: [Suppression Ray], counters: {energy: 3}}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Suppression Ray, targets: [Bob]}
  - {resolve: 1, choices: [yes, 0]}
  - expect: [{tapped: true, count: 2}, {counters: {stun: 1}, count: 0}]
