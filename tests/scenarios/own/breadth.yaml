title: A card that is not put onto the battlefield goes to hand
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Risen Reef, Risen Reef], library: [Forest, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Risen Reef}
  - {resolve: all}
  - expect: [{card: Forest, tapped: true}, {player: Alice, hand: 1}]
  - {cast: Risen Reef}
  - {resolve: all, choices: [no]}
  - expect: [{card: Shock, zone: hand}, {card: Island, zone: hand}]
---
title: The consolation card comes only if none was put into hand
free_mana: true
players:
  - {name: Alice, hand: [2 Adventure Awaits], library: [Grizzly Bears, 9 Forest, Shock]}
  - {name: Bob}
script:
  - {cast: Adventure Awaits}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, zone: hand}, {player: Alice, hand: 2}]
  - {cast: Adventure Awaits}
  - {resolve: all}
  - expect: [{card: Shock, zone: hand}, {player: Alice, hand: 2}]
---
title: A process repeats while each pair shares a color
free_mana: true
players:
  - {name: Alice, battlefield: [Grindstone]}
  - {name: Bob, library: [Shock, Lightning Bolt, Grizzly Bears, Llanowar Elves, Shock, Grizzly Bears, 3 Shock]}
script:
  - {activate: Grindstone, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 6, library: 3}]
---
title: A process ends when its option is not offered
free_mana: true
players:
  - {name: Alice, hand: [Primal Surge], library: [Forest, Grizzly Bears, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Primal Surge}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 2, exile: 1, library: 1}]
---
title: After a process, this way speaks of every round
free_mana: true
players:
  - {name: Alice, hand: [Demonlord Belzenlok], library: [Forest, Serra Angel, Hill Giant, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Demonlord Belzenlok}
  - {resolve: all}
  - expect: [{player: Alice, hand: 3, life: 17, library: 1}]
---
title: Each opponent faces a villainous choice, and may pick the impossible
rules: ["701.55b", "701.55d"]
players:
  - {name: Alice, battlefield: [The Dalek Emperor]}
  - {name: Bob, battlefield: [Grizzly Bears], choices: [{modes: [2]}]}
  - {name: Carol, choices: [{modes: [1]}]}
  - {name: Dave, battlefield: [Hill Giant], choices: [{modes: [1]}]}
script:
  - {go_to: begin_combat}
  - {resolve: all}
  - expect:
      - {token: true, controller: Alice, count: 1}
      - {card: Grizzly Bears}
      - {card: Hill Giant, zone: graveyard}
---
title: Those who may search do so, and then shuffle
free_mana: true
players:
  - {name: Alice, hand: [New Frontiers], library: [Forest, Shock]}
  - {name: Bob, library: [Island, Shock, Hill Giant, Grizzly Bears], choices: [no]}
script:
  - {cast: New Frontiers, x: 1}
  - {resolve: all, choices: [Forest]}
  - {effect: Draw two cards., by: Bob}
  - expect: [{card: Forest, tapped: true}, {card: Island, zone: hand}, {card: Shock, zone: hand}]
---
title: Only the cards exiled from the hand are replaced
free_mana: true
players:
  - {name: Alice, hand: [Lost Legacy]}
  - {name: Bob, hand: [Shock], graveyard: [Shock], library: [Shock, 4 Forest]}
script:
  - {cast: Lost Legacy, targets: [Bob]}
  - {resolve: all, choices: [Shock, [Shock, Shock, Shock]]}
  - expect: [{player: Bob, exile: 3, hand: 1, library: 3}]
---
title: Creatures that you controlled and that were destroyed are counted
free_mana: true
players:
  - {name: Alice, hand: [Kaya's Wrath], battlefield: [Grizzly Bears, Darksteel Myr]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Kaya's Wrath}
  - {resolve: all}
  - expect: [{player: Alice, life: 21}]
---
title: A creature that is exiled instead does not die this way
free_mana: true
players:
  - {name: Alice, hand: [2 Kaervek's Purge, Rest in Peace]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
script:
  - {cast: Kaervek's Purge, x: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{player: Bob, life: 18}]
  - {cast: Rest in Peace}
  - {resolve: all}
  - {cast: Kaervek's Purge, x: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{player: Bob, life: 18, battlefield: 0}]
---
title: Lands with the same name
free_mana: true
players:
  - {name: Alice, hand: [Forest], battlefield: [Endless Atlas, 2 Forest, Island]}
  - {name: Bob, battlefield: [Forest]}
script:
  - expect: [{cannot: {activate: Endless Atlas}}]
  - {play: Forest}
  - expect: [{can: {activate: Endless Atlas}}]
---
title: A 1/1 creature is one that is 1/1 now
players:
  - {name: Alice, battlefield: [Pendelhaven, Llanowar Elves, Grizzly Bears]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Pendelhaven, ability: 2, targets: [Grizzly Bears]}}]
  - {activate: Pendelhaven, ability: 2, targets: [Llanowar Elves]}
  - {resolve: all}
  - expect: [{card: Llanowar Elves, pt: 2/3}]
---
title: A second target is another object
free_mana: true
players:
  - {name: Alice, battlefield: [Daghatar the Adamant, Grizzly Bears]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Daghatar the Adamant, targets: [Grizzly Bears, Grizzly Bears]}}]
  - {activate: Daghatar the Adamant, targets: [Daghatar the Adamant, Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Daghatar the Adamant, pt: 3/3}]
---
title: Another permanent of their choice is not the target
free_mana: true
players:
  - {name: Alice, hand: [Torment of Venom]}
  - {name: Bob, battlefield: [Serra Angel, Grizzly Bears], choices: [yes]}
script:
  - {cast: Torment of Venom, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, pt: 1/1}, {card: Grizzly Bears, zone: graveyard}, {player: Bob, life: 20}]
---
title: A creature type of your choice is chosen on resolution
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Tribal Unity, Extinction], battlefield: [Llanowar Elves, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Tribal Unity, x: 2}
  - {resolve: all, choices: [Elf]}
  - {cast: Extinction}
  - {resolve: all, choices: [Bear]}
  - expect: [{card: Llanowar Elves, pt: 3/3}, {card: Grizzly Bears, zone: graveyard}]
