format: 1
title: Prowess triggers on noncreature spells
rules: ["702.108a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Monastery Swiftspear], hand: [Shock, Ornithopter]}
  - {name: Bob}
script:
  - cast: Ornithopter
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{card: Monastery Swiftspear, pt: 2/3}]
---
format: 1
title: Undying returns a stolen creature to its owner, once
rules: ["702.93a"]
free_mana: true
players:
  - {name: Alice, hand: [2 Shock], battlefield: [{card: Young Wolf, owner: Bob}]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - expect: [{card: Young Wolf, controller: Bob, pt: 2/2}]
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}]
---
format: 1
title: Evolve compares again as it resolves
rules: ["702.100a", "603.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Experiment One], graveyard: [2 Grizzly Bears]}
  - {name: Bob}
script:
  - effect: Return all creature cards from your graveyard to the battlefield.
  - resolve: all
  - expect: [{triggered: Experiment One, count: 2}, {card: Experiment One, pt: 2/2}]
---
format: 1
title: A creature evolves when the counter is put on
rules: ["702.100b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Craw Wurm]}
  - {name: Bob}
script:
  - cast: Craw Wurm
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
format: 1
title: Echo is owed once
rules: ["702.30a"]
free_mana: true
players:
  - {name: Alice, hand: [Albino Troll]}
  - {name: Bob}
script:
  - cast: Albino Troll
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - {resolve: all, choices: [yes]}
  - {go_to: {turn: 5, step: draw}}
  - expect: [{card: Albino Troll, zone: battlefield}, {triggered: Albino Troll, count: 1}]
---
format: 1
title: Unpaid echo sacrifices the permanent
rules: ["702.30a"]
free_mana: true
players:
  - {name: Alice, hand: [Goblin Patrol]}
  - {name: Bob}
script:
  - cast: Goblin Patrol
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - {resolve: all, choices: [no]}
  - expect: [{card: Goblin Patrol, zone: graveyard}]
---
format: 1
title: Cumulative upkeep in either of two colors
rules: ["702.24a"]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [{card: Krovikan Whispers, attached_to: Grizzly Bears, counters: {age: 2}}, 2 Island, Swamp]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - go_to: upkeep
  - {resolve: all, choices: [yes]}
  - expect: [{card: Krovikan Whispers, counters: {age: 3}}, {types: [Land], tapped: true, count: 3}]
---
format: 1
title: Cumulative upkeep can't sacrifice one creature twice
rules: ["702.24a"]
free_mana: true
turn: {number: 3, step: untap}
cards: [{name: Hungry Altar, cost: "{1}", type: Artifact, text: "Cumulative upkeep—Sacrifice a creature."}]
players:
  - {name: Alice, battlefield: [{card: Hungry Altar, counters: {age: 1}}, Grizzly Bears]}
  - {name: Bob}
script:
  - go_to: upkeep
  - resolve: all
  - expect: [{card: Hungry Altar, zone: graveyard}, {card: Grizzly Bears, zone: battlefield}]
---
format: 1
title: Two cumulative upkeeps share their counters
rules: ["702.24b"]
free_mana: true
turn: {number: 3, step: untap}
cards: [{name: Twice Aged, cost: "{1}", type: Artifact, text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."}]
players:
  - {name: Alice, battlefield: [Twice Aged]}
  - {name: Bob}
script:
  - go_to: upkeep
  - {resolve: all, choices: [yes, yes]}
  - expect: [{player: Alice, life: 17}]
---
format: 1
title: Fading lasts one upkeep longer than vanishing
rules: ["702.32a", "702.63a"]
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [{card: Blastoderm, counters: {fade: 1}}, {card: Calciderm, counters: {time: 1}}]}
  - {name: Bob}
script:
  - go_to: upkeep
  - resolve: all
  - expect: [{card: Blastoderm, zone: battlefield}, {card: Calciderm, zone: graveyard}]
  - {go_to: {turn: 5, step: draw}}
  - expect: [{card: Blastoderm, zone: graveyard}]
---
format: 1
title: Modular passes on the counters that it had
rules: ["702.43a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Arcbound Worker, counters: {+1/+1: 2}}, Ornithopter], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Arcbound Worker]}
  - resolve: all
  - expect: [{card: Ornithopter, pt: 2/4}]
---
format: 1
title: Fabricate makes Servos if the creature is gone
rules: ["702.123a"]
free_mana: true
players:
  - {name: Alice, hand: [Glint-Sleeve Artisan, Shock]}
  - {name: Bob}
script:
  - cast: Glint-Sleeve Artisan
  - resolve: 1
  - {cast: Shock, targets: [Glint-Sleeve Artisan]}
  - resolve: all
  - expect: [{name: Servo, count: 1}]
---
format: 1
title: An unearthed creature is exiled however it leaves
rules: ["702.84a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Dregscape Zombie, Viscera Dragger], hand: [Unsummon]}
  - {name: Bob}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - {activate: Viscera Dragger, ability: Unearth}
  - resolve: all
  - expect: [{card: Dregscape Zombie, abilities: [haste]}]
  - {cast: Unsummon, targets: [Dregscape Zombie]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{card: Dregscape Zombie, zone: exile}, {card: Viscera Dragger, zone: exile}]
---
format: 1
title: Soulshift and afterlife
rules: ["702.46a", "702.135a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hundred-Talon Kami, Ministrant of Obligation], graveyard: [Lantern Kami], hand: [Day of Judgment]}
  - {name: Bob}
script:
  - cast: Day of Judgment
  - resolve: all
  - expect: [{card: Lantern Kami, zone: hand}, {name: Spirit, count: 2}]
---
format: 1
title: A pair lasts while both stay
rules: ["702.95a", "702.95e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Trusted Forcemage, Murder, Hill Giant]}
  - {name: Bob}
script:
  - cast: Trusted Forcemage
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Trusted Forcemage, pt: 3/3}]
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Trusted Forcemage, pt: 2/2}]
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant, pt: 4/4}]
---
format: 1
title: Backup lends the abilities below it
rules: ["702.165a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Boon-Bringer Valkyrie]}
  - {name: Bob}
script:
  - cast: Boon-Bringer Valkyrie
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, pt: 3/3, abilities: [flying, lifelink], not_abilities: [backup]}]
---
format: 1
title: A creature can exploit itself
rules: ["702.110b"]
free_mana: true
players:
  - {name: Alice, hand: [Vulturous Aven]}
  - {name: Bob}
