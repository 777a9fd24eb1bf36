title: See Beyond shuffles nothing when there is no card to choose
rules: ["609.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maralen of the Mornsong], hand: [See Beyond]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {cast: See Beyond}
  - {resolve: all}
  - expect: [{triggered: Cosi's Trickster, count: 0}]
---
title: See Beyond shuffles a card in although none was drawn
rules: ["701.24a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maralen of the Mornsong], hand: [See Beyond, Island]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {cast: See Beyond}
  - {resolve: all}
  - expect: [{triggered: Cosi's Trickster, count: 1}, {card: Island, zone: library}]
---
title: Lat-Nam's Legacy does nothing with an empty hand
rules: ["609.3"]
free_mana: true
players:
  - {name: Alice, hand: [Lat-Nam's Legacy]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {cast: Lat-Nam's Legacy}
  - {go_to: {turn: 2, step: main1}}
  - expect: [{triggered: Cosi's Trickster, count: 0}, {player: Alice, hand: 0}]
---
title: Credit Voucher shuffles for a set of no cards
rules: ["701.24d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Credit Voucher]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {activate: Credit Voucher}
  - {resolve: all}
  - expect: [{triggered: Cosi's Trickster, count: 1}]
