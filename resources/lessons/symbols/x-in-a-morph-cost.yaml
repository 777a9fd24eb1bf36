format: 1
title: X in a morph cost carries into the trigger
rules: ["107.3d", "702.37f"]
source: Model-written lesson
lesson:
  question: Alice turns Bane of the Living face up with four Swamps. What happens to the creatures?
  topics: [x, face-down]
  difficulty: 2
notes: >-
  X is 2, so every creature gets -2/-2, the Bane included. X is chosen as the morph cost is paid, and the card's
  other abilities use that number.
players:
  - {name: Alice, battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - expect:
      - {cannot: {turn_face_up: Bane of the Living, x: 3}}
  - turn_face_up: Bane of the Living
    x: 2
    note: Two Swamps pay {B}{B}, and two pay for X.
  - resolve: all
    note: The Bears die. The Giant and the Bane shrink.
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant, pt: 1/1}
      - {card: Bane of the Living, pt: 2/1}
