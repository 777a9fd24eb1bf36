format: 1
title: Under Rest in Peace nothing dies
rules: ["614.6", "700.4"]
source: Model-written lesson
lesson:
  question: Doomed Traveler is destroyed while Rest in Peace is on the battlefield. Does Bob get a Spirit?
  topics: [replacement, triggers]
  difficulty: 1
notes: >-
  No. To die is to go from the battlefield to a graveyard. That event is replaced, so it never happens and nothing
  triggers on it.
free_mana: true
players:
  - {name: Alice, battlefield: [Rest in Peace], hand: [Murder]}
  - {name: Bob, battlefield: [Doomed Traveler]}
script:
  - {cast: Murder, targets: [Doomed Traveler]}
  - resolve: all
    note: The Traveler goes straight to exile.
  - expect:
      - {card: Doomed Traveler, zone: exile}
      - {player: Bob, battlefield: 0}
