# Results are model-labelled, from the rules cited.
title: A commander costs two more each time that it is cast from the command zone
rules: ["903.8"]
players:
  - {name: Alice, battlefield: [3 Plains], command: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  - {name: Bob, hand: [Shock], battlefield: [Mountain]}
script:
  - cast: dog
  - resolve: all
  - {cast: Shock, targets: [dog]}
  - resolve: all
  - expect:
      - {card: dog, zone: command}
      - {cannot: {cast: dog}}
  - {go_to: {turn: 3, step: main1}}
  - cast: dog
  - expect:
      - {card: Plains, tapped: true, count: 3}
---
title: A commander cast from hand pays no tax
rules: ["903.8", "903.9b"]
players:
  - {name: Alice, battlefield: [Plains, {card: "Isamaru, Hound of Konda", id: dog, commander: true, commander_casts: 2}]}
  - {name: Bob, hand: [Unsummon], battlefield: [Island]}
script:
  - {cast: Unsummon, targets: [dog]}
  - {resolve: all, choices: [{by: Alice, answer: no}]}
  - expect:
      - {can: {cast: dog}}
---
title: A commander may go to the command zone instead of a library
rules: ["903.9b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  - {name: Bob, hand: [Griptide]}
script:
  - {cast: Griptide, targets: [dog]}
  - {resolve: all, choices: [{by: Alice, answer: yes}]}
  - expect:
      - {card: dog, zone: command}
---
title: A commander left in the graveyard is not asked about again
rules: ["903.9a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [dog]}
  - {resolve: all, choices: [{by: Alice, answer: no}]}
  - go_to: end
  - expect:
      - {card: dog, zone: graveyard}
---
title: Only the commander of a melded permanent goes to the command zone
rules: ["903.9c"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Graf Rats, commander: true}, Midnight Scavengers]}
  - {name: Bob, hand: [Unsummon]}
script:
  - go_to: begin_combat
  - resolve: all
  - {cast: Unsummon, targets: [Chittering Host]}
  - {resolve: all, choices: [{by: Alice, answer: yes}]}
  - expect:
      - {card: Graf Rats, zone: command}
      - {card: Midnight Scavengers, zone: hand}
---
title: Twenty-one combat damage from one commander loses the game
rules: ["903.10a", "704.6c"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  - {name: Bob, life: 40, commander_damage: {dog: 19}}
script:
  - attack: [dog]
  - go_to: main2
  - expect:
      - {player: Bob, lost: true, life: 38}
---
title: Cards that speak of commanders find them
rules: ["903.3d"]
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}, Bastion Protector], hand: [Deadly Rollick]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - expect:
      - {card: dog, pt: 4/4}
      - {card: Bastion Protector, pt: 3/3}
      - {can: {cast: Deadly Rollick}}
---
title: A stolen creature goes back when the thief leaves, and their spell is gone
rules: ["800.4a"]
free_mana: true
players:
  - {name: Alice, life: 2, hand: [Act of Treason, Lightning Bolt]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Shock]}
  - {name: Carol}
script:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Carol]}
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, controller: Bob}
      - {player: Carol, life: 20}
---
title: An exile that lasts until a permanent leaves ends when its owner does
rules: ["800.4a", "610.3"]
free_mana: true
players:
  - {name: Alice, hand: [Banisher Priest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol}
script:
  - cast: Banisher Priest
  - resolve: all
  - concede: Alice
  - expect:
      - {card: Grizzly Bears, controller: Bob}
---
title: An effect until a departed player's next turn lasts until it would have begun
rules: ["800.4m", "800.4k"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Hill Giant]}
  - {name: Carol}
script:
  - {effect: "Target creature gets -2/-0 until your next turn.", targets: [Hill Giant]}
  - concede: Alice
  - {go_to: {turn: 3, step: end}}
  - expect:
      - {card: Hill Giant, pt: 1/3}
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {card: Hill Giant, pt: 3/3}
---
title: The first player draws in a game of three
rules: ["103.8c"]
free_mana: true
turn: {step: untap}
players:
  - {name: Alice}
  - {name: Bob}
  - {name: Carol}
script:
  - go_to: main1
  - expect:
      - {player: Alice, hand: 1}
---
title: A team shares its life total and its turn
rules: ["810.9", "805.4b", "805.4c", "810.6"]
free_mana: true
turn: {step: untap}
players:
  - {name: Alice, team: North, life: 30, hand: [Flame Rift]}
  - {name: Bob, team: North, life: 30, hand: [Forest], battlefield: [Phyrexian Arena]}
  - {name: Carol, team: South, life: 30}
  - {name: Dave, team: South, life: 30}
script:
  - go_to: main1
  - expect:
      - {player: Alice, life: 29, hand: 1}
  - play: Forest
  - cast: Flame Rift
  - resolve: all
  - expect:
      - {player: Bob, life: 21}
      - {player: Dave, life: 22}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Carol, hand: 1}
      - {player: Dave, hand: 1}
---
title: A team loses together, unless one of its players can't
rules: ["810.8a", "704.6b"]
free_mana: true
players:
  - {name: Alice, team: North, hand: [Shatter]}
  - {name: Bob, team: North}
  - {name: Carol, team: South, counters: {poison: 14}}
  - {name: Dave, team: South, battlefield: [Platinum Angel]}
script:
  - {effect: Target player gets a poison counter., targets: [Carol]}
  - expect:
      - {player: Carol, lost: false}
  - {cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - expect:
      - {player: Dave, lost: true}
      - {player: Bob, won: true}
---
title: An ability of each upkeep triggers once for a team, and one about that player twice
rules: ["805.4d"]
free_mana: true
players:
  - {name: Alice, team: North, battlefield: [Verdant Force, Copper Tablet]}
  - {name: Bob, team: North}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - {go_to: {turn: 2, step: draw}}
  - expect:
      - {name: Saproling, count: 1}
      - {player: Carol, life: 18}
---
title: Each teammate's draw for the turn is their first of that draw step
rules: ["805.4b"]
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, team: North}
  - {name: Bob, team: North}
  - {name: Carol, team: South, battlefield: [Orcish Bowmasters]}
  - {name: Dave, team: South}
script:
  - go_to: main1
  - expect:
      - {player: Bob, hand: 1}
      - {triggered: Orcish Bowmasters, count: 0}
---
title: The second player of a team owes echo once
rules: ["702.30a", "805.4"]
turn: {number: 3, step: untap}
cards:
  - {name: Debtor, type: Creature — Goblin, pt: 1/1, text: "Echo {R}"}
players:
  - {name: Alice, team: North}
  - {name: Bob, team: North, battlefield: [{card: Debtor, summoning_sick: true}, Mountain]}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - {go_to: main1, choices: [yes]}
  - {go_to: {turn: 5, step: main1}}
  - expect:
      - {triggered: Debtor, count: 1}
      - {card: Debtor}
---
title: Nobody plays a land in the turn of a player who has left
rules: ["305.3", "800.4j"]
players:
  - {name: Alice}
  - {name: Bob, library: [Forest]}
  - {name: Carol}
script:
  - concede: Alice
  - {effect: Exile the top card of your library. You may play that card., by: Bob}
  - expect:
      - {card: Forest, count: 0}
---
title: A team's turns count as each of its players'
rules: ["805.4"]
free_mana: true
turn: {number: 5}
players:
  - {name: Alice, team: North}
  - {name: Bob, team: North, hand: [Serra Avenger]}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - expect:
      - {cannot: {cast: Serra Avenger}}
  - {go_to: {turn: 7, step: main1}}
  - expect:
      - {can: {cast: Serra Avenger}}
