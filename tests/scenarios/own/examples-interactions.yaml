# Well-known interactions of two or more cards. Results are model-labelled, from the rules cited.
title: Solitary Confinement skips the draw and gives shroud
rules: ["614.10", "702.18a"]
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, hand: [Island], battlefield: [Solitary Confinement]}
  - {name: Bob, hand: [Shock, Skullcrack]}
script:
  - {go_to: main1, choices: [yes]}
  - expect: [{player: Alice, hand: 0}, {cannot: {cast: Shock, targets: [Alice]}}]
---
title: Urborg and Blood Moon depend, whatever their timestamps
rules: ["613.8a", "305.7"]
players:
  - {name: Alice, battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest, Dryad Arbor, Urza's Saga]}
  - {name: Bob, battlefield: [Prismatic Omen, Tundra]}
script:
  - expect: [{card: Forest, could_produce: [G]}, {card: Tundra, could_produce: [W, U, B, R, G]}, {card: Dryad Arbor, types: [Dryad, Mountain], not_types: [Forest]}, {card: Urza's Saga}]
---
title: Boros Reckoner returns all the damage though it dies, with the lifelink that it last had
rules: ["120.4", "702.15b"]
free_mana: true
players:
  - {name: Alice, hand: [Blasphemous Act], battlefield: [Boros Reckoner, {card: Basilisk Collar, attached_to: Boros Reckoner}]}
  - {name: Bob}
script:
  - cast: Blasphemous Act
  - {resolve: all, choices: [Bob]}
  - expect: [{player: Bob, life: 7}, {player: Alice, life: 33}]
---
title: Torbran and a doubler apply in the order that the victim picks
rules: ["616.1"]
free_mana: true
players:
  - {name: Alice, hand: [Shock], battlefield: ["Torbran, Thane of Red Fell", Fiery Emancipation]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {resolve: all, choices: [{by: Bob, apply: Fiery Emancipation}]}
  - expect: [{player: Bob, life: 12}]
---
title: Doubling Season doubles starting loyalty, but not a loyalty cost
rules: ["614.16", "306.5b"]
free_mana: true
players:
  - {name: Alice, hand: [Jace Beleren], battlefield: [Doubling Season]}
  - {name: Bob}
script:
  - cast: Jace Beleren
  - resolve: all
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 8}}]
---
title: Vorinclex does double a loyalty cost, and stops an opposing Saga
rules: ["122.6a", "714.3"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Vorinclex, Monstrous Raider", Jace Beleren]}
  - {name: Bob, hand: [History of Benalia]}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - cast: History of Benalia
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 7}}, {token: true, count: 0}]
---
title: Melira keeps a persist creature coming back
rules: ["702.79a", "614.17"]
players:
  - {name: Alice, battlefield: ["Melira, Sylvok Outcast", Kitchen Finks, Viscera Seer]}
  - {name: Bob}
script:
  - {activate: Viscera Seer, choices: [Kitchen Finks]}
  - resolve: all
  - expect: [{card: Kitchen Finks, pt: 3/2}, {player: Alice, life: 22}]
---
title: Undying looks at the counters that a creature had as it died
rules: ["704.8", "702.93a"]
players:
  - {name: Alice, battlefield: [{card: Strangleroot Geist, counters: {+1/+1: 1}}]}
  - {name: Bob}
script:
  - {effect: Put two -1/-1 counters on target creature., targets: [Strangleroot Geist]}
  - resolve: all
  - expect: [{card: Strangleroot Geist, zone: graveyard}]
