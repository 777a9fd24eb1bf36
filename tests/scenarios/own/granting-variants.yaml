# Keywords that are passed on with their variants. Results are model-labelled, from the rules cited.
title: Hexproof is gained if you control a creature with it
rules: ["702.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Majestic Myriarch, Gladecover Scout]}
  - {name: Bob, hand: [Shock]}
script:
  - {go_to: begin_combat}
  - resolve: all
  - expect: [{cannot: {cast: Shock, targets: [Majestic Myriarch]}}]
---
title: Only the variant of hexproof that your own creature has is gained
rules: ["702.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Majestic Myriarch, Knight of Grace]}
  - {name: Bob, battlefield: [Gladecover Scout], hand: [Shock, Murder]}
script:
  - {go_to: begin_combat}
  - resolve: all
  - expect: [{can: {cast: Shock, targets: [Majestic Myriarch]}}, {cannot: {cast: Murder, targets: [Majestic Myriarch]}}]