---
title: A face-up exiled card is a target
free_mana: true
players:
  - {name: Alice, hand: [Pull from Eternity]}
  - {name: Bob, exile: [Shock]}
script:
  - {cast: Pull from Eternity, targets: [Shock]}
  - {resolve: all}
  - expect: [{card: Shock, zone: graveyard}]
---
title: A Licid becomes an Aura until its controller pays to end that
rules: ["116.2c", "704.5p"]
players:
  - {name: Alice, battlefield: [Gliding Licid, Grizzly Bears, 2 Island]}
  - {name: Bob, battlefield: [Island]}
script:
  - {activate: Gliding Licid, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Gliding Licid, types: [Aura], not_types: [Creature, Licid], attached_to: Grizzly Bears}
      - {card: Gliding Licid, not_abilities: ["{U}, {T}"]}
      - {card: Grizzly Bears, abilities: [flying]}
      - {cannot: {special: Gliding Licid, ability: end effect, by: Bob}}
  - {special: Gliding Licid, ability: end effect}
  - expect:
      - {card: Gliding Licid, types: [Creature], pt: 2/2, abilities: ["{U}, {T}"]}
      - {card: Grizzly Bears, not_abilities: [flying]}
      - {card: Island, controller: Alice, tapped: true, count: 2}
      - {stack: 0}
---
title: The text says what X is in a cost
rules: ["107.3c"]
players:
  - {name: Alice, hand: [Soul Foundry, Grizzly Bears], battlefield: [7 Forest]}
  - {name: Bob}
script:
  - {cast: Soul Foundry}
  - {resolve: all}
  - {activate: Soul Foundry}
  - {resolve: all}
  - expect: [{name: Grizzly Bears, token: true}, {card: Forest, tapped: true, count: 6}]
---
title: Spells are cast from among those exiled cards
free_mana: true
players:
  - {name: Alice, battlefield: [Dream Pillager], library: [Shock, 5 Forest]}
  - {name: Bob}
script:
  - {attack: [Dream Pillager]}
  - {go_to: main2}
  - expect: [{can: {cast: Shock}}, {cannot: {play: Forest}}]
---
title: X is defined in the middle of a sentence
free_mana: true
players:
  - {name: Alice, hand: [Harvest Season], battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant], library: [3 Forest]}
  - {name: Bob}
script:
  - {cast: Harvest Season}
  - {resolve: all, choices: [Forest]}
  - expect: [{card: Forest, tapped: true, count: 1}]
