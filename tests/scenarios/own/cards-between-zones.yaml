title: Worldfire exiles hands and graveyards, but not itself
rules: ["608.2n"]
free_mana: true
players:
  - {name: Alice, battlefield: [Forest], hand: [Worldfire, Shock], graveyard: [Island]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Shock], graveyard: [Island]}
script:
  - {cast: Worldfire}
  - resolve: all
  - expect:
      - {player: Alice, life: 1, hand: 0, graveyard: 1, exile: 3, library: 20}
      - {player: Bob, life: 1, hand: 0, graveyard: 0, exile: 3}
---
title: Nezumi Graverobber flips only once that one graveyard is empty
rules: ["710.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Nezumi Graverobber], graveyard: [Forest]}
  - {name: Bob, graveyard: [Island, Shock]}
  - {name: Carol, graveyard: [Swamp]}
script:
  - {activate: Nezumi Graverobber, targets: [Island]}
  - resolve: all
  - expect:
      - {name: Nezumi Graverobber}
  - {activate: Nezumi Graverobber, targets: [Shock]}
  - resolve: all
  - expect:
      - {name: Nighteyes the Desecrator, pt: 4/2}
---
title: The opponent whom Tasigur's controller picks chooses among all the nonland cards, after the milling
rules: ["608.2d"]
free_mana: true
players:
  - name: Alice
    battlefield: ["Tasigur, the Golden Fang"]
    graveyard: [Shock]
    library: [Forest, Grizzly Bears, Island]
  - {name: Bob}
  - {name: Carol, life: 20}
script:
  - {activate: "Tasigur, the Golden Fang"}
  - {resolve: 1, choices: [{by: Alice, answer: Carol}, {by: Carol, answer: Grizzly Bears}]}
  - expect:
      - {card: Grizzly Bears, zone: hand, owner: Alice}
      - {player: Alice, hand: 1, graveyard: 2}
---
title: Goblin Welder swaps two artifacts of one player
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Welder], hand: [Shatter, Cremate], graveyard: [Memnite]}
  - {name: Bob, battlefield: [Sol Ring], graveyard: [Ornithopter]}
script:
  - expect:
      - {cannot: {activate: Goblin Welder, targets: [Sol Ring, Memnite]}}
  - {activate: Goblin Welder, targets: [Sol Ring, Ornithopter]}
  - resolve: all
  - expect:
      - {card: Ornithopter, controller: Bob}
      - {card: Sol Ring, zone: graveyard}
---
title: Goblin Welder returns nothing once the artifact is gone
rules: ["608.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Welder], hand: [Shatter, Cremate], graveyard: [Memnite]}
  - {name: Bob, battlefield: [Sol Ring], graveyard: [Ornithopter]}
script:
  - {activate: Goblin Welder, targets: [Sol Ring, Ornithopter]}
  - {cast: Shatter, targets: [Sol Ring]}
  - resolve: all
  - expect:
      - {card: Ornithopter, zone: graveyard}
---
title: Goblin Welder has nothing sacrificed once the card is gone
rules: ["608.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Welder], hand: [Shatter, Cremate], graveyard: [Memnite]}
  - {name: Bob, battlefield: [Sol Ring], graveyard: [Ornithopter]}
script:
  - {activate: Goblin Welder, targets: [Sol Ring, Ornithopter]}
  - {cast: Cremate, targets: [Ornithopter]}
  - resolve: all
  - expect:
      - {card: Sol Ring, controller: Bob}
---
title: What Goblin Welder returns does not see the other artifact go
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Goblin Welder, Memnite], graveyard: [Scrap Trawler]}
  - {name: Bob}
script:
  - {activate: Goblin Welder, targets: [Memnite, Scrap Trawler]}
  - {resolve: 1}
  - expect:
      - {card: Scrap Trawler}
      - {card: Memnite, zone: graveyard}
      - {triggered: Scrap Trawler, count: 0}
