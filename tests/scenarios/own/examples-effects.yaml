# Results are model-labelled, from the examples of the rules cited.
title: An activation cost is all that comes before the colon
rules: ["602.1a"]
players:
  - {name: Alice, battlefield: [Fountain of Youth, Island, Swamp]}
  - {name: Bob, battlefield: [Fountain of Youth, Island]}
script:
  - {activate: Fountain of Youth, by: Alice}
  - expect: [{controller: Alice, tapped: true, count: 3}, {cannot: {activate: Fountain of Youth, by: Bob}}]
  - resolve: all
  - expect: [{player: Alice, life: 21}]
---
title: Wall of Tears returns what is no longer a creature
rules: ["608.2k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: [Wall of Tears]}
script:
  - attack: [Runeclaw Bear]
  - block: [{blocker: Wall of Tears, attacker: Runeclaw Bear}]
  - {effect: Target creature becomes an enchantment., targets: [Runeclaw Bear]}
  - expect: [{card: Runeclaw Bear, not_types: [Creature]}]
  - go_to: main2
  - expect: [{card: Runeclaw Bear, zone: hand}]
---
title: A Clone of a land goes to the graveyard while lands can't enter
rules: ["608.3e"]
free_mana: true
cards:
  - {name: Barren Decree, cost: "{B}", type: Enchantment, text: "Lands can't enter the battlefield."}
players:
  - {name: Alice, hand: [Clone], battlefield: [Dryad Arbor]}
  - {name: Bob, battlefield: [Barren Decree]}
script:
  - cast: Clone
  - {resolve: all, choices: [Dryad Arbor]}
  - expect: [{card: Clone, zone: graveyard}, {stack: 0}]
---
title: An effect on lands leaves land cards alone, and one on spells reaches the stack
rules: ["609.2"]
players:
  - {name: Alice, hand: [Lightning Bolt], battlefield: [Nature's Revolt, Sphere of Resistance, Mountain], graveyard: [Forest]}
  - {name: Bob}
script:
  - expect:
      - {card: Mountain, types: [Creature]}
      - {card: Forest, zone: graveyard, not_types: [Creature]}
      - {card: Lightning Bolt, zone: hand, mana_value: 1}
      - {cannot: {cast: Lightning Bolt}}
---
title: An effect does as much as it can
rules: ["609.3"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Rot, Tome Scour]}
  - {name: Bob, hand: [Island], library: [2 Swamp]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - {cast: Tome Scour, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, hand: 0, library: 0, graveyard: 3, lost: false}]
---
title: A shield made in response prevents damage, and one made afterward does not
rules: ["615.4"]
free_mana: true
players:
  - {name: Alice, hand: [2 Shock]}
  - {name: Bob, battlefield: [{card: Samite Healer, id: early}, {card: Samite Healer, id: late}]}
script:
  - {cast: Shock, targets: [Bob]}
  - {activate: early, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 19}]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: late, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 17}]
---
title: '"That creature" is still meant once it is no creature'
rules: ["700.7"]
players:
  - {name: Alice, battlefield: [Runeclaw Bear]}
  - {name: Bob}
script:
  - {effect: Target creature gets +2/+2 until end of turn. Destroy that creature at the beginning of the next end step., targets: [Runeclaw Bear]}
  - {effect: Target creature becomes an enchantment., targets: [Runeclaw Bear]}
  - go_to: end
  - resolve: all
  - expect: [{card: Runeclaw Bear, zone: graveyard}]