script:
  - cast: Vulturous Aven
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, hand: 2, life: 18}]
---
format: 1
title: Bloodthirst asks whether an opponent was dealt damage
rules: ["702.54a"]
free_mana: true
players:
  - {name: Alice, hand: [{card: Gorehorn Minotaurs, id: one}, {card: Gorehorn Minotaurs, id: two}, Shock]}
  - {name: Bob}
script:
  - cast: one
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - cast: two
  - resolve: all
  - expect: [{card: one, pt: 3/3}, {card: two, pt: 5/5}]
---
format: 1
title: Devour counts what was sacrificed, and the creature remembers
rules: ["702.82a", "702.82b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant], hand: [Skullmulcher]}
  - {name: Bob}
script:
  - cast: Skullmulcher
  - {resolve: all, choices: [[Grizzly Bears, Hill Giant]]}
  - expect: [{card: Skullmulcher, pt: 5/5}, {player: Alice, hand: 2}]
---
format: 1
title: Extort drains
rules: ["702.101a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Syndic of Tithes], hand: [Ornithopter]}
  - {name: Bob}
script:
  - cast: Ornithopter
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, life: 21}, {player: Bob, life: 19}]
---
format: 1
title: Sunburst counts colors
rules: ["702.44a"]
players:
  - {name: Alice, battlefield: [Plains, Island, 2 Swamp, Forest, Mountain], hand: [Etched Oracle, Pentad Prism]}
  - {name: Bob}
script:
  - {cast: Etched Oracle, pay: [Plains, Island, Swamp, Swamp]}
  - resolve: all
  - cast: Pentad Prism
  - resolve: all
  - expect: [{card: Etched Oracle, counters: {+1/+1: 3}}, {card: Pentad Prism, counters: {charge: 2}}]
---
format: 1
title: Riot and unleash are choices
rules: ["702.136a", "702.98a"]
free_mana: true
players:
  - {name: Alice, hand: [Zhur-Taa Goblin, Rakdos Cackler]}
  - {name: Bob}
script:
  - cast: Zhur-Taa Goblin
  - {resolve: all, choices: [no]}
  - cast: Rakdos Cackler
  - {resolve: all, choices: [yes]}
  - expect: [{card: Zhur-Taa Goblin, pt: 2/2, abilities: [haste]}, {card: Rakdos Cackler, pt: 2/2}]
