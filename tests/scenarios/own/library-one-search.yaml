# A library that is searched again before it is shuffled. Results are model-labelled, from the rules cited.
title: Several searches before one shuffle are a single search
rules: ["701.23h"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Plains], hand: [Clarion Ultimatum], library: [3 Plains, Island]}
  - {name: Bob, battlefield: ["Ob Nixilis, Unshackled"]}
script:
  - {cast: Clarion Ultimatum}
  - resolve: all
  - expect: [{card: Plains, count: 4}, {player: Alice, life: 10}]
---
title: Each player searches once for all of their exiled creatures
rules: ["701.23h"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Ob Nixilis, Unshackled"], hand: [Winds of Abandon]}
  - {name: Bob, battlefield: [2 Grizzly Bears], library: [3 Plains]}
  - {name: Carol, battlefield: [2 Hill Giant], library: [3 Island]}
script:
  - {cast: Winds of Abandon, using: [overload]}
  - resolve: all
  - expect: [{card: Plains, count: 2}, {card: Island, count: 2}, {player: Bob, life: 10}, {player: Carol, life: 10}]
---
title: A search that goes on sees no deeper than the four cards it began with
rules: ["701.23h"]
free_mana: true
players:
  - {name: Alice, hand: [Sylvan Primordial], library: [Forest, 3 Shock, Taiga]}
  - {name: Bob, battlefield: [Aven Mindcensor, Island]}
  - {name: Carol, battlefield: [Plains]}
script:
  - {cast: Sylvan Primordial}
  - {resolve: all}
  - expect: [{card: Forest}, {card: Plains, zone: graveyard}, {card: Taiga, zone: library}]
---
title: Two spells make two searches
rules: ["701.23h"]
free_mana: true
players:
  - {name: Alice, hand: [2 Rampant Growth], library: [3 Forest], life: 30}
  - {name: Bob, battlefield: ["Ob Nixilis, Unshackled"]}
script:
  - {cast: Rampant Growth}
  - resolve: all
  - {cast: Rampant Growth}
  - resolve: all
  - expect: [{player: Alice, life: 10}]
