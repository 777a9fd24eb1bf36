title: War Tax is paid for each creature as it attacks
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant, 3 Forest]}
  - {name: Bob, battlefield: [War Tax], mana: '{U}{U}{U}'}
script:
  - {activate: War Tax, x: 2}
  - resolve: all
  - expect: [{cannot: {attack: [Grizzly Bears, Hill Giant]}}]
  - attack: [Grizzly Bears]
  - expect: [{card: Forest, tapped: true, count: 2}]
---
title: War Cadence is paid for each creature as it blocks
players:
  - {name: Alice, battlefield: [War Cadence, Hill Giant], mana: '{R}{R}'}
  - {name: Bob, battlefield: [Grizzly Bears, Forest]}
script:
  - {activate: War Cadence, x: 1}
  - resolve: all
  - attack: [Hill Giant]
  - block: [{blocker: Grizzly Bears, attacker: Hill Giant}]
  - expect: [{card: Forest, tapped: true}]
---
title: Bladegraft Aspirant cheapens only an ability that targets it
players:
  - {name: Alice, battlefield: [Bladegraft Aspirant, Hill Giant, Bonesplitter]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Bonesplitter, targets: [Hill Giant]}}]
  - {activate: Bonesplitter, targets: [Bladegraft Aspirant]}
  - resolve: all
  - expect: [{card: Bladegraft Aspirant, pt: 4/3}]
---
title: Predatory Focus is declined as it resolves
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Predatory Focus]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - cast: Predatory Focus
  - {resolve: all, choices: [no]}
  - attack: [Grizzly Bears]
  - block: [{blocker: Wall of Wood, attacker: Grizzly Bears}]
  - go_to: main2
  - expect: [{player: Bob, life: 20}]
---
title: Predatory Focus leaves no choice in combat, even for a later creature
free_mana: true
players:
  - {name: Alice, hand: [Predatory Focus, Raging Goblin], choices: [no]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - cast: Predatory Focus
  - {resolve: all, choices: [yes]}
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
  - block: [{blocker: Wall of Wood, attacker: Raging Goblin}]
  - go_to: main2
  - expect: [{player: Bob, life: 19}]
---
title: Outmaneuver sends a blocked creature's damage to the player
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Outmaneuver]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - attack: [Grizzly Bears]
  - block: [{blocker: Wall of Wood, attacker: Grizzly Bears}]
  - {cast: Outmaneuver, x: 1, targets: [Grizzly Bears]}
  - go_to: main2
  - expect: [{player: Bob, life: 18}, {card: Wall of Wood, damage: 0}]
---
title: Sumala Sentry sees a face-down permanent being turned face up
free_mana: true
players:
  - {name: Alice, battlefield: [Sumala Sentry, {card: Exalted Angel, face_down: true}]}
  - {name: Bob}
script:
  - turn_face_up: Exalted Angel
  - resolve: all
  - expect: [{card: Exalted Angel, pt: 5/6}, {card: Sumala Sentry, pt: 2/4}]
---
title: Lamplight Phoenix is not its own evidence
free_mana: true
players:
  - {name: Alice, battlefield: [Lamplight Phoenix], graveyard: [Shock]}
  - {name: Bob}
script:
  - {move: Lamplight Phoenix, to: graveyard}
  - resolve: all
  - expect: [{player: Alice, graveyard: 2, battlefield: 0}]
---
title: Lamplight Phoenix returns with enough other evidence
free_mana: true
players:
  - {name: Alice, battlefield: [Lamplight Phoenix], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {move: Lamplight Phoenix, to: graveyard}
  - resolve: all
  - expect: [{card: Lamplight Phoenix, tapped: true}, {card: Hill Giant, zone: exile}]
---
title: Primal Surge stops at an Aura with nothing to enchant
free_mana: true
players:
  - {name: Alice, hand: [Primal Surge], library: [Pacifism, Island]}
  - {name: Bob}
script:
  - cast: Primal Surge
  - resolve: all
  - expect: [{card: Pacifism, zone: exile}, {card: Island, zone: library}]
---
title: Primal Surge goes on past an Aura that finds a host
free_mana: true
players:
  - {name: Alice, hand: [Primal Surge], library: [Hill Giant, Pacifism, Island]}
  - {name: Bob}
script:
  - cast: Primal Surge
  - resolve: all
  - expect: [{card: Pacifism, attached_to: Hill Giant}, {card: Island}]
---
title: Iroh makes no Ally if the permanent to be given away is gone
free_mana: true
players:
  - {name: Alice, battlefield: ['Iroh, Tea Master', Sol Ring]}
  - {name: Bob}
script:
  - {go_to: begin_combat, choices: [Sol Ring]}
  - {move: Sol Ring, to: graveyard}
  - resolve: all
  - expect: [{token: true, count: 0}]
---
title: Ob Nixilis can't choose a loss of life that can't happen
free_mana: true
players:
  - {name: Alice, battlefield: ['Ob Nixilis, the Fallen'], hand: [Swamp]}
  - {name: Bob, battlefield: [Platinum Emperion]}
script:
  - {play: Swamp, choices: [Bob]}
  - resolve: all
  - expect: [{card: 'Ob Nixilis, the Fallen', pt: 3/3}]
