format: 1
title: "\"Can't gain\" beats a newer effect"
rules: ["101.2", "113.11", "613.1f"]
source: Model-written lesson
lesson:
  question: Bob controls Archetype of Imagination. Alice then casts Jump on her Bears. Do they fly?
  topics: [layers, abilities]
  difficulty: 2
notes: >-
  No. A newer effect would beat a plain "lose flying", but the Archetype also says that they can't gain it, and
  "can't" wins.
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Jump]}
  - {name: Bob, battlefield: [Archetype of Imagination]}
script:
  - {cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
    note: Jump resolves, to no effect.
  - expect:
      - {card: Grizzly Bears, not_abilities: [flying]}
