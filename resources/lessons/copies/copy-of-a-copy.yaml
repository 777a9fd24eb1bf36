format: 1
title: Exceptions are passed on to the next copy
rules: ["707.3", "707.9b"]
source: Model-written lesson
lesson:
  question: Phyrexian Metamorph is a copy of Serra Angel. What is a Clone of the Metamorph?
  topics: [copies]
  difficulty: 2
notes: A Serra Angel that is also an artifact. What a copy effect changes becomes part of what the next copy sees.
free_mana: true
players:
  - name: Alice
    battlefield: [{card: Phyrexian Metamorph, id: metamorph, timestamp: 1, choices: [angel]}]
    hand: [Clone]
  - {name: Bob, battlefield: [{card: Serra Angel, id: angel}]}
script:
  - cast: Clone
  - resolve: all
    choices: [metamorph]
    note: The Clone takes the Angel's values and the Metamorph's exception.
  - expect:
      - {card: Clone, name: Serra Angel, pt: 4/4, types: [Artifact, Creature]}
