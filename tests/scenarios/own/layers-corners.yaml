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
---
title: What Oubliette held phases in tapped without becoming tapped
rules: ["610.4a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, hand: [Oubliette]}
  - {name: Bob, battlefield: [Night Market Lookout, {card: Bonesplitter, attached_to: Night Market Lookout}]}
script:
  - {cast: Oubliette}
  - {resolve: all, choices: [Night Market Lookout]}
  - {go_to: {turn: 5, step: main1}}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: [Oubliette], by: Alice}
  - {resolve: all}
  - expect: [{card: Night Market Lookout, tapped: true, pt: 3/1}]
  - expect: [{card: Bonesplitter, tapped: false}]
  - expect: [{player: Alice, life: 20}]
---
title: Out of Time counts the creatures and not what goes with them
rules: ["702.26g"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Out of Time]}
  - {name: Bob, battlefield: [{card: Hill Giant, tapped: true}, {card: Bonesplitter, attached_to: Hill Giant}]}
script:
  - {cast: Out of Time}
  - {resolve: all}
  - expect: [{card: Out of Time, counters: {time: 2}}]
  - {go_to: {turn: 7, step: draw}}
  - {resolve: all}
  - expect: [{card: Out of Time, zone: graveyard}]
  - expect: [{card: Hill Giant, tapped: false, pt: 5/3}]
---
title: Vesuvan Shapeshifter is turned face up with the trigger that it copies
rules: ["708.11"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [{card: Vesuvan Shapeshifter, face_down: true}, Brine Elemental]}
  - {name: Bob, battlefield: [{card: Forest, tapped: true}]}
script:
  - {turn_face_up: Vesuvan Shapeshifter, choices: [Brine Elemental]}
  - {resolve: all}
  - {go_to: {turn: 4, step: main1}}
  - {resolve: all}
  - expect: [{card: Forest, tapped: true}]
  - {go_to: {turn: 5, step: draw}}
  - {resolve: all}
  - expect: [{card: Vesuvan Shapeshifter, face_down: true}]
  - {turn_face_up: Vesuvan Shapeshifter, choices: [Brine Elemental]}
  - {resolve: all}
  - expect: [{card: Vesuvan Shapeshifter, pt: 5/4}]
---
title: Vesuvan Shapeshifter is a copy only until it is turned face down
rules: ["707.5"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Spike Feeder, Hill Giant], hand: [Vesuvan Shapeshifter]}
  - {name: Bob}
script:
  - {cast: Vesuvan Shapeshifter}
  - {resolve: all, choices: [Spike Feeder]}
  - expect: [{card: Vesuvan Shapeshifter, name: Spike Feeder, pt: 2/2}]
  - {go_to: {turn: 5, step: draw}}
  - {resolve: all}
  - expect: [{card: Vesuvan Shapeshifter, face_down: true}]
  - {turn_face_up: Vesuvan Shapeshifter, choices: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Vesuvan Shapeshifter, name: Hill Giant, pt: 5/5}]
  - expect: [{card: Spike Feeder, name: Spike Feeder}]
---
title: A Clone of Vesuvan Shapeshifter has no way back up
rules: ["708.2"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Elvish Visionary], hand: [Vesuvan Shapeshifter, Clone]}
  - {name: Bob}
script:
  - {cast: Vesuvan Shapeshifter}
  - {resolve: all, choices: [Elvish Visionary]}
  - expect: [{player: Alice, hand: 2}]
  - {cast: Clone}
  - {resolve: all, choices: [Vesuvan Shapeshifter]}
  - {go_to: {turn: 5, step: draw}}
  - {resolve: all}
  - expect: [{card: Clone, face_down: true}]
  - expect: [{cannot: {turn_face_up: Clone}}]
---
title: Tibalt's emblem knows the cards that he exiled after he is gone
rules: ["201.5a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, hand: ['Valki, God of Lies']}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: 'Tibalt, Cosmic Impostor'}
  - {resolve: all}
  - {activate: 'Valki, God of Lies', ability: 2, targets: [Hill Giant]}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: ['Valki, God of Lies'], by: Alice}
  - {resolve: all}
  - {effect: Exile target creature., by: Alice, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{cannot: {cast: Grizzly Bears, by: Alice}}]
  - {cast: Hill Giant, by: Alice}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Alice}]
---
title: Luxior equips a planeswalker
rules: ["702.6e"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Luxior, Giada''s Gift', Jace Beleren], hand: [Shock]}
  - {name: Bob}
script:
  - {activate: 'Luxior, Giada''s Gift', ability: 1, targets: [Jace Beleren]}
  - {resolve: all}
  - expect: [{card: Jace Beleren, pt: 3/3, not_types: [Planeswalker]}]
  - {activate: Jace Beleren, ability: 1}
  - {resolve: all}
  - {cast: Shock, targets: [Jace Beleren]}
  - {resolve: all}
  - expect: [{card: Jace Beleren, pt: 5/5, damage: 2}]
---
title: Homura returns flipped
rules: ["110.5b"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Homura, Human Ascendant', Hill Giant]}
  - {name: Bob}
script:
  - {effect: Destroy target permanent., targets: ['Homura, Human Ascendant'], by: Alice}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: Deathmist Raptor may return face down
rules: ["708.3"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}], graveyard: [Deathmist Raptor]}
  - {name: Bob}
script:
  - {turn_face_up: Willbender}
  - {resolve: all, choices: ['yes', 'yes']}
  - expect: [{card: Deathmist Raptor, face_down: true}]
---
title: Old Man of the Sea lets go of a creature that outgrows him
rules: ["611.2b"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Old Man of the Sea], hand: [Giant Growth]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, controller: Alice}]
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, controller: Bob}]
---
title: Bound by Moonsilver stops a transformation
rules: ["701.27a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, hand: [Bound by Moonsilver, Moonmist]}
  - {name: Bob, battlefield: [Delver of Secrets]}
script:
  - {cast: Bound by Moonsilver, targets: [Delver of Secrets]}
  - {resolve: all}
  - {cast: Moonmist}
  - {resolve: all}
  - expect: [{card: Delver of Secrets, pt: 1/1}]
