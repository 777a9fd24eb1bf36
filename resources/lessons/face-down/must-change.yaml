format: 1
title: Willbender must change the target if it can
rules: ["115.7a"]
source: Model-written lesson
lesson:
  question: >-
    Bob aims Murder at Alice's Bears. Her other creatures are Willbender and a Scout with hexproof. She turns
    Willbender up. What dies?
  topics: [face-down, targets]
  difficulty: 3
notes: >-
  Willbender. Its ability is not optional, and the new target must be legal for Bob's spell. That rules out the
  Scout and leaves only Willbender itself.
free_mana: true
players:
  - {name: Alice, battlefield: [Gladecover Scout, Grizzly Bears, {card: Willbender, face_down: true}]}
  - {name: Bob, hand: [Murder]}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - turn_face_up: Willbender
    note: The trigger has no "may".
  - resolve: all
    note: The Scout has hexproof and the spell is still Bob's, so Willbender is the only other legal target.
  - expect:
      - {card: Willbender, zone: graveyard}
      - {card: Grizzly Bears}
      - {card: Gladecover Scout}
