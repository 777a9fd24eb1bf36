format: 1
title: Flying given before and after the Splendor
rules: ["613.1f", "613.7"]
source: Model-written lesson
lesson:
  question: >-
    The Bears get flying before Overwhelming Splendor arrives, and the Giant gets it afterwards. Which one flies?
  topics: [abilities, timestamps]
  difficulty: 2
notes: >-
  The Giant. Effects that add and remove abilities apply from oldest to newest, so the curse wipes only what came
  before it.
free_mana: true
players:
  - {name: Alice, hand: [Overwhelming Splendor]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant], hand: [2 Jump]}
script:
  - {cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Overwhelming Splendor, targets: [Bob]}
  - resolve: all
    note: The curse removes the Bears' flying.
  - {cast: Jump, targets: [Hill Giant]}
  - resolve: all
    note: This Jump is newer than the curse.
  - expect:
      - {card: Grizzly Bears, not_abilities: [flying]}
      - {card: Hill Giant, pt: 1/1, abilities: [flying]}
