format: 1
title: The untap symbol mirrors the tap symbol
rules: ["107.6", "302.6", "106.12"]
source: Model-written lesson
lesson:
  question: >-
    Alice wants blue mana, and has three Pili-Palas: one tapped, one untapped, and one tapped but new. Which can she
    activate, and does Mana Reflection double the mana?
  topics: [untap-symbol, summoning-sickness, mana]
  difficulty: 2
notes: >-
  Only the first. {Q} needs a tapped permanent, and summoning sickness stops it just as it stops {T}. She gets one
  mana, because untapping is not tapping for mana.
players:
  - name: Alice
    mana: "{C}{C}"
    battlefield:
      - {card: Pili-Pala, id: ready, tapped: true}
      - {card: Pili-Pala, id: untapped}
      - {card: Pili-Pala, id: new, tapped: true, summoning_sick: true}
      - Mana Reflection
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: untapped}}
      - {cannot: {activate: new}}
  - activate: ready
    choices: ["{U}"]
    note: It untaps as the cost, and adds a single {U}.
  - expect:
      - {card: ready, tapped: false}
      - {player: Alice, mana: "{U}"}
