title: A creature that is sacrificed for Dralnu does not trigger on the damage of that moment
rules: ["614.6", "603.10"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Dralnu, Lich Lord", Ripjaw Raptor, Island], hand: [Pyroclasm]}
  - {name: Bob}
script:
  - cast: Pyroclasm
  - {resolve: 1, choices: [[Ripjaw Raptor, Island]]}
  - expect: [{triggered: Ripjaw Raptor, count: 0}, {player: Alice, battlefield: 1}, {card: "Dralnu, Lich Lord", damage: 0}]
---
title: Dralnu's controller sacrifices once for the damage of two blockers
rules: ["614.6"]
players:
  - {name: Alice, battlefield: ["Dralnu, Lich Lord", 5 Island]}
  - {name: Bob, battlefield: [Grizzly Bears, Wall of Swords]}
script:
  - attack: ["Dralnu, Lich Lord"]
  - block: [{blocker: Grizzly Bears, attacker: "Dralnu, Lich Lord"}, {blocker: Wall of Swords, attacker: "Dralnu, Lich Lord"}]
  - {go_to: main2, choices: [[Island, Island, Island, Island, Island]]}
  - expect: [{player: Alice, battlefield: 1, graveyard: 5}]
---
title: Two Zombies mill different cards for Undead Alchemist
rules: ["614.6"]
players:
  - {name: Alice, battlefield: [Undead Alchemist, Walking Corpse, Grizzly Bears]}
  - {name: Bob}
script:
  - attack: [Undead Alchemist, Walking Corpse, Grizzly Bears]
  - go_to: main2
  - expect: [{player: Bob, life: 18, graveyard: 6, library: 14}]
---
title: Two effects that each mill in place of damage mill different cards
rules: ["614.6"]
players:
  - {name: Alice, battlefield: [{card: Undead Alchemist, id: one}, {card: Undead Alchemist, id: two}]}
  - {name: Bob}
script:
  - attack: [one, two]
  - {go_to: main2, choices: [{apply: one}, {apply: two}]}
  - expect: [{player: Bob, life: 20, graveyard: 8}]
---
title: An Aura with umbra armor is destroyed together with the creatures that it does not save
rules: ["614.6", "702.89a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}, Femeref Enchantress], hand: [Day of Judgment]}
  - {name: Bob}
script:
  - cast: Day of Judgment
  - resolve: all
  - expect: [{card: Grizzly Bears}, {triggered: Femeref Enchantress, count: 1}, {player: Alice, hand: 1}]
---
title: A Dauthi Voidwalker that is destroyed at the same time exiles an Aura with umbra armor
rules: ["614.6", "702.89a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, damage: 1}, {card: Hyena Umbra, attached_to: Grizzly Bears}], hand: [Day of Judgment]}
  - {name: Bob, battlefield: [Dauthi Voidwalker]}
script:
  - cast: Day of Judgment
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}, {card: Hyena Umbra, zone: exile}]
---
title: Nefarious Lich finds too few cards for the damage of two attackers
rules: ["614.6"]
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Nefarious Lich], graveyard: [4 Swamp]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: damage
  - expect: [{player: Bob, lost: true}]
---
title: Nefarious Lich finds enough cards for the damage of two attackers
rules: ["614.6"]
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Nefarious Lich], graveyard: [6 Swamp]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - expect: [{player: Bob, lost: false, life: 20, graveyard: 1}]
---
title: A creature that is sacrificed for Dralnu never had the counters of that moment's damage
rules: ["614.6"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Dralnu, Lich Lord', Kitchen Finks]}
  - {name: Bob, battlefield: [Boggart Ram-Gang]}
script:
  - {effect: Each creature you control deals 1 damage to each creature you don't control., by: Bob, choices: [Kitchen Finks]}
  - resolve: all
  - expect: [{card: Kitchen Finks, counters: {-1/-1: 1}}]
---
title: Another permanent triggers on the damage to a creature that is sacrificed for Dralnu
rules: ["614.6"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Dralnu, Lich Lord', Hill Giant, Island, Repercussion], hand: [Pyroclasm]}
  - {name: Bob, life: 20}
script:
  - cast: Pyroclasm
  - {resolve: all, choices: [[Hill Giant, Island]]}
  - expect: [{player: Alice, life: 18}]
