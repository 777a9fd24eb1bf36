format: 1
title: Creatures enter with no abilities at all
rules: ["603.6a", "614.12"]
source: Model-written lesson
lesson:
  question: >-
    Under Overwhelming Splendor, Bob casts Elvish Visionary, Spike Feeder, Clone and Adaptive Automaton. Which of
    their entering abilities work?
  topics: [abilities, replacement, triggers]
  difficulty: 3
notes: >-
  None. A creature is never on the battlefield with its trigger, and its own "as enters" and "enters with" abilities
  are judged by what it would be there. All four are plain 1/1s.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Overwhelming Splendor, attached_to: Bob}, Serra Angel]}
  - {name: Bob, hand: [Elvish Visionary, Spike Feeder, Clone, Adaptive Automaton]}
script:
  - cast: Elvish Visionary
  - resolve: all
    note: No card is drawn.
  - cast: Spike Feeder
  - resolve: all
    note: The Feeder gets no counters.
  - cast: Clone
  - resolve: all
    note: The Clone copies nothing.
  - cast: Adaptive Automaton
  - resolve: all
  - expect:
      - {triggered: Elvish Visionary, count: 0}
      - {player: Bob, hand: 0}
      - {card: Spike Feeder, pt: 1/1, counters: {+1/+1: 0}}
      - {card: Clone, name: Clone, pt: 1/1}
      - {card: Adaptive Automaton, pt: 1/1, not_types: [Elf]}
