format: 1
title: Dying together with the Splendor
rules: ["603.10a"]
source: Model-written lesson
lesson:
  question: >-
    Planar Cleansing destroys Overwhelming Splendor and Bob's creatures at once. Does he get tokens from Doomed
    Traveler and Thragtusk?
  topics: [abilities, triggers]
  difficulty: 3
notes: >-
  No. Abilities that trigger on leaving the battlefield are judged by the moment just before, and at that moment his
  creatures had no abilities.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}], hand: [Planar Cleansing]}
  - {name: Bob, battlefield: [Doomed Traveler, Thragtusk]}
script:
  - cast: Planar Cleansing
  - resolve: all
    note: Everything leaves in one event, and the game looks back to before it.
  - expect:
      - {card: Doomed Traveler, zone: graveyard}
      - {card: Overwhelming Splendor, zone: graveyard}
      - {triggered: Doomed Traveler, count: 0}
      - {player: Bob, battlefield: 0}
