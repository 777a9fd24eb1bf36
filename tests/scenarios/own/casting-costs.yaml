title: Two instances of conspire are paid and trigger separately
rules: ["702.78b"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Wort, the Raidmother", 2 Goblin Piker], hand: [Burn Trail]}
  - {name: Bob}
script:
  - {cast: Burn Trail, targets: [Bob], using: [conspire]}
  - resolve: all
  - expect:
      - {player: Bob, life: 14}
---
title: Life may be paid for black mana, and still counts toward a minimum
rules: ["118.7", "601.2f"]
players:
  - {name: Alice, battlefield: ["K'rrik, Son of Yawgmoth", Trinisphere], hand: [Necropotence, Duress]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Duress}}
  - {cast: Necropotence}
  - expect:
      - {player: Alice, life: 14}
---
title: A card is cast from the graveyard only with the ability that is named
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, graveyard: [Tenacious Underdog]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Tenacious Underdog, using: []}}
  - {cast: Tenacious Underdog}
  - resolve: all
  - expect:
      - {card: Tenacious Underdog, abilities: [haste]}
      - {player: Alice, life: 18}
---
title: Feather exiles the spell as it resolves, and returns it
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Feather, the Redeemed"], hand: [Giant Growth]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: ["Feather, the Redeemed"]}
  - resolve: all
  - expect:
      - {card: Giant Growth, zone: exile}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Giant Growth, zone: hand}
---
title: A reduction counts the creatures that the spell targets
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [Battlefield Thaumaturge, Memnite, Mountain], hand: [Lightning Strike]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Lightning Strike, targets: [Bob]}}
      - {can: {cast: Lightning Strike, targets: [Memnite]}}
---
title: Elite Spellbinder's card is cast by its owner for two more
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [3 Plains], hand: [Elite Spellbinder]}
  - {name: Bob, battlefield: [3 Mountain], hand: [Shock]}
script:
  - {cast: Elite Spellbinder}
  - {resolve: all, choices: [Shock]}
  - expect:
      - {cannot: {cast: Shock, by: Alice}}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - expect:
      - {name: Mountain, tapped: true, count: 3}
---
title: Ripple casts namesakes, and demonstrate shares a copy
rules: ["702.60a", "702.144a"]
free_mana: true
players:
  - {name: Alice, hand: [Surging Flame, Replication Technique], library: [Forest, Surging Flame, Island, Swamp, Plains]}
  - {name: Bob}
script:
  - {cast: Surging Flame, targets: [Bob]}
  - {resolve: all, choices: [yes, Surging Flame, Bob, no]}
  - expect:
      - {player: Bob, life: 16}
      - {player: Alice, library: 4}
  - {effect: Create a Treasure token.}
  - {cast: Replication Technique, targets: [Treasure]}
  - resolve: all
  - expect:
      - {name: Treasure, controller: Alice, count: 3}
---
title: The first spell each turn is cheaper
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [Conduit of Ruin, 2 Forest], hand: [2 Centaur Courser]}
  - {name: Bob}
script:
  - {cast: Centaur Courser}
  - resolve: all
  - expect:
      - {cannot: {cast: Centaur Courser}}
---
title: As Foretold offers its cost once a turn
rules: ["118.9"]
players:
  - {name: Alice, battlefield: [{card: As Foretold, counters: {time: 1}}], hand: [2 Shock, Lightning Strike]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Lightning Strike}}
  - {cast: Shock, targets: [Bob], using: [alternative]}
  - expect:
      - {cannot: {cast: Shock}}
---
title: Power-up is cheaper in the turn that its permanent entered
rules: ["702.193a"]
players:
  - {name: Alice, battlefield: [5 Mountain], hand: [Extremis Elite]}
  - {name: Bob}
script:
  - {cast: Extremis Elite}
  - resolve: all
  - {activate: Extremis Elite}
  - resolve: all
  - expect:
      - {cannot: {activate: Extremis Elite}}
---
title: Teamwork taps creatures with enough power
rules: ["702.194a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite, Grizzly Bears], hand: [Crossover Collaboration]}
  - {name: Bob}
script:
  - {cast: Crossover Collaboration, using: [teamwork], choices: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, tapped: true}
      - {card: Memnite, tapped: false}
      - {name: Treasure}
---
title: What was controlled as the spell was cast still counts
rules: ["601.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Shivan Dragon], hand: [Foul-Tongue Invocation]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Murder]}
script:
  - {cast: Foul-Tongue Invocation, targets: [Bob]}
  - {cast: Murder, targets: [Shivan Dragon]}
  - resolve: all
  - expect:
      - {player: Alice, life: 24}
---
title: A fourth activation dooms Dragon Whelp
rules: ["602.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Dragon Whelp]}
  - {name: Bob}
script:
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - {activate: Dragon Whelp}
  - resolve: all
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Dragon Whelp, zone: graveyard}
---
title: A Shoal's X is the exiled card's mana value
rules: ["107.3a", "118.9"]
players:
  - {name: Alice, hand: [Nourishing Shoal, Craw Wurm]}
  - {name: Bob}
script:
  - {cast: Nourishing Shoal, using: [alternative]}
  - resolve: all
  - expect:
      - {player: Alice, life: 26}
---
title: A tax on abilities applies to mana abilities in a payment
rules: ["602.2b"]
players:
  - {name: Alice, battlefield: [Llanowar Elves, {card: Oppressive Rays, attached_to: Llanowar Elves}, Forest], hand: [Grizzly Bears, Giant Growth]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Grizzly Bears}}
      - {can: {cast: Giant Growth}}
---
title: The Ur-Dragon reduces costs from the command zone
rules: ["113.6b"]
players:
  - {name: Alice, battlefield: [5 Mountain], hand: [Shivan Dragon], command: [The Ur-Dragon]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Shivan Dragon}}
---
title: An ability that needs its card in the graveyard works there
rules: ["113.6b"]
free_mana: true
players:
  - {name: Alice, graveyard: [Glory]}
  - {name: Bob}
script:
  - expect:
      - {can: {activate: Glory}}
---
title: Targets in a target player's graveyard
rules: ["601.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Suffer the Past], graveyard: [Opt]}
  - {name: Bob, graveyard: [Shock, Forest]}
script:
  - expect:
      - {cannot: {cast: Suffer the Past, x: 2, targets: [Shock, Opt, Bob]}}
  - {cast: Suffer the Past, x: 2, targets: [Shock, Forest, Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 18, exile: 2}
