title: The opponent who pays tribute is the one who puts the counters
rules: ["122.6a", "702.104a"]
free_mana: true
players:
  - {name: Alice, hand: [Flame-Wreathed Phoenix]}
  - {name: Bob, battlefield: ["Vorinclex, Monstrous Raider"]}
script:
  - cast: Flame-Wreathed Phoenix
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: Flame-Wreathed Phoenix, counters: {+1/+1: 4}}
---
title: Tribute is still added to by what watches the creature's side
rules: ["122.6", "702.104a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hardened Scales, Master Biomancer], hand: [Flame-Wreathed Phoenix]}
  - {name: Bob}
script:
  - cast: Flame-Wreathed Phoenix
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: Flame-Wreathed Phoenix, counters: {+1/+1: 5}}
