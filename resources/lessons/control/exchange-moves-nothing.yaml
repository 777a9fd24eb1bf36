format: 1
title: Changing control is not changing zones
rules: ["701.12a", "400.7"]
source: Model-written lesson
lesson:
  question: >-
    Alice gives Bob her tapped Chimera, which has a +1/+1 counter. Does it untap, lose the counter or trigger Soul
    Warden?
  topics: [control, zones]
  difficulty: 1
notes: >-
  None of these. The battlefield and the stack are shared zones, so both objects stay where they are and only their
  controllers change.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Perplexing Chimera, tapped: true, counters: {+1/+1: 1}}, Soul Warden]}
  - {name: Bob, hand: [Divination]}
script:
  - cast: Divination
  - resolve: 1
    choices: [yes]
    note: It is the same Chimera, now Bob's. Nothing entered.
  - expect:
      - {stack: [Divination]}
      - {card: Divination, zone: stack, controller: Alice, owner: Bob}
      - {card: Perplexing Chimera, controller: Bob, tapped: true, pt: 4/4}
      - {triggered: Soul Warden, count: 0}
