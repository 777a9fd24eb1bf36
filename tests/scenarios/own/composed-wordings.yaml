title: Lands that are searched for must share a land type
rules: ["701.23"]
free_mana: true
players:
  - {name: Alice, battlefield: [Myriad Landscape], library: [Island, Forest, Forest]}
  - {name: Bob}
script:
  - {activate: Myriad Landscape, ability: 2}
  - {resolve: all, choices: [[Forest, Forest]]}
  - expect: [{card: Forest, tapped: true, count: 2}, {player: Alice, library: 1}]
---
title: Cards that are revealed as a cost must share a color
rules: ["118.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Illuminated Folio], hand: [Shock, Opt]}
  - {name: Bob, battlefield: [{card: Illuminated Folio, id: his}], hand: [Shock, Opt, Lightning Bolt]}
script:
  - expect: [{cannot: {activate: Illuminated Folio, by: Alice}}]
  - {activate: his, choices: [[Shock, Lightning Bolt]]}
  - {resolve: all}
  - expect: [{player: Bob, hand: 4}]
---
title: A reflexive trigger deals twice that much damage instead
rules: ["614.15", "603.12"]
players:
  - {name: Alice, battlefield: [Surtland Flinger, Hill Giant]}
  - {name: Bob}
script:
  - {attack: [Surtland Flinger]}
  - {resolve: all, choices: [yes, Bob]}
  - expect: [{player: Bob, life: 14}]
---
title: Mana is added for each snow mana that was spent
rules: ["107.4h"]
players:
  - {name: Alice, battlefield: [2 Snow-Covered Mountain, Mountain], hand: [Tundra Fumarole]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Tundra Fumarole, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{player: Alice, mana: "{C}{C}"}, {player: Bob, graveyard: 1}]
---
title: The base size of other creatures becomes one number, which is worked out once
rules: ["613.4b", "608.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Sita Varma, Masked Racer", Grizzly Bears], hand: [Giant Growth]}
  - {name: Bob}
script:
  - {activate: "Sita Varma, Masked Racer", x: 3}
  - {resolve: all, choices: [yes]}
  - {cast: Giant Growth, targets: ["Sita Varma, Masked Racer"]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: An ability that a draw causes to trigger triggers again
rules: ["603.2d"]
players:
  - {name: Alice, battlefield: ["Krang, the All-Powerful"]}
  - {name: Bob}
script:
  - {effect: Draw two cards.}
  - {resolve: all}
  - expect: [{card: "Krang, the All-Powerful", counters: {+1/+1: 2}}]
---
title: A recover cost can be life
rules: ["702.59a"]
players:
  - {name: Alice, life: 15, battlefield: [Grizzly Bears], graveyard: ["Garza's Assassin"]}
  - {name: Bob}
script:
  - {effect: Destroy all creatures.}
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, life: 7, hand: 1}]
---
title: Five modes may all be the same
rules: ["700.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Unite the Coalition]}
  - {name: Bob}
script:
  - {cast: Unite the Coalition, modes: [4, 4, 4, 4, 4], targets: [Bob, Bob, Bob, Bob, Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 10}]
---
title: A spell that its caster does not own is told from one that they do
rules: ["108.3"]
free_mana: true
cards:
  - {name: Toll Keeper, type: Enchantment, text: "Whenever a player casts a spell they don't own, that player loses 3 life."}
players:
  - {name: Alice, battlefield: [Toll Keeper], hand: [Divination]}
  - {name: Bob, library: [Grizzly Bears, Island]}
script:
  - {cast: Divination}
  - {resolve: all}
  - expect: [{player: Alice, life: 20}]
  - {effect: "Exile the top card of target player's library. You may cast that card this turn.", targets: [Bob]}
  - {cast: Grizzly Bears, by: Alice}
  - {resolve: all}
  - expect: [{player: Alice, life: 17}]
---
title: Creatures that are tapped and goaded must attack
rules: ["701.15b"]
free_mana: true
players:
  - {name: Alice, hand: ["Fell Beast's Shriek"]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: "Fell Beast's Shriek"}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, tapped: true}]
  - {go_to: {turn: 2, step: end}}
  - expect: [{player: Alice, life: 18}]
