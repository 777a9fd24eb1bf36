title: What is sacrificed for each creature dies at once
players:
  - {name: Alice, battlefield: [Blood Artist, Grizzly Bears], hand: [Fade Away], mana: "{U}{U}{U}"}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Fade Away}
  - {resolve: 1}
  - expect: [{triggered: Blood Artist, count: 3}]
---
title: A card is discarded only once when one is discarded for each draw
free_mana: true
players:
  - {name: Alice, hand: [Messenger Jays]}
  - {name: Bob}
script:
  - {cast: Messenger Jays}
  - {resolve: all, choices: [quill, quill]}
  - expect: [{player: Alice, hand: 0, graveyard: 2}]
---
title: Cards that were found one by one enter together
free_mana: true
players:
  - {name: Alice, hand: [Dichotomancy]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Soul Warden, tapped: true}], library: [Grizzly Bears, Soul Warden]}
script:
  - {cast: Dichotomancy, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Alice, life: 21}]
---
title: Cards are revealed afresh for each target
free_mana: true
players:
  - {name: Alice, hand: ["Kaboom!"], library: [Island, Shock, Hill Giant, Island]}
  - {name: Bob}
script:
  - {cast: "Kaboom!", targets: [Alice, Bob]}
  - {resolve: all}
  - expect: [{player: Alice, life: 19}, {player: Bob, life: 16}]
---
title: Counters for each revealed card are put on at once
free_mana: true
players:
  - {name: Alice, hand: ["Selvala's Enforcer"], battlefield: [Hardened Scales], library: [Shock]}
  - {name: Bob, library: [Shock]}
script:
  - {cast: "Selvala's Enforcer"}
  - {resolve: all}
  - expect: [{card: "Selvala's Enforcer", counters: {+1/+1: 3}}]
---
title: Life that comes with mana for each card is gained at once
players:
  - {name: Alice, battlefield: ["Selvala, Explorer Returned", "Ajani's Pridemate"], library: [Shock]}
  - {name: Bob, library: [Shock]}
script:
  - {activate: "Selvala, Explorer Returned"}
  - {resolve: all}
  - expect: [{card: "Ajani's Pridemate", counters: {+1/+1: 1}}]
---
title: Damage for each exiled card is dealt as one event
free_mana: true
players:
  - {name: Alice, battlefield: ["Torbran, Thane of Red Fell"], hand: [Culmination of Studies], library: [Shock, Shock]}
  - {name: Bob}
script:
  - {cast: Culmination of Studies, x: 2}
  - resolve: all
  - expect: [{player: Bob, life: 16}]
---
title: Lands that are searched for one by one enter together
free_mana: true
players:
  - {name: Alice, hand: [From the Ashes], battlefield: [Bayou, Taiga, Savannah], library: [3 Forest]}
  - {name: Bob, battlefield: [Tundra], library: [Island]}
script:
  - effect: Until end of turn, whenever one or more lands enter, you gain 1 life.
  - cast: From the Ashes
  - resolve: all
  - expect: [{card: Forest, count: 3}, {card: Island, controller: Bob}, {player: Alice, life: 21}]
---
title: An option that is offered for each opponent can be taken for only one
free_mana: true
players:
  - {name: Alice, hand: [Sepulchral Primordial]}
  - {name: Bob, graveyard: [Hill Giant]}
  - {name: Carol, graveyard: [Grizzly Bears]}
script:
  - cast: Sepulchral Primordial
  - {resolve: 1, choices: [[Hill Giant, Grizzly Bears]]}
  - {resolve: 1, choices: [no, yes]}
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
title: Copies that are made for each card are cast in any order
free_mana: true
players:
  - {name: Alice, hand: ["Mizzix's Mastery"], graveyard: [Opt, Divination, Revitalize]}
  - {name: Bob}
script:
  - {cast: "Mizzix's Mastery", using: [overload]}
  - {resolve: 1, choices: [{arrange: [Revitalize, Divination, Opt]}, yes, no, yes]}
  - expect: [{stack: [Opt, Revitalize]}]
---
title: Each friend draws for their own discards, and each foe is hurt for their own hand
free_mana: true
players:
  - {name: Alice, hand: ["Khorvath's Fury", 2 Island]}
  - {name: Bob, hand: [3 Forest]}
  - {name: Carol, hand: [4 Swamp]}
  - {name: Dave, hand: [Swamp]}
script:
  - cast: "Khorvath's Fury"
  - {resolve: all, choices: [[Alice, Bob]]}
  - expect: [{player: Alice, hand: 3, life: 20}, {player: Bob, hand: 4, life: 20}, {player: Carol, life: 16, hand: 4}, {player: Dave, life: 19}]
