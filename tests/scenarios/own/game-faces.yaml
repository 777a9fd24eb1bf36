# Results are model-labelled, from the rules cited.
title: A split card is both halves in hand and one half on the stack
rules: ["709.3b", "709.4b"]
free_mana: true
players:
  - {name: Alice, hand: [Assault // Battery]}
  - {name: Bob}
script:
  - expect:
      - {card: Assault // Battery, zone: hand, mana_value: 5, colors: [R, G]}
  - {cast: Assault, targets: [Bob]}
  - expect:
      - {zone: stack, name: Assault, mana_value: 1, colors: [R]}
  - resolve: all
  - expect:
      - {player: Bob, life: 18}
      - {card: Assault // Battery, zone: graveyard, mana_value: 5}
---
title: A fused spell costs both halves and has the targets of both
rules: ["702.102c", "702.102d", "709.4d"]
players:
  - {name: Alice, battlefield: [2 Mountain, Plains], hand: [Wear // Tear]}
  - {name: Bob, battlefield: [Ornithopter, Glorious Anthem]}
script:
  - {cast: Wear // Tear, using: [fuse], targets: [Ornithopter, Glorious Anthem]}
  - expect:
      - {zone: stack, card: Wear // Tear, mana_value: 3}
      - {types: [Land], tapped: true, count: 3}
  - resolve: all
  - expect:
      - {player: Bob, battlefield: 0}
---
title: An aftermath half is cast only from a graveyard, and is then exiled
rules: ["702.127a"]
free_mana: true
players:
  - {name: Alice, hand: [Cut // Ribbons]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - expect:
      - {cannot: {cast: Ribbons}}
  - {cast: Cut, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {cannot: {cast: Cut}}
  - {cast: Ribbons, x: 3}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
      - {card: Cut // Ribbons, zone: exile}
---
title: A Room enters with the door that was cast, and the other is unlocked as a special action
rules: ["709.5", "709.5d", "709.5e", "709.5h", "709.5i"]
players:
  - {name: Alice, battlefield: [6 Island, Balemurk Leech], hand: [Bottomless Pool // Locker Room]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - cast: Locker Room
  - resolve: all
  - expect:
      - {name: Locker Room, mana_value: 5}
      - {player: Bob, life: 19, battlefield: 1}
  - {unlock: Bottomless Pool, choices: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Bottomless Pool // Locker Room, mana_value: 6}
      - {player: Bob, life: 18, hand: 1}
      - {types: [Island], tapped: true, count: 6}
---
title: A Room that was not cast enters with both doors locked
rules: ["709.5d"]
free_mana: true
players:
  - {name: Alice, graveyard: [Bottomless Pool // Locker Room], hand: [Replenish]}
  - {name: Bob}
script:
  - cast: Replenish
  - resolve: all
  - expect:
      - {types: [Room], name: "", mana_value: 0, colors: [], abilities: none}
---
title: Casting a door triggers its unlock ability
rules: ["709.5h"]
free_mana: true
players:
  - {name: Alice, hand: [Bottomless Pool // Locker Room]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - cast: Bottomless Pool
  - {resolve: all, choices: [Grizzly Bears]}
  - expect:
      - {player: Bob, hand: 1}
---
title: A copy of a Room has both doors, and neither unlocked
rules: ["709.5", "709.5b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Locker Room], hand: [{card: Copy Enchantment, id: copy}]}
  - {name: Bob}
script:
  - cast: copy
  - {resolve: all, choices: [Locker Room]}
  - expect:
      - {card: copy, name: "", types: [Room]}
  - {unlock: copy, choices: [Locker Room]}
  - expect:
      - {name: Locker Room, count: 2}
---
title: An Adventure is exiled as it resolves, and only the creature is cast from there
rules: ["715.3b", "715.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Bonecrusher Giant]}
  - {name: Bob}
script:
  - {cast: Stomp, targets: [Bob]}
  - expect:
      - {zone: stack, name: Stomp, mana_value: 2, not_types: [Creature]}
  - resolve: all
  - expect:
      - {card: Bonecrusher Giant, zone: exile, mana_value: 3}
      - {cannot: {cast: Stomp}}
  - cast: Bonecrusher Giant
  - resolve: all
  - expect:
      - {name: Bonecrusher Giant, pt: 4/3}
---
title: A countered Adventure goes to the graveyard
rules: ["715.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Beanstalk Giant]}
  - {name: Bob, hand: [Negate]}
script:
  - cast: Fertile Footsteps
  - {cast: Negate, targets: [Fertile Footsteps]}
  - resolve: all
  - expect:
      - {card: Beanstalk Giant, zone: graveyard}
---
title: A creature with an Adventure is seen to have one
rules: ["715.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Edgewall Innkeeper], hand: [Beanstalk Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Beanstalk Giant
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect:
      - {triggered: Edgewall Innkeeper, count: 1}
---
title: An Omen is shuffled into the library as it resolves
rules: ["720.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Marang River Regent]}
  - {name: Bob}
script:
  - cast: Coil and Catch
  - resolve: all
  - expect:
      - {card: Marang River Regent, zone: library}
      - {player: Alice, hand: 2}
---
title: A prepared creature's spell is cast as a copy, once
rules: ["722.3a", "722.3c"]
free_mana: true
players:
  - {name: Alice, hand: [Adventurous Eater]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Have a Bite}}
  - cast: Adventurous Eater
  - resolve: all
  - expect:
      - {name: Have a Bite, zone: exile}
  - {cast: Have a Bite, targets: [Adventurous Eater]}
  - resolve: all
  - expect:
      - {card: Adventurous Eater, pt: 4/3}
      - {player: Alice, life: 21, exile: 0, graveyard: 0}
---
title: The copy of a prepare spell ceases when its permanent leaves
rules: ["722.3c", "704.5e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Adventurous Eater]}
  - {name: Bob, hand: [Murder]}
script:
  - expect:
      - {name: Have a Bite, zone: exile}
  - {cast: Murder, targets: [Adventurous Eater]}
  - resolve: all
  - expect:
      - {player: Alice, exile: 0}
---
title: A prototyped creature has the smaller values, which a Clone copies and a flicker ends
rules: ["718.3b", "718.3d", "718.4"]
players:
  - {name: Alice, battlefield: [3 Swamp, 4 Island, Plains], hand: [Goring Warplow, Clone, Cloudshift]}
  - {name: Bob}
script:
  - {cast: Goring Warplow, using: [prototype], pay: [Swamp, Swamp]}
  - resolve: all
  - expect:
      - {card: Goring Warplow, pt: 1/1, mana_value: 2, colors: [B]}
  - {cast: Clone, pay: [Island, Island, Island, Island]}
  - {resolve: all, choices: [Goring Warplow]}
  - {cast: Cloudshift, targets: [{ref: Goring Warplow, nth: 1}]}
  - resolve: all
  - expect:
      - {card: Clone, pt: 1/1, mana_value: 2}
      - {card: Goring Warplow, pt: 5/4, mana_value: 6, colors: []}
---
title: Either face of a modal card is played, and it is its front elsewhere
rules: ["712.8a", "712.12", "712.14b"]
free_mana: true
players:
  - {name: Alice, hand: [Bala Ged Recovery, Flicker]}
  - {name: Bob}
script:
  - play: Bala Ged Sanctuary
  - expect:
      - {name: Bala Ged Sanctuary, tapped: true, mana_value: 0}
  - {cast: Flicker, targets: [Bala Ged Sanctuary]}
  - resolve: all
  - expect:
      - {name: Bala Ged Recovery, zone: exile}
---
title: A transformed permanent keeps its effects and its front's mana value, and a copy of it has none
rules: ["712.8e", "712.18", "712.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Thraben Gargoyle], hand: [Giant Growth, Clone]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: [Thraben Gargoyle]}
  - resolve: all
  - activate: Thraben Gargoyle
  - resolve: all
  - expect:
      - {name: Stonewing Antagonizer, pt: 7/5, mana_value: 1}
  - cast: Clone
  - {resolve: all, choices: [Stonewing Antagonizer]}
  - expect:
      - {card: Clone, pt: 4/2, mana_value: 0}
---
title: A permanent does not transform back from a second activation on the stack
rules: ["701.27f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Thraben Gargoyle]}
  - {name: Bob}
script:
  - activate: Thraben Gargoyle
  - activate: Thraben Gargoyle
  - resolve: all
  - expect:
      - {name: Stonewing Antagonizer}
---
title: A Clone of a double-faced card can't transform
rules: ["712.9", "701.27c"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Clone, choices: [Thraben Gargoyle]}]}
  - {name: Bob, battlefield: [Thraben Gargoyle]}
script:
  - {activate: Clone, by: Alice}
  - resolve: all
  - expect:
      - {card: Clone, name: Thraben Gargoyle}
---
title: A copy that is told to return transformed stays in exile
rules: ["712.14a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Clone, choices: ["Jace, Vryn's Prodigy"]}], graveyard: [5 Island]}
  - {name: Bob, battlefield: ["Jace, Vryn's Prodigy"]}
script:
  - {activate: Clone, by: Alice}
  - resolve: all
  - expect:
      - {card: Clone, zone: exile}
---
title: A creature returns as a planeswalker with its loyalty
rules: ["712.14a", "306.5b"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Jace, Vryn's Prodigy"], graveyard: [5 Island]}
  - {name: Bob}
script:
  - {activate: "Jace, Vryn's Prodigy"}
  - resolve: all
  - expect:
      - {name: "Jace, Telepath Unbound", counters: {loyalty: 5}, mana_value: 2}
---
title: An old Werewolf looks at the spells of the last turn
rules: ["701.27a", "603.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Reckless Waif]}
  - {name: Bob, hand: [2 Shock]}
script:
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {name: Merciless Predator}
  - {cast: Shock, targets: [Alice]}
  - {cast: Shock, targets: [Alice]}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {name: Reckless Waif}
---
title: A disturbed card is its back face, and is exiled instead of dying
rules: ["702.146a", "712.8c"]
free_mana: true
players:
  - {name: Alice, graveyard: [Baithook Angler], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Baithook Angler, using: [disturb]}
  - expect:
      - {zone: stack, name: Hook-Haunt Drifter, mana_value: 2}
  - resolve: all
  - {cast: Shock, targets: [Hook-Haunt Drifter]}
  - resolve: all
  - expect:
      - {name: Baithook Angler, zone: exile}
---
title: A card cast converted is a Vehicle with living metal
rules: ["702.162a", "702.161a"]
free_mana: true
players:
  - {name: Alice, hand: ["Ratchet, Field Medic"]}
  - {name: Bob}
script:
  - {cast: "Ratchet, Field Medic", using: [more than meets the eye]}
  - resolve: all
  - expect:
      - {name: "Ratchet, Rescue Racer", types: [Creature, Vehicle]}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {name: "Ratchet, Rescue Racer", not_types: [Creature]}
---
title: A flipped permanent keeps its cost and color, and a copy of it is unflipped
rules: ["710.1c", "710.2", "707.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Budoka Gardener, 10 Forest], hand: [Clone]}
  - {name: Bob}
script:
  - activate: Budoka Gardener
  - resolve: all
  - expect:
      - {name: "Dokai, Weaver of Life", pt: 3/3, mana_value: 2, colors: [G], types: [Legendary]}
  - cast: Clone
  - {resolve: all, choices: [Budoka Gardener]}
  - expect:
      - {card: Clone, name: Budoka Gardener, pt: 2/1}
---
title: A melded permanent is one creature that dies as two cards
rules: ["701.42a", "712.8g", "712.21"]
free_mana: true
players:
  - {name: Alice, battlefield: [Graf Rats, Midnight Scavengers, Moonlit Wake], hand: [Murder]}
  - {name: Bob}
script:
  - go_to: begin_combat
  - resolve: all
  - expect:
      - {name: Chittering Host, pt: 5/6, mana_value: 7}
      - {player: Alice, battlefield: 2, exile: 0}
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - expect:
      - {player: Alice, life: 21, graveyard: 3}
---
title: A flicker returns both cards of a melded permanent
rules: ["712.21c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chittering Host], hand: [Cloudshift]}
  - {name: Bob}
script:
  - {cast: Cloudshift, targets: [Chittering Host]}
  - resolve: all
  - expect:
      - {name: Graf Rats}
      - {name: Midnight Scavengers}
---
title: A copy of a meld card is exiled and does not meld
rules: ["701.42b", "701.42c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Graf Rats, {card: Clone, choices: [Midnight Scavengers]}]}
  - {name: Bob, battlefield: [Midnight Scavengers]}
script:
  - go_to: begin_combat
  - resolve: all
  - expect:
      - {player: Alice, battlefield: 0, exile: 2}
---
title: A mutated creature has the top card's values and every ability, and dies as two cards
rules: ["702.140c", "702.140e", "730.2c", "730.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Wind Drake, counters: {+1/+1: 1}}, Moonlit Wake], hand: [Gemrazer, Murder]}
  - {name: Bob, battlefield: [Ornithopter]}
script:
  - {cast: Gemrazer, using: [mutate], targets: [Wind Drake]}
  - {resolve: all, choices: [top]}
  - expect:
      - {name: Gemrazer, pt: 5/5, abilities: [flying, trample], mana_value: 4}
      - {player: Bob, battlefield: 0}
      - {can: {attack: [Gemrazer]}}
  - {cast: Murder, targets: [Gemrazer]}
  - resolve: all
  - expect:
      - {player: Alice, graveyard: 3, life: 22}
---
title: A mutating spell whose target is gone enters as a creature
rules: ["702.140b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wind Drake], hand: [Gemrazer]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Gemrazer, using: [mutate], targets: [Wind Drake]}
  - {cast: Shock, targets: [Wind Drake]}
  - resolve: all
  - expect:
      - {name: Gemrazer, pt: 4/4, not_abilities: [flying]}
---
title: A copy of a mutated creature has all its abilities
rules: ["730.2a", "730.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Wind Drake, token: true}], hand: [Gemrazer, Clone]}
  - {name: Bob}
script:
  - {cast: Gemrazer, using: [mutate], targets: [Wind Drake]}
  - {resolve: all, choices: [bottom]}
  - cast: Clone
  - {resolve: all, choices: [Wind Drake]}
  - expect:
      - {name: Wind Drake, pt: 2/2, abilities: [flying, reach], count: 2}
      - {token: true, count: 1}
---
title: What a face does as it is transformed into is no trigger
rules: ["712.20"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Sephiroth, Fabled SOLDIER"]}
  - {name: Bob}
script:
  - {effect: Transform target creature., targets: ["Sephiroth, Fabled SOLDIER"]}
  - expect:
      - {stack: 0}
      - {zone: command, controller: Alice, count: 1}
