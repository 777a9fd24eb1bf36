format: 1
title: A Clone gets the enters trigger
rules: ["707.5"]
source: Model-written lesson
lesson:
  question: Clone enters as a copy of Bob's Wall of Omens. Does anyone draw?
  topics: [copies, triggers]
  difficulty: 1
notes: Alice does. The Clone is already a Wall of Omens as it enters, so the Wall's ability triggers for her.
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - {name: Bob, battlefield: [Wall of Omens]}
script:
  - cast: Clone
  - resolve: 1
    choices: [Wall of Omens]
    note: It enters as the Wall, and triggers.
  - resolve: all
  - expect:
      - {player: Alice, hand: 1}