---
title: A library is shuffled even if the card to shuffle in goes to exile
rules: ["701.24c"]
free_mana: true
players:
  - {name: Alice, hand: [Recoup], graveyard: [Black Sun's Zenith], battlefield: [Cosi's Trickster]}
  - {name: Bob, battlefield: [{card: Cosi's Trickster, id: watcher}]}
script:
  - {cast: Recoup, targets: [Black Sun's Zenith]}
  - resolve: all
  - {cast: Black Sun's Zenith, using: [flashback], x: 0}
  - resolve: all
  - expect: [{card: Black Sun's Zenith, zone: exile}, {triggered: watcher, count: 1}]
---
title: Waterbending pays for its own cost and not for the mana cost
rules: ["701.67b"]
cards:
  - {name: Tidal Lesson, cost: "{1}{U}{U}", type: Sorcery, text: "As an additional cost to cast this spell, waterbend {6}.\nDraw two cards."}
players:
  - {name: Alice, hand: [Tidal Lesson, Island], battlefield: [2 Island, 7 Ornithopter]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Tidal Lesson}}]
  - play: Island
  - cast: Tidal Lesson
  - expect: [{card: Ornithopter, tapped: true, count: 6}]
---
title: A granted scavenge costs the card's mana cost and exiles it
rules: ["702.1a"]
players:
  - {name: Alice, graveyard: [Runeclaw Bear, Hill Giant], battlefield: ["Varolz, the Scar-Striped", 4 Forest]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Hill Giant}}]
  - {activate: Runeclaw Bear, targets: ["Varolz, the Scar-Striped"]}
  - expect: [{card: Runeclaw Bear, zone: exile}, {card: Forest, tapped: true, count: 2}]
  - resolve: all
  - expect: [{card: "Varolz, the Scar-Striped", pt: 4/4}]
---
title: A granted flashback costs the half that is cast
rules: ["702.1b"]
players:
  - {name: Alice, hand: [Past in Flames], graveyard: [Fire // Ice], battlefield: [6 Mountain]}
  - {name: Bob}
script:
  - cast: Past in Flames
  - resolve: all
  - expect: [{cannot: {cast: Ice}}]
  - {cast: Fire, using: [flashback], targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 18}, {card: Fire // Ice, zone: exile}]
---
title: Landwalk does not cancel landwalk
rules: ["702.14d"]
players:
  - {name: Alice, battlefield: [{card: Rime Dryad, id: walker}, Snow-Covered Forest]}
  - {name: Bob, battlefield: [{card: Rime Dryad, id: guard}, Snow-Covered Forest]}
script:
  - attack: [walker]
  - expect: [{cannot: {block: [{blocker: guard, attacker: walker}]}}]
---
title: A phased-out creature is neither counted nor destroyed
rules: ["702.26b"]
players:
  - {name: Alice, battlefield: [2 Runeclaw Bear, {card: Hill Giant, phased_out: true}]}
  - {name: Bob}
script:
  - effect: Draw a card for each creature you control.
  - effect: Destroy all creatures.
  - expect: [{player: Alice, hand: 2, graveyard: 2}]
  - go_to: {turn: 3, step: upkeep}
  - expect: [{card: Hill Giant}]
---
title: Sunburst gives modular its number
rules: ["702.44c"]
players:
  - {name: Alice, hand: [Arcbound Wanderer], battlefield: [4 Forest, Island, Swamp, Ornithopter]}
  - {name: Bob}
script:
  - cast: Arcbound Wanderer
  - resolve: all
  - expect: [{card: Arcbound Wanderer, pt: 3/3}]
  - {effect: Destroy target creature., targets: [Arcbound Wanderer], choices: [Ornithopter]}
  - resolve: all
  - expect: [{card: Ornithopter, pt: 3/5}]
---
title: Convoke pays the cost that is left after reductions
rules: ["702.51b"]
players:
  - {name: Alice, hand: [Siege Wurm], battlefield: [Heartless Summoning, 2 Runeclaw Bear, 3 Hill Giant]}
  - {name: Bob}
script:
  - cast: Siege Wurm
  - expect: [{types: [Creature], tapped: true, count: 5}, {stack: [Siege Wurm]}]
---
title: A bestowed spell is no creature spell, for a ban or for a permission
rules: ["702.103d"]
free_mana: true
players:
  - {name: Alice, hand: [Nyxborn Rollicker], library: [Nyxborn Wolf, Forest], battlefield: [Garruk's Horde]}
  - {name: Bob, hand: [Aether Storm]}
script:
  - expect:
      - {can: {cast: Nyxborn Wolf, using: []}}
      - {cannot: {cast: Nyxborn Wolf, using: [bestow]}}
  - {move: Aether Storm, to: battlefield}
  - expect:
      - {cannot: {cast: Nyxborn Rollicker, using: []}}
      - {can: {cast: Nyxborn Rollicker, using: [bestow]}}
---
title: Toxic values add up
rules: ["702.164b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Plague Nurse, id: giver}, {card: Plague Nurse, id: taker}]}
  - {name: Bob}
script:
  - activate: giver
  - resolve: all
  - attack: [taker]
  - go_to: main2
  - expect: [{player: Bob, counters: {poison: 3}}]
---
title: Gather Specimens takes the creature, and Dermoplasm's cost is paid all the same
rules: ["118.12"]
free_mana: true
players:
  - {name: Alice, hand: [Willbender], battlefield: [{card: Dermoplasm, face_down: true}]}
  - {name: Bob, hand: [Gather Specimens]}
script:
  - cast: Gather Specimens
  - resolve: all
  - turn_face_up: Dermoplasm
  - {resolve: all, choices: [yes]}
  - expect: [{card: Willbender, controller: Bob}, {card: Dermoplasm, zone: hand}]
---
title: Two damage doublers give four times the damage
rules: ["614.5"]
players:
  - {name: Alice, battlefield: [2 Gratuitous Violence, Runeclaw Bear]}
  - {name: Bob}
script:
  - attack: [Runeclaw Bear]
  - go_to: main2
  - expect: [{player: Bob, life: 12}]
---
title: A bonus for white creatures is settled on resolution, and a prevention is not
rules: ["611.2c"]
players:
  - {name: Alice, hand: [Ball Lightning], battlefield: [Pearled Unicorn, Runeclaw Bear]}
  - {name: Bob}
script:
  - effect: White creatures get +1/+1 until end of turn.
  - effect: Prevent all damage that would be dealt by creatures this turn.
  - {effect: Target creature becomes black until end of turn., targets: [Pearled Unicorn]}
  - {effect: Target creature becomes white until end of turn., targets: [Runeclaw Bear]}
  - {move: Ball Lightning, to: battlefield}
  - attack: [Ball Lightning]
  - go_to: main2
  - expect: [{card: Pearled Unicorn, pt: 3/3}, {card: Runeclaw Bear, pt: 2/2}, {player: Bob, life: 20}]
---
title: A ban on playing lands beats an extra land play
rules: ["101.2"]
players:
  - {name: Alice, hand: [Forest], battlefield: [Exploration]}
  - {name: Bob}
script:
  - effect: You can't play lands this turn.
  - expect: [{cannot: {play: Forest}}]
---
title: Each land that is destroyed is an occurrence
rules: ["603.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Armageddon], battlefield: [Dingus Egg, Plains]}
  - {name: Bob, battlefield: [3 Island]}
script:
  - cast: Armageddon
  - resolve: all
  - expect: [{triggered: Dingus Egg, count: 4}, {player: Bob, life: 14}]
---
title: A team with Transcendence does not lose at no life
rules: ["810.8a"]
players:
  - {name: Alice, team: A, life: 3, battlefield: [Transcendence]}
  - {name: Carol, team: A}
  - {name: Bob, team: B}
  - {name: Dave, team: B}
script:
  - {effect: Target player loses 5 life., targets: [Carol]}
  - expect: [{player: Alice, life: -2, lost: false}, {player: Carol, lost: false}]
---
title: A loop of optional actions is played as often as its player asks
rules: ["732.2a"]
players:
  - {name: Alice, battlefield: [Runeclaw Bear, {card: Presence of Gond, attached_to: Runeclaw Bear}]}
  - {name: Bob, battlefield: [Intruder Alarm]}
script:
  - activate: Runeclaw Bear
  - resolve: all
  - activate: Runeclaw Bear
  - resolve: all
  - expect: [{token: true, count: 2}, {card: Runeclaw Bear, tapped: false}]
---
title: A color chosen for one copied ability is nothing to the next
rules: ["607.5a"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, hand: [Vesuvan Doppelganger]}
  - {name: Bob, battlefield: [{card: Voice of All, choices: [red]}, {card: Quirion Elves, choices: [white]}]}
script:
  - cast: Vesuvan Doppelganger
  - {resolve: all, choices: [Voice of All, blue]}
  - {go_to: {turn: 5, step: main1}, choices: [Quirion Elves, yes]}
  - {activate: Vesuvan Doppelganger, ability: "{T}: Add one"}
  - expect: [{player: Alice, mana: ""}]
---
title: Soulfire Eruption exiles a card for one target after another
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, hand: [Soulfire Eruption], library: [2 Hill Giant, Island]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Soulfire Eruption, targets: [Bob, Serra Angel]}
  - resolve: all
  - expect: [{player: Bob, life: 16, graveyard: 1}, {player: Alice, exile: 2}]
---
title: Cards exiled by one gained ability are not linked to another
rules: ["607.5"]
free_mana: true
players:
  - {name: Alice, library: [12 Hill Giant], battlefield: [{card: Quicksilver Elemental, id: quick}, Arc-Slogger, Sisters of Stone Death]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - {activate: quick, targets: [Arc-Slogger]}
  - resolve: all
  - {activate: quick, ability: "{R}", targets: [Bob]}
  - resolve: all
  - {activate: quick, ability: "{U}", targets: [Sisters of Stone Death]}
  - resolve: all
  - attack: [quick]
  - block: [{blocker: Runeclaw Bear, attacker: quick}]
  - {activate: quick, ability: "{B}{G}", targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: quick, ability: "{2}{B}"}
  - resolve: all
  - {activate: quick, ability: "{2}{B}"}
  - resolve: all
  - expect: [{card: Runeclaw Bear, controller: Alice}, {card: Hill Giant, count: 0}]
---
title: Cards that one borrowed ability exiled are not linked to another
rules: ["607.5"]
free_mana: true
players:
  - {name: Alice, library: [12 Hill Giant], battlefield: [{card: Necrotic Ooze, id: ooze}], graveyard: [Arc-Slogger, Sisters of Stone Death]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - {activate: ooze, ability: "{R}", targets: [Bob]}
  - resolve: all
  - attack: [ooze]
  - block: [{blocker: Runeclaw Bear, attacker: ooze}]
  - {activate: ooze, ability: "{B}{G}", targets: [Runeclaw Bear]}
  - resolve: all
  - {activate: ooze, ability: "{2}{B}"}
  - resolve: all
  - {activate: ooze, ability: "{2}{B}"}
  - resolve: all
  - expect: [{card: Runeclaw Bear, controller: Alice}, {card: Hill Giant, count: 0}]
---
title: An Archangel that dies as its controller would lose goes where that player chooses
rules: ["400.6"]
players:
  - {name: Alice, life: 5, battlefield: [Exquisite Archangel]}
  - {name: Bob, life: 10}
cards:
  - {name: Great Quake, cost: "{R}", type: Sorcery, text: "Great Quake deals 5 damage to each creature and each player."}
stack: [{card: Great Quake, by: Bob}]
script:
  - {resolve: all, choices: [graveyard]}
  - expect: [{player: Alice, life: 20, lost: false}, {card: Exquisite Archangel, zone: graveyard}]
---
title: An Archangel that dies as its controller would lose may be exiled instead
rules: ["400.6"]
players:
  - {name: Alice, life: 5, battlefield: [Exquisite Archangel]}
  - {name: Bob, life: 10}
cards:
  - {name: Great Quake, cost: "{R}", type: Sorcery, text: "Great Quake deals 5 damage to each creature and each player."}
stack: [{card: Great Quake, by: Bob}]
script:
  - {resolve: all, choices: [exile]}
  - expect: [{player: Alice, life: 20, lost: false}, {card: Exquisite Archangel, zone: exile}]
