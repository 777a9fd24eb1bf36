title: Two Phyrexian symbols take two mana, one mana and 2 life, or 4 life
rules: [107.4f]
cards: [{name: Pale Rite, cost: "{W/P}{W/P}", type: Instant, text: Draw a card.}]
players:
  - {name: Alice, battlefield: [3 Plains], hand: [3 Pale Rite]}
  - {name: Bob}
script:
  - cast: Pale Rite
  - expect: [{player: Alice, life: 20}, {card: Plains, tapped: true, count: 2}]
  - cast: Pale Rite
  - expect: [{player: Alice, life: 18}, {card: Plains, tapped: true, count: 3}]
  - cast: Pale Rite
  - expect: [{player: Alice, life: 14}, {stack: 3}, {zone: stack, mana_value: 2, count: 3}]
---
title: Absolver Thrull triggers from the battlefield and then from exile
rules: [113.6k]
free_mana: true
players:
  - {name: Alice, hand: [Absolver Thrull]}
  - {name: Bob, battlefield: [Glorious Anthem, Crusade, Grizzly Bears]}
script:
  - cast: Absolver Thrull
  - {resolve: all, choices: [Crusade]}
  - {effect: Destroy target creature., targets: [Absolver Thrull]}
  - resolve: all
  - expect: [{card: Crusade, zone: graveyard}, {card: Absolver Thrull, zone: exile}, {card: Glorious Anthem}]
  - {effect: Destroy target creature., targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Glorious Anthem, zone: graveyard}]
