# Results are model-labelled, from the rules cited.
title: A wish takes a fitting card from its caster's own sideboard
rules: ["400.11a", "400.11b"]
free_mana: true
players:
  - {name: Alice, hand: [2 Burning Wish], sideboard: [Shock, Divination]}
  - {name: Bob, sideboard: [Lava Spike]}
script:
  - cast: Burning Wish
  - resolve: all
  - cast: Burning Wish
  - resolve: all
  - expect:
      - {card: Divination, zone: hand}
      - {player: Alice, hand: 1, sideboard: 1, exile: 2}
      - {player: Bob, sideboard: 1}
---
title: Karn takes an artifact from outside the game or from exile
rules: ["400.11b"]
players:
  - name: Alice
    battlefield: ["Karn, the Great Creator"]
    sideboard: [Ornithopter]
    exile: [Sol Ring]
  - {name: Bob}
script:
  - {activate: "Karn, the Great Creator", ability: "-2"}
  - {resolve: all, choices: [yes, {modes: [1]}]}
  - expect: [{card: Ornithopter, zone: hand}, {card: Sol Ring, zone: exile}]
  - {go_to: {turn: 3, step: main1}}
  - {activate: "Karn, the Great Creator", ability: "-2"}
  - resolve: all
  - expect: [{card: Sol Ring, zone: hand}]
---
title: Effects do not reach cards outside the game, but characteristic-defining abilities do
rules: ["400.11c", "604.3"]
players:
  - name: Alice
    battlefield: [Mycosynth Lattice, {card: Conspiracy, choices: [Goblin]}]
    sideboard: [Grizzly Bears, Changeling Outcast]
    hand: [Hill Giant]
  - {name: Bob}
script:
  - expect:
      - {card: Hill Giant, zone: hand, colors: [], types: [Goblin]}
      - {card: Grizzly Bears, zone: sideboard, colors: [green], not_types: [Goblin]}
      - {card: Changeling Outcast, zone: sideboard, types: [Eldrazi]}
---
title: Learn fetches a Lesson if nothing is discarded
rules: ["701.48a"]
free_mana: true
players:
  - {name: Alice, hand: [Cram Session, Island], sideboard: [Shock, Environmental Sciences]}
  - {name: Bob}
script:
  - cast: Cram Session
  - {resolve: all, choices: [[], Environmental Sciences]}
  - expect:
      - {card: Environmental Sciences, zone: hand}
      - {player: Alice, hand: 2, sideboard: 1}
---
title: The chosen companion comes to hand for three mana, as a sorcery
rules: ["116.2g", "702.139a"]
turn: {step: upkeep}
players:
  - name: Alice
    battlefield: [6 Plains]
    sideboard: [{card: Lurrus of the Dream-Den, companion: true}, "Kaheera, the Orphanguard"]
  - {name: Bob}
script:
  - expect: [{cannot: {special: Lurrus of the Dream-Den, ability: companion}}]
  - go_to: main1
  - expect:
      - {cannot: {special: "Kaheera, the Orphanguard", ability: companion}}
      - {cannot: {cast: Lurrus of the Dream-Den}}
  - {special: Lurrus of the Dream-Den, ability: companion}
  - expect:
      - {stack: 0}
      - {card: Lurrus of the Dream-Den, zone: hand}
      - {card: Plains, tapped: true, count: 3}
      - {cannot: {special: Lurrus of the Dream-Den, ability: companion}}
---
title: Wish lets one card be played from outside the game
rules: ["400.11b"]
free_mana: true
players:
  - {name: Alice, hand: [Wish], sideboard: [Shock, Mountain]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Shock}}]
  - cast: Wish
  - resolve: all
  - expect: [{can: {play: Mountain}}]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Shock, zone: graveyard}
      - {cannot: {play: Mountain}}
---
title: A search may reach outside the game, and a draw may be replaced by a card from there
rules: ["400.11b"]
free_mana: true
players:
  - {name: Alice, hand: [Invasion of Arcavios], battlefield: [Ring of Ma'rûf], sideboard: [Divination, Island]}
  - {name: Bob}
script:
  - cast: Invasion of Arcavios
  - {resolve: all, choices: [no, Divination]}
  - activate: Ring of Ma'rûf
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect:
      - {player: Alice, hand: 2, sideboard: 0, library: 19}
---
title: Spells are cast from outside the game during a resolution
rules: ["400.11b", "608.2g"]
free_mana: true
players:
  - {name: Alice, sideboard: [Ulamog's Crusher, Eldrazi Devastator, Grizzly Bears]}
  - {name: Bob}
script:
  - effect: Cast any number of Eldrazi spells from among cards you own outside the game without paying their mana costs.
    choices: [[Ulamog's Crusher, Eldrazi Devastator]]
  - resolve: all
  - expect:
      - {player: Alice, battlefield: 2, sideboard: 1}
