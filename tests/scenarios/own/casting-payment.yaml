title: A signet is fed by a land
rules: ["601.2g", "605.3a"]
players:
  - {name: Alice, battlefield: [Forest, Izzet Signet], hand: [Goblin Electromancer, Grizzly Bears]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Grizzly Bears}}
  - {cast: Goblin Electromancer}
  - expect:
      - {player: Alice, mana: ""}
      - {card: Izzet Signet, tapped: true}
---
title: Signets can't start without a first mana
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Izzet Signet, Boros Signet], hand: [Shock]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Shock}}
---
title: Filter lands and signets are chained in the order that works
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Sunken Ruins, Cascade Bluffs, Mountain, Orzhov Signet], hand: [Phyrexian Arena, Phyrexian Obliterator]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Phyrexian Obliterator}}
      - {can: {cast: Phyrexian Arena}}
  - {cast: Phyrexian Arena}
  - expect:
      - {card: Phyrexian Arena, zone: stack}
---
title: A filter can be used again and again
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [3 Wastes, Bog Initiate], hand: [Necropotence]}
  - {name: Bob}
script:
  - {cast: Necropotence}
  - expect:
      - {name: Wastes, tapped: true, count: 3}
---
title: Generic mana is paid with what the rest of the hand does not need
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Island, Mountain, Island, Mountain], hand: [Lightning Strike, Counterspell]}
  - {name: Bob}
script:
  - {cast: Lightning Strike, targets: [Bob]}
  - expect:
      - {can: {cast: Counterspell, targets: [Lightning Strike]}}
---
title: Treasures and painful sources come last
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Lotus Petal, Shivan Reef, Mountain], hand: [2 Shock, Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - expect:
      - {player: Alice, life: 20}
      - {card: Lotus Petal}
  - {cast: Shock, targets: [Bob]}
  - expect:
      - {player: Alice, life: 19}
      - {card: Lotus Petal}
  - {cast: Lightning Bolt, targets: [Bob]}
  - expect:
      - {card: Lotus Petal, zone: graveyard}
---
title: An altar is used as often as it takes, after a creature is tapped for mana
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Ashnod's Altar, 2 Llanowar Elves, Memnite], hand: [Ulamog's Crusher, Darksteel Colossus]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Darksteel Colossus}}
  - {cast: Ulamog's Crusher}
  - expect:
      - {player: Alice, graveyard: 3}
---
title: The Drum taps the creature that makes no mana
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Llanowar Elves, Springleaf Drum, Memnite], hand: [Watchwolf]}
  - {name: Bob}
script:
  - {cast: Watchwolf}
  - expect:
      - {tapped: true, count: 3}
---
title: One creature can't both make mana and be tapped for the Drum
rules: ["118.3"]
players:
  - {name: Alice, battlefield: [Llanowar Elves, Springleaf Drum], hand: [Watchwolf]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Watchwolf}}
---
title: What must be sacrificed for the spell can't be sacrificed for its mana
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [Lotus Petal, Mountain], hand: [Shrapnel Blast]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Shrapnel Blast}}
---
title: Triggers and replacements count toward a payment
rules: ["605.4a", "106.12b"]
players:
  - {name: Alice, battlefield: [Mana Flare, Mana Reflection, 2 Forest], hand: [Craw Wurm, Pelakka Wurm]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Pelakka Wurm}}
  - {cast: Craw Wurm}
  - expect:
      - {player: Alice, mana: ""}
