title: The untap symbol on many cards
rules: ["107.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Order of Whiteclay, tapped: true}, {card: Patrol Signaler, tapped: true}, {card: Safehold Sentry, tapped: true}, {card: Merrow Grimeblotter, tapped: true}, {card: Silkbind Faerie, tapped: true}, {card: Duergar Mine-Captain, tapped: true, summoning_sick: true}, Knacksaw Clique, Puresight Merrow, {card: Gilder Bairn, tapped: true}], graveyard: [Memnite]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Duergar Mine-Captain}}
      - {cannot: {activate: Knacksaw Clique}}
      - {cannot: {activate: Puresight Merrow}}
      - {can: {activate: Gilder Bairn}}
      - {can: {activate: Silkbind Faerie}}
      - {can: {activate: Merrow Grimeblotter}}
  - {activate: Order of Whiteclay, targets: [Memnite]}
  - {activate: Patrol Signaler}
  - {activate: Safehold Sentry}
  - resolve: all
  - expect:
      - {card: Memnite}
      - {types: [Kithkin], token: true}
      - {card: Safehold Sentry, pt: 2/4, tapped: false}
      - {cannot: {activate: Patrol Signaler}}
---
title: A granted untap symbol waits like any other, unless haste is as good
rules: ["107.6", "302.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Memnite, tapped: true, summoning_sick: true}, {card: Umbral Mantle, attached_to: Memnite}], hand: [Thousand-Year Elixir]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Memnite}}
  - {cast: Thousand-Year Elixir}
  - resolve: all
  - expect:
      - {can: {activate: Memnite}}
---
title: X in the suspend costs of three more cards
rules: ["107.3d"]
players:
  - {name: Alice, battlefield: [4 Island, 4 Mountain], hand: [Aeon Chronicler, Detritivore, Fungal Behemoth]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {suspend: Aeon Chronicler, x: 0}}
      - {cannot: {suspend: Aeon Chronicler, x: 5}}
      - {can: {suspend: Detritivore, x: 4}}
      - {cannot: {suspend: Fungal Behemoth}}
  - {suspend: Aeon Chronicler, x: 1}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {card: Aeon Chronicler, abilities: [haste]}
      - {triggered: Aeon Chronicler, count: 3}
---
title: X in the enters abilities of more cards
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Walking Ballista, Hangarback Walker, Stonecoil Serpent, Wildwood Scourge, The Meathook Massacre, Chalice of the Void, Voracious Hydra]}
  - {name: Bob}
script:
  - {cast: The Meathook Massacre, x: 0}
  - resolve: all
  - {cast: Walking Ballista, x: 1}
  - resolve: all
  - {cast: Hangarback Walker, x: 2}
  - resolve: all
  - {cast: Stonecoil Serpent, x: 3}
  - resolve: all
  - {cast: Wildwood Scourge, x: 4}
  - resolve: all
  - {cast: Voracious Hydra, x: 2}
  - {resolve: all, choices: [{modes: [1]}]}
  - {cast: Chalice of the Void, x: 5}
  - resolve: all
  - expect:
      - {card: Walking Ballista, pt: 1/1, mana_value: 0}
      - {card: Hangarback Walker, pt: 2/2}
      - {card: Stonecoil Serpent, pt: 3/3}
      - {card: Wildwood Scourge, mana_value: 1}
      - {card: Voracious Hydra, pt: 4/5}
      - {card: Chalice of the Void, counters: {charge: 5}}
---
title: X in an enters trigger is the spell's even when the permanent has left
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [The Meathook Massacre, Disenchant]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: The Meathook Massacre, x: 2}
  - {resolve: 1}
  - {cast: Disenchant, targets: [The Meathook Massacre]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant, pt: 1/1}
---
title: A battery is tapped for mana once
rules: ["106.12a"]
players:
  - {name: Alice, battlefield: [{card: Red Mana Battery, counters: {charge: 2}}, "Kinnan, Bonder Prodigy"]}
  - {name: Bob}
script:
  - {activate: Red Mana Battery, ability: 2, choices: [2]}
  - expect:
      - {player: Alice, mana: "{R}{R}{R}{R}"}
---
title: Nykthos adds the color that was just chosen
rules: ["106.5", "700.5"]
players:
  - {name: Alice, battlefield: ["Nykthos, Shrine to Nyx", Ball Lightning, Phyrexian Arena], mana: "{C}{C}"}
  - {name: Bob}
script:
  - expect:
      - {card: "Nykthos, Shrine to Nyx", could_produce: [B, R, C]}
  - {activate: "Nykthos, Shrine to Nyx", ability: 2, choices: [red]}
  - expect:
      - {player: Alice, mana: "{R}{R}{R}"}
---
title: A delayed trigger that adds mana uses the stack
rules: ["605.1b", "605.5a"]
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant]}
  - {name: Bob, hand: [Mana Drain]}
