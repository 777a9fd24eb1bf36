format: 1
title: Torpor Orb stops triggers, not "enters with"
rules: ["603.6a", "603.6d", "614.1c"]
source: Model-written lesson
lesson:
  question: >-
    With Torpor Orb out, Alice casts Elvish Visionary and Spike Feeder. Does she draw, and does the Feeder get
    counters?
  topics: [triggers, replacement]
  difficulty: 1
notes: >-
  She does not draw, but the Feeder gets its counters. "When" marks a trigger, while "enters with" is a replacement
  effect.
free_mana: true
players:
  - {name: Alice, hand: [Elvish Visionary, Spike Feeder]}
  - {name: Bob, battlefield: [Torpor Orb]}
script:
  - cast: Elvish Visionary
  - resolve: all
    note: Nothing triggers.
  - cast: Spike Feeder
  - resolve: all
    note: The counters are part of entering.
  - expect:
      - {player: Alice, hand: 0}
      - {card: Spike Feeder, pt: 2/2}
