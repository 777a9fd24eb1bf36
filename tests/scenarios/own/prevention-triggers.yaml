title: Selfless Squire triggers once for all the combat damage that one effect prevents
rules: ["615.13"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, hand: [Selfless Squire]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - cast: Selfless Squire
  - go_to: damage
  - expect: [{stack: [Selfless Squire ability]}, {player: Bob, life: 20}]
  - resolve: all
  - expect: [{card: Selfless Squire, pt: 6/6}]
---
title: Selfless Squire counts any prevention for its controller, and only what was prevented
rules: ["615.13", "615.12"]
free_mana: true
players:
  - {name: Alice, hand: [Lava Axe, Skullcrack]}
  - {name: Bob, battlefield: [Selfless Squire, Urza's Armor], hand: [Healing Salve]}
script:
  - {cast: Healing Salve, modes: [2], targets: [Bob]}
  - resolve: all
  - {cast: Lava Axe, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 19}, {card: Selfless Squire, pt: 5/5}, {triggered: Selfless Squire, count: 2}]
  - {cast: Skullcrack, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 16}, {triggered: Selfless Squire, count: 2}]
---
title: Phyrexian Vindicator triggers once for two blockers, and can't target itself
rules: ["615.13", "603.12"]
players:
  - {name: Alice, battlefield: [Phyrexian Vindicator]}
  - {name: Bob, battlefield: [Wind Drake, Serra Angel]}
script:
  - attack: [Phyrexian Vindicator]
  - block: [{blocker: Wind Drake, attacker: Phyrexian Vindicator}, {blocker: Serra Angel, attacker: Phyrexian Vindicator}]
  - {go_to: main2, choices: [Bob]}
  - expect: [{player: Bob, life: 14}, {triggered: Phyrexian Vindicator, count: 1}, {card: Phyrexian Vindicator, damage: 0}]
---
title: Samite Ministration gains life with a trigger, for a red source
rules: ["615.13"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, hand: [Samite Ministration]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - cast: Samite Ministration
  - {resolve: 2, choices: [Lightning Bolt]}
  - expect: [{player: Bob, life: 20}, {stack: 1}]
  - resolve: all
  - expect: [{player: Bob, life: 23}]
---
title: Judgment of Alexander strikes back at each creature whose damage it prevents
rules: ["615.13"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Craw Wurm], hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [{card: Hill Giant, commander: true}], hand: [Judgment of Alexander]}
script:
  - attack: [Grizzly Bears, Craw Wurm]
  - cast: Judgment of Alexander
  - go_to: main2
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: 1
  - expect: [{stack: 0}, {player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}, {card: Craw Wurm, damage: 3}]
---
title: Swans of Bryn Argoll draws as a part of the prevention, with no trigger
rules: ["615.5"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [Swans of Bryn Argoll]}
script:
  - {cast: Lightning Bolt, targets: [Swans of Bryn Argoll]}
  - resolve: 1
  - expect: [{stack: 0}, {player: Alice, hand: 3}, {player: Bob, hand: 0}, {card: Swans of Bryn Argoll, damage: 0}]