---
format: 1
title: Graft moves a counter
rules: ["702.58a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Simic Initiate], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Simic Initiate, zone: graveyard}]
---
format: 1
title: Ravenous draws when X is 5
rules: ["702.156a", "107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Tyrant Guard]}
  - {name: Bob}
script:
  - {cast: Tyrant Guard, x: 5}
  - resolve: all
  - expect: [{card: Tyrant Guard, pt: 8/8}, {player: Alice, hand: 1}]
---
format: 1
title: The opponent decides on tribute
rules: ["702.104a"]
free_mana: true
players:
  - {name: Alice, hand: [{card: Snake of the Golden Grove, id: one}, {card: Snake of the Golden Grove, id: two}]}
  - {name: Bob}
script:
  - cast: one
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - cast: two
  - {resolve: all, choices: [{by: Bob, answer: no}]}
  - expect: [{card: one, pt: 7/7}, {card: two, pt: 4/4}, {player: Alice, life: 24}]
---
format: 1
title: A haunting card triggers from exile
rules: ["702.55c", "113.6k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Blind Hunter], hand: [2 Shock]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Bob]}
  - expect: [{card: Blind Hunter, zone: exile}, {player: Bob, life: 18}]
---
format: 1
title: Amplify counts revealed cards
rules: ["702.38a"]
free_mana: true
players:
  - {name: Alice, hand: [Glowering Rogon, Thragtusk, Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Glowering Rogon
  - {resolve: all, choices: [Thragtusk]}
  - expect: [{card: Glowering Rogon, pt: 5/5}]
---
format: 1
title: Recover exiles the card if it is not paid for
rules: ["702.59a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], graveyard: [Sun's Bounty], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [no]}
  - expect: [{card: Sun's Bounty, zone: exile}]
---
format: 1
title: Dredge replaces one draw, and needs enough cards
rules: ["702.52a", "702.52b"]
free_mana: true
players:
  - {name: Alice, graveyard: [Stinkweed Imp, Golgari Grave-Troll], library: [5 Forest], hand: [Reach Through Mists]}
  - {name: Bob}
script:
  - cast: Reach Through Mists
  - {resolve: all, choices: [yes]}
  - expect: [{card: Stinkweed Imp, zone: hand}, {player: Alice, library: 0, hand: 1}]
---
format: 1
title: Scavenge and outlast give counters
rules: ["702.97a", "702.107a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Salt Road Patrol], graveyard: [Deadbridge Goliath]}
  - {name: Bob}
script:
  - activate: Salt Road Patrol
  - resolve: all
  - {activate: Deadbridge Goliath, targets: [Salt Road Patrol]}
  - resolve: all
  - expect: [{card: Salt Road Patrol, counters: {+1/+1: 6}, tapped: true}]
---
format: 1
title: A championed creature comes back
rules: ["702.72a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Changeling Hero, Murder]}
  - {name: Bob}
script:
  - cast: Changeling Hero
  - {resolve: all, choices: [yes]}
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {cast: Murder, targets: [Changeling Hero]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: battlefield}]
---
format: 1
title: Umbra armor takes the destruction
rules: ["702.89a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}], hand: [Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
---
format: 1
title: Hideaway exiles a card for a linked ability
rules: ["702.75a", "607.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Mosswort Bridge], library: [Forest, Hill Giant, 4 Forest], battlefield: [2 Craw Wurm]}
  - {name: Bob}
script:
  - play: Mosswort Bridge
  - {resolve: all, choices: [Hill Giant]}
  - effect: Untap all lands.
  - {activate: Mosswort Bridge, ability: 2}
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}]
---
format: 1
title: Increment compares the mana spent
rules: ["702.191a"]
cards: [{name: Keen Pupil, cost: "{1}", type: Creature — Human, pt: 1/1, text: Increment}]
players:
  - {name: Alice, battlefield: [Keen Pupil, 3 Forest], hand: [Llanowar Elves, Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Llanowar Elves
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Keen Pupil, pt: 2/2}]
---
format: 1
title: What exiles an unearthed creature for a time brings it back for good
rules: ["702.84a", "610.3"]
free_mana: true
players:
  - {name: Alice, graveyard: [Dregscape Zombie]}
  - {name: Bob, hand: [Cast Out]}
script:
  - activate: Dregscape Zombie
  - resolve: all
  - cast: Cast Out
  - resolve: all
  - {move: Cast Out, to: graveyard}
  - {go_to: {turn: 2, step: main1}}
  - expect: [{card: Dregscape Zombie, zone: battlefield}]
---
format: 1
title: A creature that dies with both kinds of counter does not return
rules: ["702.93a", "704.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]}
  - {name: Bob}
script:
  - {effect: Put two -1/-1 counters on target creature., targets: [Young Wolf]}
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}]
---
format: 1
title: Umbra armor works as the Aura is destroyed too
rules: ["702.89a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}], hand: [Planar Cleansing]}
  - {name: Bob}
script:
  - cast: Planar Cleansing
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: battlefield}, {card: Hyena Umbra, zone: graveyard}]
---
format: 1
title: Echo is owed again after a change of control
rules: ["702.30a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Patrol]}
  - {name: Bob, hand: [Control Magic]}
script:
  - {go_to: {turn: 2, step: main1}}
  - {cast: Control Magic, targets: [Goblin Patrol]}
  - resolve: all
  - {go_to: {turn: 4, step: draw}}
  - expect: [{card: Goblin Patrol, zone: graveyard}]
---
format: 1
title: A spell haunts a creature after it resolves
rules: ["702.55a"]
free_mana: true
players:
  - {name: Alice, hand: [Cry of Contrition, Shock], battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [2 Forest]}
script:
  - {cast: Cry of Contrition, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Bob]}
  - expect: [{player: Bob, hand: 0}]
