format: 1
title: Two targets stay two, even when one has gone
rules: ["115.9a", "603.3d"]
source: Model-written lesson
lesson:
  question: >-
    Arc Trail targets Alice and her Bears, and the Bears leave. Does it now have a single target for Willbender?
  topics: [face-down, targets]
  difficulty: 3
notes: >-
  No. What counts is how many targets were chosen, not how many are still legal. Willbender's trigger has nothing to
  target and is removed.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}, Grizzly Bears], hand: [Unsummon]}
  - {name: Bob, hand: [Arc Trail]}
script:
  - {cast: Arc Trail, targets: [Alice, Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: 1
  - turn_face_up: Willbender
    note: Willbender triggers, but Arc Trail is not a legal target.
  - expect:
      - {triggered: Willbender, count: 1}
      - {stack: [Arc Trail]}
  - resolve: all
  - expect:
      - {player: Alice, life: 18}
