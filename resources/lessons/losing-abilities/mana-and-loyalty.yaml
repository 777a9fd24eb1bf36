format: 1
title: What a cursed player can still activate
rules: ["605.1a", "606.2", "613.1f"]
source: Model-written lesson
lesson:
  question: Bob is cursed with Overwhelming Splendor. Can he use his Forest, his Llanowar Elves and Jace?
  topics: [abilities, mana, planeswalkers]
  difficulty: 1
notes: >-
  The Forest and Jace, but not the Elves. The curse allows mana and loyalty abilities, but the Elves are a creature
  and have no abilities left.
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}, Serra Angel]}
  - {name: Bob, battlefield: [Forest, Llanowar Elves, Jace Beleren, Shivan Dragon]}
script:
  - expect:
      - {card: Shivan Dragon, pt: 1/1, abilities: none}
      - {card: Serra Angel, pt: 4/4, abilities: [flying, vigilance]}
      - {cannot: {activate: Llanowar Elves}}
  - activate: Jace Beleren
    ability: "+2"
    note: A loyalty ability is allowed.
  - resolve: all
  - activate: Forest
    note: So is a land's mana ability.
  - expect:
      - {card: Jace Beleren, counters: {loyalty: 5}}
      - {player: Bob, mana: "{G}", hand: 1}
