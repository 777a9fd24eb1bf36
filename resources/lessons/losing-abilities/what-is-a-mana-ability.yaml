format: 1
title: Costing mana does not make a mana ability
rules: ["605.1a"]
source: Model-written lesson
lesson:
  question: Under Overwhelming Splendor, which of Mind Stone's two abilities can Bob activate?
  topics: [abilities, mana]
  difficulty: 1
notes: >-
  Only the first. A mana ability is one that adds mana. The second spends mana to draw a card, so the curse forbids
  it.
turn: {player: Bob}
players:
  - name: Alice
    battlefield: [{card: Overwhelming Splendor, attached_to: Bob}, {card: Mind Stone, id: hers}, Plains]
  - {name: Bob, battlefield: [{card: Mind Stone, id: his}, Forest]}
script:
  - expect:
      - {can: {activate: his, ability: 1}}
      - {cannot: {activate: his, ability: 2}}
      - {can: {activate: hers, ability: 2}}
  - activate: his
    ability: 1
    note: This ability adds mana, so it is allowed.
  - expect:
      - {player: Bob, mana: "{C}"}
