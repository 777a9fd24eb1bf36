format: 1
title: Turn to Frog does not undo Giant Growth
rules: ["613.4b", "613.4c"]
source: Model-written lesson
lesson:
  question: Hill Giant gets +3/+3, and then Turn to Frog makes it a 1/1. How big is it?
  topics: [layers, power-toughness]
  difficulty: 1
notes: 4/4. Effects that set a size apply before those that add to it, whichever resolved first.
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Giant Growth]}
  - {name: Bob, hand: [Turn to Frog]}
script:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - {cast: Turn to Frog, targets: [Hill Giant]}
  - resolve: all
    note: The base size is 1/1, and +3/+3 goes on top.
  - expect:
      - {card: Hill Giant, pt: 4/4, colors: [U], types: [Frog], not_types: [Giant]}
