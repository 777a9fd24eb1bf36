format: 1
title: Deathtouch with trample
rules: ["702.2c", "702.19b"]
source: Model-written lesson
lesson:
  question: A 6/6 with trample and deathtouch is blocked by a 5/6. How much damage can reach Bob?
  topics: [combat, trample, deathtouch]
  difficulty: 2
notes: Five. A trampler must give its blocker lethal damage first, and with deathtouch 1 is lethal.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached_to: Colossal Dreadmaw}]}
  - {name: Bob, battlefield: [Vastwood Gorger]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{blocker: Vastwood Gorger, attacker: Colossal Dreadmaw}]
  - go_to: damage
    choices: [{divide: {Vastwood Gorger: 1, Bob: 5}}]
    note: One point for the blocker, and the rest for Bob.
  - expect:
      - {player: Alice, life: 26}
      - {player: Bob, life: 15}
      - {card: Vastwood Gorger, zone: graveyard}
