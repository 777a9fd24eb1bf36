title: A spell that cannot be copied is not
free_mana: true
players:
  - {name: Alice, hand: [Display of Power, Shock, Twincast]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Display of Power, targets: [Shock]}
  - {cast: Twincast, targets: [Display of Power]}
  - resolve: 1
  - expect: [{stack: 2}]
---
title: Hexproof is ignored for one player
free_mana: true
players:
  - {name: Alice, battlefield: [Glaring Spotlight], hand: [Murder]}
  - {name: Bob, battlefield: [Gladecover Scout]}
  - {name: Carol, hand: [Doom Blade]}
script:
  - expect: [{can: {cast: Murder}}, {cannot: {cast: Doom Blade, by: Carol}}]
---
title: The hexproof of a player is ignored
free_mana: true
players:
  - {name: Alice, battlefield: [Detection Tower], hand: [Shock]}
  - {name: Bob, battlefield: [Leyline of Sanctity]}
script:
  - {activate: Detection Tower, ability: 2}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 18}]
---
title: A spell costs more outside its controller's turn
players:
  - {name: Alice, battlefield: [Defense Grid, Mountain], hand: [Shock]}
  - {name: Bob, battlefield: [Island], hand: [Opt]}
script:
  - expect: [{can: {cast: Shock}}, {cannot: {cast: Opt, by: Bob}}]
---
title: Only mana from creatures pays
players:
  - {name: Alice, hand: [Myr Superion], battlefield: [2 Forest, Llanowar Elves]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Myr Superion}}]
---
title: Mana from creatures pays
players:
  - {name: Alice, hand: [Myr Superion], battlefield: [2 Forest, 2 Llanowar Elves]}
  - {name: Bob}
script:
  - {cast: Myr Superion}
  - expect: [{card: Llanowar Elves, tapped: true, count: 2}]
---
title: Mana for foretelling pays for that and not for a creature
players:
  - {name: Alice, hand: [Behold the Multiverse, Coral Merfolk], battlefield: [Island, Karfell Harbinger]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Coral Merfolk}}]
  - foretell: Behold the Multiverse
  - expect: [{player: Alice, hand: 1}]
---
title: A creature paid for with the mana enters with a counter
players:
  - {name: Alice, hand: [Llanowar Elves], battlefield: [Biophagus]}
  - {name: Bob}
script:
  - {cast: Llanowar Elves}
  - resolve: all
  - expect: [{card: Llanowar Elves, pt: 2/2}]
---
title: A land has the ability until the exiled card is cast
free_mana: true
players:
  - {name: Alice, hand: [Masked Bandits], battlefield: [Island]}
  - {name: Bob}
script:
  - {activate: Masked Bandits, targets: [Island]}
  - resolve: all
  - expect: [{can: {activate: Island, ability: 2}}]
  - {cast: Masked Bandits}
  - resolve: all
  - expect: [{cannot: {activate: Island, ability: 2}}]
---
title: Each creature has protection from its own colors
free_mana: true
players:
  - {name: Alice, battlefield: [Earnest Fellowship, Hill Giant, Grizzly Bears], hand: [Shock]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Shock, targets: [Hill Giant]}}, {can: {cast: Shock, targets: [Grizzly Bears]}}]
---
title: An Aura stays despite the protection that it gives
free_mana: true
players:
  - {name: Alice, hand: [Flickering Ward, Swords to Plowshares], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Flickering Ward, targets: [Grizzly Bears]}
  - {resolve: all, choices: [white]}
  - expect: [{card: Flickering Ward, zone: battlefield}, {cannot: {cast: Swords to Plowshares}}]
---
title: A player has protection from a name
free_mana: true
players:
  - {name: Alice, hand: [Runed Halo, Shock, Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Runed Halo}
  - {resolve: all, choices: [Shock]}
  - expect: [{cannot: {cast: Shock, targets: [Alice]}}, {can: {cast: Lightning Bolt, targets: [Alice]}}]
---
title: Creatures have protection from the type chosen for another
free_mana: true
players:
  - {name: Alice, hand: ["Serra's Emissary", Shock], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: "Serra's Emissary"}
  - {resolve: all, choices: [Instant]}
  - expect: [{cannot: {cast: Shock, targets: [Grizzly Bears]}}, {can: {cast: Shock, targets: [Bob]}}]
---
title: A mana ability is told from other abilities
free_mana: true
players:
  - {name: Alice, battlefield: ["Raggadragga, Goreguts Boss", Llanowar Elves, Prodigal Sorcerer]}
  - {name: Bob}
script:
  - expect: [{card: Llanowar Elves, pt: 3/3}, {card: Prodigal Sorcerer, pt: 1/1}]
---
title: Landcycling is a cycling ability
free_mana: true
players:
  - {name: Alice, hand: [Zenith Flare], graveyard: [Twisted Abomination, Barren Moor, Forest]}
  - {name: Bob}
script:
  - {cast: Zenith Flare, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 18}]
---
title: Annihilator 1 takes one permanent
free_mana: true
players:
  - {name: Alice, battlefield: [Nulldrifter]}
  - {name: Bob, battlefield: [Forest]}
script:
  - attack: [Nulldrifter]
  - resolve: all
  - expect: [{player: Bob, battlefield: 0}]
---
title: An Aura stays despite protection from the colors of its controller's permanents
free_mana: true
players:
  - {name: Alice, hand: [Pledge of Loyalty, Swords to Plowshares], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Pledge of Loyalty, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Pledge of Loyalty, zone: battlefield}, {cannot: {cast: Swords to Plowshares}}]
