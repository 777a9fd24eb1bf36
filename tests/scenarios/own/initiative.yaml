title: Having the initiative and a completed dungeon are parts of the board
rules: ["726.1"]
players:
  - {name: Alice, initiative: true, completed_dungeon: true, battlefield: ["Safana, Calimport Cutthroat", Gloom Stalker]}
  - {name: Bob, battlefield: [Gloom Stalker]}
script:
  - go_to: end
  - resolve: all
  - expect:
      - {name: Treasure, count: 3}
      - {card: Gloom Stalker, controller: Alice, abilities: [double strike]}
      - {card: Gloom Stalker, controller: Bob, not_abilities: [double strike]}
---
title: Combat damage takes the initiative once, and the judge carries out the venture
rules: ["726.2", "726.3"]
players:
  - {name: Alice, battlefield: ["Imoen, Mystic Trickster", Grizzly Bears]}
  - {name: Bob, initiative: true}
script:
  - attack: ["Imoen, Mystic Trickster", Grizzly Bears]
  - go_to: damage
  - expect: [{stack: 1}]
  - {resolve: all, choices: [{by_hand: [{effect: You gain 5 life., by: Alice}], line: Venture into Undercity.}]}
  - go_to: end
  - resolve: all
  - expect: [{player: Alice, hand: 1, life: 25}]
  - go_to: {turn: 2, step: upkeep}
  - expect: [{stack: 0}]
  - go_to: {turn: 3, step: upkeep}
  - expect: [{stack: 1}]
---
title: The active player takes the initiative from one who leaves the game
rules: ["726.4"]
players:
  - {name: Alice, battlefield: ["Imoen, Mystic Trickster"]}
  - {name: Bob, initiative: true}
  - {name: Carol}
script:
  - concede: Bob
  - expect: [{stack: 1}]
  - {resolve: all, choices: [{by_hand: [{effect: You gain 5 life., by: Alice}], line: Venture into Undercity.}]}
  - go_to: end
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
