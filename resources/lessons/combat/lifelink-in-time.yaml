format: 1
title: Lifelink is in time to save you
rules: ["120.3f", "510.2", "704.3"]
source: Model-written lesson
lesson:
  question: >-
    Bob is at 2 life. He blocks one attacker with a 2/1 lifelinker, and takes 3 from the other. Does he survive?
  topics: [combat, lifelink]
  difficulty: 2
notes: >-
  Yes, at 1. Lifelink is not a trigger: the life is gained as the damage is dealt, before the game checks whether he
  has lost.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob, life: 2, battlefield: [Child of Night]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{blocker: Child of Night, attacker: Grizzly Bears}]
  - go_to: damage
    note: Bob loses 3 and gains 2 in a single event.
  - expect:
      - {player: Bob, life: 1, lost: false}
