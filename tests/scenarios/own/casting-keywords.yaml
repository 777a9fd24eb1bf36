title: Flashback exiles the card even when it is bounced
rules: ["702.34a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Think Twice]}
  - {name: Bob, hand: [Remand]}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Remand, targets: [Think Twice]}
  - resolve: all
  - expect:
      - {card: Think Twice, zone: exile}
      - {player: Bob, hand: 1}
---
title: Snapcaster Mage grants flashback for the card's own cost
rules: ["702.34a"]
players:
  - {name: Alice, battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Snapcaster Mage, pay: [Island, Island]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
      - {card: Lightning Bolt, zone: exile}
      - {card: Mountain, tapped: true}
---
title: Kicker changes the effect
rules: ["702.33d"]
free_mana: true
players:
  - {name: Alice, hand: [2 Burst Lightning]}
  - {name: Bob}
script:
  - {cast: Burst Lightning, targets: [Bob], using: [kicker]}
  - {cast: Burst Lightning, targets: [Bob], using: []}
  - resolve: all
  - expect:
      - {player: Bob, life: 14}
---
title: A target that only the kicked spell has
rules: ["702.33g", "601.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Probe]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Probe, using: [], targets: [Bob]}}
      - {can: {cast: Probe, using: [kicker], targets: [Bob]}}
---
title: Multikicker counts each payment
rules: ["702.33c"]
players:
  - {name: Alice, battlefield: [6 Wastes], hand: [Everflowing Chalice]}
  - {name: Bob}
script:
  - {cast: Everflowing Chalice, using: [multikicker, multikicker]}
  - resolve: all
  - expect:
      - {card: Everflowing Chalice, counters: {charge: 2}}
      - {name: Wastes, tapped: true, count: 4}
---
title: Each of two kickers has its own trigger
rules: ["702.33f"]
free_mana: true
players:
  - {name: Alice, hand: [Thornscape Battlemage]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - {cast: Thornscape Battlemage, choices: [no, yes]}
  - resolve: all
  - expect:
      - {card: Sol Ring, zone: graveyard}
      - {triggered: Thornscape Battlemage, count: 1}
---
title: Buyback returns a spell that resolves, and not one that fizzles
rules: ["702.27a"]
free_mana: true
players:
  - {name: Alice, hand: [Capsize, Shock]}
  - {name: Bob, battlefield: [Grizzly Bears, Forest]}
script:
  - {cast: Capsize, targets: [Forest], using: [buyback]}
  - resolve: all
  - {cast: Capsize, targets: [Grizzly Bears], using: [buyback]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Capsize, zone: graveyard}
      - {card: Forest, zone: hand}
---
title: Cycling triggers, and typecycling searches
rules: ["702.29a", "702.29c", "702.29e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Drannith Stinger], hand: [Gempalm Incinerator, Ash Barrens], library: [Shock, Shock, Forest]}
  - {name: Bob}
script:
  - {activate: Gempalm Incinerator}
  - resolve: all
  - {activate: Ash Barrens, ability: Basic landcycling, choices: []}
  - {resolve: all, choices: [Forest]}
  - expect:
      - {player: Bob, life: 18}
      - {card: Forest, zone: hand}
      - {triggered: Gempalm Incinerator, count: 1}
---
title: Madness casts the discarded card from exile, or lets it go
rules: ["702.35a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wild Mongrel], hand: [Fiery Temper, Basking Rootwalla]}
  - {name: Bob}
script:
  - {activate: Wild Mongrel, choices: [Fiery Temper]}
  - expect:
      - {card: Fiery Temper, zone: exile}
  - {resolve: all, choices: [yes, Bob]}
  - {activate: Wild Mongrel}
  - {resolve: all, choices: [no]}
  - expect:
      - {player: Bob, life: 17}
      - {card: Basking Rootwalla, zone: graveyard}
---
title: A suspended creature is cast with haste when its last counter goes
rules: ["702.62a"]
players:
  - {name: Alice, battlefield: [Mountain], hand: [Keldon Halberdier]}
  - {name: Bob}
script:
  - {suspend: Keldon Halberdier}
  - {go_to: {turn: 9, step: main1}}
  - expect:
      - {card: Keldon Halberdier, abilities: [haste]}
---
title: A sorcery is suspended only when it could be cast
rules: ["702.62c"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, hand: [Rift Bolt]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {suspend: Rift Bolt}}
  - {go_to: main1}
  - {suspend: Rift Bolt}
  - {go_to: {turn: 3, step: main1}, choices: [yes, Bob]}
  - expect:
      - {player: Bob, life: 17}
---
title: A foretold card waits for a later turn
rules: ["702.143a"]
players:
  - {name: Alice, battlefield: [2 Island], hand: [Behold the Multiverse]}
  - {name: Bob}
script:
  - {foretell: Behold the Multiverse}
  - expect:
      - {card: Behold the Multiverse, zone: exile, face_down: true}
  - {effect: Untap all lands.}
  - expect:
      - {cannot: {cast: Behold the Multiverse}}
  - {go_to: {turn: 2, step: upkeep}}
  - {cast: Behold the Multiverse, by: Alice}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
---
title: A plotted card is cast for free, as a sorcery, on a later turn
rules: ["702.170d"]
players:
  - {name: Alice, battlefield: [2 Mountain], hand: [Slickshot Show-Off]}
  - {name: Bob}
script:
  - {plot: Slickshot Show-Off}
  - expect:
      - {cannot: {cast: Slickshot Show-Off}}
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {cannot: {cast: Slickshot Show-Off}}
  - {go_to: main1}
  - {cast: Slickshot Show-Off}
  - expect:
      - {name: Mountain, tapped: false, count: 2}
---
title: Evoke sacrifices, after the other trigger if so ordered
rules: ["702.74a"]
players:
  - {name: Alice, battlefield: [3 Island], hand: [Mulldrifter]}
  - {name: Bob}
script:
  - {cast: Mulldrifter, using: [evoke]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
      - {card: Mulldrifter, zone: graveyard}
---
title: Dash and blitz give haste, and end with the turn
rules: ["702.109a", "702.152a"]
free_mana: true
players:
  - {name: Alice, hand: [Mardu Scout, Riveteers Requisitioner]}
  - {name: Bob}
script:
  - {cast: Mardu Scout, using: [dash]}
  - resolve: all
  - {cast: Riveteers Requisitioner, using: [blitz]}
  - resolve: all
  - expect:
      - {abilities: [haste], count: 2}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Mardu Scout, zone: hand}
      - {card: Riveteers Requisitioner, zone: graveyard}
      - {player: Alice, hand: 2}
---
title: A warped creature is exiled, and cast again on a later turn
rules: ["702.185a"]
free_mana: true
players:
  - {name: Alice, hand: [Weftstalker Ardent]}
  - {name: Bob}
script:
  - {cast: Weftstalker Ardent, using: [warp]}
  - resolve: all
  - {go_to: end}
  - resolve: all
  - expect:
      - {card: Weftstalker Ardent, zone: exile}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {cannot: {cast: Weftstalker Ardent, using: [warp]}}
  - {cast: Weftstalker Ardent}
  - resolve: all
  - expect:
      - {card: Weftstalker Ardent}
---
title: A creature escapes with counters
rules: ["702.138c"]
free_mana: true
players:
  - {name: Alice, graveyard: [Phoenix of Ash, 3 Shock]}
  - {name: Bob}
script:
  - {cast: Phoenix of Ash}
  - resolve: all
  - expect:
      - {card: Phoenix of Ash, pt: 3/3}
      - {player: Alice, exile: 3}
---
title: Underworld Breach gives escape
rules: ["702.138a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Underworld Breach], graveyard: [Lightning Bolt, 4 Forest]}
  - {name: Bob}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, graveyard: 2}
      - {cannot: {cast: Lightning Bolt}}
---
title: Retrace and jump-start discard, and only the second exiles
rules: ["702.81a", "702.133a"]
free_mana: true
players:
  - {name: Alice, hand: [2 Forest], graveyard: [Flame Jab, Direct Current]}
  - {name: Bob}
script:
  - {cast: Flame Jab, targets: [Bob]}
  - resolve: all
  - {cast: Direct Current, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
      - {card: Flame Jab, zone: graveyard}
      - {card: Direct Current, zone: exile}
      - {cannot: {cast: Flame Jab}}
---
title: Mayhem needs the card to have been discarded this turn
rules: ["702.187b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wild Mongrel], hand: [Electro's Bolt], graveyard: [{card: Electro's Bolt, id: old}]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: old}}
  - {activate: Wild Mongrel}
  - resolve: all
  - {cast: Electro's Bolt, using: [mayhem], targets: [Wild Mongrel]}
  - expect:
      - {stack: 1}
---
title: Harmonize taps a creature for its power
rules: ["702.180a"]
players:
  - {name: Alice, battlefield: [Island, Craw Wurm], graveyard: [Unending Whisper]}
  - {name: Bob}
script:
  - {cast: Unending Whisper, choices: [Craw Wurm]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 1, exile: 1}
      - {card: Craw Wurm, tapped: true}
---
title: Emerge is reduced by the sacrificed creature's mana value
rules: ["702.119a"]
players:
  - {name: Alice, battlefield: [2 Island, Hill Giant], hand: [Wretched Gryff]}
  - {name: Bob}
script:
  - {cast: Wretched Gryff, using: [emerge]}
  - resolve: all
  - expect:
      - {card: Wretched Gryff}
      - {card: Hill Giant, zone: graveyard}
---
title: An offering pays colored mana too, at instant speed
rules: ["702.48a"]
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [4 Mountain, Goblin Piker], hand: [Patron of the Akki]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Patron of the Akki, using: []}}
  - {cast: Patron of the Akki, using: [offering]}
  - expect:
      - {card: Goblin Piker, zone: graveyard}
---
title: Surge and spectacle wait for their conditions
rules: ["702.117a", "702.137a"]
players:
  - {name: Alice, battlefield: [5 Mountain], hand: [Shock, Skewer the Critics, Reckless Bushwhacker]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Skewer the Critics, using: [spectacle]}}
      - {cannot: {cast: Reckless Bushwhacker, using: [surge]}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Skewer the Critics, using: [spectacle], targets: [Bob]}
  - resolve: all
  - {cast: Reckless Bushwhacker, using: [surge]}
  - resolve: all
  - expect:
      - {triggered: Reckless Bushwhacker, count: 1}
      - {name: Mountain, tapped: true, count: 4}
---
title: Prowl and freerunning need combat damage from the right creature
rules: ["702.76a", "702.173a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prickly Boggart], hand: [Morsel Theft, Eagle Vision]}
  - {name: Bob}
script:
  - {attack: [Prickly Boggart]}
  - {go_to: main2}
  - expect:
      - {cannot: {cast: Eagle Vision, using: [freerunning]}}
  - {cast: Morsel Theft, using: [prowl], targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2, life: 23}
---
title: An overloaded spell has no targets
rules: ["702.96b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite], hand: [Cyclonic Rift]}
  - {name: Bob, battlefield: [Gladecover Scout, Sol Ring, Forest]}
script:
  - {cast: Cyclonic Rift, using: [overload]}
  - resolve: all
  - expect:
      - {player: Bob, hand: 2}
      - {card: Memnite}
---
title: Awaken adds a target of its own
rules: ["702.113a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Swamp], hand: [Ruinous Path]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Ruinous Path, using: [awaken], targets: [Craw Wurm, Swamp]}
  - resolve: all
  - expect:
      - {card: Swamp, pt: 4/4, types: [Land, Elemental]}
      - {card: Craw Wurm, zone: graveyard}
---
title: Cleave removes the bracketed words
rules: ["702.148a"]
free_mana: true
players:
  - {name: Alice, hand: [Fierce Retribution]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - expect:
      - {cannot: {cast: Fierce Retribution, using: []}}
  - {cast: Fierce Retribution, using: [cleave], targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {card: Craw Wurm, zone: graveyard}
---
title: An impending permanent is no creature until its counters are gone
rules: ["702.176a"]
free_mana: true
players:
  - {name: Alice, hand: [Overlord of the Boilerbilges]}
  - {name: Bob}
script:
  - {cast: Overlord of the Boilerbilges, using: [impending]}
  - {resolve: all, choices: [Bob]}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Overlord of the Boilerbilges, not_types: [Creature], counters: {time: 3}}
---
title: Web-slinging returns a tapped creature
rules: ["702.188a"]
players:
  - {name: Alice, battlefield: [Plains, {card: Memnite, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  - {name: Bob}
script:
  - {cast: "Spider-Man, Web-Slinger", using: [web-slinging]}
  - expect:
      - {card: Memnite, zone: hand}
---
title: Rebound works only from hand
rules: ["702.88a"]
free_mana: true
players:
  - {name: Alice, hand: [Staggershock]}
  - {name: Bob}
script:
  - {cast: Staggershock, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Staggershock, zone: exile}
  - {go_to: {turn: 3, step: main1}, choices: [yes, Bob]}
  - expect:
      - {player: Bob, life: 16}
      - {card: Staggershock, zone: graveyard}
---
title: Only the first card drawn is a miracle
rules: ["702.94a"]
players:
  - {name: Alice, battlefield: [Mountain], library: [Thunderous Wrath, Thunderous Wrath]}
  - {name: Bob}
script:
  - {effect: Draw two cards., choices: [yes]}
  - expect:
      - {stack: 1}
  - {resolve: all, choices: [yes, Bob]}
  - expect:
      - {player: Bob, life: 15}
      - {player: Alice, hand: 1}
---
title: A spliced card stays in hand
rules: ["702.47a"]
free_mana: true
players:
  - {name: Alice, hand: [Lava Spike, Glacial Ray]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Lava Spike, using: [splice], targets: [Bob, Grizzly Bears]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17, graveyard: 1}
      - {card: Glacial Ray, zone: hand}
---
title: Replicate, casualty and conspire copy the spell
rules: ["702.56a", "702.153a", "702.78a"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Goblin Piker, Memnite], hand: [Pyromatics, Light 'Em Up, Burn Trail]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Pyromatics, using: [replicate, replicate], targets: [Bob]}
  - resolve: all
  - {cast: Burn Trail, using: [conspire], targets: [Bob]}
  - resolve: all
  - {cast: Light 'Em Up, using: [casualty], targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {player: Bob, life: 11, graveyard: 1}
      - {name: Goblin Piker, count: 1}
---
title: Gravestorm counts what died
rules: ["702.69a"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Memnite], hand: [Pyroclasm, Bitter Ordeal]}
  - {name: Bob}
script:
  - {cast: Pyroclasm}
  - resolve: all
  - {cast: Bitter Ordeal, targets: [Bob]}
  - {resolve: 1}
  - expect:
      - {stack: 3}
---
title: A gift is given before the rest of the spell
rules: ["702.174j"]
free_mana: true
players:
  - {name: Alice, hand: [Into the Flood Maw]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - expect:
      - {cannot: {cast: Into the Flood Maw, using: []}}
  - {cast: Into the Flood Maw, using: [gift], targets: [Sol Ring]}
  - resolve: all
  - expect:
      - {card: Sol Ring, zone: hand}
      - {name: Fish, controller: Bob, tapped: true}
---
title: A bargained spell does more
rules: ["702.166a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite], hand: [Stonesplitter Bolt]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Stonesplitter Bolt, x: 2, using: [bargain], targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
      - {card: Memnite, zone: graveyard}
---
title: Discover puts a card that is not cast into hand
rules: ["701.57a"]
free_mana: true
players:
  - {name: Alice, hand: [Geological Appraiser], library: [Forest, Craw Wurm, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Geological Appraiser}
  - {resolve: all, choices: [no]}
  - expect:
      - {card: Shock, zone: hand}
      - {player: Alice, library: 3, exile: 0}
---
title: Cipher casts a copy on combat damage
rules: ["702.99a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Last Thoughts]}
  - {name: Bob}
script:
  - {cast: Last Thoughts}
  - resolve: all
  - {attack: [Grizzly Bears]}
  - {go_to: main2}
  - expect:
      - {player: Alice, hand: 2}
      - {card: Last Thoughts, zone: exile}
---
title: An airbent card is cast for two
rules: ["701.65a"]
players:
  - {name: Alice, battlefield: [3 Plains], hand: [Airbending Lesson]}
  - {name: Bob, battlefield: [Craw Wurm, 2 Wastes]}
script:
  - {cast: Airbending Lesson, targets: [Craw Wurm]}
  - resolve: all
  - {go_to: {turn: 2, step: main1}}
  - {cast: Craw Wurm, by: Bob}
  - expect:
      - {name: Wastes, tapped: true, count: 2}
---
title: Waterbending taps artifacts and creatures
rules: ["701.67a"]
players:
  - {name: Alice, battlefield: [Flexible Waterbender, 2 Memnite]}
  - {name: Bob}
script:
  - {activate: Flexible Waterbender}
  - expect:
      - {tapped: true, count: 3}
---
title: Transmute and reinforce work from hand
rules: ["702.53a", "702.77a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Memnite], hand: [Muddle the Mixture, Burrenton Bombardier], library: [Shock, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Muddle the Mixture}
  - {resolve: all, choices: [Grizzly Bears]}
  - {activate: Burrenton Bombardier, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: hand}
      - {card: Memnite, pt: 3/3}
---
title: Boast needs an attack, and is once a turn
rules: ["702.142a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Fearless Pup]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Fearless Pup}}
  - {attack: [Fearless Pup]}
  - {activate: Fearless Pup}
  - expect:
      - {cannot: {activate: Fearless Pup}}
---
title: Exhaust is once for each object
rules: ["702.177a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prowcatcher Specialist], hand: [Cloudshift]}
  - {name: Bob}
script:
  - {activate: Prowcatcher Specialist}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {cannot: {activate: Prowcatcher Specialist}}
  - {cast: Cloudshift, targets: [Prowcatcher Specialist]}
  - resolve: all
  - expect:
      - {can: {activate: Prowcatcher Specialist}}
---
title: Forecast works from hand in its owner's upkeep
rules: ["702.57b"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, battlefield: [Memnite], hand: [Steeling Stance]}
  - {name: Bob}
script:
  - {activate: Steeling Stance, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 2/2}
      - {card: Steeling Stance, zone: hand}
      - {cannot: {activate: Steeling Stance}}
---
title: Ward may ask for life, and counters abilities too
rules: ["702.21a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer], hand: [Shock]}
  - {name: Bob, battlefield: [Sedgemoor Witch]}
script:
  - {activate: Prodigal Pyromancer, targets: [Sedgemoor Witch]}
  - {resolve: all, choices: [no]}
  - expect:
      - {card: Sedgemoor Witch, damage: 0}
  - {cast: Shock, targets: [Sedgemoor Witch]}
  - {resolve: all, choices: [yes]}
  - expect:
      - {player: Alice, life: 17}
      - {card: Sedgemoor Witch, zone: graveyard}
---
title: Hexproof from a color stops only that color
rules: ["702.11d"]
free_mana: true
players:
  - {name: Alice, hand: [Doom Blade, Shock]}
  - {name: Bob, battlefield: [Knight of Grace]}
script:
  - expect:
      - {cannot: {cast: Doom Blade}}
      - {can: {cast: Shock, targets: [Knight of Grace]}}
---
title: Split second stops spells and abilities, but not mana
rules: ["702.61a", "702.61b"]
free_mana: true
players:
  - {name: Alice, hand: [Krosan Grip]}
  - {name: Bob, battlefield: [Icy Manipulator, Island], hand: [Counterspell]}
script:
  - {cast: Krosan Grip, targets: [Icy Manipulator]}
  - expect:
      - {cannot: {cast: Counterspell}}
      - {cannot: {activate: Icy Manipulator}}
      - {can: {activate: Island}}
---
title: Undaunted counts opponents
rules: ["702.125a"]
players:
  - {name: Alice, battlefield: [5 Plains], hand: [Sublime Exhalation]}
  - {name: Bob}
  - {name: Carol, life: 20}
script:
  - expect:
      - {can: {cast: Sublime Exhalation}}
