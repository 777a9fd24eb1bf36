title: Cycling a card triggers a "cycle or discard" ability once
rules: ["702.29d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Horror of the Broken Lands], hand: [Street Wraith]}
  - {name: Bob}
script:
  - {activate: Street Wraith}
  - resolve: all
  - expect:
      - {card: Horror of the Broken Lands, pt: 6/5}
---
title: Cards that delve exiles are exiled with the permanent
rules: ["607.2q"]
players:
  - {name: Alice, battlefield: [2 Island], hand: [Murktide Regent], graveyard: [3 Shock, 2 Forest]}
  - {name: Bob}
script:
  - {cast: Murktide Regent}
  - resolve: all
  - expect:
      - {card: Murktide Regent, pt: 6/6}
---
title: Another effect's alternative cost is not the spell's own
rules: ["607.2i"]
players:
  - {name: Alice, battlefield: [Omniscience], hand: [Baleful Mastery]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Baleful Mastery, targets: [Grizzly Bears], using: [alternative], choices: [{apply: Omniscience}]}
  - resolve: all
  - expect:
      - {player: Bob, hand: 0, exile: 1}
---
title: A spell's own alternative cost is remembered
rules: ["607.2i"]
players:
  - {name: Alice, battlefield: [2 Swamp], hand: [Baleful Mastery]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Baleful Mastery, targets: [Grizzly Bears], using: [alternative]}
  - resolve: all
  - expect:
      - {player: Bob, hand: 1, exile: 1}
---
title: A triggered mana ability helps to pay during a resolution
rules: ["605.4a", "608.2g"]
players:
  - {name: Alice, battlefield: [Forest, {card: Wild Growth, attached_to: Forest}, "Chandra, Torch of Defiance"], library: [Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: "Chandra, Torch of Defiance", ability: 1}
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: Grizzly Bears}
      - {player: Bob, life: 20}
---
title: The spell that a card would be decides whether it may be cast
rules: ["601.3e"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Galvanoth], library: [Lightning Bolt, 3 Forest]}
  - {name: Bob}
script:
  - {go_to: main1, choices: [yes, yes, Bob]}
  - expect:
      - {player: Bob, life: 17}
---
title: Cards stay castable while they remain exiled
rules: ["400.7"]
free_mana: true
players:
  - {name: Alice, hand: [Shadow of the Enemy]}
  - {name: Bob, graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Shadow of the Enemy, targets: [Bob]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alice}
  - resolve: all
  - {cast: Hill Giant, by: Alice}
  - resolve: all
  - expect:
      - {types: [Creature], controller: Alice, count: 2}
---
title: A copy of a kicked spell is kicked, but no mana was spent on it
rules: ["707.10"]
players:
  - {name: Alice, battlefield: [7 Mountain], hand: [Burst Lightning, Reverberate]}
  - {name: Bob}
script:
  - {cast: Burst Lightning, using: [kicker], targets: [Bob]}
  - {cast: Reverberate, targets: [Burst Lightning]}
  - resolve: all
  - expect:
      - {player: Bob, life: 12}
---
title: A blinked creature was not evoked
rules: ["400.7", "702.74a"]
free_mana: true
players:
  - {name: Alice, hand: [Mulldrifter, Cloudshift]}
  - {name: Bob}
script:
  - {cast: Mulldrifter, using: [evoke]}
  - {resolve: 1}
  - {cast: Cloudshift, targets: [Mulldrifter]}
  - resolve: all
  - expect:
      - {card: Mulldrifter}
      - {player: Alice, hand: 4}
---
title: An expensive X spell with many targets is refused at once
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [Mountain, 12 Memnite], hand: [Rolling Thunder]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Rolling Thunder}}
---
title: A creature that was cast from the graveyard was not cast from hand
rules: ["601.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite, "Karador, Ghost Chieftain"], graveyard: [Furnace Dragon]}
  - {name: Bob}
script:
  - {cast: Furnace Dragon}
  - resolve: all
  - expect:
      - {card: Memnite}
      - {triggered: Furnace Dragon, count: 0}
---
title: Adamant and hybrid spells see which mana was spent
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [Wastes, 3 Mountain], hand: [Slaying Fire]}
  - {name: Bob}
script:
  - {cast: Slaying Fire, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 16}
---
title: A copy of a blitzed spell is blitzed too
rules: ["707.10", "702.152a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Lithoform Engine], hand: [Mayhem Patrol]}
  - {name: Bob}
script:
  - {cast: Mayhem Patrol, using: [blitz]}
  - {activate: Lithoform Engine, ability: 3, targets: [Mayhem Patrol]}
  - resolve: all
  - expect:
      - {name: Mayhem Patrol, abilities: [haste], count: 2}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {name: Mayhem Patrol, count: 0}
      - {player: Alice, hand: 2}
