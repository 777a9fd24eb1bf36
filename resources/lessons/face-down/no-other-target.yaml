format: 1
title: With nowhere else to go, the target stays
rules: ["115.7a"]
source: Model-written lesson
lesson:
  question: Bob aims Shatter at the only artifact. Can Willbender save it?
  topics: [face-down, targets]
  difficulty: 1
notes: No. A target can be changed only to another legal one. With none, the spell keeps the target it has.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}, Mind Stone]}
  - {name: Bob, hand: [Shatter]}
script:
  - {cast: Shatter, targets: [Mind Stone]}
  - turn_face_up: Willbender
  - expect:
      - {stack: [Willbender ability, Shatter]}
  - resolve: all
    note: The trigger resolves and changes nothing.
  - expect:
      - {card: Mind Stone, zone: graveyard}
      - {card: Willbender}
