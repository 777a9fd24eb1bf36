format: 1
title: A spell whose target has gone can be redirected
rules: ["115.7a", "115.9a"]
source: Model-written lesson
lesson:
  question: >-
    The Bears that Lightning Bolt targets have left the battlefield. Can Willbender still move the Bolt to Bob?
  topics: [face-down, targets]
  difficulty: 2
notes: >-
  Yes. The Bolt stays on the stack until it would resolve, and it still counts as having one target. Once that is
  Bob, it resolves normally.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}, Grizzly Bears], hand: [Unsummon]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: 1
    note: The Bolt's target is gone, but the Bolt is not.
  - turn_face_up: Willbender
  - {resolve: all, choices: [Bob]}
  - expect:
      - {player: Bob, life: 17}
