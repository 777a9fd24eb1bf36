title: Wash Away counters a spell from a hand only when it is cleaved
rules: ["702.148a"]
free_mana: true
players:
  - {name: Alice, hand: [Shock], graveyard: [Think Twice]}
  - {name: Bob, hand: [2 Wash Away]}
script:
  - {cast: Shock, targets: [Bob]}
  - expect:
      - {cannot: {cast: Wash Away, using: [], targets: [Shock]}}
  - {cast: Wash Away, using: [cleave], targets: [Shock]}
  - resolve: all
  - {cast: Think Twice, using: [flashback]}
  - {cast: Wash Away, using: [], targets: [Think Twice]}
  - resolve: all
  - expect:
      - {player: Bob, life: 20}
      - {player: Alice, hand: 0}
---
title: Wash Away counters a copy, which was not cast
rules: ["707.10"]
free_mana: true
stack: [{card: Shock, by: Alice, targets: [Bob], cast_from: hand}]
players:
  - {name: Alice, hand: [Twincast]}
  - {name: Bob, hand: [Wash Away]}
script:
  - expect:
      - {cannot: {cast: Wash Away, using: [], targets: [Shock]}}
  - {cast: Twincast, targets: [Shock]}
  - {resolve: 1}
  - {cast: Wash Away, using: [], targets: [Shock]}
  - resolve: all
  - expect:
      - {player: Bob, life: 18}
---
title: Karmic Justice strikes back at the opponent who destroyed, even for itself
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Karmic Justice, Sol Ring, Memnite, Mox Opal], hand: [Shatter]}
  - {name: Bob, battlefield: [Island], hand: [Shatter, Disenchant]}
  - {name: Carol, battlefield: [Swamp], hand: [Shatter]}
script:
  - {cast: Shatter, by: Alice, targets: [Mox Opal]}
  - resolve: all
  - {cast: Shatter, by: Bob, targets: [Memnite]}
  - resolve: all
  - expect:
      - {triggered: Karmic Justice, count: 0}
  - {cast: Shatter, by: Carol, targets: [Sol Ring]}
  - resolve: all
  - expect:
      - {card: Swamp, zone: graveyard}
      - {card: Island}
  - {cast: Disenchant, targets: [Karmic Justice]}
  - resolve: all
  - expect:
      - {card: Island, zone: graveyard}
---
title: Psychic Purge punishes the opponent who caused the discard
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, hand: [2 Mind Rot]}
  - {name: Bob, hand: [Psychic Purge]}
  - {name: Carol, life: 20}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, life: 15}
      - {player: Bob, life: 20}
      - {player: Carol, life: 20}
---
title: Dack Fayden's emblem takes the permanents that a spell targets before it resolves
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Dack Fayden, counters: {loyalty: 6}}], hand: [Arc Trail, Seeds of Strength]}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears, Memnite]}
script:
  - {activate: Dack Fayden, ability: 3}
  - resolve: all
  - {cast: Arc Trail, targets: [Bob, Hill Giant]}
  - {resolve: 1}
  - expect:
      - {card: Hill Giant, controller: Alice, damage: 0}
      - {player: Bob, battlefield: 2}
  - resolve: all
  - {cast: Seeds of Strength, targets: [Grizzly Bears, Memnite, Memnite]}
  - resolve: all
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {player: Bob, battlefield: 0, life: 18}
      - {player: Alice, battlefield: 3}
---
title: Storm gives flying only to the creatures among a spell's targets
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Storm, Windrider", Forest], hand: [Spiteful Blow]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Spiteful Blow, targets: [Hill Giant, Forest]}
  - {resolve: 1}
  - expect:
      - {card: Hill Giant, abilities: [flying]}
      - {card: Forest, not_abilities: [flying]}
---
title: Guardian Project looks for a namesake on the battlefield and in the graveyard
rules: ["603.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Guardian Project], hand: [2 Grizzly Bears, Memnite], graveyard: [Memnite]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - {cast: Grizzly Bears}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - expect:
      - {triggered: Guardian Project, count: 1}
      - {player: Alice, library: 19}
---
title: A creature that dies or returns in response is its own namesake for Guardian Project
rules: ["400.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Guardian Project], hand: [Grizzly Bears, Memnite, Shock, Cloudshift]}
  - {name: Bob}
script:
  - {cast: Grizzly Bears}
  - {resolve: 1}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {player: Alice, library: 20}
  - {cast: Memnite}
  - {resolve: 1}
  - {cast: Cloudshift, targets: [Memnite]}
  - resolve: all
  - expect:
      - {triggered: Guardian Project, count: 3}
      - {player: Alice, library: 19}
---
title: Kill-Suit Cultist replaces the next damage to its target, and only that
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Kill-Suit Cultist], hand: [3 Shock]}
  - {name: Bob, battlefield: [Darksteel Myr, Hill Giant]}
script:
  - {activate: Kill-Suit Cultist, targets: [Darksteel Myr]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Darksteel Myr]}
  - resolve: all
  - expect:
      - {card: Darksteel Myr, damage: 0}
      - {card: Hill Giant, damage: 2}
  - {cast: Shock, targets: [Darksteel Myr]}
  - resolve: all
  - expect:
      - {card: Darksteel Myr, damage: 2}
---
title: Kill-Suit Cultist destroys a creature that would be dealt combat damage
rules: ["510.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm]}
  - {name: Bob, battlefield: [Kill-Suit Cultist, Memnite, Grizzly Bears]}
script:
  - {attack: [Craw Wurm]}
  - {block: [{blocker: Memnite, attacker: Craw Wurm}, {blocker: Grizzly Bears, attacker: Craw Wurm}]}
  - {activate: Kill-Suit Cultist, targets: [Craw Wurm]}
  - resolve: all
  - {go_to: end_combat}
  - expect:
      - {card: Craw Wurm, zone: graveyard}
      - {player: Bob, battlefield: 0}
---
title: Damage from two blockers is one time for Kill-Suit Cultist
rules: ["510.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm], hand: [Death Ward]}
  - {name: Bob, battlefield: [Kill-Suit Cultist, Memnite, Grizzly Bears]}
script:
  - {cast: Death Ward, targets: [Craw Wurm]}
  - resolve: all
  - {attack: [Craw Wurm]}
  - {block: [{blocker: Memnite, attacker: Craw Wurm}, {blocker: Grizzly Bears, attacker: Craw Wurm}]}
  - {activate: Kill-Suit Cultist, targets: [Craw Wurm]}
  - resolve: all
  - {go_to: end_combat}
  - expect:
      - {card: Craw Wurm, damage: 0, tapped: true}
      - {player: Bob, battlefield: 0}
---
title: Flash Foliage's token blocks a flier that was unblocked
rules: ["509.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Serra Angel, Grizzly Bears]}
  - {name: Bob, hand: [Flash Foliage]}
script:
  - {attack: [Serra Angel]}
  - expect:
      - {cannot: {cast: Flash Foliage}}
  - {go_to: blockers}
  - expect:
      - {cannot: {cast: Flash Foliage, targets: [Grizzly Bears]}}
  - {cast: Flash Foliage, targets: [Serra Angel]}
  - resolve: all
  - {go_to: end_combat}
  - expect:
      - {player: Bob, life: 20, hand: 1, battlefield: 0}
      - {card: Serra Angel, damage: 1}
