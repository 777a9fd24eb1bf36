# Results are model-labelled, from the rules cited.
title: Life gained and lost without end is no draw when it ends the game
rules: ["104.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sanguine Bond, Exquisite Blood], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, won: true}
---
title: A state trigger that can't change its state draws the game
rules: ["104.4b", "603.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Darksteel Reactor]}
  - {name: Bob, battlefield: [Platinum Angel]}
script:
  - {adjust: Darksteel Reactor, counters: {charge: 20}}
  - resolve: all
  - expect:
      - {game: draw}
---
title: An effect may say that the game is a draw
rules: ["104.4c"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob}
script:
  - effect: "The game is a draw."
  - expect:
      - {game: draw}
---
title: Three Faceless Butchers with nothing else to exile draw the game
rules: ["104.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Faceless Butcher], hand: [2 Faceless Butcher]}
  - {name: Bob}
script:
  - cast: Faceless Butcher
  - resolve: all
  - cast: Faceless Butcher
  - resolve: all
  - expect:
      - {game: draw}
