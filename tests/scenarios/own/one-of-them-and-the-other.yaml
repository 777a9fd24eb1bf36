title: One of them is picked among the targets alone
free_mana: true
players:
  - {name: Alice, hand: [Aerith Rescue Mission]}
  - {name: Bob, battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
script:
  - {cast: Aerith Rescue Mission, modes: [2], targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, counters: {stun: 1}}, {counters: {stun: 1}, count: 1}]
---
title: One of them is one of the cards that were milled together
players:
  - {name: Alice, battlefield: [Colossal Grave-Reaver], graveyard: [Craw Wurm], library: [Island, Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - effect: Mill three cards.
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Hill Giant}, {player: Alice, battlefield: 2, graveyard: 3}]
---
title: One of the creatures that died together returns from the graveyard
players:
  - {name: Alice, battlefield: ["Rinoa, Angel Wing", Grizzly Bears, Hill Giant], graveyard: [Craw Wurm]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - effect: Destroy all attacking creatures.
  - {resolve: all, choices: [yes, Hill Giant]}
  - expect: [{card: Hill Giant, tapped: true, counters: {flying: 1}}, {player: Alice, graveyard: 2}]
---
title: One of the creatures that dealt damage is sacrificed, and the rest are the revealed cards
players:
  - {name: Alice, battlefield: ["Descendants' Fury", Craw Wurm, Grizzly Bears], library: [Hill Giant, Runeclaw Bear, Island]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - {go_to: main2, choices: [yes]}
  - expect: [{card: Runeclaw Bear}, {card: Craw Wurm}, {card: Grizzly Bears, zone: graveyard}, {player: Alice, library: 2}]
---
title: The other is the target that was not exiled
free_mana: true
players:
  - {name: Alice, hand: [Cannibalize]}
  - {name: Bob, battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
script:
  - {cast: Cannibalize, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, pt: 4/4}, {card: Craw Wurm, pt: 6/4}]
---
title: After the other, it means that one
free_mana: true
players:
  - {name: Alice, hand: [Wake to Slaughter], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Wake to Slaughter, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [{by: Bob, answer: Hill Giant}]}
  - expect: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, abilities: [haste]}]
  - go_to: end
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: exile}]
---
title: With one target left there is no other
free_mana: true
players:
  - {name: Alice, hand: [Wake to Slaughter], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Wake to Slaughter, targets: [Grizzly Bears, Hill Giant]}
  - {move: Hill Giant, to: exile}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}, {player: Alice, battlefield: 0}]
---
title: The other is the creature that its controller did not choose
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear], hand: [Trial of Agony]}
  - {name: Bob, battlefield: [Colossal Dreadmaw, Grizzly Bears]}
script:
  - {cast: Trial of Agony, targets: [Colossal Dreadmaw, Grizzly Bears]}
  - {resolve: all, choices: [{by: Bob, answer: Colossal Dreadmaw}]}
  - attack: [Runeclaw Bear]
  - expect:
      - {card: Colossal Dreadmaw, damage: 5}
      - {can: {block: [{blocker: Colossal Dreadmaw, attacker: Runeclaw Bear}]}}
      - {cannot: {block: [{blocker: Grizzly Bears, attacker: Runeclaw Bear}]}}
