# Losing and gaining abilities. Results are model-labelled, from the rules cited.
title: Darksteel Mutation on Serra Angel
rules: ["613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Darksteel Mutation]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Darksteel Mutation, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, pt: 0/1, types: [Artifact, Creature, Insect], not_types: [Angel], abilities: [indestructible], not_abilities: [flying]}]
---
title: Lignify on Tarmogoyf
rules: ["613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Lignify]}
  - {name: Bob, battlefield: [Tarmogoyf]}
script:
  - {cast: Lignify, targets: [Tarmogoyf]}
  - {resolve: all}
  - expect: [{card: Tarmogoyf, pt: 0/4, types: [Treefolk], not_types: [Lhurgoyf], abilities: none}]
---
title: Kenrith's Transformation on Ornithopter
rules: ["205.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Kenrith's Transformation]}
  - {name: Bob, battlefield: [Ornithopter]}
script:
  - {cast: Kenrith's Transformation, targets: [Ornithopter]}
  - {resolve: all}
  - expect: [{card: Ornithopter, pt: 3/3, colors: [G], types: [Elk], not_types: [Artifact, Thopter], abilities: none}]
---
title: Witness Protection on Serra Angel
rules: ["612.8"]
free_mana: true
players:
  - {name: Alice, hand: [Witness Protection]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Witness Protection, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, name: Legitimate Businessperson, pt: 1/1, colors: [G, W], abilities: none}]
---
title: Deep Freeze on Serra Angel
rules: ["613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Deep Freeze]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Deep Freeze, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, pt: 0/4, colors: [W, U], types: [Angel, Wall], abilities: [defender], not_abilities: [flying]}]
---
title: Imprisoned in the Moon on Steam Vents
rules: ["305.6", "613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Imprisoned in the Moon]}
  - {name: Bob, battlefield: [Steam Vents]}
script:
  - {cast: Imprisoned in the Moon, targets: [Steam Vents]}
  - {resolve: all}
  - expect: [{card: Steam Vents, types: [Island, Mountain], could_produce: [C]}]
---
title: Song of the Dryads on Serra Angel
rules: ["305.7"]
free_mana: true
players:
  - {name: Alice, hand: [Song of the Dryads]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Song of the Dryads, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, types: [Land, Forest], not_types: [Creature, Angel], colors: [], not_abilities: [flying], could_produce: [G]}]
---
title: Turn to Frog leaves counters and bonuses
rules: ["613.4b", "613.4c"]
free_mana: true
players:
  - {name: Alice, hand: [Turn to Frog]}
  - {name: Bob, battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}, Glorious Anthem]}
script:
  - {cast: Turn to Frog, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, pt: 3/3, colors: [U], types: [Frog], abilities: none}]
---
title: Ovinize on a lord ends its bonus
rules: ["613.1f", "613.6"]
free_mana: true
players:
  - {name: Alice, hand: [Ovinize]}
  - {name: Bob, battlefield: [Elvish Archdruid, Llanowar Elves]}
script:
  - {cast: Ovinize, targets: [Elvish Archdruid]}
  - {resolve: all}
  - expect: [{card: Llanowar Elves, pt: 1/1}]
---
title: Under Dress Down a creature enters with no counters and no trigger
rules: ["614.12", "603.6a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Dress Down], hand: [Spike Feeder, Elvish Visionary]}
  - {name: Bob}
script:
  - {cast: Spike Feeder}
  - {resolve: all}
  - {cast: Elvish Visionary}
  - {resolve: all}
  - expect:
      - {card: Spike Feeder, zone: graveyard}
      - {player: Alice, hand: 0}
---
title: Sudden Spoiling does not reach a creature that arrives later
rules: ["611.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Sudden Spoiling]}
  - {name: Bob, battlefield: [Serra Angel], hand: [Raise the Alarm]}
script:
  - {cast: Sudden Spoiling, targets: [Bob]}
  - {resolve: all}
  - {cast: Raise the Alarm}
  - {resolve: all}
  - expect:
      - {card: Serra Angel, pt: 0/2, abilities: none}
      - {token: true, pt: 1/1, count: 2}
---
title: Yixlid Jailer stops eternalize but not a dies trigger
rules: ["603.10a", "613.1f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Yixlid Jailer], hand: [Shock], graveyard: [Adorned Pouncer]}
  - {name: Bob, battlefield: [Doomed Traveler]}
script:
  - expect: [{cannot: {activate: Adorned Pouncer}}]
  - {cast: Shock, targets: [Doomed Traveler]}
  - {resolve: all}
  - expect: [{types: [Spirit], count: 1}]
---
title: A flying counter counts by its timestamp against Humility
rules: ["613.7c", "122.1b"]
free_mana: true
players:
  - {name: Alice, hand: [Humility], battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}
  - {name: Bob}
script:
  - expect: [{card: Grizzly Bears, abilities: [flying]}]
  - {cast: Humility}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, abilities: none}]
  - {effect: Put a flying counter on target creature., targets: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, abilities: [flying]}]
---
title: An Archetype beats a later gift of flying
rules: ["113.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [Archetype of Imagination]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Jump]}
script:
  - {cast: Jump, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, not_abilities: [flying]}]
---
title: Necrotic Ooze has the activated abilities of creature cards in graveyards
rules: ["613.1f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Necrotic Ooze]}
  - {name: Bob, graveyard: [Prodigal Pyromancer]}
script:
  - {activate: Necrotic Ooze, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 19}]
---
title: Gods Willing gives protection from the colour picked on resolution
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Gods Willing]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Gods Willing, targets: [Grizzly Bears]}
  - {resolve: all, choices: [red]}
  - expect: [{card: Grizzly Bears, abilities: [Protection from red]}]
---
title: Voice of All has protection from the colour chosen as it entered
rules: ["607.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Voice of All]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Voice of All}
  - {resolve: all, choices: [red]}
  - expect: [{cannot: {cast: Shock, targets: [Voice of All]}}]
---
title: A granted ability that names its granter means the Equipment
rules: ["201.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Blazing Torch, attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - {activate: Grizzly Bears, targets: [Bob]}
  - {resolve: all}
  - expect:
      - {card: Blazing Torch, zone: graveyard}
      - {card: Grizzly Bears, tapped: true}
      - {player: Bob, life: 18}
---
title: Odric shares each keyword that a creature has
rules: ["611.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Odric, Lunarch Marshal', Serra Angel]}
  - {name: Bob}
script:
  - {go_to: begin_combat}
  - {resolve: all}
  - expect: [{card: 'Odric, Lunarch Marshal', abilities: [flying, vigilance], not_abilities: [haste]}]
---
title: Anger works from the graveyard
rules: ["113.6b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mountain, Grizzly Bears], graveyard: [Anger]}
  - {name: Bob}
script:
  - expect: [{card: Grizzly Bears, abilities: [haste]}]
  - {move: Anger, to: exile}
  - expect: [{card: Grizzly Bears, abilities: none}]
---
title: Borrowed abilities stay when their lender leaves
rules: ["611.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Prodigal Pyromancer]}
  - {name: Bob}
script:
  - {effect: Target creature gains all activated abilities of another target creature until end of turn., targets: [Hill Giant, Prodigal Pyromancer]}
  - {move: Prodigal Pyromancer, to: exile}
  - expect: [{can: {activate: Hill Giant}}]
