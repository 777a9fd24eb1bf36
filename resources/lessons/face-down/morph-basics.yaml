format: 1
title: From face-down spell to face-up Willbender
rules: ["702.37c", "702.37e", "708.2a"]
source: Model-written lesson
lesson:
  question: Alice has five Islands and Willbender. Can she cast it and redirect a Lightning Bolt in the same turn?
  topics: [face-down, morph]
  difficulty: 1
notes: >-
  Yes. She pays {3} for a nameless, colorless 2/2, and may turn it face up for {1}{U} whenever she has priority. It
  does not have to wait a turn.
players:
  - {name: Alice, battlefield: [5 Island], hand: [Willbender]}
  - {name: Bob, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Willbender
    face_down: true
    note: A face-down spell costs {3}, whatever the card is.
  - resolve: all
  - expect:
      - {card: Willbender, face_down: true, name: "", pt: 2/2, colors: [], mana_value: 0, abilities: none}
      - {name: Island, tapped: true, count: 3}
  - {cast: Lightning Bolt, targets: [Alice]}
  - turn_face_up: Willbender
    choices: [Lightning Bolt]
    note: She pays the morph cost, and Willbender triggers.
  - expect:
      - {stack: [Willbender ability, Lightning Bolt]}
      - {card: Willbender, pt: 1/2, colors: [U]}
      - {name: Island, tapped: true, count: 5}
  - {resolve: all, choices: [Bob]}
  - expect:
      - {player: Alice, life: 20}
      - {player: Bob, life: 17}
