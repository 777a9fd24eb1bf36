title: A reselected attacker ignores the cost of attacking its new player
rules: ["508.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear]}
  - {name: Bob, hand: [Portal Mage, Portal Mage]}
  - {name: Carol, battlefield: [Blazing Archon, Revenge of Ravens]}
script:
  - attack: [{attacker: Runeclaw Bear, defender: Bob}]
  - cast: Portal Mage
  - {resolve: all, choices: [Runeclaw Bear, yes, Carol]}
  - go_to: end_combat
  - cast: Portal Mage
  - resolve: all
  - expect: [{player: Bob, life: 20}, {player: Carol, life: 18}, {player: Alice, life: 20}, {triggered: Portal Mage, count: 1}]
---
title: False Peace skips every combat of one turn
rules: ["614.10"]
free_mana: true
players:
  - {name: Alice, battlefield: [Juggernaut], hand: [False Peace, Relentless Assault]}
  - {name: Bob}
script:
  - {cast: False Peace, targets: [Alice]}
  - go_to: {turn: 3, step: main1}
  - expect: [{player: Bob, life: 15}]
  - cast: Relentless Assault
  - go_to: {turn: 5, step: main1}
  - expect: [{player: Bob, life: 15}]
  - go_to: main2
  - expect: [{player: Bob, life: 10}]
---
title: Life totals are redistributed, but not upward for a player who can't gain life
rules: ["119.7"]
free_mana: true
players:
  - {name: Alice, life: 3, hand: [Reverse the Sands]}
  - {name: Bob, life: 30}
  - {name: Carol, life: 10}
script:
  - cast: Reverse the Sands
  - {resolve: all, choices: [30, 10]}
  - expect: [{player: Alice, life: 30}, {player: Bob, life: 10}, {player: Carol, life: 3}]
variations:
  - name: Nobody can gain life
    script:
      - effect: Players can't gain life this turn.
      - cast: Reverse the Sands
      - resolve: all
      - expect: [{player: Alice, life: 3}, {player: Bob, life: 30}]
---
title: Everlasting Torment makes any source wither
rules: [120.3d]
free_mana: true
players:
  - {name: Alice, battlefield: [Everlasting Torment], hand: [Shock]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Shock, targets: [Craw Wurm]}
  - resolve: all
  - expect: [{card: Craw Wurm, pt: 4/2, damage: 0}]
---
title: The second Approach of the Second Sun wins, a turn later
rules: [608.2i]
free_mana: true
players:
  - {name: Alice, hand: [2 Approach of the Second Sun]}
  - {name: Bob}
script:
  - cast: Approach of the Second Sun
  - resolve: all
  - expect: [{player: Alice, life: 27, won: false, library: 21}]
  - go_to: {turn: 3, step: main1}
  - cast: Approach of the Second Sun
  - resolve: all
  - expect: [{player: Alice, won: true}]
---
title: Only the game's first spell is free
rules: [608.2i]
players:
  - {name: Alice, hand: [2 Once Upon a Time]}
  - {name: Bob}
script:
  - {cast: Once Upon a Time, using: [alternative]}
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: [{cannot: {cast: Once Upon a Time}}]
---
title: Frodo counts the temptations of earlier turns
rules: [608.2i]
players:
  - {name: Alice}
  - {name: Bob}
script:
  - effect: The Ring tempts you.
  - go_to: {turn: 3, step: main1}
  - effect: The Ring tempts you.
  - effect: If the Ring has tempted you two or more times this game, you gain 1 life.
  - effect: If the Ring has tempted you three or more times this game, you gain 5 life.
  - expect: [{player: Alice, life: 21}]
---
title: Nobody wins a flip that only comes up heads or tails
rules: ["705.2"]
players:
  - {name: Alice, battlefield: [Two-Headed Giant, Chance Encounter]}
  - {name: Bob}
script:
  - attack: [Two-Headed Giant]
  - {resolve: all, choices: [{coin: heads}, {coin: heads}]}
  - expect: [{card: Two-Headed Giant, abilities: [double strike], not_abilities: [menace]}, {triggered: Chance Encounter, count: 0}]
---
title: Each creature and each player goes by its own coin
rules: ["705.2"]
players:
  - {name: Alice, battlefield: [Runeclaw Bear], hand: ["Rakdos, the Showstopper", Goblin Assassin]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {move: "Rakdos, the Showstopper", to: battlefield}
  - {resolve: all, choices: [{coin: tails}, {coin: heads}]}
  - expect: [{card: Runeclaw Bear, zone: graveyard}, {card: Hill Giant}, {card: "Rakdos, the Showstopper"}]
  - {move: Goblin Assassin, to: battlefield}
  - {resolve: all, choices: [{coin: heads}, {coin: tails}]}
  - expect: [{player: Alice, battlefield: 2}, {player: Bob, battlefield: 0}]
---
title: Odds copies its target on tails
rules: ["705.2"]
free_mana: true
players:
  - {name: Alice, hand: [Lava Spike, Odds // Ends]}
  - {name: Bob}
script:
  - {cast: Lava Spike, targets: [Bob]}
  - {cast: Odds, targets: [Lava Spike]}
  - {resolve: all, choices: [{coin: tails}]}
  - expect: [{player: Bob, life: 14}]
