format: 1
title: Evasion abilities are cumulative
rules: ["509.1b", "702.9b", "702.28b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Soltari Foot Soldier, {card: Flight, attached_to: Soltari Foot Soldier}]}
  - {name: Bob, battlefield: [Wind Drake, Dauthi Marauder, Thalakos Sentry, {card: Spectral Flight, attached_to: Thalakos Sentry}]}
script:
  - {attack: [Soltari Foot Soldier]}
  - expect: [{cannot: {block: [{blocker: Wind Drake, attacker: Soltari Foot Soldier}]}}, {cannot: {block: [{blocker: Dauthi Marauder, attacker: Soltari Foot Soldier}]}}, {can: {block: [{blocker: Thalakos Sentry, attacker: Soltari Foot Soldier}]}}]
---
format: 1
title: Fear, intimidate, skulk and horsemanship each keep some blockers away
rules: ["702.36b", "702.13b", "702.118b", "702.31b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry]}
  - {name: Bob, battlefield: [Hill Giant, Ornithopter, Walking Corpse]}
script:
  - {attack: [Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry]}
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: Severed Legion}]}}, {can: {block: [{blocker: Walking Corpse, attacker: Severed Legion}, {blocker: Ornithopter, attacker: Severed Legion}]}}]
  - expect: [{cannot: {block: [{blocker: Walking Corpse, attacker: Bladetusk Boar}]}}, {can: {block: [{blocker: Hill Giant, attacker: Bladetusk Boar}]}}]
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: Furtive Homunculus}]}}, {can: {block: [{blocker: Walking Corpse, attacker: Furtive Homunculus}]}}]
  - expect: [{cannot: {block: [{blocker: Ornithopter, attacker: Shu Cavalry}]}}]
---
format: 1
title: Landwalk looks only at the player who is attacked
rules: ["802.2a", "702.14c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Mountain Goat]}
  - {name: Bob, battlefield: [Mountain, Hill Giant]}
  - {name: Carol, battlefield: [Walking Corpse]}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Bob}, {attacker: Mountain Goat, defender: Carol}]}
  - expect: [{can: {block: [{blocker: Walking Corpse, attacker: Mountain Goat}]}}, {cannot: {block: [{blocker: Walking Corpse, attacker: Grizzly Bears}]}}]
