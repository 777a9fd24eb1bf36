title: Targets must come from a single graveyard
rules: ["115.1"]
free_mana: true
players:
  - {name: Alice, hand: [Decompose], graveyard: [Shock]}
  - {name: Bob, graveyard: [Opt, Duress]}
script:
  - expect: [{cannot: {cast: Decompose, targets: [Shock, Opt]}}]
  - {cast: Decompose, targets: [Opt, Duress]}
  - {resolve: all}
  - expect: [{player: Bob, exile: 2}]
---
title: Targets must keep within a total mana value
rules: ["115.1"]
free_mana: true
players:
  - {name: Alice, hand: [Patch Up], graveyard: [Grizzly Bears, Llanowar Elves, Walking Corpse]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Patch Up, targets: [Grizzly Bears, Walking Corpse]}}]
  - {cast: Patch Up, targets: [Grizzly Bears, Llanowar Elves]}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 2}]
---
title: Phyrexian Dreadnought is sacrificed when the total power is too low
rules: ["118.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Phyrexian Dreadnought]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Phyrexian Dreadnought}
  - {resolve: 1}
  - {effect: Target creature gets -1/-0 until end of turn., targets: [Phyrexian Dreadnought]}
  - {resolve: all}
  - expect: [{card: Phyrexian Dreadnought, zone: graveyard}]
---
title: Gifts Ungiven finds different names, and the opponent splits them
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Gifts Ungiven], library: [2 Shock, Opt, Duress, Forest]}
  - {name: Bob}
script:
  - {cast: Gifts Ungiven, targets: [Bob]}
  - {resolve: all, choices: [[Shock, Opt, Duress, Forest], {by: Bob, answer: [Opt, Duress]}]}
  - expect: [{player: Alice, hand: 2, library: 1}, {card: Opt, zone: graveyard}]
---
title: Cataclysm lets one permanent be kept as two types
rules: ["701.21a"]
free_mana: true
players:
  - {name: Alice, hand: [Cataclysm], battlefield: [Ornithopter, Sol Ring, Grizzly Bears, 2 Plains]}
  - {name: Bob, battlefield: [Hill Giant, Walking Corpse]}
script:
  - {cast: Cataclysm}
  - {resolve: all, choices: [Ornithopter, Ornithopter, Plains, Walking Corpse]}
  - expect: [{player: Alice, battlefield: 2}, {card: Ornithopter}, {card: Walking Corpse}, {player: Bob, battlefield: 1}]
---
title: Divine Reckoning destroys all but the chosen creatures
rules: ["701.8a"]
free_mana: true
players:
  - {name: Alice, hand: [Divine Reckoning], battlefield: [Ornithopter, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant, Walking Corpse]}
script:
  - {cast: Divine Reckoning}
  - {resolve: all, choices: [Grizzly Bears, Walking Corpse]}
  - expect: [{types: [Creature], count: 2}, {card: Grizzly Bears}, {card: Walking Corpse}]
---
title: Whelming Wave spares the sea monsters
rules: ["400.7"]
free_mana: true
players:
  - {name: Alice, hand: [Whelming Wave], battlefield: [Kraken Hatchling, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Whelming Wave}
  - {resolve: all}
  - expect: [{card: Kraken Hatchling}, {card: Grizzly Bears, zone: hand}]
---
title: Two targets share one graveyard's name
rules: ["115.1"]
free_mana: true
players:
  - {name: Alice, hand: [Pull from the Deep], graveyard: [Shock, Duress]}
  - {name: Bob}
script:
  - {cast: Pull from the Deep, targets: [Shock, Duress]}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2, exile: 1}]
---
title: Half is rounded as the card says
rules: ["701.17a"]
free_mana: true
players:
  - {name: Alice, hand: [Traumatize]}
  - {name: Bob, library: [5 Forest]}
script:
  - {cast: Traumatize, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 2}]
---
title: A choice of token is still made by an effect
rules: ["614.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Tireless Provisioner, Parallel Lives], hand: [Forest]}
  - {name: Bob}
script:
  - {play: Forest}
  - {resolve: all, choices: [{modes: [2]}]}
  - expect: [{name: Treasure, count: 2}]
---
title: Cards exiled instead were not put into a graveyard this way
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Coerced Confession], battlefield: [Leyline of the Void]}
  - {name: Bob, library: [4 Grizzly Bears]}
script:
  - {cast: Coerced Confession, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Alice, hand: 0}, {player: Bob, exile: 4}]
---
title: Milled creature cards were put into a graveyard this way
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Coerced Confession]}
  - {name: Bob, library: [2 Grizzly Bears, 2 Forest]}
script:
  - {cast: Coerced Confession, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2}]
