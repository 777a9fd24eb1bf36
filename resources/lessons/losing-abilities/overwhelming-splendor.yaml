format: 1
title: Overwhelming Splendor grounds a Dragon, and Jump lifts it again
rules: ["613.1f", "613.4b", "613.4c", "613.7"]
source: Model-written lesson
lesson:
  question: >-
    Alice curses Bob with Overwhelming Splendor. He then casts Jump on his Shivan Dragon, which has a +1/+1 counter.
    How big is the Dragon, and does it fly?
  topics: [abilities, layers, timestamps]
  difficulty: 2
notes: >-
  It is a 2/2 with flying. The Splendor makes it a 1/1 with no abilities, and the counter is added on top of that.
  Jump is newer than the Splendor, so the flying that it gives stays. The Dragon's own abilities are still gone.
turn: {number: 3}
players:
  - {name: Alice, battlefield: [8 Plains], hand: [Overwhelming Splendor]}
  - {name: Bob, battlefield: [{card: Shivan Dragon, counters: {+1/+1: 1}}, Island], hand: [Jump]}
script:
  - {cast: Overwhelming Splendor, targets: [Bob]}
  - resolve: 1
    note: The Dragon loses its abilities and has a base size of 1/1. Its counter still counts.
  - expect:
      - {card: Shivan Dragon, pt: 2/2, abilities: none}
  - cast: Jump
    targets: [Shivan Dragon]
    pay: [Island]
    note: The curse does not stop Bob from tapping a land for mana.
  - resolve: 1
    note: Abilities are added and removed in timestamp order, and Jump is the newer effect.
  - expect:
      - {card: Shivan Dragon, pt: 2/2, abilities: [flying], not_abilities: ["{R}"]}
