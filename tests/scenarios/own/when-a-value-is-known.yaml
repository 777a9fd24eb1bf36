title: Both halves of Amplifire's size come from the revealed card
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Amplifire], library: [Island, Giant Spider, Island]}
  - {name: Bob}
script:
  - resolve: all
  - expect: [{card: Amplifire, pt: 4/8}]
---
title: Relentless Dead's X is chosen before its target, and paid on resolution
players:
  - {name: Alice, battlefield: [Relentless Dead, 3 Island], graveyard: [Diregraf Ghoul, Scathe Zombies]}
  - {name: Bob}
script:
  - {move: Relentless Dead, to: graveyard, choices: [3]}
  - expect: [{card: Island, tapped: true, count: 0}]
  - {resolve: all, choices: [yes]}
  - expect: [{card: Scathe Zombies}, {card: Island, tapped: true, count: 3}]
---
title: Simic Manipulator's counters are announced before its target is chosen
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Simic Manipulator, counters: {+1/+1: 3}}]}
  - {name: Bob, battlefield: [Grizzly Bears, Serra Angel]}
script:
  - expect: [{can: {activate: Simic Manipulator, targets: [Grizzly Bears]}}, {cannot: {activate: Simic Manipulator, targets: [Serra Angel]}}]
  - {activate: Simic Manipulator, targets: [Grizzly Bears], choices: [2]}
  - resolve: all
  - expect: [{card: Grizzly Bears, controller: Alice}, {card: Simic Manipulator, counters: {+1/+1: 1}}]
---
title: A face-down creature was no Pirate when Siren's Ruse exiled it
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Kitesail Corsair, face_down: true}], hand: [Siren's Ruse]}
  - {name: Bob}
script:
  - {cast: Siren's Ruse, targets: [Kitesail Corsair]}
  - resolve: all
  - expect: [{player: Alice, hand: 0}]
---
title: Siren's Ruse draws for a Pirate that returns as something else
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Siren's Ruse]}
  - {name: Bob}
script:
  - {effect: Target creature becomes a Pirate until end of turn., targets: [Hill Giant]}
  - {cast: Siren's Ruse, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
