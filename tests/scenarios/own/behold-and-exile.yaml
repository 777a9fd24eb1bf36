title: A card that is beheld in the hand is exiled as a cost, and comes back when the Champions leave
rules: [701.4a, 607.2q]
free_mana: true
players:
  - {name: Alice, hand: [Champions of the Perfect, Llanowar Elves]}
  - {name: Bob}
script:
  - cast: Champions of the Perfect
  - expect: [{card: Llanowar Elves, zone: exile}]
  - resolve: all
  - {move: Champions of the Perfect, to: graveyard}
  - resolve: all
  - expect: [{card: Llanowar Elves, zone: hand}]
---
title: A permanent can make mana for the spell before it is beheld and exiled
rules: [601.2g, 701.4a]
players:
  - {name: Alice, hand: [Champions of the Perfect], battlefield: [Llanowar Elves, 3 Forest]}
  - {name: Bob}
script:
  - cast: Champions of the Perfect
  - resolve: all
  - expect: [{card: Llanowar Elves, zone: exile}, {card: Champions of the Perfect}]
---
title: With nothing of their own to behold, a player can't pay to behold and exile
rules: [118.3]
free_mana: true
players:
  - {name: Alice, hand: [Champions of the Perfect]}
  - {name: Bob, battlefield: [Llanowar Elves]}
script:
  - expect: [{cannot: {cast: Champions of the Perfect}}]
