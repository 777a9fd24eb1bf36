format: 1
title: X in a suspend cost sets the time counters
rules: ["107.3d", "702.62a", "116.2f"]
source: Model-written lesson
lesson:
  question: Alice suspends Benalish Commander with X = 2. What does she have after her next upkeep?
  topics: [x, suspend]
  difficulty: 2
notes: >-
  One Soldier token, and a Commander in exile with one time counter. She chose X while taking the special action,
  and it fixed both the cost and the number of counters.
players:
  - {name: Alice, battlefield: [4 Plains], hand: [Benalish Commander]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {suspend: Benalish Commander, x: 0}}
  - suspend: Benalish Commander
    x: 2
    note: Suspending does not use the stack.
  - expect:
      - {card: Benalish Commander, zone: exile, counters: {time: 2}}
      - {stack: 0}
  - go_to: {turn: 3, step: main1}
    note: A counter comes off in her upkeep, which triggers the Commander.
  - expect:
      - {card: Benalish Commander, zone: exile, counters: {time: 1}}
      - {types: [Soldier], token: true, count: 1}
