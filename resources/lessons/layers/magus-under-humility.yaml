format: 1
title: Magus of the Moon works with no abilities
rules: ["613.1d", "613.1f", "305.7"]
source: Model-written lesson
lesson:
  question: Humility removes the abilities of Magus of the Moon. Is Alice's Tundra still a Mountain?
  topics: [layers, abilities, lands]
  difficulty: 3
notes: >-
  Yes. Types change in layer 4 and abilities are removed in layer 6, so the Magus has done its work before it loses
  the ability.
free_mana: true
players:
  - {name: Alice, battlefield: [Tundra], hand: [Humility]}
  - {name: Bob, battlefield: [Magus of the Moon]}
script:
  - cast: Humility
  - resolve: all
    note: A later layer never undoes an earlier one.
  - expect:
      - {card: Magus of the Moon, pt: 1/1, abilities: none}
      - {card: Tundra, types: [Mountain], could_produce: [R]}
