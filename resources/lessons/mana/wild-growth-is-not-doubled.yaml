format: 1
title: Mana Reflection doubles the Forest, not Wild Growth
rules: ["106.12b", "605.4a"]
source: Model-written lesson
lesson:
  question: >-
    Alice has Mana Reflection and a Forest enchanted with Wild Growth. How much mana does tapping the Forest give?
  topics: [mana, replacement, triggers]
  difficulty: 2
notes: >-
  Three. The Forest's one mana is doubled. The third comes from Wild Growth's own trigger, and Wild Growth was not
  tapped for mana.
players:
  - name: Alice
    battlefield: [Forest, {card: Wild Growth, attached_to: Forest}, Mana Reflection]
    hand: [Trained Armodon, Giant Spider]
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Trained Armodon}}
      - {cannot: {cast: Giant Spider}}
  - activate: Forest
    note: Two from the Forest, then one from the Aura.
  - expect:
      - {player: Alice, mana: "{G}{G}{G}"}
