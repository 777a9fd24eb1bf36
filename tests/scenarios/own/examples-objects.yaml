# Results are model-labelled, from the examples of the rules cited.
title: A flipped permanent stays flipped through whatever it copies
rules: ["110.5c", "707.3"]
free_mana: true
players:
  - {name: Alice, hand: [8 Island], battlefield: [{card: Dimir Doppelganger, id: mimic}]}
  - {name: Bob, graveyard: [Jushi Apprentice, Runeclaw Bear, Nezumi Shortfang]}
script:
  - {activate: mimic, targets: [Jushi Apprentice]}
  - resolve: all
  - {activate: mimic, ability: "{2}{U}"}
  - resolve: all
  - expect: [{card: mimic, name: Tomoya the Revealer}]
  - {activate: mimic, ability: "{1}{U}{B}", targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{card: mimic, name: Runeclaw Bear}]
  - {activate: mimic, targets: [Nezumi Shortfang]}
  - resolve: all
  - expect: [{card: mimic, name: Stabwhisker the Odious, pt: 3/3, abilities: ["{1}{U}{B}"]}]
  - go_to: {turn: 2, step: draw}
  - expect: [{player: Bob, life: 17}]
---
title: A token is named for its types, by its effect, or for what it copies
rules: ["111.4"]
free_mana: true
players:
  - {name: Alice, hand: [Dwarven Reinforcements, "Minsc, Beloved Ranger", Spitting Image], battlefield: [Doomed Dissenter]}
  - {name: Bob}
script:
  - cast: Dwarven Reinforcements
  - resolve: all
  - cast: Minsc, Beloved Ranger
  - resolve: all
  - {cast: Spitting Image, targets: [Doomed Dissenter]}
  - resolve: all
  - expect:
      - {name: Dwarf Berserker Token, types: [Dwarf, Berserker], count: 2}
      - {name: Boo, types: [Legendary, Hamster], token: true}
      - {name: Doomed Dissenter, token: true, count: 1}
