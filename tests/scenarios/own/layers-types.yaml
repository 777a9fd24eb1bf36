# Types, colours, sizes and text. Results are model-labelled, from the rules cited.
title: Living Plane keeps a land's other types and supertypes
rules: ["205.1b", "205.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Living Plane, Darksteel Citadel, Karakas]}
  - {name: Bob}
script:
  - expect:
      - {card: Darksteel Citadel, types: [Artifact, Land, Creature], pt: 1/1}
      - {card: Karakas, types: [Legendary, Land, Creature]}
---
title: Becoming an artifact creature keeps the other card types
rules: ["205.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bident of Thassa, March of the Machines]}
  - {name: Bob}
script:
  - expect: [{card: Bident of Thassa, types: [Artifact, Enchantment, Creature], pt: 4/4}]
---
title: Noncreature artifacts are still sized once they are creatures
rules: ["613.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sol Ring, Ornithopter]}
  - {name: Bob}
script:
  - {effect: All noncreature artifacts become 2/2 artifact creatures until end of turn.}
  - expect:
      - {card: Sol Ring, pt: 2/2}
      - {card: Ornithopter, pt: 0/2}
---
title: Mutavault is every creature type and still a land
rules: ["205.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mutavault, Elvish Archdruid]}
  - {name: Bob}
script:
  - {activate: Mutavault, ability: '{1}'}
  - {resolve: all}
  - expect: [{card: Mutavault, pt: 3/3, types: [Land, Elf, Goblin]}]
---
title: A changeling is every creature type in every zone, and under Humility
rules: ["604.3", "702.73a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Humility, Woodland Changeling], hand: [Universal Automaton]}
  - {name: Bob}
script:
  - expect:
      - {card: Woodland Changeling, types: [Goblin], abilities: none}
      - {card: Universal Automaton, zone: hand, types: [Elf]}
---
title: Devoid gives way to a later colour
rules: ["613.3", "702.114a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Culling Drone], hand: [Chaoslace]}
  - {name: Bob}
script:
  - expect: [{card: Culling Drone, colors: []}]
  - {cast: Chaoslace, targets: [Culling Drone]}
  - {resolve: all}
  - expect: [{card: Culling Drone, colors: [R]}]
---
title: Spreading Seas takes a land's text but not an ability that it was granted
rules: ["305.7"]
free_mana: true
players:
  - {name: Alice, hand: [Spreading Seas]}
  - {name: Bob, battlefield: [Karakas, Chromatic Lantern]}
script:
  - {cast: Spreading Seas, targets: [Karakas]}
  - {resolve: all}
  - expect: [{card: Karakas, types: [Legendary, Island], not_abilities: ['{T}: Return'], could_produce: [W, U, B, R, G]}]
---
title: Convincing Mirage makes a land the chosen type
rules: ["305.7", "607.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Convincing Mirage]}
  - {name: Bob, battlefield: [Forest]}
script:
  - {cast: Convincing Mirage, targets: [Forest]}
  - {resolve: all, choices: [Swamp]}
  - expect: [{card: Forest, types: [Basic, Swamp], not_types: [Forest], could_produce: [B]}]
---
title: Painter's Servant colours cards in every zone
rules: ["613.1e"]
free_mana: true
players:
  - {name: Alice, hand: [Painter's Servant, Shock], battlefield: [Forest]}
  - {name: Bob}
script:
  - {cast: Painter's Servant}
  - {resolve: all, choices: [blue]}
  - expect:
      - {card: Shock, zone: hand, colors: [U, R]}
      - {card: Forest, colors: [U]}
---
title: Wild Mongrel's bonus and colour apply in their own layers
rules: ["613.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wild Mongrel, Honor of the Pure], hand: [Shock]}
  - {name: Bob}
script:
  - {activate: Wild Mongrel}
  - {resolve: all, choices: [white]}
  - expect: [{card: Wild Mongrel, pt: 4/4, colors: [W]}]
---
title: A creature made white by an Aura gets the bonus for white creatures
rules: ["613.9"]
cards: [{name: Whitewash, cost: '{W}', type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature is white."}]
free_mana: true
players:
  - {name: Alice, battlefield: [Crusade, Grizzly Bears, {card: Whitewash, attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - expect: [{card: Grizzly Bears, pt: 3/3}]
---
title: A creature enters with its bonus already on
rules: ["611.3c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Garruk's Packleader, Glorious Anthem], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Grizzly Bears}
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, hand: 1}]
---
title: Rise from the Grave's creature enters as a Zombie
rules: ["611.2e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wayward Servant], hand: [Rise from the Grave], graveyard: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Rise from the Grave, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, types: [Bear, Zombie], colors: [B, G]}
      - {player: Bob, life: 19}
---
title: A switch outlasts the bonus under it
rules: ["613.4d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maritime Guard, Castle], hand: [Twisted Image]}
  - {name: Bob}
script:
  - {cast: Twisted Image, targets: [Maritime Guard]}
  - {resolve: all}
  - expect: [{card: Maritime Guard, pt: 5/1}]
  - {move: Castle, to: graveyard}
  - expect: [{card: Maritime Guard, pt: 3/1}]
---
title: Two switches cancel
rules: ["613.4d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maritime Guard], hand: [2 Twisted Image]}
  - {name: Bob}
script:
  - {effect: Target creature gets +0/+1 until end of turn., targets: [Maritime Guard]}
  - {cast: Twisted Image, targets: [Maritime Guard]}
  - {resolve: all}
  - {cast: Twisted Image, targets: [Maritime Guard]}
  - {resolve: all}
  - expect: [{card: Maritime Guard, pt: 1/4}]
---
title: Lost Order of Jarkeld is 1/1 where no player was chosen
rules: ["208.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Lost Order of Jarkeld]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
script:
  - expect: [{card: Lost Order of Jarkeld, zone: hand, pt: 1/1}]
  - {cast: Lost Order of Jarkeld}
  - {resolve: all}
  - expect: [{card: Lost Order of Jarkeld, pt: 3/3}]
---
title: A bonus waits on a Vehicle until it is a creature
rules: ["208.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Smuggler's Copter, Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: Target artifact gets +1/+1 until end of turn., targets: [Smuggler's Copter]}
  - {activate: Smuggler's Copter}
  - {resolve: all}
  - expect: [{card: Smuggler's Copter, pt: 4/4}]
---
title: Doubling power is a bonus fixed on resolution
rules: ["701.10b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Unleash Fury, Giant Growth]}
  - {name: Bob}
script:
  - {cast: Unleash Fury, targets: [Hill Giant]}
  - {resolve: all}
  - {cast: Giant Growth, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 9/6}]
---
title: Artificial Evolution changes a lord's text and type line
rules: ["612.1", "612.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Elvish Archdruid, Grizzly Bears, Llanowar Elves], hand: [Artificial Evolution]}
  - {name: Bob}
script:
  - {cast: Artificial Evolution, targets: [Elvish Archdruid]}
  - {resolve: all, choices: [Elf, Bear]}
  - expect:
      - {card: Elvish Archdruid, name: Elvish Archdruid, types: [Bear], not_types: [Elf]}
      - {card: Grizzly Bears, pt: 3/3}
      - {card: Llanowar Elves, pt: 1/1}
---
title: Artificial Evolution changes the tokens that a spell makes
rules: ["612.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Raise the Alarm, Artificial Evolution]}
  - {name: Bob}
script:
  - {cast: Raise the Alarm}
  - {cast: Artificial Evolution, targets: [Raise the Alarm]}
  - {resolve: all, choices: [Soldier, Goblin]}
  - expect: [{name: Goblin Token, count: 2}]
---
title: Magical Hack turns a Forest into an Island
rules: ["612.1", "305.6"]
free_mana: true
players:
  - {name: Alice, hand: [Magical Hack], battlefield: [Forest]}
  - {name: Bob}
script:
  - {cast: Magical Hack, targets: [Forest]}
  - {resolve: all, choices: [Forest, Island]}
  - expect: [{card: Forest, name: Forest, could_produce: [U]}]
---
title: Mind Bend changes landwalk, but not an ability that was granted
rules: ["612.3"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Bend]}
  - {name: Bob, battlefield: [Bog Wraith]}
script:
  - {effect: Target creature gains swampwalk until end of turn., targets: [Bog Wraith]}
  - {cast: Mind Bend, targets: [Bog Wraith]}
  - {resolve: all, choices: [Swamp, Island]}
  - expect: [{card: Bog Wraith, abilities: [Islandwalk, Swampwalk]}]
---
title: Sleight of Mind makes a spell's target illegal
rules: ["612.2", "608.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Sleight of Mind], battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Doom Blade]}
script:
  - {cast: Doom Blade, targets: [Grizzly Bears]}
  - {cast: Sleight of Mind, targets: [Doom Blade]}
  - {resolve: all, choices: [black, green]}
  - expect: [{card: Grizzly Bears}]
---
title: Life and Limb and Conspiracy depend on each other, so timestamps decide
rules: ["613.8b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Life and Limb, {card: Conspiracy, choices: [Saproling]}, Forest, Grizzly Bears]}
  - {name: Bob}
script:
  - expect:
      - {card: Forest, types: [Creature, Saproling], pt: 1/1}
      - {card: Grizzly Bears, types: [Saproling], not_types: [Land], pt: 2/2}
---
title: With no Forest there is no loop, and Life and Limb waits for Conspiracy
rules: ["613.8a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Life and Limb, {card: Conspiracy, choices: [Saproling]}, Grizzly Bears]}
  - {name: Bob}
script:
  - expect: [{card: Grizzly Bears, types: [Land, Forest], pt: 1/1}]
---
title: Shaper Parasite's bonus is picked on resolution
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Shaper Parasite, face_down: true}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {turn_face_up: Shaper Parasite, choices: [Hill Giant]}
  - {resolve: all, choices: ['-2/+2']}
  - expect: [{card: Hill Giant, pt: 1/5}]
---
title: Blood Sun leaves only mana abilities
rules: ["613.1f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Blood Sun, Karakas]}
  - {name: Bob}
script:
  - expect: [{card: Karakas, abilities: ['{T}: Add'], not_abilities: ['{T}: Return']}]
---
title: A bonus equal to a negative power is nothing
rules: ["107.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chameleon Colossus]}
  - {name: Bob}
script:
  - {effect: Target creature gets -6/-0 until end of turn., targets: [Chameleon Colossus]}
  - {activate: Chameleon Colossus}
  - {resolve: all}
  - expect: [{card: Chameleon Colossus, pt: -2/4}]
---
title: Doubling a negative power lowers it
rules: ["701.10c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Unleash Fury]}
  - {name: Bob}
script:
  - {effect: Target creature gets -5/-0 until end of turn., targets: [Hill Giant]}
  - {cast: Unleash Fury, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: -4/3}]
---
title: Base power leaves out bonuses, but not an effect that sets it
rules: ["208.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Glorious Anthem, Grizzly Bears, Runeclaw Bear, Llanowar Elves], hand: ['Duskana, the Rage Mother', Diminish]}
  - {name: Bob}
script:
  - {cast: Diminish, targets: [Runeclaw Bear]}
  - {resolve: all}
  - {cast: 'Duskana, the Rage Mother'}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1}]
---
title: Returned together, Opalescence is given the later timestamp
rules: ["613.7m"]
free_mana: true
players:
  - {name: Alice, hand: [Replenish], graveyard: [Humility, Opalescence]}
  - {name: Bob}
script:
  - {cast: Replenish}
  - {resolve: all, choices: [{order: [Humility, Opalescence]}]}
  - expect: [{card: Humility, pt: 4/4}]
---
title: Returned together, Humility is given the later timestamp
rules: ["613.7m"]
free_mana: true
players:
  - {name: Alice, hand: [Replenish], graveyard: [Humility, Opalescence]}
  - {name: Bob}
script:
  - {cast: Replenish}
  - {resolve: all, choices: [{order: [Opalescence, Humility]}]}
  - expect: [{card: Humility, pt: 1/1}]
