format: 1
title: Exalted rewards only a lone attacker
rules: ["702.83a"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Akrasan Squire, Grizzly Bears]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 16}]
---
format: 1
title: Bushido, flanking and rampage trigger on blocks
rules: ["702.45a", "702.25a", "702.23a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Devoted Retainer, Benalish Cavalry, Craw Giant]}
  - {name: Bob, battlefield: [Wall of Wood, Savannah Lions, 3 Ornithopter]}
script:
  - {attack: [Devoted Retainer, Benalish Cavalry, Craw Giant]}
  - {block: [{blocker: Wall of Wood, attacker: Devoted Retainer}, {blocker: Savannah Lions, attacker: Benalish Cavalry}, {blocker: Ornithopter, attacker: Craw Giant}, {blocker: Ornithopter, attacker: Craw Giant}, {blocker: Ornithopter, attacker: Craw Giant}]}
  - {resolve: all}
  - expect: [{card: Devoted Retainer, pt: 2/2}, {card: Savannah Lions, zone: graveyard}, {card: Craw Giant, pt: 10/8}]
---
format: 1
title: Mentor, training and dethrone give counters
rules: ["702.134a", "702.149a", "702.105a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Barging Sergeant, Apprentice Sharpshooter, Marchesa's Emissary]}
  - {name: Bob}
script:
  - {attack: [Barging Sergeant, Apprentice Sharpshooter, Marchesa's Emissary], choices: [Apprentice Sharpshooter]}
  - {resolve: all}
  - expect: [{card: Apprentice Sharpshooter, counters: {+1/+1: 2}}, {card: Marchesa's Emissary, counters: {+1/+1: 1}}]
---
format: 1
title: Renown works once
rules: ["702.112a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Topan Freeblade]}
  - {name: Bob}
script:
  - {attack: [Topan Freeblade]}
  - {go_to: {turn: 3, step: main1}}
  - {attack: [Topan Freeblade]}
  - {go_to: main2}
  - expect: [{card: Topan Freeblade, pt: 3/3}, {player: Bob, life: 15}]
---
format: 1
title: Annihilator and ingest strike the defending player
rules: ["702.86a", "702.115a", "508.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ulamog's Crusher, Culling Drone]}
  - {name: Bob, battlefield: [2 Forest]}
  - {name: Carol, battlefield: [3 Forest]}
script:
  - {attack: [{attacker: Ulamog's Crusher, defender: Carol}, {attacker: Culling Drone, defender: Bob}]}
  - {go_to: main2}
  - expect: [{player: Carol, battlefield: 1, life: 12}, {player: Bob, battlefield: 2, exile: 1}]
---
format: 1
title: Melee counts the opponents attacked, and myriad's tokens leave at end of combat
rules: ["702.121a", "702.116a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wings of the Guard, Warchief Giant]}
  - {name: Bob}
  - {name: Carol}
script:
  - {attack: [{attacker: Wings of the Guard, defender: Bob}, {attacker: Warchief Giant, defender: Carol}]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 12}, {player: Carol, life: 15}, {player: Alice, battlefield: 2}]
---
format: 1
title: Provoke untaps a creature and makes it block
rules: ["702.39a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Grappler]}
  - {name: Bob, battlefield: [{card: Llanowar Elves, tapped: true}]}
script:
  - {attack: [Goblin Grappler]}
  - {resolve: all}
  - expect: [{cannot: {block: []}}]
  - {go_to: main2}
  - expect: [{card: Llanowar Elves, zone: graveyard}]
---
format: 1
title: Enlist borrows a creature's power
rules: ["702.154a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Benalish Faithbonder, Hill Giant]}
  - {name: Bob}
script:
  - {attack: [Benalish Faithbonder], choices: [Hill Giant]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 16}, {card: Hill Giant, tapped: true}]
---
format: 1
title: An exerted attacker gets its bonus and stays tapped
rules: ["701.43a", "508.1g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gust Walker]}
  - {name: Bob}
script:
  - {attack: [Gust Walker], choices: [yes]}
  - {go_to: {turn: 3, step: main1}}
  - expect: [{player: Bob, life: 17}, {card: Gust Walker, tapped: true}]
---
format: 1
title: Mobilize makes attackers for a turn, and a decayed Zombie attacks once
rules: ["702.181a", "702.147a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Shock Brigade]}
  - {name: Bob}
script:
  - {effect: Create a 2/2 black Zombie creature token with decayed and haste.}
  - {attack: [Shock Brigade, Zombie]}
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{player: Bob, life: 16}, {player: Alice, battlefield: 1}]
---
format: 1
title: Firebending mana lasts through combat
rules: ["702.189a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Fire Sages]}
  - {name: Bob}
script:
  - {attack: [Fire Sages]}
  - {go_to: end_combat}
  - expect: [{player: Alice, mana: "{R}"}]
  - {go_to: main2}
  - expect: [{player: Alice, mana: ""}]
---
format: 1
title: A Ninja takes the place of an unblocked attacker
rules: ["702.49a", "702.49c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ornithopter], hand: [Ninja of the Deep Hours]}
  - {name: Bob}
  - {name: Carol}
script:
  - {attack: [{attacker: Ornithopter, defender: Carol}]}
  - expect: [{cannot: {activate: Ninja of the Deep Hours}}]
  - {go_to: blockers}
  - {activate: Ninja of the Deep Hours}
  - {go_to: main2}
  - expect: [{player: Carol, life: 18}, {player: Alice, hand: 2}]
---
format: 1
title: A creature cast by sneak enters attacking
rules: ["702.190a", "702.190b"]
free_mana: true
cards: [{name: Alley Ninja, cost: "{4}{B}", type: Creature — Ninja, pt: 4/4, text: "Sneak {B}"}]
players:
  - {name: Alice, battlefield: [Ornithopter], hand: [Alley Ninja]}
  - {name: Bob}
script:
  - {attack: [Ornithopter]}
  - {go_to: blockers}
  - {cast: Alley Ninja, using: [sneak]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 16}, {card: Alley Ninja, tapped: true}, {card: Ornithopter, zone: hand}]
---
format: 1
title: Crew needs enough power, and summoning-sick creatures will do
rules: ["702.122a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Renegade Freighter, {card: Llanowar Elves, summoning_sick: true}], hand: [Raging Goblin]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Renegade Freighter}}]
  - {move: Raging Goblin, to: battlefield}
  - {activate: Renegade Freighter}
  - {resolve: all}
  - {attack: [Renegade Freighter]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}, {card: Llanowar Elves, tapped: true}, {card: Raging Goblin, tapped: true}]
---
format: 1
title: A Mount's trigger needs a saddle
rules: ["702.171a"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Brightfield Glider, Hill Giant]}
  - {name: Bob}
script:
  - {activate: Brightfield Glider, choices: [Hill Giant]}
  - {resolve: all}
  - {attack: [Brightfield Glider, Brightfield Glider]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 17}]
---
format: 1
title: Frenzy and absorb
rules: ["702.68a", "702.64a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Frenzy Sliver, Lymph Sliver]}
  - {name: Bob, hand: [Shock]}
script:
  - {attack: [Frenzy Sliver]}
  - {cast: Shock, targets: [Lymph Sliver]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 18}, {card: Lymph Sliver, damage: 1}]
---
format: 1
title: A band is blocked as one, and its controller assigns the blocker's damage
rules: ["702.22h", "702.22k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Benalish Hero, Wind Drake, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {attack: [Benalish Hero, Wind Drake, Grizzly Bears], choices: [[Wind Drake]]}
  - {block: [{blocker: Hill Giant, attacker: Benalish Hero}]}
  - {go_to: main2, choices: [{by: Alice, divide: {Benalish Hero: 3}}]}
  - expect: [{player: Bob, life: 18}, {card: Hill Giant, zone: graveyard}, {card: Wind Drake, damage: 0}]
---
format: 1
title: A blocker with banding lets the defender assign a trampler's damage
rules: ["702.22j"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw]}
  - {name: Bob, battlefield: [Benalish Hero]}
script:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{blocker: Benalish Hero, attacker: Colossal Dreadmaw}]}
  - {go_to: main2, choices: [{by: Bob, divide: {Benalish Hero: 6}}]}
  - expect: [{player: Bob, life: 20}]
---
format: 1
title: A Pilot crews above its power
rules: ["702.122a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hotshot Mechanic, Aradara Express]}
  - {name: Bob}
script:
  - {activate: Aradara Express}
  - {resolve: all}
  - expect: [{card: Aradara Express, types: [Creature]}]
