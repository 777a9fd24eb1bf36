title: Master Warcraft picks the attackers, and the active player picks what they attack
rules: [508.1b]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Jace Beleren], hand: [Master Warcraft]}
script:
  - cast: Master Warcraft
  - resolve: all
  - {attack: [Grizzly Bears, Hill Giant], choices: [{by: Alice, answer: Jace Beleren}, {by: Alice, answer: Bob}]}
  - go_to: main2
  - expect: [{player: Bob, life: 17}, {card: Jace Beleren, counters: {loyalty: 1}}]
---
title: Under Master Warcraft the active player may swap the creatures that Crawlspace lets through
rules: [508.1b, 508.1c]
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Jace Beleren, Crawlspace], hand: [Master Warcraft]}
script:
  - cast: Master Warcraft
  - resolve: all
  - attack: [{attacker: Craw Wurm, defender: Jace Beleren}, Grizzly Bears, Hill Giant]
    choices: [{by: Alice, answer: Bob}, {by: Alice, answer: Bob}]
  - go_to: main2
  - expect: [{player: Bob, life: 12}, {card: Jace Beleren, zone: graveyard}]
---
title: The active player decides whether to pay for the attack that Master Warcraft chose
rules: [508.1d]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Ghostly Prison], hand: [Master Warcraft]}
script:
  - cast: Master Warcraft
  - resolve: all
  - {attack: [Grizzly Bears], choices: [{by: Alice, answer: yes}]}
  - expect: [{card: Grizzly Bears, attacking: true}]
---
title: Teammates draw in the order that they like
rules: [805.6a]
players:
  - {name: Alice, team: North, library: []}
  - {name: Bob, team: North, library: [], battlefield: [Laboratory Maniac]}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - {effect: Each player draws a card., choices: [{arrange: [Bob, Alice]}]}
  - expect: [{player: Alice, won: true}, {player: Carol, hand: 0}]
