format: 1
title: Redirecting a spell does not trigger heroic
rules: ["601.2i", "603.2"]
source: Model-written lesson
lesson:
  question: Alice takes Giant Growth and aims it at her Akroan Skyguard. Does heroic trigger?
  topics: [control, triggers, targets]
  difficulty: 2
notes: >-
  No. Heroic looks at a spell as Alice casts it. Bob cast this one, and neither a new controller nor a new target
  casts it again. The Skyguard still gets +3/+3.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera, Akroan Skyguard]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
    choices: [yes, Akroan Skyguard]
    note: The Skyguard becomes the target, but nothing is cast.
  - expect:
      - {card: Akroan Skyguard, pt: 4/4, counters: {+1/+1: 0}}
      - {triggered: Akroan Skyguard, count: 0}
