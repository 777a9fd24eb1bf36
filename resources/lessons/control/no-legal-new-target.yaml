format: 1
title: A stolen spell can be left with an illegal target
rules: ["115.7d", "608.2b"]
source: Model-written lesson
lesson:
  question: Alice trades her only creature, the Chimera, for Bob's Ranger's Guile. What does the spell do?
  topics: [control, targets]
  difficulty: 2
notes: >-
  Nothing. "Creature you control" now means one of Alice's, and she has none. The spell keeps its old target, which
  has become illegal, so it does not resolve.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Ranger's Guile]}
script:
  - {cast: Ranger's Guile, targets: [Grizzly Bears]}
  - resolve: 1
    choices: [yes, yes]
    note: There is no legal new target, so the Bears stay targeted.
  - expect:
      - {card: Ranger's Guile, zone: stack, controller: Alice, targets: [Grizzly Bears]}
  - resolve: all
    note: The only target is illegal, and the spell is removed.
  - expect:
      - {card: Grizzly Bears, pt: 2/2, not_abilities: [hexproof]}
      - {card: Perplexing Chimera, pt: 3/3}
      - {card: Ranger's Guile, zone: graveyard, owner: Bob}
