# Well-known rulings. Results are model-labelled, from the rules cited.
title: Under Rest in Peace a token does not die
rules: ["614.6"]
players:
  - {name: Alice, battlefield: [Rest in Peace, Blood Artist, {card: 1/1 white Soldier creature, token: true}]}
  - {name: Bob}
script:
  - {effect: Destroy target creature., targets: [Soldier]}
  - expect: [{stack: 0}]
---
title: A commander is exiled by Banishing Light and its owner takes it home
rules: ["903.9a", "610.3"]
free_mana: true
players:
  - {name: Alice, hand: [Banishing Light]}
  - {name: Bob, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - cast: Banishing Light
  - {resolve: all, choices: [yes]}
  - {move: Banishing Light, to: graveyard}
  - expect: [{player: Bob, battlefield: 0}, {zone: command, owner: Bob}]
---
title: A Saga that enters with two lore counters triggers both chapters
rules: ["714.2b"]
free_mana: true
players:
  - {name: Alice, hand: [History of Benalia], battlefield: [Doubling Season]}
  - {name: Bob}
script:
  - cast: History of Benalia
  - resolve: all
  - expect: [{token: true, count: 4}]
---
title: A Clone of Delver of Secrets can't transform
rules: ["712.9"]
free_mana: true
players:
  - {name: Alice, hand: [Clone, Moonmist]}
  - {name: Bob, battlefield: [Delver of Secrets]}
script:
  - cast: Clone
  - {resolve: all, choices: [Delver of Secrets]}
  - cast: Moonmist
  - resolve: all
  - expect: [{card: Clone, name: Delver of Secrets}, {name: Insectile Aberration, controller: Bob}]
---
title: A flickered modal land whose front is a spell stays in exile
rules: ["712.14b", "400.4a"]
free_mana: true
players:
  - {name: Alice, hand: [Ghostly Flicker], battlefield: [Bala Ged Sanctuary, Forest]}
  - {name: Bob}
script:
  - {cast: Ghostly Flicker, targets: [Bala Ged Sanctuary, Forest]}
  - resolve: all
  - expect: [{player: Alice, exile: 1, battlefield: 1}]
---
title: An Aura that is returned picks a hexproof host
rules: ["303.4f"]
free_mana: true
players:
  - {name: Alice, hand: [Replenish], graveyard: [Pacifism, Wild Growth]}
  - {name: Bob, battlefield: [Slippery Bogle]}
script:
  - cast: Replenish
  - resolve: all
  - expect: [{card: Pacifism, attached_to: Slippery Bogle}, {card: Wild Growth, zone: graveyard}]
---
title: A double-striking trampler counts the damage of its first strike
rules: ["702.19d", "702.4b"]
free_mana: true
players:
  - {name: Alice, hand: [Temur Battle Rage], battlefield: [Craw Wurm]}
  - {name: Bob, battlefield: [Wall of Stone]}
script:
  - attack: [Craw Wurm]
  - block: [{blocker: Wall of Stone, attacker: Craw Wurm}]
  - {cast: Temur Battle Rage, targets: [Craw Wurm]}
  - go_to: main2
  - expect: [{player: Bob, life: 16}]
---
title: Lifelink saves a player from simultaneous lethal damage
rules: ["120.4", "704.5a"]
players:
  - {name: Alice, battlefield: [Hill Giant, Runeclaw Bear]}
  - {name: Bob, life: 2, battlefield: [Vampire Nighthawk]}
script:
  - attack: [Hill Giant, Runeclaw Bear]
  - block: [{blocker: Vampire Nighthawk, attacker: Runeclaw Bear}]
  - go_to: main2
  - expect: [{player: Bob, life: 1}]
---
title: Soul-Scar Mage turns damage into counters, so lifelink gains nothing
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt], battlefield: [Soul-Scar Mage, Soulfire Grand Master]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Lightning Bolt, targets: [Serra Angel]}
  - resolve: all
  - expect: [{card: Serra Angel, pt: 1/1}, {player: Alice, life: 20}]