---
title: An Aura that makes a creature red or unblockable gives it no ability
rules: ["113.12"]
cards:
  - {name: Red Dye, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature is red."}
  - {name: Thin Air, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't be blocked."}
players:
  - name: Alice
    battlefield: [Muraganda Petroglyphs, Runeclaw Bear, {card: Red Dye, attached_to: Runeclaw Bear}, {card: Thin Air, attached_to: Runeclaw Bear}]
  - {name: Bob}
script:
  - expect: [{card: Runeclaw Bear, pt: 4/4, colors: [R], abilities: none}]
---
title: Quicksilver Elemental regenerates itself with the ability that names Skithiryx
rules: [201.5b]
free_mana: true
players:
  - {name: Alice, battlefield: [Quicksilver Elemental]}
  - {name: Bob, battlefield: ["Skithiryx, the Blight Dragon"]}
script:
  - {activate: Quicksilver Elemental, targets: ["Skithiryx, the Blight Dragon"]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: "{B}{B}"}
  - resolve: all
  - effect: Destroy all creatures.
  - expect: [{card: Quicksilver Elemental, tapped: true}, {player: Bob, battlefield: 0}]
---
title: Veteran Motorist's bonus waits until the Vehicle is a creature
rules: [208.3a]
players:
  - {name: Alice, battlefield: [Smuggler's Copter, Veteran Motorist]}
  - {name: Bob}
script:
  - activate: Smuggler's Copter
  - resolve: 1
  - expect: [{card: Smuggler's Copter, not_types: [Creature]}, {stack: [Smuggler's Copter ability]}]
  - resolve: all
  - expect: [{card: Smuggler's Copter, pt: 4/4}]
---
title: Garruk's Horde casts Giant Killer from the library, but not its Adventure
rules: [601.3e]
free_mana: true
players:
  - {name: Alice, battlefield: [Garruk's Horde], library: [Giant Killer]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - expect: [{can: {cast: Giant Killer}}, {cannot: {cast: Chop Down}}]
---
title: A state trigger waits for itself to leave the stack
rules: ["603.8"]
cards: [{name: Empty Satchel, type: Artifact, text: "Whenever you have no cards in hand, draw a card."}]
players:
  - {name: Alice, battlefield: [Empty Satchel, Forest], hand: [Island]}
  - {name: Bob}
script:
  - play: Island
  - activate: Forest
  - expect: [{stack: 1}]
  - resolve: all
  - expect: [{player: Alice, hand: 1}, {triggered: Empty Satchel, count: 1}]
---
title: Another sacrifice does not set off Heart-Piercer Manticore
rules: ["603.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Viscera Seer, Craw Wurm], hand: [Heart-Piercer Manticore]}
  - {name: Bob}
script:
  - cast: Heart-Piercer Manticore
  - resolve: 1
  - {activate: Viscera Seer, choices: [Craw Wurm]}
  - {resolve: all, choices: [no]}
  - expect: [{triggered: Heart-Piercer Manticore, count: 1}, {player: Bob, life: 20}, {card: Craw Wurm, zone: graveyard}]
---
title: Mana Flare's extra mana helps to pay for the spell being cast
rules: [605.4a]
players:
  - {name: Alice, battlefield: [Forest, Mana Flare], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - expect: [{stack: [Grizzly Bears]}, {player: Alice, mana: ""}]
---
title: Master Thief takes nothing if it was stolen before its trigger resolves
rules: [611.2b]
free_mana: true
players:
  - {name: Alice, hand: [Master Thief]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - cast: Master Thief
  - resolve: 1
  - {effect: Gain control of target creature., by: Bob, targets: [Master Thief]}
  - {effect: Gain control of target creature., by: Alice, targets: [Master Thief]}
  - resolve: all
  - expect: [{card: Sol Ring, controller: Bob}]
---
title: What Arbiter of the Ideal puts onto the battlefield enters as an enchantment
rules: [611.2e]
players:
  - {name: Alice, battlefield: [{card: Arbiter of the Ideal, tapped: true}, Grim Guardian], library: [Runeclaw Bear]}
  - {name: Bob}
script:
  - {effect: Untap target creature., targets: [Arbiter of the Ideal]}
  - resolve: all
  - expect: [{card: Runeclaw Bear, types: [Enchantment, Creature]}, {player: Bob, life: 19}]
---
title: Act of Treason changes control in one layer and gives haste in another
rules: ["613.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Glorious Anthem], hand: [Act of Treason]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - {cast: Act of Treason, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{card: Runeclaw Bear, controller: Alice, abilities: [haste], pt: 3/3}]
  - effect: Creatures lose all abilities until end of turn.
  - expect: [{card: Runeclaw Bear, controller: Alice, abilities: none}]
---
title: A creature with two devour abilities eats a creature for only one of them
rules: [614.13b]
free_mana: true
cards: [{name: Hungry Land, type: Enchantment, text: "Whenever a player casts a creature spell that's black, red, or green, it gains devour 5."}]
players:
  - {name: Alice, battlefield: [Hungry Land, Runeclaw Bear], hand: [Thunder-Thrash Elder]}
  - {name: Bob}
script:
  - cast: Thunder-Thrash Elder
  - {resolve: all, choices: [[], [Runeclaw Bear]]}
  - expect: [{card: Thunder-Thrash Elder, counters: {+1/+1: 5}}]
variations:
  - name: The first takes it
    script:
      - cast: Thunder-Thrash Elder
      - {resolve: all, choices: [[Runeclaw Bear]]}
      - expect: [{card: Thunder-Thrash Elder, counters: {+1/+1: 3}}]
---
title: Changing colors afterward neither gives nor takes away a shield
rules: ["615.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wojek Apothecary, Pearled Unicorn, Hill Giant], hand: [Tremor]}
  - {name: Bob}
script:
  - {activate: Wojek Apothecary, targets: [Wojek Apothecary]}
  - resolve: all
  - {effect: Target creature becomes red until end of turn., targets: [Pearled Unicorn]}
  - {effect: Target creature becomes white until end of turn., targets: [Hill Giant]}
  - cast: Tremor
  - resolve: all
  - expect: [{card: Pearled Unicorn, damage: 0}, {card: Hill Giant, damage: 1}]
---
title: Cards in piles have not left the library
rules: [700.3c]
free_mana: true
cards: [{name: Mill Watcher, type: Enchantment, text: "Whenever a card is put into your graveyard from your library, you gain 1 life."}]
players:
  - {name: Alice, battlefield: [Mill Watcher], hand: [Fact or Fiction], library: [Shock, Opt, Forest, Island, Swamp]}
  - {name: Bob}
script:
  - cast: Fact or Fiction
  - {resolve: all, choices: [{by: Bob, answer: [Shock, Opt]}, {modes: [2]}]}
  - expect: [{player: Alice, hand: 3, life: 22}]
---
title: A token copy of Graf Rats is exiled and does not meld
rules: [701.42c]
players:
  - {name: Alice, battlefield: [{card: Graf Rats, token: true}, Midnight Scavengers]}
  - {name: Bob}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: [{player: Alice, battlefield: 0, exile: 1}, {card: Midnight Scavengers, zone: exile}]
---
title: Two creatures with lifelink are two gains of life
rules: [702.15e]
players:
  - {name: Alice, battlefield: [Ajani's Pridemate, 2 Child of Night]}
  - {name: Bob}
script:
  - attack: [Child of Night, Child of Night]
  - go_to: main2
  - expect: [{triggered: Ajani's Pridemate, count: 2}, {card: Ajani's Pridemate, pt: 4/4}]
---
title: Blocking the flier of a band blocks its swampwalker too
rules: [702.22h]
players:
  - {name: Alice, battlefield: [Mesa Pegasus, Bog Wraith]}
  - {name: Bob, battlefield: [Swamp, Wall of Air]}
script:
  - {attack: [Mesa Pegasus, Bog Wraith], choices: [[Bog Wraith]]}
  - expect: [{cannot: {block: [{blocker: Wall of Air, attacker: Bog Wraith}]}}]
  - block: [{blocker: Wall of Air, attacker: Mesa Pegasus}]
  - go_to: main2
  - expect: [{player: Bob, life: 20}, {card: Wall of Air, damage: 4}]
---
title: A spliced card can be discarded to pay for the spell that it is spliced onto
rules: [702.47a]
free_mana: true
cards: [{name: Costly Vision, cost: "{U}", type: Instant — Arcane, text: "As an additional cost to cast this spell, discard a card.\nDraw a card."}]
players:
  - {name: Alice, hand: [Costly Vision, Glacial Ray]}
  - {name: Bob}
script:
  - {cast: Costly Vision, using: [splice], targets: [Bob]}
  - expect: [{card: Glacial Ray, zone: graveyard}]
  - resolve: all
  - expect: [{player: Bob, life: 18}, {player: Alice, hand: 1}]
---
title: A search for a legendary card can't find a flip card
rules: ["710.2"]
free_mana: true
players:
  - {name: Alice, hand: [Time of Need], library: [Akki Lavarunner]}
  - {name: Bob}
script:
  - cast: Time of Need
  - resolve: all
  - expect: [{player: Alice, hand: 0, library: 1}]
---
title: Mimic Vat exiles both cards of a melded permanent, or neither
rules: [712.21c]
players:
  - {name: Alice, battlefield: [Mimic Vat, Chittering Host]}
  - {name: Bob}
script:
  - effect: Destroy all creatures.
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, exile: 2, graveyard: 0}, {triggered: Mimic Vat, count: 1}]
variations:
  - name: Neither
    script:
      - effect: Destroy all creatures.
      - {resolve: all, choices: [no]}
      - expect: [{player: Alice, exile: 0, graveyard: 2}]
---
title: A creature taken with Bribery leaves the game with its owner
rules: [800.4a]
free_mana: true
players:
  - {name: Alice, hand: [Bribery]}
  - {name: Bob, library: [Serra Angel]}
  - {name: Carol}
script:
  - {cast: Bribery, targets: [Bob]}
  - {resolve: all, choices: [Serra Angel]}
  - expect: [{card: Serra Angel, controller: Alice}]
  - concede: Bob
  - expect: [{player: Alice, battlefield: 0}, {zone: exile, count: 0}]
---
title: Genesis Chamber's Myr stay with the other players when its controller leaves
rules: [800.4a]
players:
  - {name: Alice, battlefield: [Genesis Chamber], hand: [Runeclaw Bear]}
  - {name: Bob, hand: [Hill Giant]}
  - {name: Carol}
script:
  - {move: Runeclaw Bear, to: battlefield}
  - {move: Hill Giant, to: battlefield}
  - resolve: all
  - expect: [{types: [Myr], count: 2}]
  - concede: Alice
  - expect: [{types: [Myr], count: 1}, {types: [Myr], controller: Bob}]
---
title: Astral Slide returns nothing once its controller has left the game
rules: [800.4d]
free_mana: true
players:
  - {name: Alice, battlefield: [Hypnotic Specter]}
  - {name: Bob, battlefield: [Astral Slide], hand: [Barren Moor]}
  - {name: Carol}
script:
  - activate: Barren Moor
  - resolve: all
  - concede: Bob
  - go_to: end
  - expect: [{stack: 0}, {card: Hypnotic Specter, zone: exile}]
---
title: Platinum Angel keeps the whole other team from winning
rules: [810.8a]
players:
  - {name: Alice, team: North, battlefield: [Platinum Angel]}
  - {name: Bob, team: North}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - {effect: You win the game., by: Dave}
  - {effect: You lose the game., by: Bob}
  - expect: [{player: Carol, won: false}, {player: Dave, won: false}, {player: Bob, lost: false}]
---
title: A commander that becomes a copy is still one
rules: ["903.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Bastion Protector, Hill Giant], hand: [Cytoshape]}
  - {name: Bob}
script:
  - {cast: Cytoshape, targets: ["Isamaru, Hound of Konda"]}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: "Isamaru, Hound of Konda", name: Hill Giant, pt: 5/5}]
---
title: Two hybrid symbols take either color twice, or one of each
rules: [107.4e]
players:
  - {name: Alice, hand: [3 Selesnya Guildmage], battlefield: [3 Forest, 3 Plains]}
  - {name: Bob}
script:
  - {cast: Selesnya Guildmage, pay: [Forest, Forest]}
  - resolve: all
  - {cast: Selesnya Guildmage, pay: [Plains, Plains]}
  - resolve: all
  - expect: [{card: Forest, tapped: true, count: 2}, {card: Plains, tapped: true, count: 2}]
  - cast: Selesnya Guildmage
  - expect: [{types: [Land], tapped: true, count: 6}]
---
title: A creature that attacked still counts once it is no creature
rules: [608.2i]
players:
  - {name: Alice, battlefield: [Bear Cub, 3 Plains], hand: [Search Party Captain]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Search Party Captain}}]
  - attack: [Bear Cub]
  - go_to: main2
  - {effect: Target creature becomes an enchantment., targets: [Bear Cub]}
  - expect: [{card: Bear Cub, not_types: [Creature]}, {can: {cast: Search Party Captain}}]
---
title: Splinter may find just one of two copies in the library
rules: [701.23b]
free_mana: true
players:
  - {name: Alice, hand: [Splinter]}
  - {name: Bob, battlefield: [{card: Howling Mine, id: mine}], graveyard: [Howling Mine], library: [{card: Howling Mine, id: first}, Howling Mine]}
script:
  - {cast: Splinter, targets: [mine]}
  - {resolve: all, choices: [[first]]}
  - expect: [{player: Bob, graveyard: 0, library: 1, exile: 3}]
variations:
  - name: Neither
    script:
      - {cast: Splinter, targets: [mine]}
      - {resolve: all, choices: [[]]}
      - expect: [{player: Bob, graveyard: 0, library: 2, exile: 2}]
