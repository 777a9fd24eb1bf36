title: Opal Palace counts the cast that its mana pays for, and not those of a partner
rules: ["106.6", "903.8"]
players:
  - name: Alice
    battlefield: [Opal Palace, 4 Forest]
    command:
      - {card: Grizzly Bears, id: bears, commander: true, commander_casts: 1}
      - {card: Llanowar Elves, commander: true, commander_casts: 4}
  - {name: Bob}
script:
  - {activate: Opal Palace, ability: 2}
  - {cast: bears}
  - resolve: all
  - expect:
      - {card: bears, counters: {+1/+1: 2}}
---
title: Study Hall scries as much as its commander has been cast
rules: ["106.6", "903.8"]
players:
  - name: Alice
    battlefield: [Study Hall, 4 Forest]
    command: [{card: Grizzly Bears, id: bears, commander: true, commander_casts: 1}]
    library: [Island, Swamp, Plains]
  - {name: Bob}
script:
  - {activate: Study Hall, ability: 2, choices: [green]}
  - {cast: bears}
  - {resolve: all, choices: [[Island, Swamp]]}
  - {effect: "Draw a card."}
  - expect:
      - {card: Plains, zone: hand}
