format: 1
title: A replaced draw never fails
rules: ["614.11", "121.6a", "704.5b"]
source: Model-written lesson
lesson:
  question: Alice has Laboratory Maniac and one card in her library, and casts Divination. Does she win or lose?
  topics: [replacement, drawing]
  difficulty: 2
notes: >-
  She wins. Cards are drawn one at a time. The first draw empties her library, and the second is replaced by winning
  the game.
free_mana: true
players:
  - {name: Alice, battlefield: [Laboratory Maniac], hand: [Divination], library: [Island]}
  - {name: Bob}
script:
  - cast: Divination
  - resolve: all
    note: She never tries to draw from the empty library.
  - expect:
      - {player: Alice, won: true}
