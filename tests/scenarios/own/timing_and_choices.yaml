title: A sorcery with many ways to aim it is refused for its timing, whichever is tried
rules: [601.2e]
free_mana: true
turn: {step: upkeep}
players:
  - name: Alice
    hand: [Fireball]
  - name: Bob
    battlefield: [Grizzly Bears, Hill Giant, Serra Angel, Llanowar Elves, Ornithopter, Craw Wurm, Air Elemental]
script:
  - expect:
      - cannot: {cast: Fireball}
---
title: A later target may let a spell be cast as though it had flash
rules: [601.3b]
free_mana: true
turn: {step: upkeep}
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: "Isamaru, Hound of Konda", commander: true}]
    hand: [Timely Ward]
  - name: Bob
script:
  - expect:
      - can: {cast: Timely Ward}
      - cannot: {cast: Timely Ward, targets: [Grizzly Bears]}
