title: Teammates can together block a creature with menace
rules: ["805.10d"]
free_mana: true
players:
  - {name: Alice, team: North, life: 30, battlefield: [Boggart Brute]}
  - {name: Bob, team: North, life: 30}
  - {name: Carol, team: South, life: 30, battlefield: [Grizzly Bears]}
  - {name: Dave, team: South, life: 30, battlefield: [Hill Giant]}
script:
  - {attack: [{attacker: Boggart Brute, defender: Carol}]}
  - expect:
      - {can: {block: [{blocker: Grizzly Bears, attacker: Boggart Brute}, {blocker: Hill Giant, attacker: Boggart Brute}]}}
      - {cannot: {block: [{blocker: Hill Giant, attacker: Boggart Brute}]}}
---
title: A limit on blockers counts both teammates' creatures
rules: ["805.10d"]
free_mana: true
players:
  - {name: Alice, team: North, life: 30, battlefield: [Charging Rhino]}
  - {name: Bob, team: North, life: 30}
  - {name: Carol, team: South, life: 30, battlefield: [Grizzly Bears]}
  - {name: Dave, team: South, life: 30, battlefield: [Hill Giant]}
script:
  - {attack: [{attacker: Charging Rhino, defender: Carol}]}
  - expect:
      - {cannot: {block: [{blocker: Grizzly Bears, attacker: Charging Rhino}, {blocker: Hill Giant, attacker: Charging Rhino}]}}
      - {can: {block: [{blocker: Hill Giant, attacker: Charging Rhino}]}}
