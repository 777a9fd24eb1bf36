title: After doubled draws, that many is still the number given
players:
  - {name: Alice, battlefield: [Horrid Shadowspinner, Thought Reflection]}
  - {name: Bob}
script:
  - attack: [Horrid Shadowspinner]
  - resolve: all
  - expect: [{player: Alice, hand: 2, graveyard: 2}]
---
title: After forbidden draws, that many is still the number given
free_mana: true
players:
  - {name: Alice, hand: [Laquatus's Creativity], battlefield: ["Narset, Parter of Veils"]}
  - {name: Bob, hand: [3 Island]}
script:
  - {cast: Laquatus's Creativity, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, hand: 1, graveyard: 3}]
---
title: What holds creatures in one player's untap step also holds those that untap with that player
free_mana: true
rules: ['502.3', '101.2']
players:
  - name: Alice
    hand: [Blinding Beam]
    battlefield: [{card: Seedborn Muse, tapped: true}, {card: Plains, tapped: true}]
  - {name: Bob}
script:
  - {cast: Blinding Beam, modes: [2], targets: [Bob]}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Seedborn Muse, tapped: true}, {card: Plains, tapped: false}]
---
title: What holds a permanent in its controller's untap step lets it untap with another player
players:
  - {name: Alice, battlefield: [Seedborn Muse, {card: Basalt Monolith, tapped: true}]}
  - {name: Bob}
script:
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Basalt Monolith, tapped: false}]
---
title: A land card with flash is played at any time in its player's own turn
rules: [702.8a, '305.3']
players:
  - {name: Alice, battlefield: ["Teferi, Mage of Zhalfir"], hand: [2 Dryad Arbor, Forest]}
  - {name: Bob}
script:
  - go_to: end
  - expect: [{cannot: {play: Forest}}]
  - play: Dryad Arbor
  - expect: [{card: Dryad Arbor}, {cannot: {play: Dryad Arbor}}]
  - go_to: {turn: 2, step: main1}
  - expect: [{cannot: {play: Dryad Arbor}}]
---
title: Doubled draws are all drawn this way
free_mana: true
rules: ['614.6']
players:
  - {name: Alice, hand: [Ancient Excavation, 2 Island], battlefield: [Thought Reflection]}
  - {name: Bob}
script:
  - effect: Draw a card.
  - cast: Ancient Excavation
  - resolve: all
  - expect: [{player: Alice, hand: 4, graveyard: 9}]
---
title: The number that a player drew this way takes in doubled draws
turn: {number: 2, player: Bob, step: upkeep}
rules: ['614.6']
players:
  - {name: Alice, battlefield: [{card: Malignant Growth, counters: {growth: 2}}]}
  - {name: Bob, battlefield: [Teferi's Ageless Insight]}
script:
  - go_to: main1
  - expect: [{player: Bob, hand: 5, life: 16}]
---
title: Draws that go to another player are not drawn this way
free_mana: true
players:
  - {name: Alice, hand: [Ancient Excavation, 2 Island]}
  - {name: Bob, battlefield: [Notion Thief]}
script:
  - cast: Ancient Excavation
  - resolve: all
  - expect: [{player: Alice, hand: 2}, {player: Bob, hand: 2}]