---
title: With nothing exiled, Mimic Vat makes no token
rules: ["111.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mimic Vat], exile: [Runeclaw Bear]}
  - {name: Bob}
script:
  - activate: Mimic Vat
  - resolve: all
  - expect: [{player: Alice, battlefield: 1}]
---
title: A creature spell that was made white enters white
rules: ["112.4"]
free_mana: true
players:
  - {name: Alice, hand: [Walking Corpse, Purelace]}
  - {name: Bob}
script:
  - cast: Walking Corpse
  - {cast: Purelace, targets: [Walking Corpse]}
  - resolve: all
  - expect: [{card: Walking Corpse, colors: [W]}]
---
title: A drawback is an ability, and is lost with the others
rules: ["113.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear], hand: [Humility]}
  - {name: Bob, battlefield: [Gravecrawler]}
script:
  - expect: [{card: Gravecrawler, abilities: ["This creature can't block"]}]
  - cast: Humility
  - resolve: all
  - attack: [Runeclaw Bear]
  - expect: [{can: {block: [{blocker: Gravecrawler, attacker: Runeclaw Bear}]}}]
---
title: Lethal damage destroys nothing until the spell has finished
rules: ["120.5"]
free_mana: true
cards:
  - {name: Census Bolt, cost: "{R}", type: Instant, text: "Census Bolt deals 3 damage to target creature. You gain 1 life for each creature on the battlefield."}
players:
  - {name: Alice, hand: [Census Bolt]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - {cast: Census Bolt, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{player: Alice, life: 21}, {card: Runeclaw Bear, zone: graveyard}]
---
title: A nameless Demon is not one of four with different names
rules: ["201.2b"]
turn: {number: 3, step: untap}
players:
  - name: Alice
    battlefield: [Liliana's Contract, {card: Conspiracy, choices: [Demon]}, Runeclaw Bear, Hill Giant, Serra Angel, {card: Willbender, face_down: true}]
  - {name: Bob}
script:
  - go_to: main1
  - expect: [{types: [Demon], count: 4}, {triggered: Liliana's Contract, count: 0}]
  - {effect: Turn target face-down creature face up., targets: [Willbender]}
  - go_to: {turn: 5, step: draw}
  - expect: [{player: Alice, won: true}]
---
title: Dispossess takes the name of an artifact card
rules: ["201.4a"]
free_mana: true
players:
  - {name: Alice, hand: [Dispossess]}
  - {name: Bob, hand: [Sol Ring, Island], graveyard: [Sol Ring]}
script:
  - {cast: Dispossess, targets: [Bob]}
  - {resolve: all, choices: [Sol Ring, [Sol Ring, Sol Ring]]}
  - expect: [{player: Bob, exile: 2, hand: 1}]
---
title: A gained ability that names its card means the new holder
rules: ["201.5b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Necrotic Ooze], graveyard: ["Skithiryx, the Blight Dragon"]}
  - {name: Bob}
script:
  - {activate: Necrotic Ooze, ability: "{B}{B}"}
  - resolve: all
  - effect: Destroy all creatures.
  - expect: [{card: Necrotic Ooze, tapped: true}]
---
title: Spliced damage comes from the spell that it was spliced onto
rules: ["201.5b", "702.47c"]
free_mana: true
players:
  - {name: Alice, hand: [Reach Through Mists, Glacial Ray]}
  - {name: Bob, battlefield: [Silver Knight]}
script:
  - {cast: Reach Through Mists, using: [splice], targets: [Silver Knight]}
  - expect: [{zone: stack, colors: [U]}]
  - resolve: all
  - expect: [{card: Silver Knight, zone: graveyard}, {card: Glacial Ray, zone: hand}]
---
title: A kept ability goes on meaning its holder under a new name
rules: ["201.5b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: The Ever-Changing 'Dane, id: dane}, Runeclaw Bear, Hill Giant]}
  - {name: Bob}
script:
  - {activate: dane, choices: [Runeclaw Bear]}
  - resolve: all
  - expect: [{card: dane, name: Runeclaw Bear}]
  - activate: dane
  - resolve: all
  - expect: [{card: dane, name: Hill Giant, pt: 3/3}]
---
title: Color and mana value come from the mana cost
rules: ["202.2a", "202.3", "202.3f", "202.3g"]
players:
  - {name: Alice, hand: [Pearled Unicorn, Mind Stone, Vindicate, Air Elemental, Kitchen Finks, Beseech the Queen, Dismember]}
  - {name: Bob}
script:
  - expect:
      - {zone: hand, card: Pearled Unicorn, colors: [W]}
      - {zone: hand, card: Mind Stone, colors: []}
      - {zone: hand, card: Vindicate, colors: [W, B]}
      - {zone: hand, card: Air Elemental, mana_value: 5}
      - {zone: hand, card: Kitchen Finks, mana_value: 3}
      - {zone: hand, card: Beseech the Queen, mana_value: 6}
      - {zone: hand, card: Dismember, mana_value: 3}
---
title: A back face has its front's mana value, and a copy of one has none
rules: ["202.3b"]
free_mana: true
players:
  - {name: Alice, hand: [Clone], battlefield: [{card: Ravager of the Fells, id: wolf}, {card: Insectile Aberration, id: insect}]}
  - {name: Bob}
script:
  - cast: Clone
  - {resolve: all, choices: [wolf]}
  - expect: [{card: wolf, mana_value: 4}, {card: insect, mana_value: 1}, {card: Clone, name: Ravager of the Fells, mana_value: 0}]
  - {effect: Target creature becomes a copy of another target creature., targets: [insect, wolf]}
  - expect: [{card: insect, name: Ravager of the Fells, mana_value: 0}]
---
title: Each word after the dash is a subtype of its own card type
rules: ["205.3b", "205.3c", "302.3", "305.5"]
players:
  - {name: Alice, battlefield: [Mountain, Goblin Electromancer, Bonesplitter, Dryad Arbor]}
  - {name: Bob}
script:
  - expect:
      - {card: Mountain, types: [Basic, Land, Mountain]}
      - {card: Goblin Electromancer, types: [Creature, Goblin, Wizard]}
      - {card: Bonesplitter, types: [Artifact, Equipment]}
  - {effect: Target creature loses all creature types until end of turn., targets: [Dryad Arbor]}
  - expect: [{card: Dryad Arbor, types: [Land, Creature, Forest], not_types: [Dryad]}]
---
title: Only a single creature type can be chosen as one
rules: ["205.3e"]
free_mana: true
players:
  - {name: Alice, hand: [Conspiracy], battlefield: [Runeclaw Bear], choices: [Merfolk Wizard, Swamp, artifact, truck, Wizard]}
  - {name: Bob}
script:
  - cast: Conspiracy
  - resolve: all
  - expect: [{card: Runeclaw Bear, types: [Wizard], not_types: [Merfolk, Swamp, Bear]}]
---
title: A commander is one outside the battlefield too
rules: ["903.3", "903.3d"]
free_mana: true
players:
  - {name: Alice, command: [{card: Edgar Markov, commander: true}], hand: [Vampire Nighthawk], battlefield: [The Peregrine Dynamo]}
  - {name: Bob}
script:
  - cast: Vampire Nighthawk
  - expect: [{stack: 2}, {cannot: {activate: The Peregrine Dynamo}}]
---
title: Color identity takes in a back face, hybrid symbols and rules text
rules: ["903.4", "903.4d", "903.5c"]
players:
  - {name: Alice, command: [{card: Civilized Scholar, commander: true}], battlefield: [Command Tower]}
  - {name: Bob, command: [{card: "Wort, the Raidmother", commander: true}], battlefield: [Command Tower]}
  - {name: Carol, command: [{card: "Bosh, Iron Golem", commander: true}], battlefield: [Command Tower]}
script:
  - expect:
      - {controller: Alice, could_produce: [U, R]}
      - {controller: Bob, could_produce: [R, G]}
      - {controller: Carol, could_produce: [R]}
