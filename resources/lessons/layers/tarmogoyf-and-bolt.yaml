format: 1
title: Lightning Bolt feeds the Tarmogoyf it hits
rules: ["704.3", "704.5g", "608.2n", "613.4a"]
source: Model-written lesson
lesson:
  question: Tarmogoyf is 2/3, with a land and a creature in the graveyards. Does Lightning Bolt kill it?
  topics: [layers, state-based-actions]
  difficulty: 2
notes: >-
  No. Lethal damage is checked only after the Bolt has finished resolving. By then an instant is in a graveyard, and
  Tarmogoyf is a 3/4 with 3 damage.
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [Tarmogoyf], graveyard: [Forest, Grizzly Bears]}
script:
  - {cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: all
    note: The Bolt reaches the graveyard before state-based actions are checked.
  - expect:
      - {card: Tarmogoyf, pt: 3/4, damage: 3}
