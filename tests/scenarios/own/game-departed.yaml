title: Tymna and Sygg count an opponent who has since left the game
rules: [800.4i]
players:
  - {name: Alice, battlefield: [Tymna the Weaver, Hill Giant, "Sygg, River Cutthroat"]}
  - {name: Bob, life: 3}
  - {name: Carol}
script:
  - attack: [{attacker: Hill Giant, defender: Bob}, {attacker: Tymna the Weaver, defender: Carol}]
  - go_to: main2
  - {resolve: all, choices: [yes]}
  - expect: [{player: Bob, lost: true}, {player: Alice, hand: 2}]
  - go_to: {turn: 2, step: upkeep}
  - expect: [{player: Alice, hand: 3}]
---
title: Cryptborn Horror counts the life that a departed opponent lost, and Chittering Witch does not count them
rules: [800.4i]
free_mana: true
players:
  - {name: Alice, hand: [Lava Axe, Cryptborn Horror, Chittering Witch]}
  - {name: Bob, life: 3}
  - {name: Carol}
script:
  - {cast: Lava Axe, targets: [Bob]}
  - resolve: all
  - cast: Cryptborn Horror
  - resolve: all
  - cast: Chittering Witch
  - resolve: all
  - expect: [{card: Cryptborn Horror, pt: 5/5}, {name: Rat, count: 1}]
---
title: A drain does not resolve once its target opponent has left
rules: [608.2b]
free_mana: true
players:
  - {name: Alice, hand: [Highway Robber]}
  - {name: Bob}
  - {name: Carol}
script:
  - cast: Highway Robber
  - {resolve: 1, choices: [Bob]}
  - concede: Bob
  - resolve: all
  - expect: [{player: Alice, life: 20}]
---
title: Exquisite Archangel saves a team that has no life
rules: [810.8a]
free_mana: true
players:
  - {name: Alice, team: North, life: 30, hand: [Lava Axe]}
  - {name: Bob, team: North}
  - {name: Carol, team: South, life: 3}
  - {name: Dave, team: South, battlefield: [Exquisite Archangel]}
script:
  - {cast: Lava Axe, targets: [Carol]}
  - resolve: all
  - expect: [{player: Carol, lost: false}, {card: Exquisite Archangel, zone: exile}]
---
title: Lich's Mirror saves a teammate who draws from nothing
rules: [810.8a]
players:
  - {name: Alice, team: North, life: 30}
  - {name: Bob, team: North}
  - {name: Carol, team: South, life: 30, library: []}
  - {name: Dave, team: South, battlefield: [Lich's Mirror]}
script:
  - {effect: Target player draws a card., targets: [Carol]}
  - expect: [{player: Carol, life: 20, lost: false, hand: 0}, {player: Dave, hand: 7}]
