# Corners of continuous effects, copies and phasing. Results are model-labelled, from the rules cited.
title: A keyword that an Archetype kept away does not come once the Archetype is gone
rules: ["113.11"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Archetype of Courage]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Sure Strike]}
script:
  - {cast: Sure Strike, by: Bob, targets: [Hill Giant]}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: [Archetype of Courage], by: Alice}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 6/3, not_abilities: [first strike]}]
---
title: An Aura's keyword comes back once the Archetype is gone
rules: ["113.11"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Archetype of Imagination]}
  - {name: Bob, battlefield: [Hill Giant, {card: Flight, attached_to: Hill Giant}], hand: [Jump]}
script:
  - {cast: Jump, by: Bob, targets: [Hill Giant]}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: [Archetype of Imagination], by: Alice}
  - {resolve: all}
  - expect: [{card: Hill Giant, abilities: [flying]}]
---
title: A text change finds the plural in a word that is its own plural
rules: ["612.2"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Lord of Atlantis, Grizzly Bears], hand: [Artificial Evolution]}
  - {name: Bob}
script:
  - {cast: Artificial Evolution, targets: [Lord of Atlantis]}
  - {resolve: all, choices: [Merfolk, Bear]}
  - expect: [{card: Grizzly Bears, pt: 3/3, abilities: [islandwalk]}]
---
title: A text change alters the type that a card is named for
rules: ["612.2"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Assembly-Worker, Grizzly Bears], hand: [Artificial Evolution]}
  - {name: Bob}
script:
  - {cast: Artificial Evolution, targets: [Assembly-Worker]}
  - {resolve: all, choices: [Assembly-Worker, Bear]}
  - {activate: Assembly-Worker, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 3/3}]
---
title: A spell that loses conspire while it is paid for is not copied
rules: ["702.78a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Wort, the Raidmother', 2 Hill Giant], hand: [Fling]}
  - {name: Bob}
script:
  - {cast: Fling, using: [conspire], targets: [Bob], choices: [[Hill Giant, Hill Giant], 'Wort, the Raidmother']}
  - {resolve: all}
  - expect: [{player: Bob, life: 17}]
---
title: The first spell of the turn still has casualty when it becomes cast
rules: ["702.153a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Anhelo, the Painter', Hill Giant], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, using: [casualty], targets: [Bob], choices: [Hill Giant]}
  - {resolve: all}
  - expect: [{player: Bob, life: 16}]
