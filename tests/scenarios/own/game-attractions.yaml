# Results are model-labelled, from the rules cited.
title: The top Attraction is opened, and is visited only on a number that is lit
rules: ["701.51b", "717.4", "717.5"]
free_mana: true
players:
  - name: Alice
    hand: [Deadbeat Attendant]
    attractions: [{card: Information Booth, lights: [2, 6]}, Clown Extruder]
  - {name: Bob}
script:
  - cast: Deadbeat Attendant
  - resolve: all
  - expect: [{card: Information Booth}, {player: Alice, attractions: 1}]
  - {go_to: {turn: 3, step: main1}, choices: [{die: 3}]}
  - expect: [{stack: 0}]
  - {go_to: {turn: 5, step: main1}, choices: [{die: 2}]}
  - resolve: all
  - expect: [{player: Alice, hand: 3}, {triggered: Information Booth, count: 1}]
---
title: Where the board does not give the lights, the judge is asked once for each number
rules: ["717.1", "701.52a"]
free_mana: true
players:
  - {name: Alice, hand: [3 Line Cutter], battlefield: [Clown Extruder]}
  - {name: Bob}
script:
  - cast: Line Cutter
  - {resolve: all, choices: [{die: 4}, yes]}
  - cast: Line Cutter
  - {resolve: all, choices: [{die: 4}]}
  - cast: Line Cutter
  - {resolve: all, choices: [{die: 3}, no]}
  - expect: [{name: Clown Robot, count: 2}]
---
title: An Attraction goes to the junkyard and never to a graveyard or hand, but can be exiled
rules: ["717.6", "717.6a"]
free_mana: true
players:
  - {name: Alice, hand: [Shatter, Boomerang, Revoke Existence, Step Right Up]}
  - {name: Bob, battlefield: [Information Booth, Clown Extruder, Fortune Teller, Disciple of the Vault]}
script:
  - {cast: Shatter, targets: [Information Booth]}
  - {cast: Boomerang, targets: [Clown Extruder]}
  - resolve: all
  - {cast: Revoke Existence, targets: [Fortune Teller]}
  - resolve: all
  - cast: Step Right Up
  - resolve: all
  - expect:
      - {player: Bob, command: 2, exile: 1, attractions: 0, graveyard: 0, hand: 0}
      - {triggered: Disciple of the Vault, count: 0}
      - {player: Alice, battlefield: 0}
---
title: A prize is claimed within the visit ability
rules: ["702.159b", "701.51c"]
turn: {number: 3, step: upkeep}
players:
  - name: Alice
    battlefield: [{card: Pick-a-Beeble, lights: [6], counters: {luck: 1}}, The Most Dangerous Gamer]
    attractions: [Fortune Teller]
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {go_to: main1, choices: [{die: 6}]}
  - {resolve: all, choices: [{die: 5}, Serra Angel]}
  - expect:
      - {name: Treasure, count: 3}
      - {card: Pick-a-Beeble, zone: command}
      - {card: Fortune Teller}
      - {card: The Most Dangerous Gamer, pt: 3/3}
      - {player: Bob, battlefield: 0}
---
title: The roll to visit is a die roll, and the visits are remembered for the turn
rules: ["701.52a", "706.1"]
turn: {number: 3, step: upkeep}
players:
  - name: Alice
    battlefield:
      - {card: Kiddie Coaster, lights: [2, 6]}
      - {card: Fortune Teller, lights: [6]}
      - {card: Roller Coaster, lights: [3]}
      - Soul Swindler
      - Squirrel Squatters
    graveyard: ['"Lifetime" Pass Holder']
  - {name: Bob}
script:
  - expect: [{card: Soul Swindler, not_abilities: [indestructible]}]
  - {go_to: main1, choices: [{die: 6}]}
  - attack: [Squirrel Squatters]
  - resolve: all
  - expect:
      - {card: Soul Swindler, abilities: [indestructible], pt: 6/3}
      - {card: '"Lifetime" Pass Holder', tapped: true}
      - {token: true, attacking: true, count: 2}
---
title: The owner chooses between the junkyard and another replacement, and a token copy has no such back
rules: ["717.6", "616.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Information Booth, Fortune Teller, Disciple of the Vault]}
  - {name: Bob, hand: [3 Shatter, Rest in Peace]}
script:
  - {effect: Create a token that's a copy of target artifact., by: Bob, targets: [Fortune Teller]}
  - {cast: Shatter, targets: [{ref: Fortune Teller, nth: 2}]}
  - resolve: all
  - expect: [{player: Bob, life: 19}]
  - {move: Rest in Peace, to: battlefield}
  - {cast: Shatter, targets: [Information Booth]}
  - {resolve: all, choices: [{apply: Rest in Peace}]}
  - {cast: Shatter, targets: [Fortune Teller]}
  - {resolve: all, choices: [{apply: An Attraction card}]}
  - expect: [{card: Information Booth, zone: exile}, {card: Fortune Teller, zone: command}]
---
title: Attractions are visited after lore counters are added, and a visit may have modes
rules: ["505.5", "703.4g"]
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, battlefield: [{card: Balloon Stand, lights: [2, 6]}, History of Benalia, Complaints Clerk]}
  - {name: Bob}
script:
  - {go_to: main1, choices: [{die: 2}, {modes: [1]}]}
  - expect: [{stack: 2}]
  - resolve: all
  - {go_to: {turn: 5, step: main1}, choices: [{die: 1}]}
  - resolve: all
  - expect: [{name: Balloon, count: 1}, {name: Clown Robot, count: 1}]
---
title: A delayed ability watches for visits to one Attraction
rules: ["701.52a", "603.7b"]
free_mana: true
players:
  - name: Alice
    battlefield: [Myra the Magnificent, {card: Fortune Teller, lights: [6]}, {card: Kiddie Coaster, lights: [2]}]
    graveyard: [Lava Spike]
  - {name: Bob}
script:
  - {activate: Myra the Magnificent, x: 1, targets: [Lava Spike]}
  - {resolve: all, choices: [Fortune Teller]}
  - {effect: Roll to visit your Attractions., choices: [{die: 2}]}
  - resolve: all
  - expect: [{player: Bob, life: 20}]
  - {effect: Roll to visit your Attractions., choices: [{die: 6}]}
  - {resolve: all, choices: [Bob]}
  - {go_to: {turn: 3, step: main1}, choices: [{die: 6}]}
  - {resolve: all, choices: [Bob]}
  - expect: [{player: Bob, life: 14}]
