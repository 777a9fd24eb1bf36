title: An ability that has added mana this turn does not trigger again
rules: ["603.4"]
players:
  - {name: Alice, battlefield: [Carpet of Flowers]}
  - {name: Bob, battlefield: [2 Island]}
turn: {step: draw}
script:
  - {go_to: main1}
  - {resolve: all, choices: [yes, G]}
  - expect: [{player: Alice, mana: "{G}{G}"}]
  - {go_to: main2}
  - expect: [{triggered: Carpet of Flowers, count: 1}]
---
title: A spell that is barred in two first turns can be cast in the third
rules: ["601.3"]
free_mana: true
cards:
  - {name: Latecomer, type: Enchantment, cost: "{1}", text: "You can't cast this spell during your first or second turns of the game."}
turn: {number: 3}
players: [{name: Alice, hand: [Latecomer]}, {name: Bob}]
script:
  - expect: [{cannot: {cast: Latecomer}}]
  - {go_to: {turn: 5, step: main1}}
  - expect: [{can: {cast: Latecomer}}]
