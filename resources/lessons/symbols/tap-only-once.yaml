format: 1
title: A tapped permanent cannot pay {T}
rules: ["107.5"]
source: Model-written lesson
lesson:
  question: Alice activates Prodigal Pyromancer. Can she activate it again before the first ability resolves?
  topics: [tap-symbol, costs]
  difficulty: 1
notes: >-
  No. Tapping is the cost, so it happens at once, and a permanent that is already tapped cannot be tapped to pay a
  cost.
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer]}
  - {name: Bob}
script:
  - activate: Prodigal Pyromancer
    targets: [Bob]
    note: The Pyromancer taps now. The damage comes later.
  - expect:
      - {card: Prodigal Pyromancer, tapped: true}
      - {cannot: {activate: Prodigal Pyromancer}}
