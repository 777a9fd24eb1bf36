format: 1
title: A Clone of a morph is a blank 2/2
rules: ["707.2", "708.2"]
source: Model-written lesson
lesson:
  question: Clone copies Bob's face-down Willbender. What is it, and can it be turned face up?
  topics: [copies, face-down]
  difficulty: 2
notes: >-
  It is a nameless, colorless 2/2 with no abilities. Those are the face-down creature's copiable values. The Clone
  itself is face up already, so it stays that way.
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - {name: Bob, battlefield: [{card: Willbender, face_down: true}]}
script:
  - cast: Clone
  - resolve: all
    choices: [Willbender]
    note: The hidden card plays no part.
  - expect:
      - {card: Clone, name: "", pt: 2/2, face_down: false, abilities: none}
