format: 1
title: Any way of turning face up will do
rules: ["708.8", "603.2"]
source: Model-written lesson
lesson:
  question: >-
    Break Open turns Alice's Willbender face up. She paid no morph cost. Does it trigger, so that she can send the
    Bolt to Bob?
  topics: [face-down, triggers]
  difficulty: 1
notes: Yes. The ability asks only that Willbender be turned face up, not how or by whom.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}]}
  - {name: Bob, hand: [Lightning Bolt, Break Open]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - {cast: Break Open, targets: [Willbender]}
  - resolve: all
    choices: [Lightning Bolt, Bob]
    note: Willbender triggers, and Alice sends the Bolt at Bob.
  - expect:
      - {player: Alice, life: 20}
      - {player: Bob, life: 17}
