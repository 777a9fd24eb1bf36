format: 1
title: "\"Could produce\" tries replacement effects in every order"
rules: ["106.7", "106.12b", "616.1"]
source: Model-written lesson
lesson:
  question: >-
    Contamination and Ritual of Subdual both change what Bob's Forest makes, and he wants colored mana. What could
    it produce, and who decides?
  topics: [mana, could-produce, replacement]
  difficulty: 3
notes: >-
  Black or colorless, as Bob likes: he orders the two effects and the last one decides. Both outcomes count as mana
  that the Forest could produce, so Alice's Fellwar Stone can make black.
players:
  - {name: Alice, battlefield: [Fellwar Stone, Contamination, Ritual of Subdual]}
  - {name: Bob, battlefield: [Forest]}
script:
  - expect:
      - {card: Forest, could_produce: [B, C]}
      - {card: Fellwar Stone, could_produce: [B]}
  - activate: Forest
    choices: [{by: Bob, apply: Ritual of Subdual}]
    note: Bob applies the Ritual first, so Contamination has the last word.
  - expect:
      - {player: Bob, mana: "{B}"}
