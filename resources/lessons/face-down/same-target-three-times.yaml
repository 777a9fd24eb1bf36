format: 1
title: One creature can be three targets
rules: ["115.9a", "603.3d"]
source: Model-written lesson
lesson:
  question: Seeds of Strength targets the same Bears three times. Can Willbender redirect it?
  topics: [face-down, targets]
  difficulty: 3
notes: No. Each time the Bears were chosen counts as a target, so the spell has three.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Seeds of Strength]}
script:
  - {cast: Seeds of Strength, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - turn_face_up: Willbender
    note: The trigger finds no spell with a single target.
  - expect:
      - {stack: [Seeds of Strength]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 5/5}
