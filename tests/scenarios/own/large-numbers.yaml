title: A filter is used as often as a payment needs
rules: ["601.2g"]
cards:
  - {name: White Giant, cost: "{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}{W}", type: Creature — Giant, pt: 11/11}
players:
  - {name: Alice, battlefield: [Orochi Leafcaller, 11 Forest], hand: [White Giant]}
  - {name: Bob}
script:
  - cast: White Giant
  - expect: [{stack: 1}, {card: Forest, tapped: true, count: 11}]
---
title: A search for X goes as high as the numbers on the board
rules: ["601.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Killing Glare]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 60}}]}
script:
  - expect:
      - {can: {cast: Killing Glare, targets: [Grizzly Bears]}}
      - {cannot: {cast: Killing Glare, targets: [Bob]}}