---
title: Phantom Nishoba loses one counter to two blockers
rules: ["615.5"]
players:
  - {name: Alice, battlefield: [Phantom Nishoba]}
  - {name: Bob, battlefield: [Hill Giant, Runeclaw Bear]}
script:
  - attack: [Phantom Nishoba]
  - block: [{blocker: Hill Giant, attacker: Phantom Nishoba}, {blocker: Runeclaw Bear, attacker: Phantom Nishoba}]
  - go_to: main2
  - expect: [{card: Phantom Nishoba, counters: {+1/+1: 6}}]
---
title: Solemnity forbids a cost of putting a counter
rules: ["614.17b"]
players:
  - {name: Alice, battlefield: [{card: Devoted Druid, tapped: true}, Solemnity]}
  - {name: Bob, battlefield: [{card: Devoted Druid, id: druid, tapped: true}]}
script:
  - expect: [{cannot: {activate: druid, ability: 2}}]
---
title: Vizier of Remedies lets the cost be paid with no counter
rules: ["118.11"]
players:
  - {name: Alice, battlefield: [{card: Devoted Druid, tapped: true}, Vizier of Remedies]}
  - {name: Bob}
script:
  - {activate: Devoted Druid, ability: 2}
  - resolve: all
  - expect: [{card: Devoted Druid, tapped: false, pt: 0/2}]
---
title: Platinum Emperion forbids paying life
rules: ["119.8"]
players:
  - {name: Alice, hand: [Gitaxian Probe], battlefield: [Platinum Emperion, Flooded Strand]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Flooded Strand}}, {cannot: {cast: Gitaxian Probe}}]
---
title: Spark Double of a planeswalker is not legendary and has one more counter
rules: ["707.9"]
free_mana: true
players:
  - {name: Alice, hand: [Spark Double, Clever Impersonator], battlefield: [Jace Beleren]}
  - {name: Bob}
script:
  - cast: Spark Double
  - {resolve: all, choices: [Jace Beleren]}
  - cast: Clever Impersonator
  - {resolve: all, choices: [Spark Double]}
  - expect: [{card: Spark Double, counters: {loyalty: 4}}, {card: Clever Impersonator, counters: {loyalty: 3}, not_types: [Legendary]}]
