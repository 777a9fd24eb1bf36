format: 1
title: An empty Cradle gives Reflecting Pool nothing
rules: ["106.7"]
source: Model-written lesson
lesson:
  question: >-
    Alice has Reflecting Pool and Gaea's Cradle. What can the Pool make before and after she gets her first
    creature?
  topics: [mana, could-produce]
  difficulty: 2
notes: >-
  Nothing before, and green after. A land could produce only what it would add right now, and a Cradle with no
  creatures would add no mana.
free_mana: true
players:
  - {name: Alice, battlefield: [Reflecting Pool, Gaea's Cradle], hand: [Ornithopter]}
  - {name: Bob}
script:
  - expect:
      - {card: Reflecting Pool, could_produce: []}
  - cast: Ornithopter
  - resolve: all
    note: With a creature on the battlefield the Cradle would add {G}, so the Pool can as well.
  - expect:
      - {card: Reflecting Pool, could_produce: [G]}