---
title: Cards revealed this way go to the hand, and the rest to the bottom
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, hand: [Sylvan Messenger], library: [Llanowar Elves, Shock, Llanowar Elves, Opt, Forest]}
  - {name: Bob}
script:
  - {cast: Sylvan Messenger}
  - {resolve: all}
  - {effect: Draw a card.}
  - expect: [{card: Llanowar Elves, zone: hand, count: 2}, {card: Forest, zone: hand}, {player: Alice, library: 2}]
---
title: Liliana's piles are chosen between by their controller
rules: ["700.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Liliana of the Veil, counters: {loyalty: 6}}]}
  - {name: Bob, battlefield: [Forest, Island, Grizzly Bears]}
script:
  - {activate: Liliana of the Veil, ability: "-6", targets: [Bob]}
  - {resolve: all, choices: [[Grizzly Bears], {by: Bob, modes: [2]}]}
  - expect: [{player: Bob, battlefield: 1}, {card: Grizzly Bears}]
---
title: The counters that were just counted are removed
rules: ["122.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Treasure Map, counters: {landmark: 2}}]}
  - {name: Bob}
script:
  - {activate: Treasure Map}
  - {resolve: all}
  - expect: [{name: Treasure Cove, counters: {landmark: 0}}, {name: Treasure, count: 3}]
---
title: Only the tokens created with a permanent go with it
rules: ["607.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Faerie Artisans], hand: [Raise the Alarm]}
  - {name: Bob, hand: [2 Ambush Viper]}
script:
  - {cast: Raise the Alarm}
  - {resolve: all}
  - {cast: Ambush Viper}
  - {resolve: all}
  - {cast: Ambush Viper}
  - {resolve: all}
  - expect: [{name: Ambush Viper, controller: Alice, count: 1}, {name: Soldier, count: 2}]
---
title: A shield counter stops damage from two blockers at once
rules: ["122.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]}
  - {name: Bob, battlefield: [2 Walking Corpse]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{blocker: Walking Corpse, attacker: Grizzly Bears}, {blocker: Walking Corpse, attacker: Grizzly Bears}]}
  - {go_to: main2}
  - expect: [{card: Grizzly Bears, damage: 0, counters: {shield: 1}}]
---
title: A player who gets a poison counter does not put it on
rules: ["122.6a"]
free_mana: true
players:
  - {name: Alice, hand: [Prologue to Phyresis], battlefield: ["Vorinclex, Monstrous Raider"]}
  - {name: Bob}
script:
  - {cast: Prologue to Phyresis}
  - {resolve: all}
  - expect: [{player: Bob, counters: {poison: 2}}]
---
title: A whole hand is discarded, and as many cards drawn
rules: ["701.9a"]
free_mana: true
players:
  - {name: Alice, hand: [Tolarian Winds, Shock, Opt]}
  - {name: Bob}
script:
  - {cast: Tolarian Winds}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2, graveyard: 3}]
---
title: Each player reveals and puts lands onto the battlefield
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [Clear the Land], library: [Forest, 4 Shock, Island]}
  - {name: Bob, library: [2 Swamp, 3 Opt]}
script:
  - {cast: Clear the Land}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 1, exile: 4, library: 1}, {player: Bob, battlefield: 2, exile: 3}]
---
title: A creature returns with a counter, under its owner's control
rules: ["122.6"]
free_mana: true
players:
  - {name: Alice, hand: [Persist], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Persist, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 2/2}]
---
title: An Aura with nothing to enchant stays in the graveyard
rules: ["303.4g"]
free_mana: true
players:
  - {name: Alice, hand: [Replenish], graveyard: [Pacifism, Glorious Anthem]}
  - {name: Bob}
script:
  - {cast: Replenish}
  - {resolve: all}
  - expect: [{card: Pacifism, zone: graveyard}, {card: Glorious Anthem}]
---
title: A card from a hand goes back to the hand
rules: ["610.3"]
free_mana: true
players:
  - {name: Alice, hand: [Brain Maggot, Shock]}
  - {name: Bob, hand: [Opt]}
script:
  - {cast: Brain Maggot}
  - {resolve: all}
  - expect: [{card: Opt, zone: exile}]
  - {cast: Shock, targets: [Brain Maggot]}
  - {resolve: all}
  - expect: [{card: Opt, zone: hand}]
---
title: Searching a graveyard alone needs no shuffle
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Finale of Devastation], graveyard: [Grizzly Bears]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {cast: Finale of Devastation, x: 2}
  - {resolve: all, choices: [no, Grizzly Bears]}
  - expect: [{card: Grizzly Bears}, {triggered: Cosi's Trickster, count: 0}]