---
title: That player is the one who controls both targets
free_mana: true
players:
  - {name: Alice, hand: [Incriminate]}
  - {name: Bob, battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
script:
  - {cast: Incriminate, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [{by: Bob, answer: Hill Giant}]}
  - expect: [{card: Hill Giant, zone: graveyard}, {player: Bob, battlefield: 2}]
---
title: The rest are the cards that each opponent did not choose in their own graveyard
players:
  - {name: Alice, battlefield: [Watchers of the Dead], graveyard: [3 Plains]}
  - {name: Bob, graveyard: [Island, Swamp, Forest, Mountain]}
  - {name: Carol, graveyard: [Shock]}
script:
  - activate: Watchers of the Dead
  - {resolve: all, choices: [[Swamp, Forest]]}
  - expect:
      - {card: Island, zone: exile}
      - {player: Alice, graveyard: 3}
      - {player: Bob, graveyard: 2, exile: 2}
      - {player: Carol, graveyard: 1}
---
title: The rest of a hand is shuffled away
free_mana: true
players:
  - {name: Alice, battlefield: [Plains, Swamp], hand: [Worldpurge], library: []}
  - {name: Bob, battlefield: [Island], hand: [Forest], library: []}
script:
  - cast: Worldpurge
  - {resolve: all, choices: [[Swamp], [Island, Forest]]}
  - expect: [{card: Plains, zone: library}, {player: Alice, hand: 1}, {player: Bob, hand: 2}]
---
title: The other is the other pile
free_mana: true
players:
  - {name: Alice, hand: [Death or Glory], graveyard: [Craw Wurm, Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - cast: Death or Glory
  - {resolve: all, choices: [[Craw Wurm], {modes: [1]}]}
  - expect: [{card: Craw Wurm, zone: exile}, {player: Alice, battlefield: 2}]
---
title: The rest are the pile that was not chosen
free_mana: true
players:
  - {name: Alice, hand: [Boneyard Parley], graveyard: [Craw Wurm]}
  - {name: Bob, graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Boneyard Parley, targets: [Craw Wurm, Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [[Craw Wurm], {modes: [2]}]}
  - expect: [{card: Craw Wurm, zone: graveyard}, {player: Alice, battlefield: 2}]
---
title: Chance picks among the cards that were looked at
free_mana: true
players:
  - {name: Alice, battlefield: [Orcish Librarian], library: [8 Island, 9 Swamp]}
  - {name: Bob}
script:
  - activate: Orcish Librarian
  - resolve: all
  - expect: [{card: Island, zone: exile, count: 4}, {player: Alice, library: 13}]
---
title: Chance picks among the cards exiled with it
free_mana: true
players:
  - name: Alice
    battlefield: [Skyship Weatherlight]
    exile: [Craw Wurm, {card: Grizzly Bears, exiled_with: Skyship Weatherlight}, Hill Giant]
  - {name: Bob}
script:
  - activate: Skyship Weatherlight
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: From among them is among the cards that were just exiled
free_mana: true
players:
  - {name: Alice, hand: [Capricious Hellraiser], graveyard: [Divination, Island, Grizzly Bears], exile: [Shock]}
  - {name: Bob}
script:
  - cast: Capricious Hellraiser
  - resolve: all
  - expect: [{player: Alice, hand: 2, exile: 4}]
---
title: The chosen cards are those of both choices
free_mana: true
players:
  - {name: Alice, hand: [Dreams of Steel and Oil]}
  - {name: Bob, hand: [Grizzly Bears, Island], graveyard: [Ornithopter]}
script:
  - {cast: Dreams of Steel and Oil, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, hand: 1, graveyard: 0, exile: 2}]
---
title: Creatures that two players chose fight each other
players:
  - {name: Alice, battlefield: [Tunnel of Love, Craw Wurm]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - trigger: Tunnel of Love
  - {resolve: all, choices: [no]}
  - expect: [{card: Craw Wurm, damage: 3}, {card: Hill Giant, zone: graveyard}]
---
title: This way covers whichever alternative each player took
players:
  - {name: Alice, battlefield: [Eumidian Wastewaker], hand: [Swamp], library: [5 Plains]}
  - {name: Bob, battlefield: [Forest]}
script:
  - attack: [Eumidian Wastewaker]
  - {resolve: all, choices: [{modes: [1]}]}
  - expect: [{card: Plains, zone: hand, count: 2}]
---
title: This way covers the alternative that was carried out
free_mana: true
players:
  - {name: Alice, hand: [Reign of Terror]}
  - {name: Bob, battlefield: [2 Grizzly Bears, Savannah Lions]}
script:
  - cast: Reign of Terror
  - {resolve: all, choices: [{modes: [1]}]}
  - expect: [{player: Alice, life: 16}, {card: Savannah Lions}]
---
title: Cards exiled to cast a creature are exiled with the permanent
free_mana: true
players:
  - {name: Alice, hand: ["Gorex, the Tombshell"], graveyard: [Grizzly Bears], exile: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: "Gorex, the Tombshell", choices: [[Grizzly Bears]]}
  - resolve: all
  - {move: "Gorex, the Tombshell", to: graveyard}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: Their controller sacrifices one, and the other goes home
free_mana: true
players:
  - {name: Alice, hand: ["Barrin's Spite"]}
  - {name: Bob, battlefield: [Craw Wurm, Grizzly Bears, Hill Giant]}
script:
  - {cast: "Barrin's Spite", targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [{by: Bob, answer: Hill Giant}]}
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: hand}, {card: Craw Wurm}]
---
title: After one of the exiled cards, the rest are exiled cards too
free_mana: true
players:
  - {name: Alice, hand: [Dubious Challenge], library: [Grizzly Bears, Hill Giant, Craw Wurm, Island]}
  - {name: Bob}
script:
  - {cast: Dubious Challenge, targets: [Bob]}
  - {resolve: all, choices: [[Grizzly Bears, Hill Giant], yes, Hill Giant]}
  - expect: [{card: Hill Giant, controller: Bob}, {card: Grizzly Bears}, {player: Alice, battlefield: 1, library: 2}]
---
title: The exiled cards may be those that paid the cost
free_mana: true
players:
  - {name: Alice, battlefield: [Coin of Fate], graveyard: [Grizzly Bears, Hill Giant], exile: [Craw Wurm]}
  - {name: Bob}
script:
  - activate: Coin of Fate
  - {resolve: all, choices: [{by: Bob, answer: Hill Giant}]}
  - expect: [{card: Hill Giant, zone: library}, {card: Grizzly Bears, tapped: true}, {card: Craw Wurm, zone: exile}]
