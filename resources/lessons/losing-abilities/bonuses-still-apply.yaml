format: 1
title: Bonuses and counters outlast a new base size
rules: ["613.4b", "613.4c"]
source: Model-written lesson
lesson:
  question: >-
    Bob's Bears have two +1/+1 counters and +4/+4 when Overwhelming Splendor arrives. How big are they afterwards?
  topics: [layers, counters]
  difficulty: 1
notes: >-
  7/7. The curse sets only the base size, and bonuses and counters are always added after that, however old they
  are. The Giant, boosted later, is 6/6.
free_mana: true
players:
  - {name: Alice, hand: [Overwhelming Splendor]}
  - name: Bob
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]
    hand: [2 Titanic Growth, Battlegrowth]
script:
  - {cast: Titanic Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Overwhelming Splendor, targets: [Bob]}
  - resolve: all
    note: The Bears are 1/1, plus 2, plus 4.
  - {cast: Titanic Growth, targets: [Hill Giant]}
  - {cast: Battlegrowth, targets: [Hill Giant]}
  - resolve: all
    note: The Giant is 1/1, plus 1, plus 4.
  - expect:
      - {card: Grizzly Bears, pt: 7/7}
      - {card: Hill Giant, pt: 6/6}
