title: An effect that casts a land card with an Adventure casts the Adventure
rules: ["305.9", "715.3"]
players:
  - {name: Alice, hand: ["Jidoor, Aristocratic Capital"]}
  - {name: Bob}
script:
  - {effect: You may cast a spell from your hand without paying its mana cost.}
  - expect: [{stack: [Overture]}]
---
title: A script may still name the only face that can be cast
rules: ["305.9"]
players:
  - {name: Alice, hand: ["Jidoor, Aristocratic Capital"]}
  - {name: Bob}
script:
  - {effect: You may cast a spell from your hand without paying its mana cost., choices: ["Jidoor, Aristocratic Capital", Overture]}
  - expect: [{stack: [Overture]}]
---
title: An effect that plays a card lets its player choose between the land and the spell
rules: ["712.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Djinn of Wishes], library: [Kazandu Mammoth, Bala Ged Recovery], graveyard: [Forest]}
  - {name: Bob}
script:
  - activate: Djinn of Wishes
  - {resolve: all, choices: [yes, Kazandu Mammoth]}
  - activate: Djinn of Wishes
  - {resolve: all, choices: [yes, Bala Ged Sanctuary]}
  - expect: [{name: Kazandu Mammoth}, {name: Bala Ged Sanctuary}]