---
title: Fiend Hunter that leaves first exiles for good, and Banisher Priest exiles nothing
rules: ["610.3b", "607.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Fiend Hunter, Banisher Priest]}
  - {name: Bob, battlefield: [Runeclaw Bear, Hill Giant]}
script:
  - cast: Fiend Hunter
  - {resolve: 1, choices: [Runeclaw Bear]}
  - {move: Fiend Hunter, to: graveyard}
  - resolve: all
  - cast: Banisher Priest
  - resolve: 1
  - {move: Banisher Priest, to: graveyard}
  - resolve: all
  - expect: [{card: Runeclaw Bear, zone: exile}, {card: Hill Giant}]
---
title: Worldgorger Dragon and Animate Dead with nothing else draw the game
rules: ["104.4b"]
free_mana: true
players:
  - {name: Alice, hand: [Animate Dead], graveyard: [Worldgorger Dragon]}
  - {name: Bob}
script:
  - {cast: Animate Dead, targets: [Worldgorger Dragon]}
  - resolve: all
  - expect: [{game: draw}]
---
title: Sanguine Bond and Exquisite Blood run until a player loses
rules: ["104.4b"]
players:
  - {name: Alice, battlefield: [Sanguine Bond, Exquisite Blood]}
  - {name: Bob}
script:
  - effect: You gain 1 life.
  - resolve: all
  - expect: [{player: Alice, won: true}]
---
title: Trinisphere applies after reductions and to a free spell
rules: ["601.2f"]
players:
  - {name: Alice, hand: [Fireblast, Gitaxian Probe], battlefield: [Goblin Electromancer, 2 Mountain]}
  - {name: Bob, battlefield: [Trinisphere]}
script:
  - expect: [{cannot: {cast: Fireblast}}, {cannot: {cast: Gitaxian Probe}}]
---
title: Automatic payment goes through a Signet and a filter land
rules: ["601.2g"]
players:
  - {name: Alice, hand: [Cryptic Command], battlefield: [Mountain, Izzet Signet, Cascade Bluffs, Island]}
  - {name: Bob}
script:
  - {cast: Cryptic Command, modes: [3, 4]}
  - expect: [{stack: 1}]
---
title: Cascade passes a split card by its whole mana value
rules: ["702.85a", "709.4b"]
free_mana: true
players:
  - {name: Alice, hand: [Shardless Agent], library: [Fire // Ice, Ancestral Vision, 5 Island]}
  - {name: Bob}
script:
  - cast: Shardless Agent
  - {resolve: all, choices: [Alice]}
  - expect: [{player: Alice, hand: 3}, {card: Ancestral Vision, zone: graveyard}]
---
title: Chalice of the Void sees X and ignores kicker
rules: ["202.3e", "603.2"]
free_mana: true
players:
  - {name: Alice, hand: [Walking Ballista, Into the Roil, Abrupt Decay]}
  - {name: Bob, battlefield: [{card: Chalice of the Void, counters: {charge: 2}}]}
script:
  - {cast: Walking Ballista, x: 1}
  - resolve: all
  - {cast: Into the Roil, using: [kicker], targets: [Chalice of the Void]}
  - resolve: all
  - {cast: Abrupt Decay, targets: [Chalice of the Void]}
  - resolve: all
  - expect: [{player: Alice, graveyard: 3, hand: 0}, {card: Chalice of the Void, zone: graveyard}]
---
title: Sundial of the Infinite exiles a delayed trigger, and damage wears off
rules: ["724.1"]
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant], battlefield: [Sneak Attack, Sundial of the Infinite]}
  - {name: Bob}
script:
  - activate: Sneak Attack
  - resolve: all
  - go_to: end
  - activate: Sundial of the Infinite
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: [{card: Hill Giant}]
---
title: Teferi's Protection phases everything out and freezes life
rules: ["702.26", "119.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Wrath of God, Exsanguinate]}
  - {name: Bob, hand: [Teferi's Protection], battlefield: [Runeclaw Bear, {card: 1/1 white Soldier creature, token: true}]}
script:
  - cast: Wrath of God
  - cast: Teferi's Protection
  - resolve: all
  - {cast: Exsanguinate, x: 5}
  - resolve: all
  - go_to: {turn: 2, step: upkeep}
  - expect: [{player: Bob, life: 20, battlefield: 2}, {player: Alice, life: 20}]
---
title: Notion Thief and dredge compete, and the drawing player picks
rules: ["616.1", "702.52a"]
players:
  - {name: Alice, graveyard: [Stinkweed Imp]}
  - {name: Bob, battlefield: [Notion Thief]}
script:
  - {effect: Draw two cards., choices: [{apply: Stinkweed Imp}, yes]}
  - expect: [{player: Alice, hand: 1, graveyard: 5}, {player: Bob, hand: 1}]
---
title: Containment Priest exiles a blinked creature and a played Dryad Arbor, but no token
rules: ["614.12"]
free_mana: true
players:
  - {name: Alice, hand: [Cloudshift, Dryad Arbor, Raise the Alarm], battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: [Containment Priest]}
script:
  - {cast: Cloudshift, targets: [Runeclaw Bear]}
  - resolve: all
  - play: Dryad Arbor
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{player: Alice, exile: 2, battlefield: 2}]
---
title: Phantasmal Image of a crewed Vehicle is an uncrewed one
rules: ["707.2"]
free_mana: true
players:
  - {name: Alice, hand: [Phantasmal Image], battlefield: [Smuggler's Copter, Runeclaw Bear]}
  - {name: Bob}
script:
  - activate: Smuggler's Copter
  - resolve: all
  - cast: Phantasmal Image
  - {resolve: all, choices: [Smuggler's Copter]}
  - expect: [{card: Phantasmal Image, types: [Artifact, Vehicle], not_types: [Creature, Illusion]}]
---
title: Thespian's Stage copies Dark Depths with no counters
rules: ["707.2", "704.5j"]
free_mana: true
players:
  - {name: Alice, battlefield: [Dark Depths, {card: Thespian's Stage, id: stage}]}
  - {name: Bob}
script:
  - {activate: stage, ability: 2, targets: [Dark Depths]}
  - {resolve: all, choices: [stage]}
  - expect: [{name: Marit Lage, pt: 20/20}, {player: Alice, graveyard: 2}]
---
title: When a player leaves, a stolen creature goes home, one from a library is exiled, and no trigger returns anything
rules: ["800.4a"]
free_mana: true
players:
  - {name: Alice, hand: [Bribery, Control Magic, Oblivion Ring]}
  - {name: Bob, library: [Serra Angel, Island], battlefield: [Hill Giant, Sol Ring]}
  - {name: Carol}
script:
  - {cast: Bribery, targets: [Bob]}
  - resolve: all
  - {cast: Control Magic, targets: [Hill Giant]}
  - resolve: all
  - cast: Oblivion Ring
  - {resolve: all, choices: [Sol Ring]}
  - {effect: Target player loses the game., targets: [Alice]}
  - resolve: all
  - expect: [{card: Serra Angel, zone: exile}, {card: Hill Giant, controller: Bob}, {card: Sol Ring, zone: exile}]
---
title: Questing Beast's damage passes a Fog and protection
rules: ["615.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Questing Beast]}
  - {name: Bob, hand: [Fog], battlefield: [{card: Serra Angel}, {card: Sword of Feast and Famine, attached_to: Serra Angel}]}
script:
  - attack: [Questing Beast]
  - block: [{blocker: Serra Angel, attacker: Questing Beast}]
  - cast: Fog
  - go_to: main2
  - expect: [{card: Serra Angel, zone: graveyard}, {card: Questing Beast, damage: 0}]
---
title: Deflecting Palm and Pariah compete for the same damage
rules: ["616.1", "615.5"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, hand: [Deflecting Palm], battlefield: [Runeclaw Bear, {card: Pariah, attached_to: Runeclaw Bear}]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - cast: Deflecting Palm
  - {resolve: all, choices: [Lightning Bolt, {apply: Deflecting Palm}]}
  - expect: [{player: Alice, life: 17}, {player: Bob, life: 20}, {card: Runeclaw Bear}]
---
title: Tarmogoyf survives the Bolt that grows it
rules: ["704.3", "608.2n"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt], graveyard: [Mountain, Duress]}
  - {name: Bob, battlefield: [Tarmogoyf]}
script:
  - {cast: Lightning Bolt, targets: [Tarmogoyf]}
  - resolve: all
  - expect: [{card: Tarmogoyf, damage: 3}]
---
title: Strionic Resonator's copy of an exile trigger is linked too
rules: ["607.3", "707.10"]
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring], battlefield: [Strionic Resonator]}
  - {name: Bob, battlefield: [Runeclaw Bear, Hill Giant]}
script:
  - cast: Oblivion Ring
  - {resolve: 1, choices: [Runeclaw Bear]}
  - {activate: Strionic Resonator, targets: [Oblivion Ring ability]}
  - {resolve: all, choices: [yes, Hill Giant]}
  - expect: [{player: Bob, exile: 2}]
  - {move: Oblivion Ring, to: hand}
  - resolve: all
  - expect: [{player: Bob, battlefield: 2}]
---
title: Isochron Scepter casts a copy that storm counts
rules: ["707.12", "702.40a"]
free_mana: true
players:
  - {name: Alice, hand: [Isochron Scepter, Shock, Grapeshot]}
  - {name: Bob}
script:
  - cast: Isochron Scepter
  - resolve: all
  - activate: Isochron Scepter
  - {resolve: all, choices: [Bob]}
  - {cast: Grapeshot, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 15}]
---
title: Madness in the cleanup step gives another round
rules: ["514.3a", "702.35a"]
free_mana: true
players:
  - {name: Alice, hand: [7 Island, Fiery Temper]}
  - {name: Bob}
script:
  - {go_to: {turn: 2, step: upkeep}, choices: [Fiery Temper, yes, Bob]}
  - expect: [{player: Bob, life: 17}]
---
title: Maze of Ith leaves a creature attacking, and Reconnaissance does not
rules: ["506.4"]
players:
  - {name: Alice, battlefield: [Hill Giant, Runeclaw Bear, Reconnaissance]}
  - {name: Bob, battlefield: [Maze of Ith]}
script:
  - attack: [Hill Giant, Runeclaw Bear]
  - {activate: Reconnaissance, targets: [Runeclaw Bear]}
  - {activate: Maze of Ith, targets: [Hill Giant]}
  - resolve: all
  - expect: [{attacking: true, count: 1}]
  - go_to: main2
  - expect: [{player: Bob, life: 20}]
---
title: Gideon with damage prevented loses no loyalty, and is summoning sick when new
rules: ["302.6", "120.3c"]
free_mana: true
players:
  - {name: Alice, hand: ["Gideon, Ally of Zendikar"]}
  - {name: Bob, hand: [Shock, Skullcrack, Lightning Bolt]}
script:
  - cast: Gideon, Ally of Zendikar
  - resolve: all
  - {activate: "Gideon, Ally of Zendikar", ability: "+1"}
  - resolve: all
  - {cast: Shock, targets: ["Gideon, Ally of Zendikar"]}
  - resolve: all
  - {cast: Skullcrack, targets: ["Gideon, Ally of Zendikar"]}
  - resolve: all
  - expect: [{card: "Gideon, Ally of Zendikar", counters: {loyalty: 2}, damage: 3}, {cannot: {attack: ["Gideon, Ally of Zendikar"]}}]
---
title: Elesh Norn stops and doubles enters triggers, landfall too
rules: ["603.2d"]
players:
  - {name: Alice, hand: [Forest], battlefield: ["Elesh Norn, Mother of Machines", Panharmonicon, Courser of Kruphix]}
  - {name: Bob, battlefield: [Ankh of Mishra]}
script:
  - play: Forest
  - resolve: all
  - expect: [{player: Alice, life: 22}]
---
title: Chains of Mephistopheles does not replace its own draw
rules: ["614.5"]
players:
  - {name: Alice, hand: [Island], battlefield: [Chains of Mephistopheles]}
  - {name: Bob}
script:
  - effect: Draw a card.
  - expect: [{player: Alice, hand: 1, graveyard: 1}]
---
title: Life and Limb and Conspiracy depend on each other, so timestamps decide
rules: ["613.8"]
players:
  - {name: Alice, battlefield: [Life and Limb, {card: Conspiracy, choices: [Saproling]}, Runeclaw Bear, Forest]}
  - {name: Bob}
script:
  - expect: [{card: Forest, pt: 1/1}, {card: Runeclaw Bear, pt: 2/2}]