---
title: Skullbriar's counters remain in public zones, are not doubled, and are lost in a hand
rules: ["122.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [Doubling Season, {card: "Skullbriar, the Walking Grave", id: skull, counters: {"+1/+1": 2, flying: 1}}]
    hand: [Day of Judgment, Zombify, Unsummon]
  - {name: Bob}
script:
  - {cast: Day of Judgment}
  - resolve: all
  - expect:
      - {card: skull, zone: graveyard, pt: 3/3}
  - {cast: Zombify, targets: [skull]}
  - resolve: all
  - expect:
      - {card: skull, pt: 3/3, abilities: [flying]}
  - {cast: Unsummon, targets: [skull]}
  - resolve: all
  - expect:
      - {card: skull, zone: hand, pt: 1/1}
---
title: Skullbriar's counters go through the command zone and the stack
rules: ["122.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [{card: "Skullbriar, the Walking Grave", id: skull, commander: true, counters: {"+1/+1": 2}}]
    hand: [Day of Judgment]
  - {name: Bob}
script:
  - {cast: Day of Judgment}
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: skull, zone: command, pt: 3/3}
  - {cast: skull}
  - resolve: all
  - expect:
      - {card: skull, pt: 3/3}
---
title: Skullbriar needs its ability in the zone that it leaves
rules: ["122.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [Yixlid Jailer, {card: "Skullbriar, the Walking Grave", id: skull, counters: {"+1/+1": 1}}]
    hand: [Shock, Zombify]
  - {name: Bob}
script:
  - {cast: Shock, targets: [skull]}
  - resolve: all
  - expect:
      - {card: skull, zone: graveyard, pt: 2/2}
  - {cast: Zombify, targets: [skull]}
  - resolve: all
  - expect:
      - {card: skull, pt: 1/1}
---
title: Skullbriar's counters remain when it is exiled instead of dying
rules: ["122.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [Rest in Peace, {card: "Skullbriar, the Walking Grave", id: skull, counters: {"+1/+1": 1}}]
    hand: [Shock]
  - {name: Bob}
script:
  - {cast: Shock, targets: [skull]}
  - resolve: all
  - expect:
      - {card: skull, zone: exile, pt: 2/2}
---
title: Me, the Immortal is cast from the graveyard with the counter that it had
rules: ["122.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [{card: "Me, the Immortal", id: me, counters: {"+1/+1": 1}}]
    hand: [Murder, Forest, Island]
  - {name: Bob}
script:
  - {cast: Murder, targets: [me]}
  - resolve: all
  - {cast: me}
  - resolve: all
  - expect:
      - {card: me, pt: 4/4}
      - {player: Alice, hand: 0}
---
title: Abundance replaces each draw with a choice of its own
rules: ["121.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Abundance], hand: [Divination], library: [Shock, Forest, Island, Grizzly Bears, Swamp]}
  - {name: Bob}
script:
  - {cast: Divination}
  - {resolve: all, choices: [yes, land, yes, nonland]}
  - expect:
      - {card: Forest, zone: hand}
      - {card: Grizzly Bears, zone: hand}
      - {player: Alice, hand: 2, library: 3}
---
title: Abundance finds nothing, and nobody draws from an empty library
rules: ["121.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Abundance], hand: [Divination], library: []}
  - {name: Bob}
script:
  - {cast: Divination}
  - {resolve: all, choices: [yes, land, yes, nonland]}
  - expect:
      - {player: Alice, hand: 0, lost: false}
---
title: Abundant Harvest reveals until a card of the chosen kind, or to the end
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, hand: [2 Abundant Harvest], library: [Forest, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Abundant Harvest}
  - {resolve: all, choices: [nonland]}
  - expect:
      - {card: Shock, zone: hand}
  - {cast: Abundant Harvest}
  - {resolve: all, choices: [nonland]}
  - expect:
      - {player: Alice, hand: 1, library: 2}
---
title: Serra Paragon allows one land or one spell, and the land keeps the ability without it
rules: ["611.3d"]
free_mana: true
players:
  - name: Alice
    battlefield: [Serra Paragon]
    hand: [Murder, Stone Rain]
    graveyard: [Forest, Grizzly Bears, Hill Giant, Shock]
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Hill Giant}}
      - {cannot: {cast: Shock}}
      - {can: {cast: Grizzly Bears}}
  - {play: Forest}
  - expect:
      - {cannot: {cast: Grizzly Bears}}
  - {cast: Murder, targets: [Serra Paragon]}
  - resolve: all
  - {cast: Stone Rain, targets: [Forest]}
  - resolve: all
  - expect:
      - {card: Forest, zone: exile}
      - {player: Alice, life: 22}
---
title: A permanent cast with Serra Paragon has the ability until it is a new object
rules: ["611.3d"]
free_mana: true
players:
  - name: Alice
    battlefield: [Serra Paragon]
    hand: [2 Shock, Cloudshift]
    graveyard: [Forest, Grizzly Bears, Memnite]
  - {name: Bob}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - expect:
      - {cannot: {play: Forest}}
      - {cannot: {cast: Memnite}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: exile}
      - {player: Alice, life: 22}
  - {go_to: {turn: 3, step: main1}}
  - {cast: Memnite}
  - resolve: all
  - {cast: Cloudshift, targets: [Memnite]}
  - resolve: all
  - {cast: Shock, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Memnite, zone: graveyard}
      - {player: Alice, life: 22}
---
title: What is played with The Eighth Doctor is exiled instead of leaving
rules: ["611.3d"]
free_mana: true
players:
  - name: Alice
    battlefield: [The Eighth Doctor]
    hand: [2 Boomerang]
    graveyard: [Forest, Seat of the Synod, Memnite]
  - {name: Bob}
script:
  - expect:
      - {cannot: {play: Forest}}
  - {play: Seat of the Synod}
  - expect:
      - {cannot: {cast: Memnite}}
  - {cast: Boomerang, targets: [Seat of the Synod]}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - {cast: Memnite}
  - resolve: all
  - {cast: Boomerang, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Seat of the Synod, zone: exile}
      - {card: Memnite, zone: exile}
---
title: Flickerform brings back the creature and then the Auras, each for its owner
rules: ["303.4f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Flickerform, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Memnite, {card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - {activate: Flickerform}
  - resolve: all
  - expect:
      - {player: Alice, exile: 2}
      - {player: Bob, exile: 1}
  - {go_to: end}
  - resolve: all
  - expect:
      - {card: Flickerform, attached_to: Grizzly Bears}
      - {card: Pacifism, controller: Bob, attached_to: Grizzly Bears}
---
title: The Auras stay in exile if Flickerform's creature was a token
rules: ["111.8"]
free_mana: true
players:
  - name: Alice
    battlefield: [Memnite, {card: 1/1 white Soldier creature}, {card: Flickerform, attached_to: Soldier}]
  - {name: Bob}
script:
  - {activate: Flickerform}
  - resolve: all
  - {go_to: end}
  - resolve: all
  - expect:
      - {card: Flickerform, zone: exile}
---
title: Flickerform stays in exile if its creature comes back as a land
rules: ["303.4i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mutavault, Memnite], hand: [Flickerform]}
  - {name: Bob}
script:
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - {cast: Flickerform, targets: [Mutavault]}
  - resolve: all
  - {activate: Flickerform}
  - resolve: all
  - {go_to: end}
  - resolve: all
  - expect:
      - {card: Mutavault}
      - {card: Flickerform, zone: exile}
---
title: With Flickerform, a bestowed card returns as a creature and a copy of an Aura returns attached
rules: ["303.4f"]
free_mana: true
players:
  - name: Alice
    battlefield: [Memnite, Grizzly Bears, {card: Flickerform, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Memnite}]
    hand: [Nyxborn Rollicker, Copy Enchantment]
  - {name: Bob}
script:
  - {cast: Nyxborn Rollicker, using: [bestow], targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Copy Enchantment}
  - {resolve: all, choices: [Holy Strength, Grizzly Bears]}
  - {activate: Flickerform}
  - resolve: all
  - {go_to: end}
  - {resolve: all, choices: [Holy Strength]}
  - expect:
      - {card: Nyxborn Rollicker, types: [Creature]}
      - {card: Copy Enchantment, attached_to: Grizzly Bears}
      - {card: Grizzly Bears, pt: 3/4}
---
title: Flickerform that is destroyed in response stays in the graveyard, and the rest come back
rules: ["608.2h"]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: Flickerform, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]
  - {name: Bob, hand: [Disenchant]}
script:
  - {activate: Flickerform}
  - {cast: Disenchant, targets: [Flickerform]}
  - resolve: all
  - expect:
      - {player: Alice, exile: 2}
  - {go_to: end}
  - resolve: all
  - expect:
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Flickerform, zone: graveyard}
