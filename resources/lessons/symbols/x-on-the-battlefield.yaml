format: 1
title: X counts on the stack, and is 0 on the battlefield
rules: ["107.3m", "202.3e"]
source: Model-written lesson
lesson:
  question: Alice casts Endless One with X = 3. What are its size and its mana value once it has resolved?
  topics: [x, mana-value]
  difficulty: 1
notes: >-
  It is a 3/3 with mana value 0. Its "enters with" ability uses the X that was chosen for the spell, but the X in a
  permanent's mana cost is 0.
players:
  - {name: Alice, battlefield: [3 Wastes], hand: [Endless One]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Endless One, x: 4}}
  - cast: Endless One
    x: 3
    note: On the stack its mana value is 3.
  - expect:
      - {card: Endless One, zone: stack, mana_value: 3}
  - resolve: all
    note: It gets three counters as it enters.
  - expect:
      - {card: Endless One, pt: 3/3, mana_value: 0}
