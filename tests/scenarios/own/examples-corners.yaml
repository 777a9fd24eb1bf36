# The corners of the core rulings, with other cards. Results are model-labelled, from the rules cited.
title: Divert's controller picks the new target when the price is not paid
rules: ["115.7a", "118.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Divert]}
  - {name: Bob, hand: [Shock], battlefield: [Runeclaw Bear]}
script:
  - {cast: Shock, targets: [Alice]}
  - {cast: Divert, targets: [Shock]}
  - {resolve: all, choices: [{by: Bob, answer: no}, {by: Alice, answer: Runeclaw Bear}]}
  - expect: [{card: Runeclaw Bear, zone: graveyard}]
---
title: A land that was sacrificed or untapped as a cost is asked what it could produce
rules: ["106.7", "608.2h"]
players:
  - {name: Alice, battlefield: [Squandered Resources, {card: Tundra, tapped: true}, Benthic Explorers]}
  - {name: Bob, battlefield: [{card: Wastes, tapped: true}]}
script:
  - {activate: Squandered Resources, choices: ["{U}"]}
  - activate: Benthic Explorers
  - expect: [{player: Alice, mana: "{U}{C}"}, {card: Wastes, tapped: false}]
---
title: A sacrificed land could produce what its granted type gave it
rules: ["106.7", "608.2h"]
players:
  - {name: Alice, battlefield: [Squandered Resources, Maze of Ith]}
  - {name: Bob, battlefield: [Blood Moon]}
script:
  - activate: Squandered Resources
  - expect: [{player: Alice, mana: "{R}"}]
---
title: Fellwar Stone and Quirion Explorer see through Contamination
rules: ["106.7", "106.12b"]
players:
  - {name: Alice, battlefield: [Fellwar Stone, Quirion Explorer, Star Compass, Island, Harvester Druid]}
  - {name: Bob, battlefield: [Contamination, Ancient Tomb, Maze of Ith]}
script:
  - expect: [{controller: Alice, could_produce: [B], count: 5}, {card: Maze of Ith, could_produce: []}]
---
title: Gaea's Cradle with no creature gives nothing to ask about or to double
rules: ["106.7", "106.12a"]
players:
  - {name: Alice, battlefield: [Gaea's Cradle, Reflecting Pool, Heartbeat of Spring, Manabarbs, Dictate of Karametra]}
  - {name: Bob, battlefield: [Fellwar Stone]}
script:
  - expect: [{card: Reflecting Pool, could_produce: []}, {card: Fellwar Stone, could_produce: []}]
  - activate: Gaea's Cradle
  - activate: Reflecting Pool
  - expect: [{player: Alice, mana: "", life: 20}, {stack: 0}]
---
title: Hall of Gemstone changes colored mana only, and could produce follows it
rules: ["106.7", "106.12b"]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Hall of Gemstone, Forest, Wastes, Incubation Druid]}
  - {name: Bob}
script:
  - {go_to: main1, choices: [red]}
  - expect: [{card: Forest, could_produce: [R]}, {card: Incubation Druid, could_produce: [R, C]}]
---
title: Mana Web taps the lands that share a type of mana
rules: ["106.7", "106.12a"]
players:
  - {name: Alice, battlefield: [Forest, Taiga, Mountain, Reflecting Pool, Maze of Ith]}
  - {name: Bob, battlefield: [Mana Web]}
script:
  - activate: Forest
  - resolve: all
  - expect: [{tapped: true, count: 3}, {card: Mountain, tapped: false}, {card: Maze of Ith, tapped: false}]
---
title: Kinnan ignores a creature that is tapped for another's mana ability
rules: ["106.12"]
players:
  - {name: Alice, battlefield: ["Kinnan, Bonder Prodigy", Heritage Druid, 2 Llanowar Elves, Lotus Petal, Blood Pet, Leyline of Abundance]}
  - {name: Bob}
script:
  - activate: Heritage Druid
  - activate: Blood Pet
  - expect: [{player: Alice, mana: "{G}{G}{G}{B}"}]
  - {activate: Lotus Petal, choices: ["{U}"]}
  - expect: [{player: Alice, mana: "{G}{G}{G}{B}{U}{U}"}]
---
title: Overabundance's damage is part of a mana ability, and Manabarbs' is not
rules: ["605.1b", "605.4a"]
players:
  - {name: Alice, battlefield: [Forest, Overabundance, Manabarbs]}
  - {name: Bob}
script:
  - activate: Forest
  - expect: [{player: Alice, mana: "{G}{G}", life: 19}, {stack: 1}]
---
title: Virtue of Strength triples the land's mana, and not Wild Growth's or High Tide's
rules: ["106.12b"]
free_mana: true
players:
  - {name: Alice, hand: [High Tide], battlefield: [Island, Virtue of Strength, {card: Wild Growth, attached_to: Island}]}
  - {name: Bob}
script:
  - cast: High Tide
  - resolve: all
  - activate: Island
  - expect: [{player: Alice, mana: "{U}{U}{U}{U}{G}"}]
---
title: A land that is sacrificed for its mana was still tapped for mana
rules: ["106.12a", "603.10"]
players:
  - {name: Alice, battlefield: [Crystal Vein, Mirari's Wake, Mana Reflection]}
  - {name: Bob}
script:
  - {activate: Crystal Vein, ability: 2}
  - expect: [{player: Alice, mana: "{C}{C}{C}{C}{C}"}]
---
title: A Chrome Mox or a Meteor Crater with nothing to go by makes no mana
rules: ["106.5"]
players:
  - {name: Alice, battlefield: [Chrome Mox, Meteor Crater, Arcane Signet, Commander's Sphere, Gond Gate]}
  - {name: Bob}
script:
  - activate: Chrome Mox
  - activate: Meteor Crater
  - activate: Arcane Signet
  - {activate: Commander's Sphere, ability: 1}
  - expect: [{player: Alice, mana: ""}, {tapped: true, count: 4}, {card: Gond Gate, could_produce: [C]}]
---
title: Commandeer turns a target opponent spell on its caster
rules: ["109.5", "115.7d"]
free_mana: true
players:
  - {name: Alice, hand: [Duress]}
  - {name: Bob, hand: [Commandeer, Shock]}
script:
  - {cast: Duress, targets: [Bob]}
  - {cast: Commandeer, targets: [Duress], using: []}
  - {resolve: 1, choices: [yes, Alice]}
  - expect: [{card: Duress, zone: stack, controller: Bob, targets: [Alice]}]
  - resolve: all
  - expect: [{card: Duress, zone: graveyard, owner: Alice}, {player: Bob, hand: 1}]
---
title: A taken flashback spell is still exiled, and a taken buyback spell goes to its owner
rules: ["702.34a", "702.27a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Think Twice], hand: [Whispers of the Muse]}
  - {name: Bob, hand: [2 Aethersnatch]}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Aethersnatch, targets: [Think Twice]}
  - resolve: all
  - {cast: Whispers of the Muse, using: [buyback]}
  - {cast: Aethersnatch, targets: [Whispers of the Muse]}
  - resolve: all
  - expect: [{player: Alice, hand: 1, exile: 1}, {player: Bob, hand: 2}, {card: Whispers of the Muse, zone: hand}]
---
title: A taken spell does not rebound, and a taken Adventure is its taker's to cast
rules: ["702.88a", "715.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Staggershock, Bonecrusher Giant]}
  - {name: Bob, hand: [2 Aethersnatch]}
script:
  - {cast: Staggershock, targets: [Bob]}
  - {cast: Aethersnatch, targets: [Staggershock]}
  - {resolve: all, choices: [yes, Alice]}
  - {cast: Stomp, targets: [Bob]}
  - {cast: Aethersnatch, targets: [Stomp]}
  - {resolve: all, choices: [yes, Alice]}
  - expect: [{player: Alice, life: 16}, {card: Staggershock, zone: graveyard}, {cannot: {cast: Bonecrusher Giant, by: Alice}}]
  - go_to: {turn: 2, step: main1}
  - expect: [{can: {cast: Bonecrusher Giant, by: Bob}}]
---
title: A taken creature keeps its X, but its taker did not cast it
rules: ["107.3m", "110.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Endless One, "Zacama, Primal Calamity"]}
  - {name: Bob, hand: [2 Aethersnatch], battlefield: [{card: Island, tapped: true}]}
script:
  - {cast: Endless One, x: 4}
  - {cast: Aethersnatch, targets: [Endless One]}
  - resolve: all
  - cast: Zacama, Primal Calamity
  - {cast: Aethersnatch, targets: ["Zacama, Primal Calamity"]}
  - resolve: all
  - expect: [{card: Endless One, controller: Bob, pt: 4/4}, {card: Island, tapped: true}]
---
title: A taken Aura that must enchant its controller's creature needs a new target
rules: ["608.3b", "115.7d"]
free_mana: true
players:
  - {name: Alice, hand: [Cartouche of Solidarity], battlefield: [Runeclaw Bear]}
  - {name: Bob, hand: [Commandeer], battlefield: [Favored Hoplite]}
script:
  - {cast: Cartouche of Solidarity, targets: [Runeclaw Bear]}
  - {cast: Commandeer, targets: [Cartouche of Solidarity], using: []}
  - {resolve: all, choices: [yes, Favored Hoplite]}
  - expect:
      - {card: Cartouche of Solidarity, controller: Bob, attached_to: Favored Hoplite}
      - {triggered: Favored Hoplite, count: 0}
      - {token: true, controller: Bob}
---
title: Spellskite can't become a second target of the same word, or an illegal one
rules: ["115.7b", "115.3"]
free_mana: true
players:
  - {name: Alice, hand: [Into the Void, Lava Spike]}
  - {name: Bob, battlefield: [Spellskite, Runeclaw Bear]}
script:
  - {cast: Lava Spike, targets: [Bob]}
  - {activate: Spellskite, targets: [Lava Spike]}
  - resolve: all
  - {cast: Into the Void, targets: [Spellskite, Runeclaw Bear]}
  - {activate: Spellskite, targets: [Into the Void]}
  - resolve: all
  - expect: [{player: Bob, life: 17, hand: 2}]
---
title: Bolt Bend judges hexproof from the controller of the spell that it bends
rules: ["115.7a", "702.11b"]
free_mana: true
players:
  - {name: Alice, hand: [Murder], battlefield: [Gladecover Scout]}
  - {name: Bob, hand: [Bolt Bend], battlefield: [Runeclaw Bear, Slippery Bogle]}
script:
  - {cast: Murder, targets: [Runeclaw Bear]}
  - {cast: Bolt Bend, targets: [Murder]}
  - resolve: all
  - expect: [{card: Gladecover Scout, zone: graveyard}, {player: Bob, battlefield: 2}]
---
title: Deflecting Swat redirects an equip only among its controller's creatures
rules: ["115.7d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bonesplitter, Runeclaw Bear, Hill Giant]}
  - {name: Bob, hand: [Deflecting Swat], battlefield: [Serra Angel]}
script:
  - {activate: Bonesplitter, targets: [Runeclaw Bear]}
  - {cast: Deflecting Swat, targets: [Bonesplitter ability], using: []}
  - {resolve: all, choices: [yes, Hill Giant]}
  - expect: [{card: Bonesplitter, attached_to: Hill Giant}]
---
title: Goblin Flectomancer changes every target or none
rules: ["115.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Rack and Ruin]}
  - {name: Bob, battlefield: [Goblin Flectomancer, Sol Ring, Mind Stone]}
script:
  - {cast: Rack and Ruin, targets: [Sol Ring, Mind Stone]}
  - {activate: Goblin Flectomancer, targets: [Rack and Ruin]}
  - resolve: all
  - expect: [{player: Bob, battlefield: 0}]
---
title: Imp's Mischief costs life even if the target stays, and counts X
rules: ["115.7a", "202.3e"]
free_mana: true
players:
  - {name: Alice, hand: [Heat Ray]}
  - {name: Bob, hand: [Imp's Mischief], battlefield: [Hill Giant]}
script:
  - {cast: Heat Ray, x: 3, targets: [Hill Giant]}
  - {cast: Imp's Mischief, targets: [Heat Ray]}
  - resolve: all
  - expect: [{player: Bob, life: 16, battlefield: 0}]
---
title: A face-down creature with no abilities has no morph cost to pay
rules: ["702.37e", "613.1f"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Exalted Angel, face_down: true}]}
  - {name: Bob, battlefield: [Humility]}
script:
  - expect: [{card: Exalted Angel, pt: 1/1}, {cannot: {turn_face_up: Exalted Angel}}]
---
title: Turned to a Frog face down, a creature that is turned face up has no trigger
rules: ["708.8", "613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Turn to Frog, Break Open]}
  - {name: Bob, battlefield: [{card: Fathom Seer, face_down: true}]}
script:
  - {cast: Turn to Frog, targets: [Fathom Seer]}
  - resolve: all
  - {cast: Break Open, targets: [Fathom Seer]}
  - resolve: all
  - expect: [{name: Fathom Seer, pt: 1/1, abilities: none}, {player: Bob, hand: 0}]
---
title: Blood Sun takes away entering tapped and enters triggers, but no mana ability
rules: ["614.12", "603.6b"]
players:
  - {name: Alice, hand: [Azorius Chancery], battlefield: [Blood Sun, Flooded Strand]}
  - {name: Bob}
script:
  - play: Azorius Chancery
  - expect: [{stack: 0}, {card: Azorius Chancery, tapped: false, could_produce: [W, U]}, {card: Flooded Strand, abilities: none}]
---
title: An Elk keeps its counters, a later Equipment's gift and nothing of its own
rules: ["613.4", "613.7e"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Oko, Thief of Crowns", {card: Walking Ballista, counters: {+1/+1: 2}}, {card: Cobbled Wings, attached_to: Walking Ballista}, Fleetfeather Sandals]}
  - {name: Bob}
script:
  - {activate: "Oko, Thief of Crowns", ability: "+1", targets: [Walking Ballista]}
  - resolve: all
  - expect: [{card: Walking Ballista, pt: 5/5, abilities: none, not_types: [Artifact]}]
  - {activate: Fleetfeather Sandals, targets: [Walking Ballista]}
  - resolve: all
  - expect: [{card: Walking Ballista, abilities: [flying, haste]}]
---
title: Final Showdown takes away indestructible and dies triggers before it destroys
rules: ["603.10a", "608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Final Showdown]}
  - {name: Bob, battlefield: [Darksteel Myr, Kitchen Finks, Blood Artist, Wurmcoil Engine]}
script:
  - {cast: Final Showdown, modes: [1, 3]}
  - resolve: all
  - expect: [{player: Bob, battlefield: 0, life: 20}]
---
title: Magus of the Moon still makes Mountains with no abilities left
rules: ["613.6", "613.1d"]
players:
  - {name: Alice, battlefield: [Magus of the Moon, Tundra, {card: Frogify, attached_to: Magus of the Moon}]}
  - {name: Bob}
script:
  - expect: [{card: Tundra, could_produce: [R]}, {card: Magus of the Moon, abilities: none}]
---
title: Under Dress Down a Clone copies nothing and a Stonecoil Serpent has no counters
rules: ["614.12"]
free_mana: true
players:
  - {name: Alice, hand: [Clone, Stonecoil Serpent], battlefield: [Dress Down, Tarmogoyf, Runeclaw Bear]}
  - {name: Bob}
script:
  - cast: Clone
  - resolve: all
  - {cast: Stonecoil Serpent, x: 3}
  - resolve: all
  - expect: [{player: Alice, graveyard: 2}, {card: Tarmogoyf, pt: 0/1}]
---
title: Retched Wretch comes back with no abilities
rules: ["400.7j", "613.1f"]
players:
  - {name: Alice, battlefield: [{card: Retched Wretch, counters: {-1/-1: 1}}]}
  - {name: Bob}
script:
  - effect: Destroy all creatures.
  - resolve: all
  - expect: [{card: Retched Wretch, abilities: none}]
---
title: A Clone of a creature with X in its cost has no X
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Clone, Unsummon], battlefield: [{card: Hangarback Walker, counters: {+1/+1: 3}}]}
  - {name: Bob}
script:
  - cast: Clone
  - {resolve: all, choices: [Hangarback Walker]}
  - expect: [{card: Clone, zone: graveyard}, {card: Hangarback Walker, mana_value: 0}]
---
title: Bane of the Living uses the X of its morph cost, and 0 when an effect turns it up
rules: ["107.3d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Bane of the Living, face_down: true, id: first}, {card: Bane of the Living, face_down: true, id: second}]}
  - {name: Bob, battlefield: [Llanowar Elves]}
script:
  - {effect: Turn target face-down creature face up., targets: [first]}
  - resolve: all
  - expect: [{card: Llanowar Elves}]
  - {turn_face_up: second, x: 1}
  - resolve: all
  - expect: [{card: Llanowar Elves, zone: graveyard}, {card: first, pt: 3/2}]
---
title: The Meathook Massacre's doubled trigger has X both times, and none when it is blinked
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [The Meathook Massacre], battlefield: ["Yarok, the Desecrated"]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: The Meathook Massacre, x: 1}
  - resolve: all
  - expect: [{card: Serra Angel, pt: 2/2}, {card: The Meathook Massacre, mana_value: 2}]
  - {move: The Meathook Massacre, to: exile}
  - {move: The Meathook Massacre, to: battlefield}
  - resolve: all
  - expect: [{card: Serra Angel, pt: 2/2}]
---
title: A summoning-sick creature can crew and convoke, but not pay its own tap symbol
rules: ["302.6"]
players:
  - {name: Alice, hand: [Chord of Calling], battlefield: [{card: Llanowar Elves, count: 3, summoning_sick: true}, Springleaf Drum, Smuggler's Copter]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Llanowar Elves}}, {can: {activate: Springleaf Drum}}, {can: {activate: Smuggler's Copter}}, {can: {cast: Chord of Calling, x: 0}}]
---
title: A stun counter does not stop the untap symbol from being paid
rules: ["107.6", "122.1d", "118.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Safehold Sentry, tapped: true, counters: {stun: 1}}]}
  - {name: Bob}
script:
  - activate: Safehold Sentry
  - resolve: all
  - expect: [{card: Safehold Sentry, tapped: true, pt: 2/4}]
---
title: Stratus Dancer counters a split second spell
rules: ["702.61b", "116.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Stratus Dancer, face_down: true}, {card: Kadena's Silencer, face_down: true}, Sol Ring]}
  - {name: Bob, hand: [Krosan Grip]}
script:
  - {cast: Krosan Grip, targets: [Sol Ring]}
  - turn_face_up: Stratus Dancer
  - resolve: all
  - expect: [{card: Sol Ring}, {card: Stratus Dancer, pt: 3/2}]
---
title: Pithing Needle and Cursed Totem do not stop a morph
rules: ["116.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Brine Elemental, face_down: true}]}
  - {name: Bob, battlefield: [Cursed Totem, Torpor Orb, {card: Pithing Needle, choices: [Brine Elemental]}]}
script:
  - turn_face_up: Brine Elemental
  - expect: [{stack: 1}]
---
title: A blinked face-down creature enters face up and is not turned face up
rules: ["708.8", "400.7"]
free_mana: true
players:
  - {name: Alice, hand: [Cloudshift], battlefield: [{card: Den Protector, face_down: true}, Trail of Mystery], graveyard: [Opt]}
  - {name: Bob}
script:
  - {cast: Cloudshift, targets: [Den Protector]}
  - resolve: all
  - expect: [{name: Den Protector, pt: 2/1}, {triggered: Den Protector, count: 0}, {triggered: Trail of Mystery, count: 0}]
---
title: Ricochet Trap can't take a modal spell with two targets, but can take one with one
rules: ["115.9a"]
free_mana: true
players:
  - {name: Alice, hand: [Kolaghan's Command, Cryptic Command]}
  - {name: Bob, hand: [Ricochet Trap], battlefield: [Island, Sol Ring]}
script:
  - {cast: Kolaghan's Command, modes: [2, 4], targets: [Bob, Bob]}
  - expect: [{cannot: {cast: Ricochet Trap}}]
  - {cast: Cryptic Command, modes: [2, 4], targets: [Island]}
  - {cast: Ricochet Trap, targets: [Cryptic Command], using: []}
  - resolve: 2
  - expect: [{card: Sol Ring, zone: hand}, {card: Island}]
---
title: Under Overwhelming Splendor cycling is barred, and a crewed Vehicle is a 1/1
rules: ["602.5", "613.4b"]
free_mana: true
players:
  - {name: Alice, hand: [Street Wraith, Elvish Spirit Guide, Overwhelming Splendor], battlefield: [Smuggler's Copter, Runeclaw Bear]}
  - {name: Bob}
script:
  - activate: Smuggler's Copter
  - resolve: all
  - {cast: Overwhelming Splendor, targets: [Alice]}
  - resolve: all
  - expect: [{card: Smuggler's Copter, pt: 1/1, abilities: none}, {cannot: {activate: Street Wraith}}, {can: {activate: Elvish Spirit Guide}}]
---
title: A Mutavault animated under Humility is a 2/2 with no abilities
rules: ["613.4b", "613.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Humility, Mutavault, Celestial Colonnade]}
  - {name: Bob}
script:
  - {activate: Mutavault, ability: 2}
  - {activate: Celestial Colonnade, ability: "{3}"}
  - resolve: all
  - expect: [{card: Mutavault, pt: 2/2, abilities: none}, {card: Celestial Colonnade, pt: 4/4, abilities: [flying], could_produce: []}]
---
title: A creature that can't become untapped can't pay the untap symbol
rules: ["107.6", "614.17b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Safehold Sentry, tapped: true}]}
  - {name: Bob}
script:
  - {effect: Target creature can't become untapped this turn., targets: [Safehold Sentry]}
  - expect: [{cannot: {activate: Safehold Sentry}}]
