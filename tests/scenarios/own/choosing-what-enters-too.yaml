title: A land can reveal the land that enters with it
rules: ["614.13a"]
players:
  - {name: Alice, hand: [Frostboil Snarl, Island]}
  - {name: Bob}
script:
  - effect: Put all land cards from your hand onto the battlefield.
  - expect: [{card: Frostboil Snarl, tapped: false}, {card: Island}]
---
title: Two artifacts that enter together each reveal the other
rules: ["614.13a"]
players:
  - {name: Alice, hand: [{card: Arsenal Thresher, id: one}, {card: Arsenal Thresher, id: two}]}
  - {name: Bob}
script:
  - {effect: Put all artifact cards from your hand onto the battlefield., choices: [[two], [one]]}
  - expect: [{card: Arsenal Thresher, pt: 3/3, count: 2}]
---
title: Amplify passes over a card that enters at the same time
rules: ["702.38a"]
players:
  - {name: Alice, hand: [Glowering Rogon, Ravenous Baloth], choices: [Ravenous Baloth]}
  - {name: Bob}
script:
  - effect: Put all creature cards from your hand onto the battlefield.
  - expect: [{card: Glowering Rogon, pt: 4/4}]
---
title: A card that returns from the graveyard can copy one that returns with it
rules: ["614.12a", "614.13a"]
players:
  - {name: Alice, graveyard: [Body Double, Hill Giant]}
  - {name: Bob}
script:
  - effect: Return all creature cards from your graveyard to the battlefield.
  - expect: [{name: Hill Giant, count: 2}]
