title: Everyone keeps as many as the player with the fewest
free_mana: true
players:
  - {name: Alice, hand: [Balance], battlefield: [Plains, Grizzly Bears]}
  - {name: Bob, hand: [2 Shock], battlefield: [3 Island, Hill Giant]}
script:
  - {cast: Balance}
  - resolve: all
  - expect: [{player: Bob, hand: 0, battlefield: 2}, {player: Alice, battlefield: 2}]
---
title: A process goes on while anyone puts a card onto the battlefield
free_mana: true
players:
  - {name: Alice, hand: [Eureka, Grizzly Bears, Hill Giant]}
  - {name: Bob, hand: [Island]}
script:
  - {cast: Eureka}
  - {resolve: all, choices: [{by: Alice, answer: yes}, Grizzly Bears, {by: Bob, answer: no}, {by: Alice, answer: yes}, {by: Bob, answer: no}, {by: Bob, answer: no}]}
  - expect: [{player: Alice, battlefield: 2}, {card: Island, zone: hand}]
---
title: A process is repeated for other card types with the same target
free_mana: true
players:
  - {name: Alice, hand: [Invoke Despair], library: [5 Forest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Invoke Despair, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 16}, {player: Alice, hand: 2}, {card: Grizzly Bears, zone: graveyard}]
---
title: The opponent says whether to repeat
free_mana: true
players:
  - {name: Alice, hand: [Trade Secrets], library: [20 Forest]}
  - {name: Bob, library: [9 Island]}
script:
  - {cast: Trade Secrets, targets: [Bob]}
  - {resolve: all, choices: [4, {by: Bob, answer: yes}, 1, {by: Bob, answer: no}]}
  - expect: [{player: Alice, hand: 5}, {player: Bob, hand: 4}]
---
title: Friends and foes are told to do different things
free_mana: true
players:
  - {name: Alice, hand: ["Khorvath's Fury", Shock], library: [5 Forest]}
  - {name: Bob, hand: [3 Island]}
  - {name: Carol, hand: [Swamp]}
script:
  - {cast: "Khorvath's Fury"}
  - {resolve: all, choices: [[Alice]]}
  - expect: [{player: Alice, hand: 2}, {player: Bob, life: 17}, {player: Carol, life: 19}]
---
title: An epic spell is copied each upkeep, and its copies are not epic
free_mana: true
players:
  - {name: Alice, hand: [Endless Swarm, Shock], library: [9 Forest]}
  - {name: Bob, library: [9 Forest]}
script:
  - {cast: Endless Swarm}
  - resolve: all
  - expect: [{player: Alice, battlefield: 1}, {cannot: {cast: Shock}}]
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, battlefield: 2}]
  - {go_to: {turn: 5, step: upkeep}}
  - expect: [{stack: 1}]
---
title: Transfigure finds a creature with the same mana value
free_mana: true
players:
  - {name: Alice, battlefield: [Fleshwrither], library: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Fleshwrither}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Hill Giant, zone: battlefield}]
---
title: The first player is the one whose upkeep it is
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [Oath of Druids, Grizzly Bears]}
  - {name: Bob, library: [Island, Hill Giant, Forest]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - expect: [{card: Hill Giant, controller: Bob}, {card: Island, zone: graveyard}]
---
title: The second player is the target
free_mana: true
turn: {number: 1, step: end}
players:
  - {name: Alice, battlefield: [Oath of Mages]}
  - {name: Bob, life: 10}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - expect: [{player: Alice, life: 19}]
---
title: What is asked as an ability is activated is not asked again
free_mana: true
players:
  - {name: Alice, life: 19, battlefield: [Keeper of the Flame]}
  - {name: Bob}
script:
  - {activate: Keeper of the Flame, targets: [Bob]}
  - {effect: "You gain 5 life.", by: Alice}
  - resolve: all
  - expect: [{player: Bob, life: 18}]
---
title: Chance picks a new target for a spell
free_mana: true
players:
  - {name: Alice, battlefield: [Grip of Chaos], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {resolve: all, choices: [Alice]}
  - expect: [{player: Alice, life: 18}]
---
title: A player who does not pay taps their lands
players:
  - {name: Alice, hand: [Shock], battlefield: [2 Mountain]}
  - {name: Bob, hand: [Power Sink], battlefield: [4 Island]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Power Sink, targets: [Shock], by: Bob, x: 3}
  - resolve: all
  - expect: [{player: Bob, life: 20}, {card: Mountain, tapped: true, count: 2}]
---
title: Each mode needs a player of its own
free_mana: true
players:
  - {name: Alice, battlefield: [Vindictive Lich]}
  - {name: Bob, hand: [2 Island]}
script:
  - {trigger: Vindictive Lich, modes: [3]}
  - resolve: all
  - expect: [{player: Bob, life: 15}]
---
title: The judge can say which mode chance picks
free_mana: true
players:
  - {name: Alice, battlefield: [Cult of Skaro]}
  - {name: Bob}
script:
  - {trigger: Cult of Skaro, modes: [4]}
  - resolve: all
  - expect: [{player: Bob, life: 16}]
---
title: Counters are put on up to a limit
free_mana: true
turn: {number: 1, step: upkeep}
players:
  - {name: Alice, battlefield: [{card: Clockwork Beast, counters: {"+1/+0": 5}}]}
  - {name: Bob}
script:
  - {activate: Clockwork Beast, x: 4}
  - {resolve: all, choices: [2]}
  - expect: [{card: Clockwork Beast, pt: 7/4}]
---
title: Counters are distributed without targets
free_mana: true
players:
  - {name: Alice, hand: [Invoke Justice], graveyard: [Forest], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Invoke Justice, targets: [Forest, Alice]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 6/6}]
---
title: A token takes its size from a creature that has gone
free_mana: true
players:
  - {name: Alice, hand: [Broken Visage], battlefield: [Hill Giant]}
  - {name: Bob}
script:
  - attack: [Hill Giant]
  - {cast: Broken Visage, targets: [Hill Giant]}
  - resolve: all
  - expect: [{controller: Alice, pt: 3/3, count: 1}]
---
title: One color is chosen for all
free_mana: true
players:
  - {name: Alice, hand: [Wash Out], battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Wash Out}
  - {resolve: all, choices: [green]}
  - expect: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: battlefield}]
---
title: One of two abilities is lost
free_mana: true
players:
  - {name: Alice, battlefield: [Urborg]}
  - {name: Bob, battlefield: [Bog Wraith]}
script:
  - {activate: Urborg, targets: [Bog Wraith], ability: 2}
  - {resolve: all, choices: [swampwalk]}
  - expect: [{card: Bog Wraith, not_abilities: [swampwalk]}]
