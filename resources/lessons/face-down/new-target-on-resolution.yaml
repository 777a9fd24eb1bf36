format: 1
title: The new target is picked on resolution
rules: ["115.7a", "608.2d"]
source: Model-written lesson
lesson:
  question: >-
    Bob makes two Soldiers in response to Willbender's trigger. Can Alice move his Lightning Bolt to one of them?
  topics: [face-down, targets]
  difficulty: 2
notes: >-
  Yes. The trigger targets only the Bolt. Where the Bolt goes is chosen as the trigger resolves, from whatever is
  legal then.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}]}
  - {name: Bob, hand: [Lightning Bolt, Raise the Alarm]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - turn_face_up: Willbender
    note: Alice targets the Bolt, and says nothing more yet.
  - cast: Raise the Alarm
  - resolve: 1
  - resolve: all
    choices: [Soldier Token]
    note: The Soldiers are there in time to be chosen.
  - expect:
      - {types: [Soldier], count: 1}
      - {player: Alice, life: 20}
