title: A card that is already revealed can be revealed for a cost
rules: ["701.20c"]
free_mana: true
players:
  - {name: Alice, hand: [Silvergill Adept, Merfolk Looter]}
  - {name: Bob, battlefield: [Telepathy]}
script:
  - {cast: Silvergill Adept, choices: [Merfolk Looter]}
  - {resolve: all}
  - expect: [{card: Silvergill Adept}, {player: Alice, hand: 2}]
---
title: Splinter must find the copy in the graveyard, but none in the library
rules: ["701.23b"]
free_mana: true
players:
  - {name: Alice, hand: [Splinter]}
  - {name: Bob, battlefield: [Howling Mine], graveyard: [Howling Mine], library: [2 Howling Mine]}
script:
  - {cast: Splinter, targets: [Howling Mine]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 0}]
---
title: Lobotomy finds nothing when no card was chosen
rules: ["701.23c"]
free_mana: true
players:
  - {name: Alice, hand: [Lobotomy]}
  - {name: Bob, library: [Shock], graveyard: [Shock]}
script:
  - {cast: Lobotomy, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, exile: 0}]
---
title: Aven Mindcensor limits a search to the top four cards
rules: ["701.23f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Aven Mindcensor, Cosi's Trickster], library: [Forest]}
  - {name: Bob, battlefield: [Veteran Explorer], library: [4 Shock, Forest]}
script:
  - {move: Veteran Explorer, to: graveyard}
  - {resolve: all}
  - expect: [{player: Bob, battlefield: 0}, {card: Forest, controller: Alice}, {card: Cosi's Trickster, pt: 2/2}]
---
title: A library is shuffled although the card to shuffle in is gone
rules: ["701.24c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vigor]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {move: Vigor, to: graveyard}
  - {move: Vigor, to: exile}
  - {resolve: all}
  - expect: [{card: Vigor, zone: exile}, {card: Cosi's Trickster, pt: 2/2}]
---
title: Loaming Shaman with no cards still has the library shuffled
rules: ["701.24d"]
free_mana: true
players:
  - {name: Alice, hand: [Loaming Shaman], battlefield: [Cosi's Trickster]}
  - {name: Bob}
script:
  - {cast: Loaming Shaman}
  - {resolve: all, choices: [Bob]}
  - expect: [{card: Cosi's Trickster, pt: 2/2}]
---
title: A card put on top as the library is shuffled stays on top
rules: ["701.24g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gravebane Zombie, Darksteel Colossus]}
  - {name: Bob}
script:
  - {effect: Sacrifice all creatures you control.}
  - {effect: Draw a card.}
  - expect: [{card: Gravebane Zombie, zone: hand}, {card: Darksteel Colossus, zone: library}]
---
title: A player who can't draw can't choose to
rules: ["121.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maralen of the Mornsong]}
  - {name: Bob}
script:
  - {effect: "You may draw a card. If you do, you gain 1 life."}
  - expect: [{player: Alice, life: 20}]
---
title: Sigarda stops an opponent's edict but not her controller's cost
rules: ["701.21a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Sigarda, Host of Herons", Viscera Seer]}
  - {name: Bob, hand: [Diabolic Edict]}
script:
  - {cast: Diabolic Edict, targets: [Alice]}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 2}]
  - {activate: Viscera Seer, choices: [Viscera Seer]}
  - expect: [{player: Alice, battlefield: 1}]
---
title: Solemnity keeps counters off
rules: ["122.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Solemnity], hand: [Spike Feeder, Attune with Aether]}
  - {name: Bob}
script:
  - {cast: Spike Feeder}
  - {resolve: all}
  - {cast: Attune with Aether}
  - {resolve: all}
  - expect: [{card: Spike Feeder, zone: graveyard}, {player: Alice, counters: {energy: 0}}]
---
title: Nothing is found where searching is forbidden
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Demonic Tutor]}
  - {name: Bob, battlefield: [Stranglehold]}
script:
  - {cast: Demonic Tutor}
  - {resolve: all}
  - expect: [{player: Alice, hand: 0}]
---
title: The owner chooses the top or the bottom
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, hand: [Run Out of Town]}
  - {name: Bob, battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {cast: Run Out of Town, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Bob, answer: bottom}]}
  - {effect: Draw a card., by: Bob}
  - expect: [{card: Forest, zone: hand}]
---
title: A cost of putting on a counter can't be paid where counters are forbidden
rules: ["614.17b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Devoted Druid, tapped: true}, Solemnity]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Devoted Druid, ability: Put}}]
---
title: An edict must take a creature that can be sacrificed
rules: ["701.21a"]
free_mana: true
players:
  - {name: Alice, hand: [Diabolic Edict]}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {effect: "Target creature can't be sacrificed this turn.", targets: [Hill Giant]}
  - {cast: Diabolic Edict, targets: [Bob]}
  - {resolve: all}
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: A player may search with nothing to find, and shuffles
rules: ["701.23g"]
free_mana: true
players:
  - {name: Alice, hand: [Stoneforge Mystic]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {cast: Stoneforge Mystic}
  - {resolve: all}
  - expect: [{triggered: Cosi's Trickster, count: 1}]
---
title: A trigger knows whether its clash was won
rules: ["701.30d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Rebellion of the Flamekin], library: [Hill Giant]}
  - {name: Bob}
script:
  - {effect: Clash with an opponent.}
  - {resolve: all, choices: [yes]}
  - expect: [{name: Elemental Shaman, abilities: [haste]}]
---
title: The X of monstrosity serves the trigger too
rules: ["701.37c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hydra Broodmaster]}
  - {name: Bob}
script:
  - {activate: Hydra Broodmaster, x: 2}
  - {resolve: all}
  - expect: [{name: Hydra, pt: 2/2, count: 2}]
---
title: A reflexive trigger knows the result of the roll
rules: ["706.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ancient Bronze Dragon]}
  - {name: Bob}
script:
  - {attack: [Ancient Bronze Dragon]}
  - {go_to: main2, choices: [{die: 5}, [Ancient Bronze Dragon]]}
  - expect: [{card: Ancient Bronze Dragon, counters: {+1/+1: 5}}]
---
title: One result is chosen and the other is used too
rules: ["706.4"]
free_mana: true
players:
  - {name: Alice, hand: [Reckless Endeavor]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Reckless Endeavor}
  - {resolve: all, choices: [{die: 2}, {die: 7}, "2"]}
  - expect: [{card: Hill Giant, damage: 2}, {name: Treasure, count: 7}]
---
title: A lost flip takes the other branch
rules: ["705.2"]
free_mana: true
players:
  - {name: Alice, hand: [Winter Sky]}
  - {name: Bob}
script:
  - {cast: Winter Sky}
  - {resolve: all, choices: [{coin: lose}]}
  - expect: [{player: Bob, life: 20, hand: 1}]