---
title: A card in hand can make mana
rules: ["605.3a"]
players:
  - {name: Alice, hand: [Simian Spirit Guide, Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - expect:
      - {card: Simian Spirit Guide, zone: exile}
---
title: Lion's Eye Diamond can't be activated in a payment
rules: ["602.5e"]
players:
  - {name: Alice, battlefield: [Lion's Eye Diamond], hand: [Shock]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Shock}}
      - {can: {activate: Lion's Eye Diamond}}
---
title: Hybrid symbols take either half
rules: ["107.4e"]
players:
  - {name: Alice, battlefield: [Forest, Plains, 2 Wastes, Island], hand: [Kitchen Finks, Spectral Procession, Boros Reckoner]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Kitchen Finks}}
      - {cannot: {cast: Boros Reckoner}}
  - {cast: Spectral Procession}
  - expect:
      - {tapped: true, count: 5}
---
title: Phyrexian mana is paid with life where mana is short, or by choice
rules: ["107.4f"]
players:
  - {name: Alice, battlefield: [Swamp, Wastes, Mountain], hand: [Dismember, Gut Shot]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Gut Shot, targets: [Bob], choices: [yes]}
  - expect:
      - {player: Alice, life: 18}
      - {card: Mountain, tapped: false}
  - {cast: Dismember, targets: [Craw Wurm]}
  - expect:
      - {player: Alice, life: 16}
---
title: A player with 1 life can't pay for a Phyrexian symbol with life
rules: ["119.4"]
players:
  - {name: Alice, life: 1, hand: [Gut Shot]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Gut Shot}}
---
title: Trinisphere does not count life as mana
rules: ["601.2f", "107.4f"]
players:
  - {name: Alice, battlefield: [3 Wastes, Trinisphere], hand: [Gut Shot]}
  - {name: Bob}
script:
  - {cast: Gut Shot, targets: [Bob]}
  - expect:
      - {player: Alice, life: 18}
      - {name: Wastes, tapped: true, count: 3}
---
title: Snow mana comes from snow sources, and colorless is not generic
rules: ["107.4h", "107.4c"]
players:
  - {name: Alice, battlefield: [Forest], hand: [Arcum's Astrolabe, Snow-Covered Island, Spatial Contortion]}
  - {name: Bob, battlefield: [Memnite]}
script:
  - expect:
      - {cannot: {cast: Arcum's Astrolabe}}
  - {play: Snow-Covered Island}
  - expect:
      - {can: {cast: Arcum's Astrolabe}}
      - {cannot: {cast: Spatial Contortion}}
---
title: A compleated planeswalker enters with less loyalty
rules: ["702.150a"]
players:
  - {name: Alice, battlefield: [2 Forest, 2 Island], hand: ["Tamiyo, Compleated Sage"]}
  - {name: Bob}
script:
  - {cast: "Tamiyo, Compleated Sage"}
  - resolve: all
  - expect:
      - {player: Alice, life: 18}
      - {card: "Tamiyo, Compleated Sage", counters: {loyalty: 3}}
---
title: Convoke taps creatures for what lands can't pay, summoning sick or not
rules: ["702.51a"]
players:
  - {name: Alice, battlefield: [2 Mountain, {card: Goblin Piker, summoning_sick: true}, Memnite], hand: [Stoke the Flames]}
  - {name: Bob}
script:
  - {cast: Stoke the Flames, targets: [Bob]}
  - expect:
      - {tapped: true, count: 4}
---
title: Named creatures convoke first, and pay only for their own colors
rules: ["702.51a"]
players:
  - {name: Alice, battlefield: [4 Mountain, 2 Memnite, Grizzly Bears], hand: [Stoke the Flames]}
  - {name: Bob}
script:
  - {cast: Stoke the Flames, targets: [Bob], pay: [Memnite, Memnite]}
  - expect:
      - {name: Mountain, tapped: true, count: 2}
      - {name: Memnite, tapped: true, count: 2}
---
title: Delve and improvise pay only for generic mana
rules: ["702.66a", "702.126a"]
players:
  - {name: Alice, battlefield: [Swamp, 3 Memnite, Island], hand: [Gurmag Angler, Reverse Engineer], graveyard: [7 Shock]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Reverse Engineer}}
  - {cast: Gurmag Angler}
  - expect:
      - {player: Alice, graveyard: 2, exile: 5}
---
title: Affinity reduces only generic mana
rules: ["702.41a", "118.7a"]
players:
  - {name: Alice, battlefield: [6 Memnite], hand: [Thoughtcast, Frogmite]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Thoughtcast}}
      - {can: {cast: Frogmite}}
---
title: Increases apply before reductions
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [Mountain, Goblin Electromancer], hand: [Shock, Lightning Strike]}
  - {name: Bob, battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - expect:
      - {can: {cast: Shock}}
      - {cannot: {cast: Lightning Strike}}
---
title: A colored reduction may be limited to colored mana
rules: ["118.7b"]
players:
  - {name: Alice, battlefield: [Edgewalker], hand: [Soul Warden, Cleric of the Forward Order]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Soul Warden}}
      - {cannot: {cast: Cleric of the Forward Order}}
---
title: Training Grounds leaves one mana
rules: ["118.7"]
players:
  - {name: Alice, battlefield: [Training Grounds, Azure Mage, Skyshroud Troll, Island, Wastes]}
  - {name: Bob}
script:
  - {activate: Azure Mage}
  - expect:
      - {tapped: true, count: 2}
---
title: A cost depends on the target
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [2 Plains], hand: [Ajani's Response, Seized from Slumber]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
script:
  - expect:
      - {cannot: {cast: Seized from Slumber, targets: [Hill Giant]}}
      - {can: {cast: Seized from Slumber, targets: [Grizzly Bears]}}
---
title: Strive charges for each further target
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [4 Plains, 2 Memnite, Ornithopter], hand: [Ajani's Presence]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Ajani's Presence, targets: [Memnite, Memnite, Ornithopter]}}
      - {can: {cast: Ajani's Presence, targets: [Memnite, Memnite]}}
---
title: Damping Sphere taxes each later spell
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [3 Mountain], hand: [Damping Sphere, Shock, Memnite]}
  - {name: Bob}
script:
  - {cast: Damping Sphere}
  - resolve: all
  - expect:
      - {cannot: {cast: Shock}}
  - {cast: Memnite}
  - expect:
      - {name: Mountain, tapped: true, count: 3}
---
title: Converge counts the colors that were spent
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [2 Swamp, Island, Forest], hand: [Painful Truths]}
  - {name: Bob}
script:
  - {cast: Painful Truths}
  - resolve: all
  - expect:
      - {player: Alice, life: 17, hand: 3}
---
title: With free mana the colors are asked only where they matter
rules: ["601.2h"]
free_mana: true
players:
  - {name: Alice, hand: [Painful Truths]}
  - {name: Bob}
script:
  - {cast: Painful Truths, choices: ["{G}", "{B}"]}
  - resolve: all
  - expect:
      - {player: Alice, life: 18, hand: 2}
---
title: Only black mana can be spent on the X of Consume Spirit
rules: ["107.3a"]
players:
  - {name: Alice, battlefield: [3 Swamp, 3 Forest], hand: [Consume Spirit]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Consume Spirit, x: 3}}
      - {can: {cast: Consume Spirit, x: 2}}
---
title: Mycosynth Lattice lets mana be spent as any color
rules: ["609.4b"]
players:
  - {name: Alice, battlefield: [Mycosynth Lattice, 2 Wastes], hand: [Watchwolf]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Watchwolf}}
---
title: Another player assists with generic mana
rules: ["702.132a"]
players:
  - {name: Alice, battlefield: [Island], hand: [Huddle Up]}
  - {name: Bob, battlefield: [2 Forest]}
script:
  - {cast: Huddle Up, using: [assist], targets: [Alice, Bob], choices: [{by: Bob, answer: 2}]}
  - expect:
      - {name: Forest, tapped: true, count: 2}
---
title: One of two additional costs is paid
rules: ["118.8"]
players:
  - {name: Alice, battlefield: [5 Swamp], hand: [Spark Harvest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Spark Harvest, targets: [Grizzly Bears]}
  - expect:
      - {name: Swamp, tapped: true, count: 5}
---
title: Fling uses the power of what was sacrificed
rules: ["118.8", "608.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm], hand: [Fling]}
  - {name: Bob}
script:
  - {cast: Fling, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 14}
---
title: Force of Will is cast for its alternative cost, and is still taxed
rules: ["118.9", "118.9d"]
players:
  - {name: Alice, battlefield: [Mountain, Wastes], hand: [Shock]}
  - {name: Bob, battlefield: [Sphere of Resistance, Wastes], hand: [Force of Will, Opt]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Force of Will, using: [alternative], targets: [Shock]}
  - resolve: all
  - expect:
      - {player: Bob, life: 19, exile: 1}
      - {card: Wastes, controller: Bob, tapped: true}
---
title: A spell with no mana cost needs an alternative cost
rules: ["118.6", "118.6a"]
free_mana: true
players:
  - {name: Alice, hand: [Ancestral Vision, Omniscience]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Ancestral Vision}}
  - {cast: Omniscience}
  - resolve: all
  - expect:
      - {can: {cast: Ancestral Vision}}
---
title: X is 0 for a spell that is cast without paying its mana cost
rules: ["107.3b"]
players:
  - {name: Alice, battlefield: [Omniscience], hand: [Blaze]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Blaze, x: 3, using: [alternative]}}
      - {can: {cast: Blaze, using: [alternative]}}
---
title: A chosen number of payments is that many
rules: ["118.12"]
players:
  - {name: Alice, battlefield: [8 Plains], hand: [Intrepid Adversary]}
  - {name: Bob}
script:
  - {cast: Intrepid Adversary}
  - {resolve: all, choices: [yes, 2]}
  - expect:
      - {card: Intrepid Adversary, counters: {valor: 2}}
      - {name: Plains, tapped: true, count: 6}
