title: The next spell from the hand comes back without a trigger, and the one after it does not
rules: [603.1, 614.1a]
free_mana: true
players:
  - {name: Alice, battlefield: [Soulfire Grand Master], hand: [Shock], graveyard: [Firebolt]}
  - {name: Bob}
script:
  - activate: Soulfire Grand Master
  - resolve: all
  - {cast: Firebolt, using: [flashback], targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - expect: [{stack: [Shock]}]
  - resolve: all
  - expect: [{card: Shock, zone: hand}]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}]
---
title: A next spell that is countered uses up the effect
rules: [614.1a]
free_mana: true
players:
  - {name: Alice, battlefield: [Soulfire Grand Master], hand: [Shock, Opt]}
  - {name: Bob, hand: [Counterspell]}
script:
  - activate: Soulfire Grand Master
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock]}
  - resolve: all
  - cast: Opt
  - resolve: all
  - expect: [{card: Shock, zone: graveyard}, {card: Opt, zone: graveyard}]