---
format: 1
title: Swampwalk can be switched off without being lost
rules: ["702.14c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bog Wraith, Mountain Goat]}
  - {name: Bob, battlefield: [Swamp, Mountain, Quagmire, Hill Giant]}
script:
  - {attack: [Bog Wraith, Mountain Goat]}
  - expect: [{can: {block: [{blocker: Hill Giant, attacker: Bog Wraith}]}}, {cannot: {block: [{blocker: Hill Giant, attacker: Mountain Goat}]}}]
---
format: 1
title: Tapped, summoning-sick and defending creatures stay home, and vigilance keeps one untapped
rules: ["508.1a", "508.1f", "702.3b", "702.20b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, summoning_sick: true}, {card: Raging Goblin, summoning_sick: true}, Wall of Wood, Serra Angel]}
  - {name: Bob}
script:
  - expect: [{cannot: {attack: [Grizzly Bears]}}, {cannot: {attack: [Hill Giant]}}, {cannot: {attack: [Wall of Wood]}}]
  - {attack: [Raging Goblin, Serra Angel]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}, {card: Serra Angel, tapped: false, attacking: false}, {card: Raging Goblin, tapped: true}]
---
format: 1
title: A Wall attacks as though it had no defender, for one turn
rules: ["702.3b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wall of Wonder]}
  - {name: Bob}
script:
  - {activate: Wall of Wonder}
  - {resolve: all}
  - {attack: [Wall of Wonder]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}]
---
format: 1
title: An attack that depends on the defender's lands is judged for each defender
rules: ["508.1c", "802.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sea Monster]}
  - {name: Bob, battlefield: [Forest]}
  - {name: Carol, battlefield: [Island]}
script:
  - expect: [{cannot: {attack: [{attacker: Sea Monster, defender: Bob}]}}, {can: {attack: [{attacker: Sea Monster, defender: Carol}]}}]
---
format: 1
title: A creature that must attack need not pay to do it
rules: ["508.1d", "508.1h"]
players:
  - {name: Alice, battlefield: [Juggernaut, Grizzly Bears, 2 Forest]}
  - {name: Bob, battlefield: [Propaganda]}
script:
  - expect: [{can: {attack: []}}, {cannot: {attack: [Juggernaut, Grizzly Bears]}}]
  - {attack: [Juggernaut]}
  - expect: [{card: Forest, tapped: true, count: 2}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}]
---
format: 1
title: Ghostly Prison does not guard a planeswalker, so Juggernaut must go after it
rules: ["508.1d", "120.3c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Juggernaut]}
  - {name: Bob, battlefield: [Ghostly Prison, Jace Beleren]}
script:
  - expect: [{cannot: {attack: []}}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}, {card: Jace Beleren, zone: graveyard}]
---
format: 1
title: Lure calls every able blocker, and no other
rules: ["509.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wind Drake, Grizzly Bears, {card: Lure, attached_to: Wind Drake}]}
  - {name: Bob, battlefield: [Giant Spider, Ornithopter, Hill Giant]}
script:
  - {attack: [Wind Drake, Grizzly Bears]}
  - expect: [{cannot: {block: [{blocker: Giant Spider, attacker: Wind Drake}]}}, {can: {block: [{blocker: Giant Spider, attacker: Wind Drake}, {blocker: Ornithopter, attacker: Wind Drake}, {blocker: Hill Giant, attacker: Grizzly Bears}]}}]
---
format: 1
title: A lured attacker that only one creature can block is blocked by exactly one
rules: ["509.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Charging Rhino, {card: Lure, attached_to: Charging Rhino}]}
  - {name: Bob, battlefield: [12 Grizzly Bears]}
script:
  - {attack: [Charging Rhino]}
  - expect: [{cannot: {block: []}}, {can: {block: [{blocker: Grizzly Bears, attacker: Charging Rhino}]}}]
  - {go_to: main2}
  - expect: [{card: Grizzly Bears, count: 11}]
---
format: 1
title: A creature that must be blocked needs one blocker, and menace makes that two
rules: ["509.1c", "702.111b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gaea's Protector, Goblin War Drums]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant, Wall of Wood]}
script:
  - {attack: [Gaea's Protector]}
  - expect: [{cannot: {block: []}}, {cannot: {block: [{blocker: Hill Giant, attacker: Gaea's Protector}]}}, {can: {block: [{blocker: Hill Giant, attacker: Gaea's Protector}, {blocker: Wall of Wood, attacker: Gaea's Protector}]}}]
---
format: 1
title: A goaded creature must attack someone else if it can
rules: ["701.15b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob}
  - {name: Carol}
script:
  - {effect: Goad target creature., by: Bob, targets: [Grizzly Bears]}
  - expect: [{cannot: {attack: []}}, {cannot: {attack: [{attacker: Grizzly Bears, defender: Bob}]}}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}, {player: Carol, life: 18}]
---
format: 1
title: With nobody else to attack, a goaded creature attacks the player who goaded it
rules: ["701.15b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: Goad all creatures you don't control., by: Bob}
  - {go_to: main2}
  - expect: [{player: Bob, life: 18}]
---
format: 1
title: Falter stops a creature that arrives later, too
rules: ["611.2c", "509.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Falter]}
  - {name: Bob, hand: [Hill Giant]}
script:
  - {cast: Falter}
  - {resolve: all}
  - {move: Hill Giant, to: battlefield}
  - {attack: [Grizzly Bears]}
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}}]
---
format: 1
title: A detained creature can neither block nor use its ability
rules: ["701.35a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Azorius Arrester]}
  - {name: Bob, battlefield: [Prodigal Pyromancer]}
script:
  - {cast: Azorius Arrester}
  - {resolve: all}
  - expect: [{cannot: {activate: Prodigal Pyromancer}}]
  - {attack: [Grizzly Bears]}
  - expect: [{cannot: {block: [{blocker: Prodigal Pyromancer, attacker: Grizzly Bears}]}}]
---
format: 1
title: Crawlspace lets two attackers through, not three
rules: ["508.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [3 Grizzly Bears]}
  - {name: Bob, battlefield: [Crawlspace]}
script:
  - expect: [{can: {attack: [Grizzly Bears, Grizzly Bears]}}, {cannot: {attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}}]
---
format: 1
title: An attack trigger looks at the creature as it is declared
rules: ["508.2a"]
free_mana: true
cards: [{name: Green Bane, type: Enchantment, text: "Whenever a green creature attacks, destroy that creature at end of combat."}]
players:
  - {name: Alice, battlefield: [Wind Drake, Grizzly Bears]}
  - {name: Bob, battlefield: [Green Bane]}
script:
  - {attack: [Wind Drake, Grizzly Bears]}
  - {effect: Target creature becomes green until end of turn., targets: [Wind Drake]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 16}, {card: Wind Drake}, {card: Grizzly Bears, zone: graveyard}]
---
format: 1
title: A block trigger looks at the blocker as it is declared
rules: ["509.3f"]
free_mana: true
cards: [{name: Pale Hunter, type: Creature — Beast, pt: 0/5, text: "Whenever this creature becomes blocked by a white creature, destroy that creature at end of combat."}]
players:
  - {name: Alice, battlefield: [Pale Hunter]}
  - {name: Bob, battlefield: [Walking Corpse, Savannah Lions]}
script:
  - {attack: [Pale Hunter]}
  - {block: [{blocker: Walking Corpse, attacker: Pale Hunter}, {blocker: Savannah Lions, attacker: Pale Hunter}]}
  - {effect: Target creature becomes white until end of turn., targets: [Walking Corpse]}
  - {go_to: main2}
  - expect: [{card: Walking Corpse}, {card: Savannah Lions, zone: graveyard}]
---
format: 1
title: Tokens that enter attacking never attacked
rules: ["508.4", "702.91a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hero of Bladehold, Hellrider]}
  - {name: Bob}
script:
  - {attack: [Hero of Bladehold], choices: [{order: [Hellrider]}]}
  - {resolve: all}
  - expect: [{name: Soldier, attacking: true, tapped: true, count: 2}, {triggered: Hellrider, count: 1}]
---
format: 1
title: A change of control takes a creature out of combat
rules: ["506.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob}
script:
  - {attack: [Hill Giant]}
  - {effect: Gain control of target creature until end of turn., by: Bob, targets: [Hill Giant]}
  - expect: [{card: Hill Giant, attacking: false}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}]
---
format: 1
title: An attacker whose planeswalker has gone deals no damage, even with trample
rules: ["506.4c", "702.19f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw]}
  - {name: Bob, battlefield: [Jace Beleren]}
script:
  - {attack: [{attacker: Colossal Dreadmaw, defender: Jace Beleren}]}
  - {move: Jace Beleren, to: hand}
  - expect: [{card: Colossal Dreadmaw, attacking: true}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}]
---
format: 1
title: Reconnaissance pulls an attacker back
rules: ["506.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Reconnaissance, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}
  - {activate: Reconnaissance, targets: [Grizzly Bears]}
  - {go_to: main2}
  - expect: [{card: Grizzly Bears, tapped: false, damage: 0}, {card: Hill Giant, damage: 0}]
---
format: 1
title: An effect can block an attacker with no blocker
rules: ["509.1h", "509.3c", "702.130a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Khenra Eternal]}
  - {name: Bob, hand: [Curtain of Light]}
script:
  - {attack: [Khenra Eternal]}
  - {block: []}
  - {cast: Curtain of Light, targets: [Khenra Eternal]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 19}]
---
format: 1
title: Attacking with three or more triggers once
rules: ["508.3d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Boros Elite, 2 Grizzly Bears, Military Intelligence]}
  - {name: Bob}
script:
  - {attack: [Boros Elite, Grizzly Bears, Grizzly Bears]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 13}, {player: Alice, hand: 1}]
---
format: 1
title: A token that enters blocking makes its attacker blocked
rules: ["509.4", "509.3d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Khenra Eternal]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - {attack: [Khenra Eternal]}
  - {block: []}
  - {effect: Choose target attacking creature. Create a 1/1 green Saproling creature token that's blocking that creature., by: Bob, targets: [Khenra Eternal]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 19}, {card: Khenra Eternal, damage: 1}]
---
format: 1
title: Gideon Jura draws the attack of the next turn only
rules: ["508.1d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gideon Jura]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {activate: Gideon Jura, ability: "+2", targets: [Bob]}
  - {go_to: {turn: 4, step: main2}}
  - expect: [{card: Gideon Jura, counters: {loyalty: 6}}]
---
format: 1
title: A creature that attacked last turn rests this turn
rules: ["508.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Giant Turtle]}
  - {name: Bob}
script:
  - {attack: [Giant Turtle]}
  - {go_to: {turn: 3, step: main1}}
  - expect: [{cannot: {attack: [Giant Turtle]}}]
  - {go_to: {turn: 5, step: main1}}
  - expect: [{can: {attack: [Giant Turtle]}}]
---
format: 1
title: Pack tactics goes by power as attackers were declared
rules: ["508.1", "608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Werewolf Pack Leader, Hill Giant]}
  - {name: Bob}
script:
  - {attack: [Werewolf Pack Leader, Hill Giant]}
  - {move: Hill Giant, to: graveyard}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1}]
---
format: 1
title: An end of combat trigger asks about a combat that it was in
rules: ["511.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Kjeldoran Home Guard, Grizzly Bears]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears]}
  - {go_to: {turn: 3, step: main1}}
  - {attack: [Kjeldoran Home Guard]}
  - {go_to: main2}
  - expect: [{card: Kjeldoran Home Guard, pt: 1/5}, {name: Deserter, count: 1}]
---
format: 1
title: A spell for one who has been attacked this step
rules: ["508.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Defiant Stand]}
  - {name: Carol, hand: [Rally the Troops]}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Bob}]}
  - expect: [{can: {cast: Defiant Stand}}, {cannot: {cast: Rally the Troops}}]
---
format: 1
title: The Ring-bearer can't be blocked by greater power
rules: ["509.1b", "701.54c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant, Walking Corpse]}
script:
  - {effect: The Ring tempts you.}
  - {attack: [Grizzly Bears]}
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}}, {can: {block: [{blocker: Walking Corpse, attacker: Grizzly Bears}]}}]
---
format: 1
title: A battle is attacked through its protector, and loses defense counters
rules: ["310.8", "120.3h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Invasion of Zendikar, Grizzly Bears]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Invasion of Zendikar}]}
  - expect: [{can: {block: [{blocker: Wall of Wood, attacker: Grizzly Bears}]}}]
  - {go_to: main2}
  - expect: [{card: Invasion of Zendikar, counters: {defense: 1}}, {player: Bob, life: 20}]
---
format: 1
title: A creature that must attack does so in each combat of the turn
rules: ["508.1d", "500.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Juggernaut], hand: [Relentless Assault]}
  - {name: Bob}
script:
  - {go_to: main2}
  - {cast: Relentless Assault}
  - {go_to: end}
  - expect: [{player: Bob, life: 10}]
---
format: 1
title: A team attacks and blocks as one
rules: ["805.10b", "805.10d", "810.9"]
free_mana: true
players:
  - {name: Alice, team: 1, life: 30, battlefield: [Grizzly Bears]}
  - {name: Bob, team: 1, life: 30, battlefield: [Hill Giant]}
  - {name: Carol, team: 2, life: 30}
  - {name: Dave, team: 2, life: 30, battlefield: [Wall of Wood]}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Carol}, {attacker: Hill Giant, defender: Carol}]}
  - {block: [{blocker: Wall of Wood, attacker: Grizzly Bears}]}
  - {go_to: main2}
  - expect: [{player: Carol, life: 27}, {player: Dave, life: 27}]
---
format: 1
title: Ending the turn in combat leaves no attacker behind
rules: ["511.3", "724.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Time Stop], battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Time Stop}
  - {go_to: {turn: 2, step: main2}}
  - expect: [{card: Grizzly Bears, attacking: false}, {player: Bob, life: 20}]
---
format: 1
title: A combat that begins with first-strike damage already dealt
rules: ["510.4"]
free_mana: true
turn: {step: first_strike_damage}
players:
  - {name: Alice, battlefield: [{card: Youthful Knight, attacking: Bob}, {card: Hill Giant, attacking: Bob}]}
  - {name: Bob}
script:
  - {go_to: main2}
  - expect: [{player: Bob, life: 17}]
---
format: 1
title: Sphere of Safety charges for each attacker, by the enchantments there are
rules: ["508.1h"]
players:
  - {name: Alice, battlefield: [2 Grizzly Bears, 3 Forest]}
  - {name: Bob, battlefield: [Sphere of Safety, Worship]}
script:
  - expect: [{can: {attack: [Grizzly Bears]}}, {cannot: {attack: [Grizzly Bears, Grizzly Bears]}}]
---
format: 1
title: With two players attacked, the controller says who the defending player is
rules: ["508.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
  - {name: Carol}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Bob}, {attacker: Hill Giant, defender: Carol}]}
  - {effect: Defending player loses 1 life., choices: [Carol]}
  - expect: [{player: Bob, life: 20}, {player: Carol, life: 19}]
