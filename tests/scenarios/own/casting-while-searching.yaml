title: Panglacial Wurm is cast during a search, and waits for it to end
rules: ["601.3", "608.2g"]
players:
  - {name: Alice, battlefield: [9 Forest], hand: [Rampant Growth], library: [Island, Panglacial Wurm]}
  - {name: Bob}
script:
  - cast: Rampant Growth
  - {resolve: 1, choices: [yes, Island]}
  - expect: [{stack: [Panglacial Wurm]}, {card: Island}, {card: Rampant Growth, zone: graveyard}, {card: Forest, tapped: true, count: 9}]
  - resolve: 1
  - expect: [{card: Panglacial Wurm}]
---
title: The land that is searched for can't pay for Panglacial Wurm
rules: ["601.3"]
players:
  - {name: Alice, battlefield: [6 Forest, Wooded Foothills], library: [Stomping Ground, Panglacial Wurm]}
  - {name: Bob}
script:
  - activate: Wooded Foothills
  - {resolve: 1, choices: [Stomping Ground, yes]}
  - expect: [{stack: 0}, {card: Stomping Ground, tapped: false}, {cannot: {cast: Panglacial Wurm}}]
---
title: Panglacial Wurm can be found instead of cast
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Demonic Tutor], library: [Island, Panglacial Wurm]}
  - {name: Bob}
script:
  - cast: Demonic Tutor
  - {resolve: 1, choices: [Panglacial Wurm]}
  - expect: [{stack: 0}, {card: Panglacial Wurm, zone: hand}]
---
title: Panglacial Wurm can't be cast from another player's library
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: [Bribery], choices: [yes]}
  - {name: Bob, library: [Grizzly Bears, Panglacial Wurm], choices: [yes]}
script:
  - {cast: Bribery, targets: [Bob]}
  - {resolve: 1, choices: [Grizzly Bears]}
  - expect: [{stack: 0}, {card: Panglacial Wurm, zone: library}]
---
title: Grafdigger's Cage keeps Panglacial Wurm in the library
rules: ["101.2"]
free_mana: true
players:
  - {name: Alice, hand: [Rampant Growth], library: [Island, Panglacial Wurm], choices: [yes]}
  - {name: Bob, battlefield: [Grafdigger's Cage]}
script:
  - cast: Rampant Growth
  - resolve: 1
  - expect: [{stack: 0}, {card: Panglacial Wurm, zone: library}]
