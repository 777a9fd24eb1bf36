title: A creature that a spell targeted is copied as it last was
free_mana: true
players:
  - {name: Alice, battlefield: [Vesuvan Duplimancy, Grizzly Bears], hand: [Giant Growth]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{name: Grizzly Bears, token: true}]
---
title: That many is the life that was paid, although the payment changes the power
free_mana: true
players:
  - {name: Alice, life: 10, battlefield: ["Madame Null, Power Broker"], hand: ["Death's Shadow"]}
  - {name: Bob}
script:
  - cast: "Death's Shadow"
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, life: 7}, {card: "Death's Shadow", counters: {+1/+1: 3}}]
---
title: That opponent is not the controller who was named since
players:
  - {name: Alice, battlefield: ["Gonti, Night Minister"], library: [Island]}
  - {name: Bob, library: [Swamp]}
script:
  - attack: ["Gonti, Night Minister"]
  - go_to: main2
  - expect: [{player: Bob, library: 0}, {player: Alice, library: 1}]
---
title: After otherwise, its controller is that of the target
free_mana: true
players:
  - {name: Alice, hand: [Dire-Strain Rampage]}
  - {name: Bob, battlefield: [Ornithopter], library: [Forest, Forest]}
script:
  - {cast: Dire-Strain Rampage, targets: [Ornithopter]}
  - {resolve: all}
  - expect: [{card: Forest, count: 1}]
---
title: An enchantment does not count as another permanent with its own name
free_mana: true
players:
  - {name: Alice, battlefield: ["Yenna, Redtooth Regent", Glorious Anthem]}
  - {name: Bob}
script:
  - {activate: "Yenna, Redtooth Regent", targets: [Glorious Anthem]}
  - resolve: all
  - expect: [{name: Glorious Anthem, count: 2}]
---
title: Only the exiled cards of the kinds named go to the hand
free_mana: true
players:
  - {name: Alice, hand: [Muse Vortex], library: [Opt, Hill Giant, Divination, Island]}
  - {name: Bob}
script:
  - {cast: Muse Vortex, x: 3}
  - {resolve: 1, choices: [yes, Opt]}
  - expect: [{stack: [Opt]}, {player: Alice, hand: 1, library: 2, exile: 0}, {card: Divination, zone: hand}]
---
title: The token that was just made is not among the other tokens of its type
players:
  - {name: Alice, battlefield: [Abyssal Harvester, Grizzly Bears, 1/1 black Nightmare creature]}
  - {name: Bob}
script:
  - {move: Grizzly Bears, to: graveyard}
  - {activate: Abyssal Harvester, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{token: true, count: 1}, {token: true, name: Grizzly Bears}]
---
title: A revealed card's lesser mana value is less than that of the spell that was cast
free_mana: true
players:
  - {name: Alice, battlefield: ["Rashmi, Eternities Crafter"], hand: [Hill Giant], library: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Hill Giant
  - resolve: 1
  - expect: [{stack: [Grizzly Bears, Hill Giant]}]
---
title: That spell is the one that was cast, and not the cards that were milled
free_mana: true
players:
  - {name: Alice, battlefield: [Saruman of Many Colors], hand: [Memnite, Hill Giant]}
  - {name: Bob, graveyard: [Divination]}
script:
  - cast: Memnite
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Divination, zone: exile}, {player: Alice, hand: 2}]
---
title: The other creatures that an entering token counts include the one that was turned face up
free_mana: true
players:
  - {name: Alice, battlefield: [Printlifter Ooze, {card: Willbender, face_down: true}]}
  - {name: Bob}
script:
  - turn_face_up: Willbender
  - resolve: all
  - expect: [{token: true, pt: 2/2}]
---
title: The player who was allowed to play the cards stays the same when the creature changes control
free_mana: true
players:
  - {name: Alice, battlefield: [Expedited Inheritance], hand: [Shock, Control Magic]}
  - {name: Bob, battlefield: [Hill Giant], library: [Lightning Bolt, Opt, 5 Island]}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - {cast: Control Magic, targets: [Hill Giant]}
  - resolve: all
  - expect: [{can: {cast: Opt, by: Bob}}, {cannot: {cast: Opt, by: Alice}}]
  - go_to: {turn: 2, step: end}
  - expect: [{can: {cast: Opt, by: Bob}}]
  - go_to: {turn: 3, step: upkeep}
  - expect: [{cannot: {cast: Opt, by: Bob}}, {cannot: {cast: Opt, by: Alice}}]
---
title: Each owner of an exiled card may cast only their own
free_mana: true
players:
  - {name: Alice, battlefield: [Spell Queller], hand: [Murder], exile: [{card: Hill Giant, exiled_with: Spell Queller}]}
  - {name: Bob, exile: [{card: Grizzly Bears, exiled_with: Spell Queller}]}
script:
  - {cast: Murder, targets: [Spell Queller]}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Alice}, {card: Grizzly Bears, controller: Bob}]
---
title: A card that has entered the battlefield is not offered to a later case
free_mana: true
players:
  - {name: Alice, battlefield: [Bison Whistle], library: [Universal Automaton]}
  - {name: Bob}
script:
  - activate: Bison Whistle
  - resolve: all
  - expect: [{card: Universal Automaton}]
---
title: A spell that was not countered does not gain suspend
free_mana: true
players:
  - {name: Alice, hand: [Loxodon Smiter]}
  - {name: Bob, hand: [Delay]}
script:
  - cast: Loxodon Smiter
  - {cast: Delay, targets: [Loxodon Smiter]}
  - resolve: all
  - expect: [{card: Loxodon Smiter, not_abilities: [suspend]}]
---
title: A spell that was countered and exiled gains suspend
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant]}
  - {name: Bob, hand: [Delay]}
script:
  - cast: Hill Giant
  - {cast: Delay, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile, abilities: [suspend], counters: {time: 3}}]
