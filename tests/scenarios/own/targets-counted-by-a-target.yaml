title: The opponent who is targeted later sets how many cards may be targeted
free_mana: true
players:
  - {name: Alice, hand: [Reap], graveyard: [Opt, Shock, Forest]}
  - {name: Bob, battlefield: [Walking Corpse]}
  - {name: Carol, battlefield: [2 Walking Corpse]}
script:
  - expect:
      - cannot: {cast: Reap, targets: [Opt, Shock, Bob]}
      - cannot: {cast: Reap, targets: [Opt, Shock, Forest, Carol]}
      - can: {cast: Reap, targets: [Opt, Bob]}
      - can: {cast: Reap, targets: [Bob]}
  - {cast: Reap, targets: [Opt, Shock, Carol]}
  - effect: Destroy all creatures.
  - resolve: all
  - expect: [{player: Alice, hand: 2}]
