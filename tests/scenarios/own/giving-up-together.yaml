format: 1
title: Opponents who may sacrifice or discard give up their cards at once
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [Torment of Hailfire]}
  - {name: Bob, battlefield: [Blood Artist]}
  - {name: Carol, battlefield: [Grizzly Bears]}
  - {name: Dave, hand: [Island]}
script:
  - {cast: Torment of Hailfire, x: 1}
  - {resolve: 1, choices: [yes, yes, yes]}
  - expect: [{triggered: Blood Artist, count: 2}, {player: Dave, life: 20, hand: 0}]
---
format: 1
title: A card that exiles itself is no longer the target that it was
rules: ["400.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Celestial Gatekeeper], graveyard: [Storm Crow]}
  - {name: Bob}
script:
  - {move: Celestial Gatekeeper, to: graveyard, choices: [[Celestial Gatekeeper, Storm Crow]]}
  - resolve: all
  - expect: [{card: Celestial Gatekeeper, zone: exile}, {card: Storm Crow}]
