format: 1
title: A regeneration shield works once
rules: ["701.19a", "614.8"]
source: Model-written lesson
lesson:
  question: Bob regenerates Drudge Skeletons once, and Alice has two Shocks. Do the Skeletons survive?
  topics: [replacement, regeneration]
  difficulty: 1
notes: >-
  They survive the first, tapped and with the damage removed. That uses up the shield, so the second destroys them.
free_mana: true
players:
  - {name: Alice, hand: [2 Shock]}
  - {name: Bob, battlefield: [Drudge Skeletons]}
script:
  - {cast: Shock, targets: [Drudge Skeletons]}
  - activate: Drudge Skeletons
    note: The shield has to be made beforehand.
  - resolve: all
  - expect:
      - {card: Drudge Skeletons, tapped: true, damage: 0}
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
    note: There is no shield left.
  - expect:
      - {card: Drudge Skeletons, zone: graveyard}
