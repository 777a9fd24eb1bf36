format: 1
title: Mana with no type is no mana at all
rules: ["106.5"]
source: Model-written lesson
lesson:
  question: >-
    Alice has no colored permanent and nothing imprinted. What does she get by tapping Meteor Crater and Chrome Mox?
  topics: [mana]
  difficulty: 1
notes: >-
  Nothing. Both abilities can be activated and both permanents tap, but neither has a color to name. Such an ability
  adds no mana, not even colorless.
players:
  - {name: Alice, battlefield: [Meteor Crater, Chrome Mox, Ornithopter]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - activate: Meteor Crater
    note: "Bob's green Bears do not help: the Crater looks only at Alice's permanents."
  - activate: Chrome Mox
    note: No card was exiled with the Mox, so it has no color to offer.
  - expect:
      - {player: Alice, mana: ""}
      - {card: Meteor Crater, tapped: true}
      - {card: Chrome Mox, tapped: true}
