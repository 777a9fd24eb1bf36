title: The controller of the damaged creature may copy the spell
free_mana: true
players:
  - {name: Alice, hand: [Chain Lightning]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Chain Lightning, targets: [Hill Giant]}
  - {resolve: 1, choices: [{by: Bob, answer: yes}, {by: Bob, answer: yes}, Alice]}
  - resolve: all
  - expect: [{player: Alice, life: 17}, {card: Hill Giant, zone: graveyard}]
---
title: Either of them may be another one the second time
free_mana: true
players:
  - {name: Alice, hand: [Wicked Slumber]}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Wicked Slumber, targets: [Hill Giant, Grizzly Bears]}
  - {resolve: all, choices: [[Hill Giant], [Grizzly Bears]]}
  - expect: [{counters: {stun: 1}, count: 2}]
---
title: Chance picks among all the targets that were chosen
free_mana: true
players:
  - {name: Alice, battlefield: [Capricious Efreet]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {trigger: Capricious Efreet, targets: [Capricious Efreet, Hill Giant]}
  - {resolve: all, choices: [Capricious Efreet]}
  - expect: [{card: Capricious Efreet, zone: graveyard}, {card: Hill Giant}]
---
title: A card that died this way is still followed after it has come back
free_mana: true
players:
  - {name: Alice, hand: [Come Back Wrong]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Come Back Wrong, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Alice}]
  - go_to: end
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: A creature put onto the battlefield this way fights
free_mana: true
players:
  - {name: Alice, battlefield: [Hans Eriksson], library: [Grizzly Bears]}
  - {name: Bob}
script:
  - attack: [Hans Eriksson]
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 1, attacking: true}, {card: Hans Eriksson, damage: 2}]
---
title: Each player gets back the cards that they exiled
free_mana: true
players:
  - {name: Alice, battlefield: [Memory Jar], hand: [Forest]}
  - {name: Bob, hand: [2 Island]}
script:
  - activate: Memory Jar
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{player: Alice, hand: 1, graveyard: 8}, {player: Bob, hand: 2, graveyard: 7}]
---
title: Players with exactly 13 life lose together
free_mana: true
players:
  - {name: Alice, life: 13, battlefield: [Triskaidekaphobia]}
  - {name: Bob, life: 13}
script:
  - {trigger: Triskaidekaphobia, modes: [1]}
  - resolve: all
  - expect: [{game: draw}]
---
title: Each half of X is rounded down
free_mana: true
players:
  - {name: Alice, hand: [Hydroid Krasis]}
  - {name: Bob}
script:
  - {cast: Hydroid Krasis, x: 5}
  - resolve: all
  - expect: [{player: Alice, life: 22, hand: 2}]
---
title: Each third is rounded up
free_mana: true
players:
  - {name: Alice, hand: [Pox], battlefield: [4 Swamp]}
  - {name: Bob, life: 10, hand: [4 Island], battlefield: [Hill Giant]}
script:
  - cast: Pox
  - resolve: all
  - expect: [{player: Alice, life: 13, battlefield: 2}, {player: Bob, life: 6, hand: 2, battlefield: 0}]
---
title: A color that is tied for most common counts
free_mana: true
players:
  - {name: Alice, battlefield: [Goham Djinn, Grizzly Bears], hand: [Runeclaw Bear]}
  - {name: Bob}
script:
  - expect: [{card: Goham Djinn, pt: 3/3}]
  - cast: Runeclaw Bear
  - resolve: all
  - expect: [{card: Goham Djinn, pt: 5/5}]
---
title: The player with the most life takes the creature
free_mana: true
players:
  - {name: Alice, battlefield: [Wild Dogs]}
  - {name: Bob, life: 21}
  - {name: Carol, life: 22}
script:
  - {trigger: Wild Dogs, ability: At}
  - resolve: all
  - expect: [{card: Wild Dogs, controller: Carol}]
---
title: The controller settles a tie for least power
free_mana: true
players:
  - {name: Alice, battlefield: [Drop of Honey, Grizzly Bears]}
  - {name: Bob, battlefield: [Runeclaw Bear, Hill Giant]}
script:
  - {trigger: Drop of Honey, ability: At}
  - {resolve: all, choices: [Runeclaw Bear]}
  - expect: [{card: Runeclaw Bear, zone: graveyard}, {card: Grizzly Bears}]
---
title: Targets may be on the battlefield and in graveyards at once
free_mana: true
players:
  - {name: Alice, hand: [Angel of Serenity], graveyard: [Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - cast: Angel of Serenity
  - {resolve: all, choices: [[Hill Giant, Grizzly Bears]]}
  - expect: [{zone: exile, count: 2}]
---
title: An Equipment falls off a creature that it can't be attached to
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears, {card: O-Naginata, attached_to: Hill Giant}]}
  - {name: Bob}
script:
  - {activate: O-Naginata, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: O-Naginata, attached_to: Hill Giant}]
  - {effect: Target creature gets -4/-0 until end of turn., targets: [Hill Giant]}
  - expect: [{card: Hill Giant, pt: -1/3}]
---
title: An Aura that needs another Aura goes when that one does
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}, Hill Giant], hand: [Daybreak Coronet]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Daybreak Coronet, targets: [Hill Giant]}}]
  - {cast: Daybreak Coronet, targets: [Grizzly Bears]}
  - resolve: all
  - {move: Rancor, to: exile}
  - expect: [{card: Daybreak Coronet, zone: graveyard}]
---
title: Only an opponent who discarded no nonland card loses life
free_mana: true
players:
  - {name: Alice, battlefield: ["Kroxa, Titan of Death's Hunger"]}
  - {name: Bob, hand: [Island]}
  - {name: Carol, hand: [Hill Giant]}
script:
  - attack: ["Kroxa, Titan of Death's Hunger"]
  - resolve: all
  - expect: [{player: Bob, life: 17}, {player: Carol, life: 20}]
---
title: Both creatures of a block are destroyed
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Alaborn Zealot]}
script:
  - attack: [Hill Giant]
  - block: [{blocker: Alaborn Zealot, attacker: Hill Giant}]
  - resolve: all
  - expect: [{zone: graveyard, count: 2}]
---
title: A kicked search finds two cards instead of one
free_mana: true
players:
  - {name: Alice, hand: [Reclaim the Wastes], library: [3 Forest]}
  - {name: Bob}
script:
  - {cast: Reclaim the Wastes, using: [kicker]}
  - {resolve: all, choices: [[Forest, Forest]]}
  - expect: [{player: Alice, hand: 2}]
---
title: A commander is put onto the battlefield from the command zone
free_mana: true
players:
  - {name: Alice, command: [{card: "Derevi, Empyrial Tactician", commander: true}]}
  - {name: Bob}
script:
  - activate: Derevi, Empyrial Tactician
  - resolve: 1
  - expect: [{player: Alice, battlefield: 1, command: 0}]
---
title: A land card on top of the library is a land or double-faced card
free_mana: true
players:
  - {name: Alice, hand: [Invasion of Pyrulea], library: [5 Forest]}
  - {name: Bob}
script:
  - cast: Invasion of Pyrulea
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
