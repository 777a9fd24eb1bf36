format: 1
title: Blocked stays blocked
rules: ["509.1h", "510.1c"]
source: Model-written lesson
lesson:
  question: Bob blocks Craw Wurm with his Bears, then returns them to his hand. Does the Wurm hit him?
  topics: [combat, blocking]
  difficulty: 1
notes: No. It remains a blocked creature, and without trample it can damage only its blockers.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Craw Wurm]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Unsummon]}
script:
  - attack: [Craw Wurm]
  - block: [{blocker: Grizzly Bears, attacker: Craw Wurm}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
    note: The blocker is gone, but the block is not.
  - go_to: end_combat
  - expect:
      - {player: Bob, life: 20}
