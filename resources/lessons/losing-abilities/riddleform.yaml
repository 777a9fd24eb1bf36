format: 1
title: Riddleform wakes up under the Splendor
rules: ["613.1d", "613.1f", "613.4b", "613.7"]
source: Model-written lesson
lesson:
  question: Bob's Riddleform becomes a creature while he is cursed with Overwhelming Splendor. What is it?
  topics: [abilities, layers, timestamps]
  difficulty: 3
notes: >-
  A 3/3 with flying and no other ability. As a creature it loses its printed abilities, but the effect that animates
  it is newer than the curse, so that effect's size and flying win.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}]}
  - {name: Bob, battlefield: [Riddleform], hand: [2 Shock]}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
    choices: [yes]
    note: Riddleform triggers while it is still only an enchantment.
  - cast: Shock
    targets: [Alice]
    note: This time it has no ability to trigger.
  - resolve: all
  - expect:
      - {card: Riddleform, pt: 3/3, types: [Enchantment, Creature, Sphinx], abilities: [flying], not_abilities: ["{2}{U}"]}
      - {triggered: Riddleform, count: 1}
  - go_to: {turn: 2, step: upkeep}
  - expect:
      - {card: Riddleform, not_types: [Creature], abilities: ["{2}{U}"]}
