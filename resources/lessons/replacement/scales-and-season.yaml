format: 1
title: Ordering Hardened Scales and Doubling Season
rules: ["616.1", "616.1e", "614.5"]
source: Model-written lesson
lesson:
  question: >-
    Alice has Hardened Scales and Doubling Season. What is the most counters that Battlegrowth can put on her Bears?
  topics: [replacement, counters]
  difficulty: 2
notes: >-
  Four. The creature's controller orders the effects, and each applies once. Adding one and then doubling gives
  four; the other way round gives three.
free_mana: true
players:
  - {name: Alice, battlefield: [Hardened Scales, Doubling Season, Grizzly Bears], hand: [Battlegrowth]}
  - {name: Bob}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
    choices: [{apply: Hardened Scales}]
    note: One becomes two, and two become four.
  - expect:
      - {card: Grizzly Bears, counters: {+1/+1: 4}}