script:
  - {cast: Hill Giant}
  - {cast: Mana Drain, targets: [Hill Giant]}
  - resolve: all
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {stack: 1}
  - resolve: all
  - expect:
      - {player: Bob, mana: "{C}{C}{C}{C}"}
---
title: Deathrite Shaman's targeted ability is no mana ability
rules: ["605.1a", "605.5a"]
players:
  - {name: Alice, battlefield: [Deathrite Shaman], hand: [Shock], graveyard: [Forest]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Shock}}
  - {activate: Deathrite Shaman, ability: 1, targets: [Forest]}
  - expect:
      - {stack: 1}
---
title: More cards that watch or alter tapping for mana
rules: ["106.12a", "106.12b"]
players:
  - {name: Alice, battlefield: [Forest, Mountain, Vernal Bloom, Gauntlet of Might, Heartbeat of Spring, Overabundance, {card: Fertile Ground, attached_to: Mountain}, {card: Overgrowth, attached_to: Forest}]}
  - {name: Bob, battlefield: [Burning Earth, Pulse of Llanowar, Swamp]}
script:
  - {activate: Forest}
  - expect:
      - {player: Alice, mana: "{G}{G}{G}{G}{G}{G}", life: 19}
      - {stack: 0}
      - {card: Swamp, could_produce: [W, U, B, R, G]}
  - {activate: Mountain, choices: ["{U}"]}
  - expect:
      - {player: Alice, mana: "{G}{G}{G}{G}{G}{G}{R}{R}{R}{R}{U}", life: 18}
---
title: More cards that change a target
rules: ["115.7a", "115.7b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer], hand: [Shock]}
  - {name: Bob, battlefield: [Goblin Flectomancer, Mizzium Meddler, Memnite], hand: [Reroute, Wild Ricochet, Untimely Malfunction]}
script:
  - {activate: Prodigal Pyromancer, targets: [Memnite]}
  - {cast: Reroute, targets: [Prodigal Pyromancer ability]}
  - {resolve: all, choices: [Prodigal Pyromancer]}
  - {cast: Shock, targets: [Memnite]}
  - {cast: Untimely Malfunction, modes: [2], targets: [Shock]}
  - {resolve: 1, choices: [Bob]}
  - {cast: Wild Ricochet, targets: [Shock]}
  - {resolve: all, choices: [yes, Alice, no]}
  - expect:
      - {player: Alice, life: 16}
      - {card: Prodigal Pyromancer, zone: graveyard}
---
title: A spell that can't be countered on a condition is safe on the stack
rules: ["113.6g"]
free_mana: true
players:
  - {name: Alice, hand: [Exquisite Firecraft, Molten Disaster], graveyard: [2 Shock]}
  - {name: Bob, hand: [2 Counterspell]}
script:
  - {cast: Exquisite Firecraft, targets: [Bob]}
  - {cast: Counterspell, targets: [Exquisite Firecraft]}
  - resolve: all
  - expect:
      - {player: Bob, life: 16}
  - {cast: Molten Disaster, x: 1, using: [kicker]}
  - expect:
      - {cannot: {cast: Counterspell}}
---
title: Effects that change only some mana, or watch for one color
rules: ["106.12a", "106.12b"]
players:
  - {name: Alice, battlefield: [{card: Gauntlet of Power, choices: [red]}, Naked Singularity, Plains, Mountain, {card: Incubation Druid, counters: {+1/+1: 1}}]}
  - {name: Bob}
script:
  - {activate: Plains}
  - {activate: Mountain}
  - {activate: Incubation Druid, ability: 1, choices: ["{U}"]}
  - expect:
      - {player: Alice, mana: "{R}{R}{U}{U}{U}{U}"}
---
title: A cost counts the lands that could produce colorless mana
rules: ["106.7"]
players:
  - {name: Alice, battlefield: [3 Mountain], hand: [Obsidian Charmaw]}
  - {name: Bob, battlefield: [Wastes, {card: Adarkar Wastes, tapped: true}, Forest]}
script:
  - expect:
      - {can: {cast: Obsidian Charmaw}}
---
title: The new target may have to be of a kind
rules: ["115.7a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite], hand: [Shock]}
  - {name: Bob, battlefield: [Silver Wyvern]}
script:
  - {cast: Shock, targets: [Silver Wyvern]}
  - {activate: Silver Wyvern, targets: [Shock]}
  - resolve: all
  - expect:
      - {card: Memnite, zone: graveyard}
---
title: A Phyrexian symbol is no option for a player with no mana who can't pay life
rules: ["107.4f", "119.8"]
players:
  - {name: Alice, battlefield: [Platinum Emperion], choices: [yes]}
  - {name: Bob}
script:
  - effect: You may pay {W/P}. If you do, draw a card.
  - expect:
      - {player: Alice, hand: 0, life: 20}
