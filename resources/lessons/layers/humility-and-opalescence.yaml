format: 1
title: Humility meets Opalescence
rules: ["613.1d", "613.4b", "613.6", "613.7"]
source: Model-written lesson
lesson:
  question: >-
    Humility is on the battlefield and Alice casts Opalescence. How big is Humility, and what happens to Serra
    Angel?
  topics: [layers, timestamps, abilities]
  difficulty: 3
notes: >-
  Humility is a 4/4 with no abilities, and the Angel is still a 1/1 with none. Humility's effect began to apply as
  abilities were removed, so it goes on to set sizes. The newer Opalescence then sets Humility's own size to its
  mana value.
free_mana: true
players:
  - {name: Alice, battlefield: [Humility], hand: [Opalescence]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - cast: Opalescence
  - resolve: all
    note: Humility becomes a creature and loses its own ability, but its effect has already begun.
  - expect:
      - {card: Humility, types: [Creature], pt: 4/4, abilities: none}
      - {card: Serra Angel, pt: 1/1, abilities: none}
