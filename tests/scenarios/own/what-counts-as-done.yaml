title: Revealing no Dragons is revealing any number of them
free_mana: true
rules: [107.1c, '603.12']
players:
  - {name: Alice, hand: [Invasion of Tarkir]}
  - {name: Bob}
script:
  - cast: Invasion of Tarkir
  - {resolve: all, choices: [Bob, Bob]}
  - expect: [{player: Bob, life: 18}]
---
title: To cast a card from exile is to play it, for Visions of Phyrexia
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Visions of Phyrexia], library: [Grizzly Bears, Island]}
  - {name: Bob}
script:
  - go_to: main1
  - cast: Grizzly Bears
  - resolve: all
  - go_to: end
  - expect: [{stack: 0}]
---
title: A land that is played from exile counts for Visions of Phyrexia
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Visions of Phyrexia], library: [Forest, Island]}
  - {name: Bob}
script:
  - go_to: main1
  - play: Forest
  - go_to: end
  - expect: [{stack: 0}]
---
title: A spell that is cast from the hand does not count for Visions of Phyrexia
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Visions of Phyrexia], library: [Island, Grizzly Bears]}
  - {name: Bob}
script:
  - go_to: main1
  - cast: Grizzly Bears
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{name: Powerstone}]
---
title: An Aura with nothing to enchant goes to the bottom with the rest
free_mana: true
rules: [303.4g]
players:
  - {name: Alice, battlefield: [Armored Skyhunter], library: [Wild Growth, 5 Island, Forest]}
  - {name: Bob}
script:
  - attack: [Armored Skyhunter]
  - resolve: all
  - effect: Draw a card.
  - expect: [{card: Forest, zone: hand}]
---
title: A card that Grafdigger's Cage keeps out was not put onto the battlefield
free_mana: true
rules: [608.2d]
players:
  - {name: Alice, battlefield: [Grafdigger's Cage], library: [Grizzly Bears, Island]}
  - {name: Bob}
script:
  - effect: "Reveal the top card of your library. You may put that card onto the battlefield. If you don't, you gain 2 life."
  - expect: [{player: Alice, life: 22}, {card: Grizzly Bears, zone: library}]
