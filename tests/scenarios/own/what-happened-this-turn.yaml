title: Only the second land to enter for a player is another land
free_mana: true
players:
  - {name: Alice, hand: [Forest, Rampant Growth], library: [Island]}
  - {name: Bob, battlefield: [Tunnel Ignus]}
script:
  - play: Forest
  - resolve: all
  - expect: [{player: Alice, life: 20}]
  - {cast: Rampant Growth}
  - {resolve: all, choices: [Island]}
  - expect: [{player: Alice, life: 17}]
---
title: A trap is free after an opponent has searched their library
players:
  - {name: Alice, hand: [Rampant Growth], library: [Island, 20 Forest], battlefield: [2 Plains, Mountain, Taiga]}
  - {name: Bob, hand: [Archive Trap]}
script:
  - expect: [{cannot: {cast: Archive Trap, by: Bob}}]
  - {cast: Rampant Growth}
  - {resolve: all, choices: [Island]}
  - expect: [{can: {cast: Archive Trap, by: Bob}}]
---
title: The damage dealt to a creature is known after it has died
free_mana: true
players:
  - {name: Alice, battlefield: [Rushing-Tide Zubera], library: [5 Forest], hand: [Flame Slash]}
  - {name: Bob}
script:
  - {cast: Flame Slash, targets: [Rushing-Tide Zubera]}
  - resolve: all
  - expect: [{player: Alice, hand: 3}]
---
title: A creature knows which dying creature it damaged
free_mana: true
players:
  - {name: Alice, battlefield: ["Hawkeye, Avenging Archer"], library: [5 Forest]}
  - {name: Bob, battlefield: [Llanowar Elves, Grizzly Bears]}
script:
  - {activate: "Hawkeye, Avenging Archer", targets: [Llanowar Elves]}
  - resolve: all
  - {effect: "Destroy all Bears."}
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
---
title: Life lost last turn is remembered for one turn
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [First Response]}
  - {name: Bob}
script:
  - {effect: "You lose 1 life."}
  - {go_to: {turn: 2, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, battlefield: 2}]
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, battlefield: 2}]
---
title: Hexproof ends for good with the first damage dealt
free_mana: true
players:
  - {name: Alice, battlefield: [Karakyk Guardian]}
  - {name: Bob, hand: [Murder]}
script:
  - expect: [{cannot: {cast: Murder, by: Bob}}]
  - attack: [Karakyk Guardian]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{can: {cast: Murder, by: Bob}}]
---
title: The creatures that convoked a spell are known to the permanent
players:
  - {name: Alice, hand: [Venerated Loxodon], battlefield: [5 Savannah Lions]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Venerated Loxodon}
  - resolve: all
  - expect: [{counters: {"+1/+1": 1}, count: 5}]
---
title: Mana values are added up over the other spells cast
free_mana: true
players:
  - {name: Alice, hand: [Divination, Call Forth the Tempest], library: [9 Forest]}
  - {name: Bob, battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Divination}
  - resolve: all
  - {cast: Call Forth the Tempest}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, damage: 3}]
---
title: Cards above a card in a graveyard are those put there later
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, graveyard: [Nether Shadow]}
  - {name: Bob}
script:
  - {effect: "Destroy all creatures."}
  - {go_to: {turn: 3, step: upkeep}}
  - expect: [{stack: 0}]
---
title: A card returns with three creature cards above it
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, graveyard: [Nether Shadow], battlefield: [3 Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: "Destroy all creatures."}
  - {go_to: {turn: 3, step: upkeep}}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Nether Shadow, zone: battlefield}]
---
title: Activating a mana ability is activating an ability
free_mana: true
players:
  - {name: Alice, battlefield: ["Elrond, Moon-Reader", Llanowar Elves], library: [3 Forest]}
  - {name: Bob}
script:
  - {activate: Llanowar Elves}
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
---
title: An ability of an artifact hurts the player who activates it
free_mana: true
players:
  - {name: Alice, battlefield: [Millstone], library: [3 Forest]}
  - {name: Bob, battlefield: [Avalanche of Sector 7]}
script:
  - {activate: Millstone, targets: [Alice]}
  - resolve: all
  - expect: [{player: Alice, life: 19}]
---
title: A permission holds in a turn in which a lore counter was put on the Saga
free_mana: true
players:
  - {name: Alice, hand: ["Summon: Brynhildr"], library: [Shock, 4 Forest]}
  - {name: Bob}
script:
  - {cast: "Summon: Brynhildr"}
  - resolve: all
  - expect: [{can: {cast: Shock}}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{cannot: {cast: Shock, by: Alice}}]
