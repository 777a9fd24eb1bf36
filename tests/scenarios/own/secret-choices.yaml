title: Wheel of Misfortune hurts all who chose the highest number, and spares the lowest one's hand
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [Wheel of Misfortune, Island]}
  - {name: Bob, hand: [Island]}
  - {name: Carol, hand: [Island]}
  - {name: Dan, hand: [Island]}
script:
  - cast: Wheel of Misfortune
  - {resolve: 1, choices: [7, 0, 7, 3]}
  - expect:
      - {player: Alice, life: 13, hand: 7}
      - {player: Bob, life: 20, hand: 1}
      - {player: Carol, life: 13, hand: 7}
      - {player: Dan, life: 20, hand: 7}
---
title: If all choose one number for Wheel of Misfortune, it is both the highest and the lowest
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [Wheel of Misfortune]}
  - {name: Bob}
script:
  - cast: Wheel of Misfortune
  - {resolve: 1, choices: [2, 2]}
  - expect: [{player: Alice, life: 18, hand: 0}, {player: Bob, life: 18, hand: 0}]
---
title: Players vote in secret for a player
rules: ["701.38"]
free_mana: true
players:
  - {name: Alice, hand: [Círdan the Shipwright, Hill Giant]}
  - {name: Bob, hand: [Craw Wurm]}
script:
  - cast: Círdan the Shipwright
  - {resolve: all, choices: [Alice, Alice]}
  - expect: [{player: Alice, hand: 3, battlefield: 1}, {player: Bob, hand: 0}, {card: Craw Wurm}]
---
title: A player may leave out a vote for up to one creature
rules: ["701.38"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, {card: "Vault 11: Voter's Dilemma", counters: {lore: 1}}]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {effect: Put a lore counter on each Saga you control.}
  - {resolve: all, choices: [[], []]}
  - expect: [{player: Alice, hand: 1}, {player: Bob, hand: 1, battlefield: 1}]
  - {effect: Put a lore counter on each Saga you control.}
  - {resolve: all, choices: [[Craw Wurm], []]}
  - expect: [{card: Hill Giant}, {player: Bob, hand: 1, battlefield: 0}]
---
title: Call to the Void destroys what any player chose
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears], hand: [Call to the Void]}
  - {name: Bob, battlefield: [Craw Wurm, Wall of Wood]}
script:
  - cast: Call to the Void
  - {resolve: 1, choices: [Grizzly Bears, Craw Wurm, Craw Wurm, Hill Giant]}
  - expect: [{player: Alice, battlefield: 0}, {player: Bob, battlefield: 1}, {card: Wall of Wood}]
---
title: Ghastly Conscription manifests a face-down pile
rules: ["701.40a"]
free_mana: true
players:
  - {name: Alice, hand: [Ghastly Conscription]}
  - {name: Bob, graveyard: [Craw Wurm, Island, Hill Giant]}
script:
  - {cast: Ghastly Conscription, targets: [Bob]}
  - resolve: 1
  - expect: [{face_down: true, controller: Alice, pt: 2/2, count: 2}, {player: Bob, graveyard: 1, exile: 0}]
---
title: Jeskai Infiltrator is manifested with the top card, unless it has left
rules: ["701.40a", "400.7"]
players:
  - {name: Alice, battlefield: [{card: Jeskai Infiltrator, id: stays}, {card: Jeskai Infiltrator, id: leaves}]}
  - {name: Bob}
script:
  - attack: [stays, leaves]
  - go_to: damage
  - {move: leaves, to: graveyard}
  - resolve: all
  - expect: [{face_down: true, count: 3}, {card: stays, face_down: true}, {card: leaves, zone: graveyard}]
