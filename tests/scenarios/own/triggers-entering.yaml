format: 1
title: Enters replacements use the X of the spell
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Hangarback Walker, Stonecoil Serpent, Ivy Elemental, Mistcutter Hydra, Astral Cornucopia, Chalice of the Void, Hooded Hydra, Krakilin, Shifting Wall, Primordial Hydra]}
  - {name: Bob}
script:
  - {cast: Hangarback Walker, x: 2}
  - resolve: all
  - {cast: Stonecoil Serpent, x: 2}
  - resolve: all
  - {cast: Ivy Elemental, x: 2}
  - resolve: all
  - {cast: Mistcutter Hydra, x: 2}
  - resolve: all
  - {cast: Hooded Hydra, x: 2}
  - resolve: all
  - {cast: Krakilin, x: 2}
  - resolve: all
  - {cast: Shifting Wall, x: 2}
  - resolve: all
  - {cast: Primordial Hydra, x: 2}
  - resolve: all
  - {cast: Astral Cornucopia, x: 3}
  - resolve: all
  - {cast: Chalice of the Void, x: 3}
  - resolve: all
  - expect: [{counters: {+1/+1: 2}, count: 8}, {counters: {charge: 3}, count: 2}, {card: Hangarback Walker, mana_value: 0}]
---
format: 1
title: Enters replacements have X as 0 without a spell, and a copy uses its own
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, graveyard: [Ivy Elemental, Astral Cornucopia], battlefield: [{card: Endless One, counters: {+1/+1: 4}}], hand: [Clone]}
  - {name: Bob}
script:
  - {move: Ivy Elemental, to: battlefield}
  - {move: Astral Cornucopia, to: battlefield}
  - cast: Clone
  - {resolve: all, choices: [Endless One]}
  - expect: [{card: Ivy Elemental, zone: graveyard}, {card: Clone, zone: graveyard}, {card: Astral Cornucopia, counters: {charge: 0}}]
---
format: 1
title: Enters triggers use the X of the spell
rules: ["107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Arboreal Alliance, Champions from Beyond, Defenders of Humanity, Farmer Cotton, March of the Canonized, Niko Aris, Springleaf Parade, Triceraton Commander, "Vrestin, Menoptra Leader", Spiteful Banditry]}
  - {name: Bob}
script:
  - {cast: Arboreal Alliance, x: 2}
  - resolve: all
  - {cast: Champions from Beyond, x: 2}
  - resolve: all
  - {cast: Defenders of Humanity, x: 2}
  - resolve: all
  - {cast: Farmer Cotton, x: 2}
  - resolve: all
  - {cast: March of the Canonized, x: 2}
  - resolve: all
  - {cast: Niko Aris, x: 2}
  - resolve: all
  - {cast: Springleaf Parade, x: 2}
  - resolve: all
  - {cast: Triceraton Commander, x: 2}
  - resolve: all
  - {cast: "Vrestin, Menoptra Leader", x: 2}
  - resolve: all
  - expect: [{name: Treefolk Token, count: 1}, {types: [Food], token: true, count: 2}, {types: [Shard], token: true, count: 2}, {name: Hero Token, count: 2}, {name: Astartes Warrior Token, count: 2}, {name: Halfling Token, count: 2}, {name: Vampire Token, count: 2}, {name: Shapeshifter Token, count: 2}, {name: Dinosaur Soldier Token, count: 2}, {name: Alien Insect Token, count: 2}]
  - {cast: Spiteful Banditry, x: 1}
  - resolve: all
  - expect: [{name: Treefolk Token, damage: 1}]
---
format: 1
title: Creatures that lose their abilities use none of them as they enter
rules: ["614.12", "603.6b"]
free_mana: true
players:
  - {name: Alice, hand: [Arcbound Worker, Diregraf Ghoul, Phantom Centaur, Blastoderm, Voice of All, Phyrexian Revoker, Phantasmal Image, Triskelion, Kitchen Finks, Mulldrifter]}
  - {name: Bob, battlefield: [{card: Overwhelming Splendor, attached_to: Alice}, Serra Angel]}
script:
  - cast: Arcbound Worker
  - resolve: all
  - cast: Diregraf Ghoul
  - resolve: all
  - cast: Phantom Centaur
  - resolve: all
  - cast: Blastoderm
  - resolve: all
  - cast: Voice of All
  - resolve: all
  - cast: Phyrexian Revoker
  - resolve: all
  - cast: Phantasmal Image
  - resolve: all
  - cast: Triskelion
  - resolve: all
  - cast: Kitchen Finks
  - resolve: all
  - cast: Mulldrifter
  - resolve: all
  - expect: [{controller: Alice, pt: 1/1, tapped: false, abilities: none, counters: {+1/+1: 0, fade: 0}, count: 10}, {player: Alice, life: 20, hand: 0}]
---
format: 1
title: Creatures that leave with what took their abilities have no leaves triggers
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doomed Traveler, Young Wolf, Kitchen Finks, Solemn Simulacrum, Wurmcoil Engine, Blood Artist, Perilous Myr, Festering Goblin, Ministrant of Obligation, Thragtusk]}
  - {name: Bob, battlefield: [Humility]}
script:
  - effect: Destroy all creatures and enchantments.
  - expect: [{stack: 0}, {player: Alice, battlefield: 0, graveyard: 10}]
---
format: 1
title: With the abilities back a moment earlier, all of them trigger
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doomed Traveler, Young Wolf, Kitchen Finks, Solemn Simulacrum, Wurmcoil Engine, Blood Artist, Perilous Myr, Ministrant of Obligation, Thragtusk]}
  - {name: Bob, battlefield: [Humility]}
script:
  - effect: Destroy all enchantments. Destroy all creatures.
  - resolve: all
  - expect: [{triggered: Doomed Traveler, count: 1}, {triggered: Young Wolf, count: 1}, {triggered: Kitchen Finks, count: 2}, {triggered: Solemn Simulacrum, count: 1}, {triggered: Wurmcoil Engine, count: 1}, {triggered: Blood Artist, count: 9}, {triggered: Perilous Myr, count: 1}, {triggered: Ministrant of Obligation, count: 1}, {triggered: Thragtusk, count: 1}]
