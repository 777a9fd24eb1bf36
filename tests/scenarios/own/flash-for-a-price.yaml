title: Tapping three fliers lets a sorcery be cast in an opponent's turn
rules: [601.3c]
free_mana: true
turn: {player: Bob, step: upkeep}
players:
  - {name: Alice, battlefield: [3 Darksteel Gargoyle], hand: ["Tegwyll's Scouring"]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - expect: [{can: {cast: "Tegwyll's Scouring"}}, {cannot: {cast: "Tegwyll's Scouring", using: []}}]
  - {cast: "Tegwyll's Scouring", choices: [yes]}
  - resolve: all
  - expect:
      - {card: Darksteel Gargoyle, tapped: true, count: 3}
      - {card: Grizzly Bears, zone: graveyard}
      - {token: true, types: [Faerie, Rogue], abilities: [flying], count: 3}
---
title: With two fliers the sorcery waits for a main phase, where nothing is tapped for it
rules: [601.3c]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, battlefield: [2 Darksteel Gargoyle, Grizzly Bears], hand: ["Tegwyll's Scouring"]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: "Tegwyll's Scouring"}}]
  - go_to: main1
  - cast: "Tegwyll's Scouring"
  - expect: [{stack: 1}, {tapped: true, count: 0}]
