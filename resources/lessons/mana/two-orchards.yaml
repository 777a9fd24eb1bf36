format: 1
title: Two Exotic Orchards wait for each other
rules: ["106.7"]
source: Model-written lesson
lesson:
  question: Each player's only land is an Exotic Orchard. What mana does Alice get from hers?
  topics: [mana, could-produce]
  difficulty: 2
notes: None. Each Orchard only repeats what the other could make, and no land supplies a color to begin with.
players:
  - {name: Alice, battlefield: [{card: Exotic Orchard, id: hers}]}
  - {name: Bob, battlefield: [Exotic Orchard]}
script:
  - expect:
      - {name: Exotic Orchard, could_produce: [], count: 2}
  - activate: hers
    note: The Orchard taps, and adds nothing.
  - expect:
      - {player: Alice, mana: ""}
