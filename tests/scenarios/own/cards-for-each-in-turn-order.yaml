title: Cards are revealed for the active player first, however the targets were named
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, hand: ["Kaboom!"], library: [Shock, Hill Giant, Island]}
  - {name: Bob}
script:
  - {cast: "Kaboom!", targets: [Bob, Alice]}
  - resolve: all
  - expect: [{player: Alice, life: 19}, {player: Bob, life: 16}]
---
title: The caster orders a player and their creature, and each is dealt damage separately
rules: ["608.2f"]
free_mana: true
players:
  - name: Alice
    battlefield: [Soulfire Grand Master, "Ajani's Pridemate"]
    hand: [Soulfire Eruption]
    library: [Shock, Hill Giant, Island]
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Soulfire Eruption, targets: [Bob, Serra Angel]}
  - {resolve: all, choices: [{arrange: [Serra Angel, Bob]}]}
  - expect:
      - {player: Bob, life: 16}
      - {card: Serra Angel, damage: 1}
      - {card: "Ajani's Pridemate", pt: 4/4}
      - {can: {cast: Shock}}
      - {can: {cast: Hill Giant}}
