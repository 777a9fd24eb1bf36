format: 1
title: Flying after blockers is too late
rules: ["509.1b", "506.4a"]
source: Model-written lesson
lesson:
  question: Bob blocks the Bears with Hill Giant. Alice then gives them flying. Are they still blocked?
  topics: [combat, evasion]
  difficulty: 1
notes: Yes. Evasion matters only as blockers are declared. The Giant and the Bears deal damage to each other as usual.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Jump]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - block: [{blocker: Hill Giant, attacker: Grizzly Bears}]
  - {cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
    note: The block was legal when it was made.
  - go_to: damage
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {player: Bob, life: 20}