---
title: A player can't gain life for the rest of the game
players:
  - {name: Alice, battlefield: [Stigma Lasher]}
  - {name: Bob}
script:
  - {attack: [Stigma Lasher]}
  - {go_to: {turn: 2, step: main1}}
  - {effect: Destroy all creatures.}
  - {effect: Each player gains 3 life.}
  - expect: [{player: Bob, life: 18}, {player: Alice, life: 23}]
---
title: A card may be played during any turn in which its exiler attacked
free_mana: true
players:
  - {name: Alice, hand: [Goblin Researcher], library: [Shock, 5 Forest]}
  - {name: Bob}
script:
  - {cast: Goblin Researcher}
  - {resolve: all}
  - expect: [{cannot: {cast: Shock}}]
  - {go_to: {turn: 3, step: main1}}
  - expect: [{cannot: {cast: Shock}}]
  - {attack: [Goblin Researcher]}
  - expect: [{can: {cast: Shock}}]
  - {go_to: {turn: 4, step: main1}}
  - expect: [{cannot: {cast: Shock, by: Alice}}]
---
title: Half the starting life total
players:
  - {name: Alice, life: 11, battlefield: ["Bhaal, Lord of Murder"]}
  - {name: Bob}
script:
  - expect: [{card: "Bhaal, Lord of Murder", not_abilities: [indestructible]}]
  - {effect: You lose 1 life.}
  - expect: [{card: "Bhaal, Lord of Murder", abilities: [indestructible]}]
---
title: A creature whose controller controls an Island
free_mana: true
players:
  - {name: Alice, battlefield: [Seasinger, Island]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Hill Giant, Island]}
script:
  - expect:
      - {cannot: {activate: Seasinger, targets: [Grizzly Bears]}}
      - {can: {activate: Seasinger, targets: [Hill Giant]}}
---
title: Each opponent attacking the cursed player does the same
rules: ["508.6"]
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [{card: Curse of Vitality, attached_to: Carol}]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol}
  - {name: Dave}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Carol}]}
  - {resolve: all}
  - expect: [{player: Alice, life: 22}, {player: Bob, life: 22}, {player: Carol, life: 20}, {player: Dave, life: 20}]
---
title: A card goes to hand where the condition for the battlefield was not met
players:
  - {name: Alice, battlefield: [Scholar of New Horizons], library: [Plains, Shock]}
  - {name: Bob}
script:
  - {activate: Scholar of New Horizons}
  - {resolve: all, choices: [Plains]}
  - expect: [{card: Plains, zone: hand}]
---
title: Only a player who was dealt the damage can't gain life
players:
  - {name: Alice, battlefield: [Screaming Nemesis], choices: [Bob]}
  - {name: Bob, hand: [Shock], battlefield: [Mountain]}
script:
  - {cast: Shock, targets: [Screaming Nemesis]}
  - {resolve: all}
  - {effect: Each player gains 3 life.}
  - expect: [{player: Bob, life: 18}, {player: Alice, life: 23}]
---
title: An artifact is put into a graveyard this way only if it is destroyed
free_mana: true
players:
  - {name: Alice, hand: [2 Tuktuk Scrapper]}
  - {name: Bob, battlefield: [Darksteel Myr, Mind Stone]}
script:
  - {cast: Tuktuk Scrapper}
  - {resolve: all, choices: [Darksteel Myr]}
  - expect: [{player: Bob, life: 20}]
  - {cast: Tuktuk Scrapper}
  - {resolve: all, choices: [Darksteel Myr, Mind Stone]}
  - expect: [{player: Bob, life: 18}]
---
title: The energy paid this way may be none
free_mana: true
players:
  - {name: Alice, hand: [2 Wrath of the Skies]}
  - {name: Bob, battlefield: [Ornithopter, Llanowar Elves, Grizzly Bears, Hill Giant]}
script:
  - {cast: Wrath of the Skies, x: 2}
  - {resolve: all, choices: [yes, 0]}
  - expect: [{player: Bob, battlefield: 3}]
  - {cast: Wrath of the Skies, x: 0}
  - {resolve: all, choices: [yes, 2]}
  - expect: [{player: Bob, battlefield: 1}]
---
title: All the mana that the players paid is added up
players:
  - {name: Alice, hand: [Minds Aglow], battlefield: [3 Island], choices: [yes, 2]}
  - {name: Bob, battlefield: [Forest], choices: [yes, 1]}
