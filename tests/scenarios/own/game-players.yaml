# Results are model-labelled, from the rules cited.
title: A player who can't lose does so once the effect is gone
rules: ["104.3b", "704.5a", "101.2"]
free_mana: true
players:
  - {name: Alice, life: 2, battlefield: [Platinum Angel]}
  - {name: Bob, hand: [Lightning Bolt, Shatter]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect:
      - {player: Alice, life: -1, lost: false}
  - {cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - expect:
      - {player: Bob, won: true}
---
title: A failed draw is forgotten after one check
rules: ["704.5b"]
free_mana: true
players:
  - {name: Alice, library: [], battlefield: [Platinum Angel], hand: [Divination]}
  - {name: Bob, hand: [Shatter]}
script:
  - cast: Divination
  - resolve: all
  - {cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - expect:
      - {player: Alice, lost: false}
---
title: A replaced draw wins the game
rules: ["104.2b"]
free_mana: true
players:
  - {name: Alice, library: [], battlefield: [Laboratory Maniac], hand: [Divination]}
  - {name: Bob}
script:
  - cast: Divination
  - resolve: all
  - expect:
      - {player: Alice, won: true}
---
title: A player who can't win neither wins nor loses by that draw
rules: ["104.2b", "101.2"]
free_mana: true
players:
  - {name: Alice, library: [], battlefield: [Laboratory Maniac], hand: [Divination]}
  - {name: Bob, battlefield: [Platinum Angel]}
script:
  - cast: Divination
  - resolve: all
  - expect:
      - {player: Alice, won: false, lost: false}
---
title: Both players lose at once
rules: ["104.4a"]
free_mana: true
players:
  - {name: Alice, life: 4, hand: [Flame Rift]}
  - {name: Bob, life: 4}
script:
  - cast: Flame Rift
  - resolve: all
  - expect:
      - {game: draw}
---
title: One replacement covers two reasons to lose
rules: ["704.7"]
free_mana: true
players:
  - {name: Alice, life: 1, library: [], battlefield: [Exquisite Archangel], hand: [Night's Whisper]}
  - {name: Bob}
script:
  - cast: Night's Whisper
  - resolve: all
  - expect:
      - {player: Alice, lost: false, life: 20, exile: 1}
---
title: Not losing for life leaves poison
rules: ["704.5c"]
free_mana: true
cards: [{name: Undying Pact, type: Enchantment, text: "You don't lose the game for having 0 or less life."}]
players:
  - {name: Alice, life: 0, counters: {poison: 9}, battlefield: [Undying Pact]}
  - {name: Bob}
script:
  - expect:
      - {player: Alice, lost: false}
  - effect: You get a poison counter.
  - expect:
      - {player: Alice, lost: true}
---
title: The newest world permanent stays
rules: ["704.5k"]
free_mana: true
players:
  - {name: Alice, hand: [Concordant Crossroads]}
  - {name: Bob, battlefield: [Gravity Sphere]}
script:
  - cast: Concordant Crossroads
  - resolve: all
  - expect:
      - {card: Gravity Sphere, zone: graveyard}
      - {card: Concordant Crossroads}
---
title: World permanents that come together all go
rules: ["704.5k"]
free_mana: true
players:
  - {name: Alice, graveyard: [Concordant Crossroads, Gravity Sphere], hand: [Replenish]}
  - {name: Bob}
script:
  - cast: Replenish
  - resolve: all
  - expect:
      - {player: Alice, battlefield: 0}
---
title: Only the newest Role of one player stays
rules: ["704.5z"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [2 Monstrous Rage]}
  - {name: Bob}
script:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {types: [Role], count: 1}
---
title: The legend rule returns when its exception leaves
rules: ["704.5j"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mirror Gallery, {card: "Isamaru, Hound of Konda", count: 2}], hand: [Shatter]}
  - {name: Bob}
script:
  - expect:
      - {types: [Dog], count: 2}
  - {cast: Shatter, targets: [Mirror Gallery]}
  - resolve: all
  - expect:
      - {types: [Dog], count: 1}
---
title: An Equipment that becomes a creature falls off
rules: ["704.5p"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [March of the Machines]}
  - {name: Bob}
script:
  - cast: March of the Machines
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 2/2}
---
title: The monarch draws, and combat damage takes the crown
rules: ["725.2"]
free_mana: true
players:
  - {name: Alice, hand: [Palace Sentinels]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - cast: Palace Sentinels
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Alice, hand: 1}
  - attack: [Serra Angel]
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {player: Bob, hand: 2}
---
title: The active player becomes the monarch when the monarch leaves
rules: ["725.4"]
free_mana: true
players:
  - {name: Alice, hand: [Shock]}
  - {name: Bob, life: 2, monarch: true}
  - {name: Carol}
script:
  - {cast: Shock, targets: [Bob]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Alice, hand: 1}
      - {player: Carol, hand: 1}
---
title: Day begins with daybound, and a turn without spells brings night
rules: ["702.145d", "731.2a", "731.2b", "702.145b"]
free_mana: true
players:
  - {name: Alice, hand: [2 Tavern Ruffian, Shock]}
  - {name: Bob}
script:
  - cast: Tavern Ruffian
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {name: Tavern Ruffian}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {name: Tavern Smasher}
  - cast: Tavern Ruffian
  - resolve: all
  - expect:
      - {name: Tavern Smasher, count: 2}
  - {cast: Shock, targets: [Bob]}
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {name: Tavern Ruffian, count: 2}
---
title: Nothing else transforms a daybound permanent
rules: ["702.145b"]
free_mana: true
day_night: day
players:
  - {name: Alice, battlefield: [Tavern Ruffian, Reckless Waif]}
  - {name: Bob}
script:
  - effect: Transform all Humans.
  - expect:
      - {name: Tavern Ruffian}
      - {name: Merciless Predator}
---
title: Day and night trigger only as one follows the other
rules: ["731.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Brimstone Vandal]}
  - {name: Bob}
script:
  - cast: Brimstone Vandal
  - resolve: all
  - expect:
      - {player: Bob, life: 20}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Bob, life: 19}
---
title: The city's blessing lasts after the permanents are gone
rules: ["702.131b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Skymarcher Aspirant, 8 Plains], hand: [Plains, Armageddon]}
  - {name: Bob}
script:
  - expect:
      - {card: Skymarcher Aspirant, not_abilities: [flying]}
  - play: Plains
  - cast: Armageddon
  - resolve: all
  - expect:
      - {card: Skymarcher Aspirant, abilities: [flying]}
---
title: A spell with ascend gives the blessing as it resolves
rules: ["702.131a"]
free_mana: true
players:
  - {name: Alice, battlefield: [10 Island], hand: [Secrets of the Golden City]}
  - {name: Bob}
script:
  - cast: Secrets of the Golden City
  - resolve: all
  - expect:
      - {player: Alice, hand: 3}
---
title: Speed rises once in each of its player's turns
rules: ["702.179d", "702.178a", "704.5aa"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gastal Raider], hand: [4 Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - {go_to: {turn: 3, step: main1}}
  - {cast: Shock, targets: [Bob]}
  - {go_to: {turn: 5, step: main1}}
  - expect:
      - {card: Gastal Raider, pt: 2/1}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Gastal Raider, pt: 3/2, abilities: [menace]}
---
title: Rad counters mill, and nonland cards cost life and counters
rules: ["728.1"]
free_mana: true
turn: {number: 3, step: draw}
players:
  - {name: Alice, counters: {rad: 3}, library: [Shock, Island, Shock, Island]}
  - {name: Bob}
script:
  - go_to: main1
  - resolve: all
  - expect:
      - {player: Alice, life: 18, graveyard: 3, counters: {rad: 1}}
---
title: An emblem works from the command zone after its planeswalker has gone
rules: ["114.4"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Gideon, Ally of Zendikar", Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: "Gideon, Ally of Zendikar", ability: "-4"}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 3/3}
      - {player: Alice, battlefield: 1}
---
title: Lines about decks and opening hands do nothing in play
rules: ["113.6n", "103.6", "702.124j"]
free_mana: true
players:
  - {name: Alice, hand: ["Lore Weaver"], library: ["Ley Weaver", Island], battlefield: [Leyline of Sanctity, Relentless Rats, "Zirda, the Dawnwaker"]}
  - {name: Bob}
script:
  - cast: "Lore Weaver"
  - {resolve: all, choices: [Alice]}
  - expect:
      - {card: "Ley Weaver", zone: hand}
