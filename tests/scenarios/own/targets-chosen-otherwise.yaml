title: A spell with a target for each opponent takes one permanent from each
rules: ["601.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Blatant Thievery]}
  - {name: Bob, battlefield: [Grizzly Bears, Forest]}
  - {name: Carol, battlefield: [Hill Giant]}
script:
  - expect:
      - {cannot: {cast: Blatant Thievery, targets: [Grizzly Bears]}}
      - {cannot: {cast: Blatant Thievery, targets: [Grizzly Bears, Forest, Hill Giant]}}
  - {cast: Blatant Thievery, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{controller: Alice, count: 2}, {card: Forest, controller: Bob}]
---
title: A spell with a target for each opponent can't be cast while one of them has nothing to target
rules: ["601.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Blatant Thievery]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Gladecover Scout]}
script:
  - expect: [{cannot: {cast: Blatant Thievery}}]
---
title: A target for one opponent is illegal once another opponent controls it
rules: ["608.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Blatant Thievery]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Hill Giant]}
script:
  - {cast: Blatant Thievery}
  - {effect: Gain control of target creature., by: Carol, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, controller: Carol}, {card: Hill Giant, controller: Alice}]
---
title: A search for each permanent destroyed finds that many different cards
free_mana: true
players:
  - {name: Alice, hand: [Sylvan Primordial], library: [3 Forest]}
  - {name: Bob, battlefield: [Island]}
  - {name: Carol, battlefield: [Swamp]}
script:
  - {cast: Sylvan Primordial}
  - resolve: all
  - expect: [{card: Forest, tapped: true, count: 2}, {player: Bob, battlefield: 0}, {player: Carol, battlefield: 0}]
---
title: The opponent whom the caster picks chooses the target among their own creatures
rules: ["601.7", "601.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Evangelize]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Hill Giant, Runeclaw Bear]}
script:
  - {cast: Evangelize, using: [], choices: [{by: Alice, answer: Carol}, {by: Carol, answer: Runeclaw Bear}]}
  - resolve: all
  - expect: [{card: Runeclaw Bear, controller: Alice}, {controller: Alice, count: 1}]
---
title: The active player chooses the target of another player's ability, which hexproof still stops
players:
  - {name: Alice, battlefield: [The Abyss]}
  - {name: Bob, battlefield: [Gladecover Scout, Grizzly Bears, Hill Giant]}
turn: {number: 1, step: end}
script:
  - {go_to: {turn: 2, step: upkeep}, choices: [{by: Bob, answer: Hill Giant}]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {player: Bob, battlefield: 2}]
---
title: The player who is told to act chooses the target of their choice
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant]}
  - {name: Bob, battlefield: [Pandemonium]}
script:
  - {cast: Hill Giant}
  - {resolve: 1, choices: [{by: Alice, answer: Bob}]}
  - {resolve: all, choices: [{by: Alice, answer: yes}]}
  - expect: [{player: Bob, life: 17}]
---
title: The judge can say which target chance picks
players:
  - {name: Alice, battlefield: [Goblin Test Pilot]}
  - {name: Bob}
script:
  - {activate: Goblin Test Pilot, targets: [Goblin Test Pilot]}
  - resolve: all
  - expect: [{card: Goblin Test Pilot, zone: graveyard}]