script:
  - {cast: Minds Aglow}
  - {resolve: all}
  - expect: [{player: Alice, hand: 3}, {player: Bob, hand: 3}]
---
title: Whichever is greater
free_mana: true
players:
  - {name: Alice, hand: [2 Triumphant Chomp, Colossal Dreadmaw]}
  - {name: Bob, battlefield: [Serra Angel, Wall of Stone]}
script:
  - {cast: Triumphant Chomp, targets: [Serra Angel]}
  - {resolve: all}
  - {cast: Colossal Dreadmaw}
  - {resolve: all}
  - {cast: Triumphant Chomp, targets: [Wall of Stone]}
  - {resolve: all}
  - expect: [{card: Serra Angel, damage: 2}, {card: Wall of Stone, damage: 6}]
---
title: A bonus with an X and a Y
free_mana: true
players:
  - name: Alice
    hand: [Phyrexian Ingester]
    battlefield: [Grizzly Bears, {card: Aspect of Wolf, attached_to: Grizzly Bears}, 3 Forest]
  - {name: Bob, battlefield: [Giant Spider]}
script:
  - {cast: Phyrexian Ingester}
  - {resolve: all, choices: [Giant Spider]}
  - expect: [{card: Grizzly Bears, pt: 3/4}, {card: Phyrexian Ingester, pt: 5/7}]
---
title: Only a card of exactly two colors has the ability
free_mana: true
players:
  - {name: Alice, battlefield: ["Niv-Mizzet, Supreme"], hand: [Forest], graveyard: [Shock, Lightning Helix]}
  - {name: Bob}
script:
  - expect: [{can: {cast: Lightning Helix}}, {cannot: {cast: Shock}}]
---
title: A goaded creature can't block, and one that is not goaded can
free_mana: true
players:
  - {name: Alice, battlefield: [Bothersome Quasit], hand: [Shock]}
  - {name: Bob, battlefield: [Serra Angel, Hill Giant, Grizzly Bears]}
script:
  - {cast: Shock, targets: [Bob], choices: [Serra Angel]}
  - {resolve: all}
  - {attack: [Bothersome Quasit]}
  - expect:
      - {cannot: {block: [{blocker: Serra Angel, attacker: Bothersome Quasit}, {blocker: Hill Giant, attacker: Bothersome Quasit}]}}
      - {can: {block: [{blocker: Grizzly Bears, attacker: Bothersome Quasit}, {blocker: Hill Giant, attacker: Bothersome Quasit}]}}
---
title: Triggers see that a creature is goaded, even as it dies
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Vengeful Ancestor, "Baeloth Barrityl, Entertainer"]}
  - {name: Bob, battlefield: [Llanowar Elves, Hill Giant]}
script:
  - {attack: [Llanowar Elves, Hill Giant]}
  - {resolve: all}
  - {effect: Destroy all attacking creatures.}
  - {resolve: all}
  - expect: [{player: Bob, life: 19}, {name: Treasure, count: 1}]
---
title: Only a card that was milled this turn
players:
  - {name: Alice, battlefield: [Tato Farmer], graveyard: [Island], library: [Forest, Shock]}
  - {name: Bob}
script:
  - {effect: Mill a card.}
  - expect:
      - {can: {activate: Tato Farmer, targets: [Forest]}}
      - {cannot: {activate: Tato Farmer, targets: [Island]}}
---
title: Creature cards that aren't on the battlefield have flash
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: ["Teferi, Mage of Zhalfir", Hill Giant], hand: [Grizzly Bears, Divination]}
  - {name: Bob}
script:
  - expect: [{can: {cast: Grizzly Bears}}, {cannot: {cast: Divination}}, {card: Hill Giant, not_abilities: [flash]}]
---
title: Either of those creatures makes the delayed ability trigger
players:
  - {name: Alice, battlefield: ["Tamiyo, Field Researcher", Grizzly Bears, Hill Giant, Serra Angel]}
  - {name: Bob}
