title: A paradigm spell is exiled, and a copy is offered each turn, only once
free_mana: true
players:
  - {name: Alice, hand: [2 Decorum Dissertation], library: [20 Forest]}
  - {name: Bob, library: [20 Forest]}
script:
  - {cast: Decorum Dissertation, targets: [Bob]}
  - resolve: all
  - {cast: Decorum Dissertation, targets: [Bob]}
  - resolve: all
  - expect: [{player: Alice, exile: 2}]
  - go_to: {turn: 3, step: main1}
  - expect: [{stack: 1}]
  - {resolve: all, choices: [yes, Bob]}
  - expect: [{player: Bob, life: 14}, {player: Alice, exile: 2}]
  - go_to: {turn: 5, step: main1}
  - expect: [{stack: 1}]
---
title: Legendary creatures band, and their controller assigns the damage
free_mana: true
players:
  - {name: Alice, battlefield: ["Adventurers' Guildhouse", Jasmine Boreal, "Isamaru, Hound of Konda"]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {attack: [Jasmine Boreal, "Isamaru, Hound of Konda"], choices: [["Isamaru, Hound of Konda"]]}
  - block: [{blocker: Hill Giant, attacker: "Isamaru, Hound of Konda"}]
  - {go_to: {step: end_combat}, choices: [{by: Alice, divide: {Jasmine Boreal: 3}}]}
  - expect: [{player: Bob, life: 20}, {player: Alice, battlefield: 3}]
---
title: The number of a keyword is counted as it resolves
free_mana: true
players:
  - {name: Alice, battlefield: [Fumiko the Lowblood, Grizzly Bears]}
  - {name: Bob, battlefield: [Wall of Stone]}
script:
  - attack: [Fumiko the Lowblood, Grizzly Bears]
  - block: [{blocker: Wall of Stone, attacker: Fumiko the Lowblood}]
  - resolve: all
  - expect: [{card: Fumiko the Lowblood, pt: 5/4}]
---
title: An opponent's gain of life pays a cumulative upkeep
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [{card: Wall of Shards, counters: {age: 1}}]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - {resolve: all, choices: [yes]}
  - expect: [{player: Bob, life: 22}]
---
title: A cumulative upkeep that needs a creature is not paid without one
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [Sheltering Ancient]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: [{card: Sheltering Ancient, zone: graveyard}]
---
title: Time counters are removed from a suspended card
free_mana: true
players:
  - {name: Alice, hand: [Rift Bolt, Fury Charm]}
  - {name: Bob}
script:
  - suspend: Rift Bolt
  - {cast: Fury Charm, targets: [Rift Bolt], modes: [3]}
  - {resolve: all, choices: [yes, Bob]}
  - expect: [{player: Bob, life: 17}]
---
title: A token calls itself by its name
free_mana: true
players:
  - {name: Alice, hand: ["Bonny Pall, Clearcutter"], battlefield: [3 Forest]}
  - {name: Bob}
script:
  - {cast: "Bonny Pall, Clearcutter"}
  - resolve: all
  - expect: [{name: Beau, pt: 3/3}]
---
title: A keyword action is repeated X times
free_mana: true
players:
  - {name: Alice, hand: [Progenitor Exarch]}
  - {name: Bob}
script:
  - {cast: Progenitor Exarch, x: 2}
  - resolve: all
  - expect: [{token: true, count: 2}]
---
title: A creature cast from a graveyard enters with counters
free_mana: true
players:
  - {name: Alice, graveyard: [Worldheart Phoenix]}
  - {name: Bob}
script:
  - {cast: Worldheart Phoenix}
  - resolve: all
  - expect: [{card: Worldheart Phoenix, pt: 4/4}]
---
title: All damage of some sources is doubled
free_mana: true
players:
  - {name: Alice, battlefield: ["Raphael, the Muscle", {card: Prodigal Sorcerer, counters: {"+1/+1": 1}}]}
  - {name: Bob}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 18}]
---
title: What returns is judged by who controls it
free_mana: true
players:
  - {name: Alice, hand: [Hallowed Respite]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Hallowed Respite, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, tapped: true, pt: 2/2}]
---
title: The creature that died is not the target
free_mana: true
players:
  - {name: Alice, battlefield: ["Death's Presence", Hill Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: "Destroy all Giants."}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: A card exiled as a cost is exiled with the permanent
free_mana: true
players:
  - {name: Alice, hand: [Redemptor Dreadnought], graveyard: [Hill Giant]}
  - {name: Bob, library: [3 Forest]}
script:
  - {cast: Redemptor Dreadnought, choices: [yes]}
  - resolve: all
  - {effect: "Creatures you control gain haste until end of turn."}
  - attack: [Redemptor Dreadnought]
  - resolve: all
  - expect: [{card: Redemptor Dreadnought, pt: 7/7}]
---
title: The second creature spell of a turn is known
free_mana: true
players:
  - {name: Alice, graveyard: [Vengevine], hand: [Grizzly Bears, Hill Giant, Opt], library: [3 Forest]}
  - {name: Bob}
script:
  - {cast: Opt}
  - resolve: all
  - {cast: Grizzly Bears}
  - expect: [{stack: 1}]
  - resolve: all
  - {cast: Hill Giant}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Vengevine, zone: battlefield}]
---
title: The controller of what entered chooses what it is exchanged for
free_mana: true
players:
  - {name: Alice, hand: [Grizzly Bears]}
  - {name: Bob, battlefield: [Confusion in the Ranks, Hill Giant, Forest]}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Alice}, {card: Grizzly Bears, controller: Bob}]
