# A designation that is earned as a permanent enters. Results are model-labelled, from the rules cited.
title: A tenth permanent has the bonus of the city's blessing when triggers look at it
rules: ["702.131d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Elemental Bond, 8 Forest], hand: [Spire Winder]}
  - {name: Bob}
script:
  - {cast: Spire Winder}
  - resolve: all
  - expect: [{triggered: Elemental Bond, count: 1}]
---
title: A tenth permanent that the blessing enlarges is too big for a trigger
rules: ["702.131d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mentor of the Meek, 8 Forest], hand: [Spire Winder]}
  - {name: Bob}
script:
  - {cast: Spire Winder}
  - resolve: all
  - expect: [{triggered: Mentor of the Meek, count: 0}]
---
title: A ninth permanent has no bonus when triggers look at it
rules: ["702.131d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Elemental Bond, 7 Forest], hand: [Spire Winder]}
  - {name: Bob}
script:
  - {cast: Spire Winder}
  - resolve: all
  - expect: [{triggered: Elemental Bond, count: 0}]