script:
  - {activate: "Tamiyo, Field Researcher", ability: "+1", targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {attack: [Grizzly Bears, Hill Giant, Serra Angel]}
  - {go_to: main2}
  - expect: [{player: Alice, hand: 2}]
---
title: A land of each basic land type is destroyed
free_mana: true
players:
  - {name: Alice, hand: [Sundering Titan]}
  - {name: Bob, battlefield: [2 Forest, Island, Mountain, Wastes]}
script:
  - {cast: Sundering Titan}
  - {resolve: all}
  - expect: [{player: Bob, battlefield: 2}, {card: Forest, count: 1}]
---
title: Each opponent keeps a permanent of each permanent type
players:
  - {name: Alice, battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 10}}, 2 Swamp]}
  - {name: Bob, battlefield: [2 Forest, Grizzly Bears, Hill Giant, Mind Stone]}
  - {name: Carol, battlefield: [3 Island]}
script:
  - {activate: "Liliana, Dreadhorde General", ability: "-9"}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 3}, {player: Bob, battlefield: 3}, {player: Carol, battlefield: 1}]
---
title: The Ring-bearer that was chosen is another creature
players:
  - {name: Alice, battlefield: ["Gandalf, Friend of the Shire", Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: The Ring tempts you., choices: ["Gandalf, Friend of the Shire"]}
  - expect: [{stack: 0}]
  - {effect: The Ring tempts you., choices: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1}]
---
title: A Vampire card in hand has madness, and a land card in hand is a Desert
free_mana: true
players:
  - {name: Alice, battlefield: [Falkenrath Gorger, Dune Chanter], hand: [Vampire Nighthawk], graveyard: [Forest]}
  - {name: Bob, graveyard: [Island]}
script:
  - {effect: Discard a card.}
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: Vampire Nighthawk}
      - {card: Forest, zone: graveyard, types: [Desert]}
      - {card: Island, zone: graveyard, not_types: [Desert]}
---
title: A bonus until end of turn takes its X and Y from the exiled card
players:
  - {name: Alice, battlefield: [Bioplasm], library: [Wall of Stone]}
  - {name: Bob}
script:
  - {attack: [Bioplasm]}
  - {resolve: all}
  - expect: [{card: Bioplasm, pt: 4/12}]
---
title: A card put into exile this way
free_mana: true
players:
  - {name: Alice, hand: [2 Corpse Appraiser]}
  - {name: Bob, graveyard: [Grizzly Bears]}
script:
  - {cast: Corpse Appraiser}
  - {resolve: all, choices: [Grizzly Bears]}
  - {cast: Corpse Appraiser}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1, graveyard: 2}]
---
title: Each player's land of each basic land type returns
free_mana: true
players:
  - {name: Alice, hand: [Planar Overlay], battlefield: [2 Plains, Swamp]}
  - {name: Bob, battlefield: [2 Forest, Island, Wastes]}
script:
  - {cast: Planar Overlay}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2, battlefield: 1}, {player: Bob, hand: 2, battlefield: 2}]
---
title: Each land's controller searches, and the others' lands are left alone
free_mana: true
players:
  - {name: Alice, hand: [From the Ashes], battlefield: [Forest], library: [Island]}
  - {name: Bob, battlefield: [Pendelhaven], library: [Island, Shock]}
script:
  - {cast: From the Ashes}
  - {resolve: all, choices: [Island]}
  - expect: [{card: Island, controller: Bob, count: 1}, {player: Alice, library: 1}]
---
title: Another counter of each kind, or one fewer
free_mana: true
players:
  - {name: Alice, hand: [Quarry Hauler], battlefield: [Powerful Broker, {card: Grizzly Bears, counters: {+1/+1: 1, stun: 2}}]}
  - {name: Bob, counters: {poison: 2, energy: 1}}
script:
  - {activate: Powerful Broker, targets: [Bob]}
  - {resolve: all}
  - {cast: Quarry Hauler}
  - {resolve: all, choices: [Grizzly Bears, put, remove]}
  - expect: [{player: Bob, counters: {poison: 3, energy: 2}}, {card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}]
---
title: The greatest commander makes only the flashback cost less
players:
  - name: Alice
    hand: [{card: Visions of Glory, id: held}]
    graveyard: [{card: Visions of Glory, id: buried}]
    command: [{card: Colossal Dreadmaw, commander: true}]
    battlefield: [4 Plains, {card: Grizzly Bears, commander: true}]
  - {name: Bob, command: [{card: Darksteel Colossus, commander: true}]}
script:
  - expect: [{cannot: {cast: held}}]
  - {cast: buried}
  - expect: [{card: Plains, tapped: true, count: 4}]
