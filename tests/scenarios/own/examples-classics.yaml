# Cards that judges are often asked about. Results are model-labelled, from the rules cited.
title: Craft exiles a permanent or a card, but never the artifact itself as its material
rules: ["702.167a", "702.167b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Spring-Loaded Sawblades], hand: [Ornithopter]}
  - {name: Bob, battlefield: [Sol Ring], graveyard: [Mind Stone]}
script:
  - expect: [{cannot: {activate: Spring-Loaded Sawblades}}]
  - {move: Ornithopter, to: graveyard}
  - activate: Spring-Loaded Sawblades
  - expect: [{player: Alice, exile: 2}]
  - resolve: all
  - expect: [{name: Bladewheel Chariot}, {card: Ornithopter, zone: exile}]
---
title: Crafting with two creatures may take one from each place
rules: ["702.167b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Visage of Dread, Runeclaw Bear], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - activate: Visage of Dread
  - resolve: all
  - expect: [{name: Dread Osseosaur}, {player: Alice, exile: 2}]
---
title: Library of Leng catches a discard by an effect, and not one as a cost
rules: ["614.1a", "701.9c"]
free_mana: true
players:
  - {name: Alice, hand: [Shock, Opt], battlefield: [Library of Leng, Wild Mongrel]}
  - {name: Bob}
script:
  - {activate: Wild Mongrel, choices: [Shock]}
  - {effect: Discard a card., choices: [yes]}
  - expect: [{card: Shock, zone: graveyard}, {card: Opt, zone: library}]
  - effect: Draw a card.
  - expect: [{card: Opt, zone: hand}]
---
title: One replacement takes both halves of a melded permanent to the library
rules: ["712.21d"]
players:
  - {name: Alice, battlefield: [Leyline of the Void, {card: Wheel of Sun and Moon, attached_to: Bob}]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - {effect: Destroy all creatures., choices: [{by: Bob, apply: Wheel of Sun and Moon}]}
  - expect: [{player: Bob, library: 22, exile: 0}]
---
title: Two Academy Manufactors make nine tokens of one
rules: ["614.5"]
players:
  - {name: Alice, battlefield: [2 Academy Manufactor]}
  - {name: Bob}
script:
  - effect: Create a Treasure token.
  - expect: [{token: true, count: 9}, {types: [Clue], count: 3}, {types: [Treasure], count: 3}]
---
title: Grafdigger's Cage judges a God as the creature card that it is
rules: ["614.17d"]
free_mana: true
players:
  - {name: Alice, hand: [Zombify, Natural Order], graveyard: ["Thassa, God of the Sea"], library: [Craw Wurm, Forest], battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: [Grafdigger's Cage]}
script:
  - {cast: Zombify, targets: ["Thassa, God of the Sea"]}
  - resolve: all
  - cast: Natural Order
  - resolve: all
  - expect: [{card: "Thassa, God of the Sea", zone: graveyard}, {card: Craw Wurm, zone: library}]
---
title: Living Death brings back only what its first instruction exiled
rules: ["608.2c", "614.6"]
free_mana: true
players:
  - {name: Alice, hand: [Living Death], graveyard: [Hill Giant], battlefield: [Runeclaw Bear]}
  - {name: Bob, graveyard: [Serra Angel], battlefield: [Leyline of the Void, Wind Drake]}
script:
  - cast: Living Death
  - resolve: all
  - expect:
      - {card: Hill Giant, controller: Alice}
      - {card: Serra Angel, controller: Bob}
      - {card: Runeclaw Bear, zone: exile}
      - {card: Wind Drake, zone: graveyard}
---
title: Tangle Wire taps as many as it has counters left
rules: ["603.3b", "609.3"]
turn: {number: 2, player: Bob, step: untap}
players:
  - {name: Alice, battlefield: [{card: Tangle Wire, counters: {fade: 3}}]}
  - {name: Bob, battlefield: [3 Island, Runeclaw Bear]}
script:
  - go_to: draw
  - expect: [{controller: Bob, tapped: true, count: 3}, {card: Tangle Wire, tapped: false}]
---
title: Scion of Draco gives each creature the keywords of its colors
rules: ["613.1f"]
players:
  - {name: Alice, battlefield: [Scion of Draco, Watchwolf]}
  - {name: Bob}
script:
  - expect:
      - {card: Watchwolf, abilities: [vigilance, trample], not_abilities: [lifelink]}
      - {card: Scion of Draco, not_abilities: [trample]}
---
title: Dauthi Voidwalker's pick may be cast for nothing
rules: ["118.9", "614.1a"]
players:
  - {name: Alice, battlefield: [Dauthi Voidwalker]}
  - {name: Bob, battlefield: [Serra Angel], exile: [Hill Giant]}
script:
  - {move: Serra Angel, to: graveyard}
  - activate: Dauthi Voidwalker
  - resolve: all
  - {cast: Serra Angel, by: Alice}
  - resolve: all
  - expect: [{card: Serra Angel, controller: Alice}]
---
title: The active player decides whether Obeka ends the turn
rules: ["724.1"]
free_mana: true
players:
  - {name: Alice, hand: [Shock]}
  - {name: Bob, battlefield: ["Obeka, Brute Chronologist"]}
script:
  - {cast: Shock, targets: [Bob]}
  - activate: Obeka, Brute Chronologist
  - {resolve: 1, choices: [{by: Alice, answer: yes}]}
  - expect: [{card: Shock, zone: exile}, {player: Bob, life: 20}]
---
title: Tishana's Tidebinder silences the source of what it counters
rules: ["113.7", "611.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer]}
  - {name: Bob, hand: [Tishana's Tidebinder]}
script:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - cast: Tishana's Tidebinder
  - {resolve: all, choices: [Prodigal Pyromancer ability]}
  - expect: [{player: Bob, life: 20}, {card: Prodigal Pyromancer, abilities: none}]
  - {move: Tishana's Tidebinder, to: hand}
  - expect: [{card: Prodigal Pyromancer, abilities: ["{T}"]}]
---
title: Teferi's Response destroys the source of the ability, and nothing for a spell
rules: ["113.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Rishadan Port, Runeclaw Bear], hand: [Stone Rain]}
  - {name: Bob, hand: [2 Teferi's Response], battlefield: [Island]}
script:
  - {cast: Stone Rain, targets: [Island]}
  - {cast: Teferi's Response, targets: [Stone Rain]}
  - resolve: all
  - {activate: Rishadan Port, ability: 2, targets: [Island]}
  - {cast: Teferi's Response, targets: [Rishadan Port ability]}
  - resolve: all
  - expect: [{player: Alice, battlefield: 1}, {card: Rishadan Port, zone: graveyard}, {player: Bob, hand: 4}]
---
title: Gilded Drake is sacrificed if its target is gone
rules: ["608.2b", "701.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Gilded Drake]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - cast: Gilded Drake
  - {resolve: 1, choices: [Serra Angel]}
  - {move: Serra Angel, to: hand}
  - resolve: all
  - expect: [{card: Gilded Drake, zone: graveyard}]
---
title: A Werewolf does not transform in the game's first turn
rules: ["603.4"]
turn: {number: 1, step: untap}
players:
  - {name: Alice, battlefield: [Reckless Waif]}
  - {name: Bob}
script:
  - go_to: main1
  - expect: [{name: Reckless Waif}]
  - go_to: {turn: 2, step: main1}
  - expect: [{name: Merciless Predator}]
