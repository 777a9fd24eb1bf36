title: A player's own turns are counted, with extra turns
free_mana: true
turn: {number: 5}
players:
  - {name: Alice, hand: [Serra Avenger, Time Walk]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Serra Avenger}}]
  - {cast: Time Walk}
  - resolve: all
  - go_to: {turn: 6, step: main1}
  - expect: [{can: {cast: Serra Avenger}}]
---
title: A land enters tapped after the third turn
free_mana: true
turn: {number: 7}
players:
  - {name: Alice, hand: [Starting Town]}
  - {name: Bob}
script:
  - play: Starting Town
  - expect: [{card: Starting Town, tapped: true}]
---
title: A land enters untapped in the third turn
free_mana: true
turn: {number: 5}
players:
  - {name: Alice, hand: [Starting Town]}
  - {name: Bob}
script:
  - play: Starting Town
  - expect: [{card: Starting Town, tapped: false}]
---
title: A commander's colors are counted
free_mana: true
players:
  - {name: Alice, battlefield: [War Room, {card: "Atraxa, Praetors' Voice", commander: true}]}
  - {name: Bob}
script:
  - {activate: War Room, ability: 2}
  - resolve: all
  - expect: [{player: Alice, life: 16}]
---
title: Only the twelfth counter triggers
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Midnight Clock, counters: {hour: 10}}]}
  - {name: Bob}
script:
  - {activate: Midnight Clock, ability: 2}
  - resolve: all
  - expect: [{player: Alice, hand: 0}]
  - {activate: Midnight Clock, ability: 2}
  - resolve: all
  - expect: [{player: Alice, hand: 7}]
---
title: Cards are exiled up to a total
free_mana: true
players:
  - {name: Alice, hand: ["Tasha's Hideous Laughter"]}
  - {name: Bob, library: [Forest, Autochthon Wurm, Serra Angel, Island]}
script:
  - {cast: "Tasha's Hideous Laughter"}
  - resolve: all
  - expect: [{player: Bob, library: 1}]
---
title: Only what got a counter from this spell is affected
free_mana: true
players:
  - {name: Alice, hand: [Fangs of Kalonia], battlefield: [Grizzly Bears, {card: Hill Giant, counters: {"+1/+1": 1}}]}
  - {name: Bob}
script:
  - {cast: Fangs of Kalonia, targets: [Grizzly Bears], using: []}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 4/4}]
---
title: What an ability put onto the battlefield does not trigger it again
free_mana: true
players:
  - {name: Alice, battlefield: [Kodama of the East Tree], hand: [3 Forest]}
  - {name: Bob}
script:
  - play: Forest
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, hand: 1}]
---
title: Mana is added only once a turn
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [Carpet of Flowers]}
  - {name: Bob, battlefield: [2 Island]}
script:
  - go_to: {turn: 3, step: main1}
  - {resolve: all, choices: [yes, green]}
  - go_to: {turn: 3, step: main2}
  - expect: [{stack: 0}]
---
title: A spell causes a gain of life
free_mana: true
players:
  - {name: Alice, battlefield: [Firesong and Sunspeaker], hand: [Sacred Nectar]}
  - {name: Bob}
script:
  - {cast: Sacred Nectar}
  - {resolve: all, choices: [Bob]}
  - expect: [{player: Bob, life: 17}]
---
title: The Auras that were attached to a creature are counted
free_mana: true
players:
  - {name: Alice, battlefield: [Hateful Eidolon, Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}, {card: Pacifism, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - {effect: "Destroy target enchantment.", targets: [Pacifism]}
  - {effect: "Destroy all Bears."}
  - resolve: all
  - expect: [{player: Alice, hand: 3}]
---
title: An Equipment that was attached to a sacrificed creature is found
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Zack Fair, counters: {"+1/+1": 1}}, Grizzly Bears, Shuko, {card: Bonesplitter, attached_to: Zack Fair}]}
  - {name: Bob}
script:
  - {activate: Zack Fair, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/3}]
