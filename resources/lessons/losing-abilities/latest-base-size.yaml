format: 1
title: The newest base size wins
rules: ["613.4b", "613.7"]
source: Model-written lesson
lesson:
  question: >-
    Wings of Velis Vel makes the Bears 4/4 before Overwhelming Splendor, and the Giant 4/4 after it. How big is
    each?
  topics: [layers, timestamps]
  difficulty: 2
notes: >-
  The Bears are 1/1 and the Giant is 4/4. All three effects set a base size, so for each creature the newest one
  counts.
free_mana: true
players:
  - {name: Alice, hand: [Overwhelming Splendor]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant], hand: [2 Wings of Velis Vel]}
script:
  - {cast: Wings of Velis Vel, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Overwhelming Splendor, targets: [Bob]}
  - resolve: all
    note: The curse overrides the first Wings.
  - {cast: Wings of Velis Vel, targets: [Hill Giant]}
  - resolve: all
    note: The second Wings overrides the curse.
  - expect:
      - {card: Grizzly Bears, pt: 1/1}
      - {card: Hill Giant, pt: 4/4}
