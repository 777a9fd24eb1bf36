title: Andúril's Spirits attack only beside a legendary creature
players:
  - name: Alice
    battlefield: ["Isamaru, Hound of Konda", {card: "Andúril, Flame of the West", attached_to: "Isamaru, Hound of Konda"}]
  - {name: Bob}
script:
  - {attack: ["Isamaru, Hound of Konda"]}
  - {go_to: main2}
  - expect: [{name: Spirit, tapped: true, count: 2}, {player: Bob, life: 13}]
---
title: Andúril's Spirits stay home beside any other creature
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: "Andúril, Flame of the West", attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears]}
  - {go_to: main2}
  - expect: [{name: Spirit, tapped: true, count: 2}, {player: Bob, life: 15}]
---
title: Mangara counts an attacker that has left the battlefield
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: ["Mangara, the Diplomat", Jace Beleren]}
script:
  - {attack: [{attacker: Grizzly Bears, defender: Bob}, {attacker: Hill Giant, defender: Jace Beleren}]}
  - {move: Grizzly Bears, to: graveyard}
  - resolve: all
  - expect: [{player: Bob, hand: 1}]
---
title: Mangara does not count an attacker that was removed from combat
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: ["Mangara, the Diplomat"]}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {effect: Remove target creature from combat., targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: Bob, hand: 0}, {triggered: "Mangara, the Diplomat", count: 1}]
---
title: Tomik counts only the creatures that attack its controller
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  - {name: Bob, battlefield: ["Tomik, Wielder of Law"]}
  - {name: Carol, battlefield: ["Mangara, the Diplomat"]}
script:
  - attack:
      - {attacker: Grizzly Bears, defender: Carol}
      - {attacker: Hill Giant, defender: Bob}
      - {attacker: Gray Ogre, defender: Bob}
  - resolve: all
  - expect: [{player: Alice, life: 17}, {player: Bob, hand: 1}, {player: Carol, hand: 0}]
---
title: Sword of Hearth and Home brings in the creature and the land together
players:
  - name: Alice
    battlefield: [Hill Giant, {card: Sword of Hearth and Home, attached_to: Hill Giant}]
    library: [Forest, Shock]
  - {name: Bob, battlefield: [{card: Lotus Cobra, owner: Alice}]}
script:
  - {attack: [Hill Giant]}
  - {go_to: main2, choices: [Lotus Cobra, Forest]}
  - expect: [{card: Lotus Cobra, controller: Alice}, {card: Forest}, {triggered: Lotus Cobra, count: 1}]
---
title: Sword of Hearth and Home finds the land with no target
players:
  - name: Alice
    battlefield: [Hill Giant, {card: Sword of Hearth and Home, attached_to: Hill Giant}]
    library: [Forest, Shock]
  - {name: Bob}
script:
  - {attack: [Hill Giant]}
  - {go_to: main2, choices: [[], Forest]}
  - expect: [{card: Hill Giant, pt: 5/5}, {card: Forest}]
---
title: Stunning Reversal sets the life total only when it applies
free_mana: true
players:
  - {name: Alice, life: 2, hand: [Stunning Reversal]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Stunning Reversal}
  - resolve: all
  - expect: [{player: Alice, life: 2, hand: 0, exile: 1}]
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: [{player: Alice, life: 1, hand: 7, lost: false}]
---
title: Howl of the Horde makes a second copy after an attack
free_mana: true
players:
  - {name: Alice, hand: [Howl of the Horde, Shock], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears]}
  - {go_to: main2}
  - {cast: Howl of the Horde}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 12}]
---
title: Howl of the Horde makes one copy with no attack
free_mana: true
players:
  - {name: Alice, hand: [Howl of the Horde, Shock]}
  - {name: Bob}
script:
  - {cast: Howl of the Horde}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 16}]
---
title: An opponent who refuses Palantír's card loses life for what is milled
players:
  - name: Alice
    battlefield: [{card: Palantír of Orthanc, counters: {influence: 1}}]
    library: [Hill Giant, Grizzly Bears, Shock]
  - {name: Bob}
script:
  - {go_to: end}
  - {resolve: all, choices: [{by: Bob, answer: no}]}
  - expect: [{player: Alice, graveyard: 2, hand: 0, life: 20}, {player: Bob, life: 14}]
---
title: An opponent who allows Palantír's card loses nothing
players:
  - {name: Alice, battlefield: [Palantír of Orthanc], library: [Hill Giant, Grizzly Bears, Shock]}
  - {name: Bob}
script:
  - {go_to: end}
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - expect: [{player: Alice, graveyard: 0, hand: 1}, {player: Bob, life: 20}]
---
title: Commander's Plate goes by its controller's commander, and does nothing without one
rules: ["903.4f"]
free_mana: true
players:
  - name: Alice
    command: [{card: "Krenko, Mob Boss", commander: true}]
    battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}]
    hand: [Shock, Unsummon]
  - {name: Bob, battlefield: [Hill Giant, {card: Commander's Plate, attached_to: Hill Giant}]}
script:
  - expect:
      - {can: {cast: Shock, targets: [Grizzly Bears]}}
      - {cannot: {cast: Unsummon, targets: [Grizzly Bears]}}
      - {can: {cast: Unsummon, targets: [Hill Giant]}}
      - {card: Hill Giant, pt: 6/6}
---
title: A copy of Jace's token has the token's starting loyalty
rules: ["707.9b"]
free_mana: true
players:
  - {name: Alice, hand: ["Jace, Mirror Mage"]}
  - {name: Bob}
script:
  - {cast: "Jace, Mirror Mage", using: [kicker]}
  - resolve: all
  - {effect: Create a token that's a copy of target token you control.}
  - expect:
      - {name: "Jace, Mirror Mage", token: false, counters: {loyalty: 4}}
      - {name: "Jace, Mirror Mage", token: true, counters: {loyalty: 1}, not_types: [Legendary], count: 2}
---
title: '"That creature" is the target even if it is a planeswalker, unless the card asks for its type'
rules: [700.7]
free_mana: true
players:
  - {name: Alice, hand: [Scorching Lava, Carbonize]}
  - {name: Bob, battlefield: [{card: Jace Beleren, counters: {loyalty: 2}}, Garruk Wildspeaker]}
script:
  - {cast: Scorching Lava, using: [kicker], targets: [Jace Beleren]}
  - {cast: Carbonize, targets: [Garruk Wildspeaker]}
  - resolve: all
  - expect: [{card: Jace Beleren, zone: exile}, {card: Garruk Wildspeaker, zone: graveyard}]
