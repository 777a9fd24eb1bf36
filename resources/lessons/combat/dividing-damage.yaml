format: 1
title: Dividing damage among blockers
rules: ["510.1c"]
source: Model-written lesson
lesson:
  question: >-
    Hill Giant is blocked by two Bears, and Alice wants to kill Runeclaw Bear. Can she split its damage 2 and 1
    either way, and when does she decide?
  topics: [combat, damage]
  difficulty: 2
notes: She divides it as she likes, and only in the combat damage step. Blockers are not put in any order beforehand.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears, Runeclaw Bear]}
script:
  - attack: [Hill Giant]
  - block: [{blocker: Grizzly Bears, attacker: Hill Giant}, {blocker: Runeclaw Bear, attacker: Hill Giant}]
  - go_to: damage
    choices: [{divide: {Grizzly Bears: 1, Runeclaw Bear: 2}}]
    note: Nobody can respond between the division and the damage.
  - expect:
      - {card: Runeclaw Bear, zone: graveyard}
      - {card: Hill Giant, zone: graveyard}
      - {card: Grizzly Bears, damage: 1}