---
title: The Equipment of a destroyed creature is taken
free_mana: true
players:
  - {name: Alice, hand: [Murderous Spoils]}
  - {name: Bob, battlefield: [Grizzly Bears, Shuko, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {cast: Murderous Spoils, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Bonesplitter, controller: Alice}, {card: Shuko, controller: Bob}]
---
title: Each kick adds a target
free_mana: true
players:
  - {name: Alice, hand: [Comet Storm]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Comet Storm, targets: [Bob, Grizzly Bears], x: 2, using: [multikicker]}
  - resolve: all
  - expect: [{player: Bob, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
title: Each land after the first hurts
free_mana: true
players:
  - {name: Alice, battlefield: [Fastbond], hand: [3 Forest]}
  - {name: Bob}
script:
  - play: Forest
  - resolve: all
  - play: Forest
  - resolve: all
  - expect: [{player: Alice, life: 19}]
---
title: An opponent's own spell cannot make them search
free_mana: true
players:
  - {name: Alice, hand: [Rampant Growth], library: [Forest]}
  - {name: Bob, battlefield: ["Ashiok, Dream Render"]}
script:
  - {cast: Rampant Growth}
  - resolve: all
  - expect: [{player: Alice, library: 1}]
---
title: A land token has every basic land type
free_mana: true
players:
  - {name: Alice, hand: [Overlord of the Hauntwoods]}
  - {name: Bob}
script:
  - {cast: Overlord of the Hauntwoods, using: []}
  - resolve: all
  - expect: [{name: Everywhere, could_produce: WUBRG}]
---
title: A reflexive ability follows conniving
free_mana: true
players:
  - {name: Alice, hand: [Psychic Pickpocket]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Psychic Pickpocket}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: Only the cards that were there are looked at
free_mana: true
players:
  - {name: Alice, battlefield: [Celeborn the Wise], library: [2 Forest]}
  - {name: Bob}
script:
  - {effect: "Scry 3."}
  - resolve: all
  - expect: [{card: Celeborn the Wise, pt: 5/5}]
---
title: A crafted permanent knows its materials
free_mana: true
players:
  - {name: Alice, battlefield: ["Saheeli's Lattice", Colossal Dreadmaw], graveyard: [Charging Monstrosaur], exile: [Hill Giant]}
  - {name: Bob}
script:
  - {activate: "Saheeli's Lattice", choices: [[Colossal Dreadmaw, Charging Monstrosaur]]}
  - resolve: all
  - expect: [{name: Mastercraft Raptor, pt: 11/4}]
---
title: The life paid on entering is remembered
free_mana: true
players:
  - {name: Alice, hand: [Minion of the Wastes]}
  - {name: Bob}
script:
  - {cast: Minion of the Wastes}
  - {resolve: all, choices: [7]}
  - expect: [{player: Alice, life: 13}, {card: Minion of the Wastes, pt: 7/7}]
---
title: A player puts the creature that they cast onto the battlefield
free_mana: true
players:
  - {name: Alice, hand: [Grizzly Bears], battlefield: [Forest]}
  - {name: Bob, battlefield: [Overburden, Island]}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Forest, zone: hand}, {card: Island, zone: battlefield}]
---
title: A player puts the land that they play onto the battlefield
free_mana: true
players:
  - {name: Alice, hand: [Forest]}
  - {name: Bob, battlefield: ["Tourach's Chant"]}
script:
  - play: Forest
  - resolve: all
  - expect: [{player: Alice, life: 17}]
---
title: A token is as large as the difference in life
free_mana: true
players:
  - {name: Alice, life: 24, hand: [Profane Transfusion]}
  - {name: Bob, life: 16}
script:
  - {cast: Profane Transfusion, targets: [Alice, Bob]}
  - resolve: all
  - expect: [{name: Horror Token, pt: 8/8}]
---
title: A player puts the land that they search for onto the battlefield
free_mana: true
players:
  - {name: Alice, hand: [Rampant Growth], library: [Forest]}
  - {name: Bob, battlefield: ["Tourach's Chant"]}
script:
  - {cast: Rampant Growth}
  - {resolve: all, choices: [Forest]}
  - expect: [{player: Alice, life: 17}]
