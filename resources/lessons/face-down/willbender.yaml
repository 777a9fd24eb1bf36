format: 1
title: Willbender turns a Sudden Shock around
rules: ["702.61b", "116.2b", "702.37e", "115.7a"]
source: Model-written lesson
lesson:
  question: >-
    Bob aims Sudden Shock, which has split second, at Alice. Can her face-down Willbender still send it back at him?
  topics: [face-down, split-second, targets]
  difficulty: 2
notes: >-
  Yes. Split second stops players from casting spells and from activating abilities other than mana abilities.
  Turning a morph face up is a special action, and Willbender's ability is triggered, so both go ahead. Bob takes
  the 2 damage.
turn: {player: Bob, number: 4}
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}, 2 Island]}
  - {name: Bob, battlefield: [2 Mountain], hand: [Sudden Shock]}
script:
  - cast: Sudden Shock
    targets: [Alice]
    note: While this is on the stack, nobody can cast a spell.
  - turn_face_up: Willbender
    choices: [Sudden Shock]
    note: Turning face up is a special action, so split second allows it. Willbender triggers.
  - expect:
      - {stack: [Willbender ability, Sudden Shock]}
  - resolve: 1
    choices: [Bob]
    note: Alice picks the new target only now, as the trigger resolves.
  - resolve: 1
    note: Sudden Shock is still Bob's spell, but it is aimed at him.
  - expect:
      - {player: Alice, life: 20}
      - {player: Bob, life: 18}
      - {card: Willbender, face_down: false, pt: 1/2}