---
title: Mirrorweave on a Mutavault makes lands that are no creatures
rules: ["707.2"]
free_mana: true
players:
  - {name: Alice, hand: [Mirrorweave], battlefield: [Mutavault]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {activate: Mutavault, ability: 2}
  - resolve: all
  - {cast: Mirrorweave, targets: [Mutavault]}
  - resolve: all
  - expect: [{card: Serra Angel, types: [Land], not_types: [Creature]}]
---
title: Teferi stops an opponent's cascade
rules: ["101.2", "702.85a"]
free_mana: true
players:
  - {name: Alice, hand: [Bloodbraid Elf], library: [Runeclaw Bear, Forest]}
  - {name: Bob, battlefield: ["Teferi, Time Raveler"]}
script:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect: [{card: Runeclaw Bear, zone: library}]
---
title: Remand exiles a flashback spell, and leaves one that can't be countered
rules: ["702.34a", "701.6a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Think Twice], hand: [Carnage Tyrant]}
  - {name: Bob, hand: [2 Remand]}
script:
  - {cast: Think Twice, using: [flashback]}
  - {cast: Remand, targets: [Think Twice]}
  - resolve: all
  - cast: Carnage Tyrant
  - {cast: Remand, targets: [Carnage Tyrant]}
  - resolve: all
  - expect: [{card: Think Twice, zone: exile}, {card: Carnage Tyrant}, {player: Bob, hand: 2}]
---
title: Bridge from Below sees both sides' creatures die at once
rules: ["603.4"]
players:
  - {name: Alice, graveyard: [Bridge from Below], battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - effect: Destroy all creatures.
  - expect: [{stack: 2}]
---
title: Sigarda stops an edict, and Tergrid takes what is sacrificed
rules: ["101.2"]
free_mana: true
players:
  - {name: Alice, hand: [Innocent Blood], battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: ["Sigarda, Host of Herons", "Tergrid, God of Fright"]}
script:
  - cast: Innocent Blood
  - resolve: all
  - expect: [{player: Bob, battlefield: 3}]
---
title: Ashaya and Blood Moon make Mountains of creatures
rules: ["613.8a", "305.7"]
players:
  - {name: Alice, battlefield: [Blood Moon, Serra Angel, Glorious Anthem, "Ashaya, Soul of the Wild"]}
  - {name: Bob}
script:
  - expect: [{card: Serra Angel, types: [Land, Mountain], not_types: [Forest], not_abilities: [flying]}, {card: "Ashaya, Soul of the Wild", pt: 1/1}]
---
title: Mycosynth Lattice and March of the Machines kill the lands
rules: ["613.8a"]
players:
  - {name: Alice, battlefield: [March of the Machines, Forest, Mycosynth Lattice]}
  - {name: Bob}
script:
  - expect: [{card: Forest, zone: graveyard}, {card: March of the Machines, pt: 4/4}]
---
title: Grist is a creature spell, and a planeswalker on the battlefield
rules: ["113.6c"]
free_mana: true
players:
  - {name: Alice, hand: ["Grist, the Hunger Tide"]}
  - {name: Bob, hand: [Negate, Essence Scatter]}
script:
  - cast: Grist, the Hunger Tide
  - expect: [{cannot: {cast: Negate}}, {can: {cast: Essence Scatter}}]
  - resolve: all
  - expect: [{types: [Planeswalker], not_types: [Creature]}]
---
title: Tree of Perdition exchanges its toughness under its bonus
rules: ["701.12g"]
players:
  - {name: Alice, battlefield: [Tree of Perdition, Glorious Anthem]}
  - {name: Bob, life: 5}
script:
  - activate: Tree of Perdition
  - resolve: all
  - expect: [{player: Bob, life: 14}, {card: Tree of Perdition, pt: 1/6}]
---
title: Kaalia's Angel is attacking but did not attack
rules: ["508.4"]
players:
  - {name: Alice, hand: ["Aurelia, the Warleader"], battlefield: [Kaalia of the Vast]}
  - {name: Bob}
script:
  - attack: [Kaalia of the Vast]
  - resolve: all
  - expect: [{attacking: true, count: 2}, {triggered: "Aurelia, the Warleader", count: 0}]
---
title: Lion's Eye Diamond can't be activated in the middle of casting
rules: ["602.5e"]
players:
  - {name: Alice, hand: [Shock], battlefield: [Lion's Eye Diamond]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Shock}}]
---
title: Hive Mind's copy of a Pact is owed by its controller
rules: ["603.7d", "707.10"]
players:
  - {name: Alice, hand: [Pact of the Titan], battlefield: [Hive Mind]}
  - {name: Bob}
script:
  - cast: Pact of the Titan
  - resolve: all
  - go_to: {turn: 2, step: draw}
  - expect: [{player: Bob, lost: true}]
---
title: Laboratory Maniac under Platinum Angel neither wins nor loses
rules: ["104.2b"]
players:
  - {name: Alice, library: [], battlefield: [Laboratory Maniac]}
  - {name: Bob, battlefield: [Platinum Angel]}
script:
  - effect: Draw a card.
  - expect: [{player: Alice, won: false, lost: false}]
---
title: Under Narset a wheel gives the opponent one card
rules: ["121.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Wheel of Fortune], battlefield: ["Narset, Parter of Veils", Orcish Bowmasters]}
  - {name: Bob}
script:
  - cast: Wheel of Fortune
  - resolve: all
  - expect: [{player: Bob, hand: 1}, {triggered: Orcish Bowmasters, count: 1}]
---
title: Affinity is locked in before an artifact is sacrificed for mana
rules: ["601.2f"]
players:
  - {name: Alice, hand: [Myr Enforcer], battlefield: [Krark-Clan Ironworks, 2 Ornithopter]}
  - {name: Bob}
script:
  - cast: Myr Enforcer
  - expect: [{stack: 1}]
