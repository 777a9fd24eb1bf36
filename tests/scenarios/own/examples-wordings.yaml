# Rarer wordings of exchanges, lost abilities and mana. Results are model-labelled, from the rules cited.
title: Legerdemain trades an artifact for an artifact, whatever else the two share
rules: ["701.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Legerdemain], battlefield: [Seat of the Synod]}
  - {name: Bob, battlefield: [Island, Runeclaw Bear, Ornithopter]}
script:
  - expect:
      - {cannot: {cast: Legerdemain, targets: [Seat of the Synod, Island]}}
      - {cannot: {cast: Legerdemain, targets: [Seat of the Synod, Runeclaw Bear]}}
  - {cast: Legerdemain, targets: [Seat of the Synod, Ornithopter]}
  - resolve: all
  - expect: [{card: Ornithopter, controller: Alice}, {card: Seat of the Synod, controller: Bob}]
---
title: Role Reversal does nothing once its targets share no type
rules: ["608.2b", "701.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Role Reversal], battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - {cast: Role Reversal, targets: [Hill Giant, Runeclaw Bear]}
  - {effect: Target creature becomes an enchantment., targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Alice}, {card: Runeclaw Bear, controller: Bob}]
---
title: Spawnbroker trades for a creature that is no stronger
rules: ["701.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Spawnbroker], battlefield: [Runeclaw Bear]}
  - {name: Bob, battlefield: [Serra Angel, Walking Corpse]}
script:
  - cast: Spawnbroker
  - {resolve: all, choices: [Runeclaw Bear]}
  - expect: [{card: Walking Corpse, controller: Alice}, {card: Runeclaw Bear, controller: Bob}]
---
title: Conjured Currency can't take back what its controller owns
rules: ["701.12a"]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Conjured Currency]}
  - {name: Bob, battlefield: [{card: Serra Angel, owner: Alice}, Island]}
script:
  - go_to: draw
  - expect: [{card: Island, controller: Alice}, {card: Conjured Currency, controller: Bob}]
---
title: Skyfire Kirin takes a creature of the spell's mana value
rules: ["613.1b"]
free_mana: true
players:
  - {name: Alice, hand: [Glacial Ray], battlefield: [Skyfire Kirin]}
  - {name: Bob, battlefield: [Hill Giant, Runeclaw Bear]}
script:
  - {cast: Glacial Ray, targets: [Bob]}
  - resolve: all
  - expect: [{card: Runeclaw Bear, controller: Alice}, {card: Hill Giant, controller: Bob}]
---
title: What is Frozen in Ice is untapped by nothing
rules: ["614.17", "613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Frozen in Ice]}
  - {name: Bob, battlefield: [Serra Angel, {card: Island, tapped: true}]}
script:
  - {cast: Frozen in Ice, targets: [Serra Angel]}
  - resolve: all
  - effect: Untap all creatures.
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Serra Angel, tapped: true, abilities: none}, {card: Island, tapped: false}]
---
title: Opportunistic Dragon's prize is idle until the Dragon leaves
rules: ["611.2b", "613.1f"]
free_mana: true
players:
  - {name: Alice, hand: [Opportunistic Dragon]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - cast: Opportunistic Dragon
  - resolve: all
  - expect: [{card: Sol Ring, controller: Alice, abilities: none}]
  - {move: Opportunistic Dragon, to: hand}
  - expect: [{card: Sol Ring, controller: Bob, could_produce: [C]}]
---
title: Break the Ice asks what a land could produce now
rules: ["106.7"]
free_mana: true
players:
  - {name: Alice, hand: [Break the Ice], battlefield: [Reflecting Pool, Swamp]}
  - {name: Bob, battlefield: [Snow-Covered Island, Island, Wastes, Reflecting Pool]}
script:
  - {cast: Break the Ice, using: [overload]}
  - resolve: all
  - expect: [{player: Alice, battlefield: 2}, {player: Bob, battlefield: 1}]
---
title: Desolation takes a land only from a player who tapped one for mana
rules: ["106.12"]
players:
  - {name: Alice, battlefield: [Desolation, Plains]}
  - {name: Bob, battlefield: [Plains]}
script:
  - {activate: Plains, by: Alice}
  - {effect: Tap all lands.}
  - go_to: end
  - resolve: all
  - expect: [{player: Alice, life: 18, graveyard: 1}, {player: Bob, life: 20, graveyard: 0}]
---
title: False Cure counts the life of each gain
rules: ["119.9"]
free_mana: true
players:
  - {name: Alice, hand: [False Cure]}
  - {name: Bob}
script:
  - cast: False Cure
  - resolve: all
  - {effect: You gain 3 life., by: Bob}
  - resolve: all
  - expect: [{player: Bob, life: 17}]
---
title: A granted embalm or encore costs the card's mana cost
rules: ["702.1a"]
players:
  - {name: Alice, graveyard: [Runeclaw Bear, Steel Wall, Juggernaut], battlefield: [Cursecloth Wrappings, Wire Surgeons, 3 Forest]}
  - {name: Bob}
script:
  - {activate: Cursecloth Wrappings, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{cannot: {activate: Juggernaut}}]
  - {activate: Runeclaw Bear, ability: Embalm}
  - resolve: all
  - activate: Steel Wall
  - resolve: all
  - expect: [{token: true, count: 2}, {card: Forest, tapped: true, count: 3}]
---
title: Hellcat returns once, with nothing but haste
rules: ["400.7j", "613.1f"]
players:
  - {name: Alice, battlefield: [{card: "Hellcat, Undying Vigilante", id: cat}]}
  - {name: Bob}
script:
  - effect: Destroy all creatures.
  - resolve: all
  - expect: [{card: cat, counters: {+1/+1: 1}, abilities: [haste], not_abilities: [When]}]
  - effect: Destroy all creatures.
  - expect: [{stack: 0}, {card: cat, zone: graveyard}]
