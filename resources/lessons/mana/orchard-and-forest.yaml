format: 1
title: A Forest feeds both Orchards
rules: ["106.7"]
source: Model-written lesson
lesson:
  question: Alice has a Forest and an Exotic Orchard. Bob has only an Exotic Orchard. What can Alice's Orchard make?
  topics: [mana, could-produce]
  difficulty: 2
notes: >-
  Green. Bob's Orchard could make green because of Alice's Forest, and Alice's Orchard can make any color that Bob's
  could.
players:
  - {name: Alice, battlefield: [{card: Exotic Orchard, id: hers}, Forest]}
  - {name: Bob, battlefield: [Exotic Orchard]}
script:
  - expect:
      - {name: Exotic Orchard, could_produce: [G], count: 2}
  - activate: hers
    note: The green travels from Alice's Forest to Bob's Orchard and back.
  - expect:
      - {player: Alice, mana: "{G}"}
