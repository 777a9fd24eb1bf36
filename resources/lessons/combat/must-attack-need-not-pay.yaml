format: 1
title: "\"Attacks if able\" never makes you pay"
rules: ["508.1d", "508.1h"]
source: Model-written lesson
lesson:
  question: >-
    Juggernaut must attack if able, and Ghostly Prison charges {2} for it. Alice has the mana. Must she attack?
  topics: [combat, requirements]
  difficulty: 3
notes: No. A player is never made to pay a cost in order to obey a requirement to attack.
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Juggernaut, 2 Mountain]}
  - {name: Bob, battlefield: [Ghostly Prison]}
script:
  - expect:
      - {can: {attack: [Juggernaut]}}
  - attack: []
    note: Declaring no attackers is legal.
  - go_to: main2
  - expect:
      - {player: Bob, life: 20}
      - {card: Mountain, tapped: false, count: 2}
