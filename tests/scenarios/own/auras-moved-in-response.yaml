title: An Aura's upkeep ability stays with the creature that it triggered for
players:
  - {name: Alice, battlefield: [{card: Unstable Mutation, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {effect: Attach target Aura to target creature., targets: [Unstable Mutation, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/1}, {card: Hill Giant, pt: 6/6}]
---
title: An Aura's upkeep ability that the judge triggers finds the enchanted creature
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Unstable Mutation, attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - trigger: Unstable Mutation
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}]
