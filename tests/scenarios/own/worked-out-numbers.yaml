title: Rumbling Ruin counts once, and the creatures that can't block are judged afresh
rules: [608.2h, 611.2c]
free_mana: true
players:
  - name: Alice
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]
    hand: [Rumbling Ruin]
  - name: Bob
    battlefield: [Runeclaw Bear, Hill Giant]
script:
  - cast: Rumbling Ruin
  - resolve: all
  - {adjust: Grizzly Bears, counters: {+1/+1: 0}}
  - attack: [Grizzly Bears]
  - expect:
      - cannot: {block: [{blocker: Runeclaw Bear, attacker: Grizzly Bears}]}
      - can: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}
---
title: A number that was counted stays odd though the first case changes the count
rules: [608.2h]
players:
  - name: Alice
    battlefield: [Grizzly Bears]
  - name: Bob
script:
  - effect: Count the number of creatures. If the number is odd, create a 1/1 white Soldier creature token. If the number is even, you gain 5 life.
  - expect: [{player: Alice, life: 20, battlefield: 2}]
---
title: Chaos Moon with an even number of permanents
players:
  - name: Alice
    battlefield: [Chaos Moon, Hill Giant]
  - name: Bob
script:
  - trigger: Chaos Moon
  - resolve: all
  - expect: [{card: Hill Giant, pt: 2/2}]
---
title: Kianne gives flash by whether her power is odd or even
free_mana: true
turn: {player: Bob}
players:
  - name: Alice
    battlefield: ["Kianne, Corrupted Memory"]
    hand: [Grizzly Bears, Divination]
  - name: Bob
script:
  - expect: [{can: {cast: Divination}}, {cannot: {cast: Grizzly Bears}}]
  - {adjust: "Kianne, Corrupted Memory", counters: {+1/+1: 1}}
  - expect: [{cannot: {cast: Divination}}, {can: {cast: Grizzly Bears}}]
---
title: Sab-Sunen draws and stays home with an odd number of counters
players:
  - name: Alice
    battlefield: ["Sab-Sunen, Luxa Embodied"]
  - name: Bob
script:
  - expect: [{can: {attack: ["Sab-Sunen, Luxa Embodied"]}}]
  - trigger: Sab-Sunen, Luxa Embodied
  - resolve: all
  - expect: [{player: Alice, hand: 2}, {cannot: {attack: ["Sab-Sunen, Luxa Embodied"]}}]
---
title: A later sentence rounds each fraction before it
rules: [107.1a]
players:
  - {name: Alice, library: [10 Island]}
  - {name: Bob, life: 13, battlefield: [Malignus]}
script:
  - expect: [{card: Malignus, pt: 10/10}]
  - effect: You mill a quarter of your library and each opponent loses a third of their life. Round up each time.
  - expect: [{player: Alice, graveyard: 3}, {player: Bob, life: 8}]
---
title: One counter of each kind is removed, and a player's counters of one kind are doubled
players:
  - name: Alice
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 3}}]
  - {name: Bob, counters: {poison: 2, energy: 1}}
script:
  - {effect: "For each kind of counter on target creature, remove one from it.", targets: [Grizzly Bears]}
  - {effect: Double the number of poison counters target player has., targets: [Bob]}
  - expect:
      - {card: Grizzly Bears, counters: {+1/+1: 1, charge: 2}}
      - {player: Bob, counters: {poison: 4, energy: 1}}
---
title: An increase of the devotion to one color leaves the others alone
rules: [700.5a]
cards: [{name: Shrine, type: Artifact, text: Your devotion to red is increased by two.}]
players:
  - {name: Alice, battlefield: [Shrine]}
  - name: Bob
script:
  - effect: You gain life equal to your devotion to red.
  - effect: You gain life equal to your devotion to green.
  - expect: [{player: Alice, life: 22}]
---
title: Yennett casts the odd Adventure of a card with an even mana value
rules: [601.3e]
players:
  - {name: Alice, battlefield: ["Yennett, Cryptic Sovereign"], library: [Rimrock Knight]}
  - {name: Bob}
script:
  - trigger: Yennett, Cryptic Sovereign
  - resolve: all
  - expect: [{card: "Yennett, Cryptic Sovereign", pt: 5/5}, {player: Alice, hand: 0}]
