# Results are model-labelled, from the rules cited.
title: The extra turn created last is taken first, and then the usual order goes on
rules: ["500.7"]
free_mana: true
players:
  - {name: Alice, hand: [Time Walk, Time Warp], battlefield: [{card: Island, tapped: true}]}
  - {name: Bob, battlefield: [{card: Swamp, tapped: true}]}
script:
  - cast: Time Walk
  - resolve: all
  - {cast: Time Warp, targets: [Bob]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Bob, hand: 1}
      - {player: Alice, hand: 0}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Alice, hand: 1}
  - {go_to: {turn: 4, step: main1}}
  - expect:
      - {player: Bob, hand: 2}
---
title: The loss of Final Fortune belongs to the extra turn
rules: ["500.7", "603.7"]
free_mana: true
players:
  - {name: Alice, hand: [Final Fortune]}
  - {name: Bob}
script:
  - cast: Final Fortune
  - {go_to: {turn: 2, step: main2}}
  - expect:
      - {player: Alice, lost: false, hand: 1}
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {player: Bob, won: true}
---
title: A skipped extra turn takes its delayed loss with it
rules: ["614.10a"]
free_mana: true
players:
  - {name: Alice, hand: [Final Fortune]}
  - {name: Bob, battlefield: [Ugin's Nexus]}
script:
  - cast: Final Fortune
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Alice, lost: false, hand: 1}
      - {player: Bob, hand: 1}
---
title: Two effects that skip the next turn skip two
rules: ["614.10a"]
free_mana: true
players:
  - {name: Alice, hand: [2 Meditate]}
  - {name: Bob}
script:
  - cast: Meditate
  - cast: Meditate
  - {go_to: {turn: 4, step: main1}}
  - expect:
      - {player: Bob, hand: 3}
  - {go_to: {turn: 5, step: main1}}
  - expect:
      - {player: Bob, hand: 3}
      - {player: Alice, hand: 8}
---
title: A skipped step has no triggers and no turn-based action
rules: ["500.11", "614.10"]
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Eon Hub, Phyrexian Arena, Yawgmoth's Bargain]}
  - {name: Bob}
script:
  - go_to: main1
  - expect:
      - {player: Alice, hand: 0, life: 20}
---
title: A skipped combat phase leaves two main phases
rules: ["505.1a", "614.10"]
free_mana: true
players:
  - {name: Alice, hand: [Stonehorn Dignitary]}
  - {name: Bob, battlefield: [Goblin Rabblemaster]}
script:
  - cast: Stonehorn Dignitary
  - {go_to: {turn: 2, step: main2}}
  - expect:
      - {player: Bob, battlefield: 1}
  - {go_to: {turn: 4, step: begin_combat}}
  - expect:
      - {stack: 1}
---
title: With no untap step nothing untaps or phases in
rules: ["702.26m", "502.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Island, tapped: true}, {card: Grizzly Bears, phased_out: true}]}
  - {name: Bob, battlefield: [Brine Elemental]}
script:
  - {effect: Each opponent skips their next untap step., by: Bob}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {card: Island, tapped: true}
      - {player: Alice, battlefield: 1}
  - {go_to: {turn: 5, step: main1}}
  - expect:
      - {card: Island, tapped: false}
      - {card: Grizzly Bears}
---
title: An additional combat and main phase come straight after this main phase
rules: ["500.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Relentless Assault]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - go_to: main2
  - cast: Relentless Assault
  - resolve: all
  - attack: [Grizzly Bears]
  - go_to: end
  - expect:
      - {player: Bob, life: 16}
---
title: Only the first combat phase gives another
rules: ["500.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Finest Hour]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - attack: [Grizzly Bears]
  - go_to: end
  - expect:
      - {player: Bob, life: 13}
      - {card: Grizzly Bears, tapped: true}
---
title: Ending the turn exiles the stack and skips the end step
rules: ["724.1b", "724.1d", "724.1e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ball Lightning], hand: [Lightning Bolt]}
  - {name: Bob, hand: [Time Stop]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - cast: Time Stop
  - resolve: all
  - expect:
      - {player: Bob, life: 20, exile: 1}
      - {card: Lightning Bolt, zone: exile}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {card: Ball Lightning}
---
title: Ending the turn in combat removes the attackers from it
rules: ["724.1d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Sundial of the Infinite]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - activate: Sundial of the Infinite
  - resolve: all
  - expect:
      - {card: Grizzly Bears, attacking: false, tapped: true}
      - {player: Bob, life: 20}
---
title: A discard trigger in cleanup gives priority, and another cleanup follows
rules: ["514.3a", "514.1"]
free_mana: true
players:
  - {name: Alice, hand: [8 Island, Giant Growth], battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Megrim]}
script:
  - {go_to: cleanup, choices: [[Island, Island]]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {player: Alice, life: 16, hand: 6}
      - {card: Grizzly Bears, pt: 2/2}
---
title: Hand sizes apply in timestamp order
rules: ["613.11", "402.2"]
free_mana: true
players:
  - {name: Alice, hand: [9 Island], battlefield: [Spellbook, Null Profusion]}
  - {name: Bob, hand: [9 Island], battlefield: [Null Profusion, Spellbook]}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {player: Alice, hand: 2}
      - {player: Bob, hand: 9}
---
title: A reduced hand size
rules: ["514.1"]
free_mana: true
players:
  - {name: Alice, hand: [7 Island]}
  - {name: Bob, battlefield: [Locust Miser]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {player: Alice, hand: 5}
---
title: A frozen creature misses one untap step of whoever controls it
rules: ["502.3"]
free_mana: true
players:
  - {name: Alice, hand: [Frost Breath], battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears, Hill Giant]}
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {tapped: true, count: 2}
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {card: Grizzly Bears, tapped: false}
      - {card: Hill Giant, tapped: true}
  - {go_to: {turn: 5, step: upkeep}}
  - expect:
      - {card: Hill Giant, tapped: false}
---
title: What doesn't untap in its own untap step untaps in another player's
rules: ["502.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Mana Vault, tapped: true}, {card: Basalt Monolith, tapped: true}, Seedborn Muse]}
  - {name: Bob}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {tapped: true, count: 0}
---
title: An Aura keeps a creature tapped
rules: ["502.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Claustrophobia, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Grizzly Bears, tapped: true}
---
title: Two limits on untapping both hold
rules: ["502.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Winter Orb, Static Orb]}
  - {name: Bob, battlefield: [{card: Island, count: 3, tapped: true}, {card: Grizzly Bears, count: 2, tapped: true}]}
script:
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Island, tapped: false, count: 1}
      - {card: Grizzly Bears, tapped: false, count: 1}
---
title: A player may leave a permanent tapped
rules: ["502.3"]
free_mana: true
turn: {number: 2, player: Bob, step: end}
players:
  - {name: Alice, battlefield: [{card: Endoskeleton, tapped: true}]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: upkeep}, choices: [yes]}
  - expect:
      - {card: Endoskeleton, tapped: true}
---
title: Additional land plays add up
rules: ["305.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Exploration], hand: [4 Forest, Explore]}
  - {name: Bob}
script:
  - play: Forest
  - play: Forest
  - expect:
      - {cannot: {play: Forest}}
  - cast: Explore
  - resolve: all
  - play: Forest
  - expect:
      - {cannot: {play: Forest}}
---
title: Phasing takes a creature away and back on alternate turns, with its counters
rules: ["702.26a", "702.26d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Breezekeeper, counters: {+1/+1: 1}}]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {player: Alice, battlefield: 0}
  - {go_to: {turn: 5, step: upkeep}}
  - expect:
      - {card: Breezekeeper, pt: 5/5}
---
title: A stolen creature phases in with the turn of who controlled it, under its owner's control
rules: ["702.26a", "702.26f"]
free_mana: true
players:
  - {name: Alice, hand: [Act of Treason, Reality Ripple]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {types: [Creature], count: 0}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {card: Grizzly Bears, controller: Bob}
