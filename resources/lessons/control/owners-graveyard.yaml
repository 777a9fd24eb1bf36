format: 1
title: A stolen spell goes to its owner's graveyard
rules: ["701.6a", "400.3"]
source: Model-written lesson
lesson:
  question: Alice takes Bob's Divination, and then counters it. Whose graveyard does it go to?
  topics: [control, zones]
  difficulty: 1
notes: Bob's. Control can change but ownership cannot, and a card only ever goes to its owner's graveyard.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera], hand: [Cancel]}
  - {name: Bob, hand: [Divination]}
script:
  - cast: Divination
  - resolve: 1
    choices: [yes]
    note: Divination is now Alice's spell, and still Bob's card.
  - {cast: Cancel, targets: [Divination]}
  - resolve: all
    choices: [{by: Bob, answer: no}]
    note: Bob controls the Chimera now, so Cancel triggers it for him.
  - expect:
      - {player: Alice, hand: 0, graveyard: 1}
      - {player: Bob, hand: 0, graveyard: 1}
