format: 1
title: A Clone copies the card, not what happened to it
rules: ["707.2"]
source: Model-written lesson
lesson:
  question: Bob's Bears are tapped, with two +1/+1 counters and an Aura. What does a Clone of them look like?
  topics: [copies]
  difficulty: 1
notes: An untapped 2/2 Grizzly Bears. A copy takes the printed values, and leaves counters, Auras and status behind.
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - name: Bob
    battlefield:
      - {card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}
      - {card: Holy Strength, attached_to: Grizzly Bears}
script:
  - cast: Clone
  - resolve: all
    choices: [Grizzly Bears]
    note: The choice is made as it enters, and does not target.
  - expect:
      - {card: Clone, name: Grizzly Bears, pt: 2/2, tapped: false}
