format: 1
title: Exchanging two things that you do not control
rules: ["701.12a", "109.5", "603.3a"]
source: Model-written lesson
lesson:
  question: >-
    The Chimera triggers for Bob's Helix, then for Carol's Opt. Alice takes Opt, and would like the Helix to hit
    Bob. What can the older trigger still do?
  topics: [control, exchange, multiplayer]
  difficulty: 3
notes: >-
  It can swap Carol's Chimera with Bob's Helix. The trigger is still Alice's, so she decides on the exchange and
  picks the new target, but the Helix and its life gain go to Carol.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, hand: [Lightning Helix]}
  - {name: Carol, hand: [Opt]}
script:
  - {cast: Lightning Helix, targets: [Alice]}
  - cast: Opt
  - resolve: 2
    choices: [{by: Alice, answer: yes}, []]
    note: Alice trades the Chimera to Carol for Opt.
  - expect:
      - {card: Perplexing Chimera, controller: Carol}
      - {stack: [Perplexing Chimera ability, Lightning Helix]}
  - resolve: 1
    choices: [{by: Alice, answer: yes}, {by: Alice, answer: Bob}]
    note: Alice controls neither object, and makes both decisions.
  - expect:
      - {card: Perplexing Chimera, controller: Bob}
      - {card: Lightning Helix, zone: stack, controller: Carol, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, life: 20}
      - {player: Bob, life: 17}
      - {player: Carol, life: 23}
