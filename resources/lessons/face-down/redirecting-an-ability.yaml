format: 1
title: Willbender redirects abilities too
rules: ["115.7a"]
source: Model-written lesson
lesson:
  question: Bob's Prodigal Pyromancer aims at Alice. Can Willbender make it shoot itself?
  topics: [face-down, targets]
  difficulty: 1
notes: >-
  Yes. An ability on the stack is an object of its own, and the creature it came from is a legal choice for "any
  target".
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}]}
  - {name: Bob, battlefield: [Prodigal Pyromancer]}
script:
  - {activate: Prodigal Pyromancer, targets: [Alice]}
  - turn_face_up: Willbender
    choices: [Prodigal Pyromancer ability]
    note: The trigger targets the ability, not the Pyromancer.
  - {resolve: all, choices: [Prodigal Pyromancer]}
  - expect:
      - {card: Prodigal Pyromancer, zone: graveyard}
      - {player: Alice, life: 20}
