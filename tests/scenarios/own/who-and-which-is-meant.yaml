title: Harmonic Prodigy doubles the triggers of your Shamans only
players:
  - {name: Alice, battlefield: [Harmonic Prodigy], hand: [{card: Elvish Visionary, id: hers}]}
  - {name: Bob, hand: [{card: Elvish Visionary, id: his}]}
script:
  - {move: his, to: battlefield, by: Bob}
  - {move: hers, to: battlefield, by: Alice}
  - resolve: all
  - expect: [{player: Bob, hand: 1}, {player: Alice, hand: 2}]
---
title: Autumn-Tail can move an Aura onto itself, and must move it
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: "Autumn-Tail, Kitsune Sage", id: fox}, {card: Rancor, attached_to: Grizzly Bears}]
  - name: Bob
script:
  - {activate: fox, targets: [Rancor]}
  - resolve: all
  - expect: [{card: Rancor, attached_to: fox}]
---
title: Crown of the Ages cannot choose a creature that the Aura can't enchant
rules: [608.2d]
free_mana: true
players:
  - name: Alice
    battlefield: [Crown of the Ages, Grizzly Bears, Black Knight, Hill Giant, {card: Pacifism, attached_to: Grizzly Bears}]
  - name: Bob
script:
  - {activate: Crown of the Ages, targets: [Pacifism]}
  - resolve: all
  - expect: [{card: Pacifism, attached_to: Hill Giant}]
---
title: Spectra Ward keeps the Auras that are there, and lets no colored one join them
rules: [702.16n]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}, {card: Spectra Ward, attached_to: Grizzly Bears}]
    graveyard: [Pacifism]
    hand: [Replenish]
  - name: Bob
script:
  - cast: Replenish
  - resolve: all
  - expect: [{card: Pacifism, zone: graveyard}, {card: Grizzly Bears, pt: 6/4}]
---
title: Mercadia's Downfall counts the lands of the player whom each creature attacks
rules: [508.5a]
free_mana: true
players:
  - {name: Alice, hand: [Mercadia's Downfall], battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [2 Bayou]}
  - {name: Carol, battlefield: [Bayou]}
script:
  - attack: [{attacker: Grizzly Bears, defender: Bob}, {attacker: Hill Giant, defender: Carol}]
  - cast: Mercadia's Downfall
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/2}, {card: Hill Giant, pt: 4/3}]
---
title: You get energy when an opponent proliferates it
players:
  - {name: Alice, counters: {energy: 1}, battlefield: [Territorial Gorger]}
  - name: Bob
script:
  - {effect: Proliferate., by: Bob, choices: [Alice]}
  - resolve: all
  - expect: [{player: Alice, counters: {energy: 2}}, {card: Territorial Gorger, pt: 4/4}]
---
title: Amy Rose is not the other attacking creature, though an Equipment is targeted first
players:
  - {name: Alice, battlefield: [Amy Rose]}
  - name: Bob
script:
  - attack: [Amy Rose]
  - resolve: all
  - expect: [{card: Amy Rose, pt: 3/3}]
