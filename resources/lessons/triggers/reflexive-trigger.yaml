format: 1
title: "\"When you do\" is a second trigger"
rules: ["603.12"]
source: Model-written lesson
lesson:
  question: >-
    Alice pays for Sparktongue Dragon's ability and aims at Bob's Bears. Can he respond after seeing the target?
  topics: [triggers, reflexive-triggers]
  difficulty: 2
notes: >-
  Yes. Paying sets off a separate trigger, which picks its target and uses the stack. Bob's Giant Growth saves the
  Bears.
free_mana: true
players:
  - {name: Alice, hand: [Sparktongue Dragon]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Giant Growth]}
script:
  - cast: Sparktongue Dragon
  - resolve: 1
    note: The first trigger has no target.
  - resolve: 1
    choices: [yes, Grizzly Bears]
    note: Alice pays, and the second trigger targets the Bears.
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 5/5, damage: 3}
