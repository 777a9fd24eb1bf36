# Results are model-labelled, from the rules cited.
title: The controller answers for the controlled player, for that one turn
rules: ["723.1", "723.3", "723.5"]
free_mana: true
players:
  - name: Alice
    battlefield: [Mindslaver]
    hand: [Diabolic Edict, Diabolic Edict]
    choices: [Serra Angel, Hill Giant]
  - name: Bob
    battlefield: [Grizzly Bears, Serra Angel, Hill Giant]
    choices: [Grizzly Bears]
script:
  - {activate: Mindslaver, targets: [Bob]}
  - {go_to: {turn: 2, step: main1}}
  - {cast: Diabolic Edict, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Serra Angel, zone: graveyard}
      - {card: Grizzly Bears, controller: Bob}
  - {go_to: {turn: 3, step: main1}}
  - {cast: Diabolic Edict, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant}
---
title: The controller casts that player's spells with that player's cards, and attacks for them
rules: ["723.5", "723.5a"]
free_mana: true
turn: {number: 4, player: Bob}
players:
  - {name: Alice, hand: [Island], battlefield: [Serra Angel]}
  - {name: Bob, controlled_by: Alice, hand: [Tormenting Voice, Shock, Forest], battlefield: [Grizzly Bears]}
script:
  - {cast: Tormenting Voice, choices: [{by: Alice, answer: Shock}]}
  - resolve: all
  - attack: [Grizzly Bears]
  - block: [{blocker: Serra Angel, attacker: Grizzly Bears}]
  - go_to: main2
  - expect:
      - {player: Alice, hand: 1}
      - {card: Shock, zone: graveyard}
      - {card: Grizzly Bears, zone: graveyard}
---
title: The controller can't see that player's sideboard, so a wish finds nothing
rules: ["723.4"]
free_mana: true
turn: {number: 4, player: Bob}
players:
  - {name: Alice}
  - {name: Bob, controlled_by: Alice, hand: [Death Wish, Living Wish], sideboard: [Grizzly Bears]}
script:
  - cast: Death Wish
  - resolve: all
  - expect:
      - {player: Bob, life: 10, sideboard: 1}
  - {go_to: {turn: 6, step: main1}}
  - cast: Living Wish
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: hand}
---
title: Control waits for a turn that is really taken, and the extra turn follows that one
rules: ["723.1b", "500.7"]
free_mana: true
players:
  - {name: Alice, hand: ["Emrakul, the Promised End"]}
  - {name: Bob, hand: [Cunning Wish, Cunning Wish], sideboard: [Shock]}
effects:
  - {effect: Target player skips their next turn., targets: [Bob]}
script:
  - {cast: "Emrakul, the Promised End", choices: [Bob]}
  - {go_to: {turn: 3, step: main1}}
  - cast: Cunning Wish
  - resolve: all
  - expect:
      - {player: Bob, sideboard: 1, library: 19}
  - {go_to: {turn: 4, step: main1}}
  - cast: Cunning Wish
  - resolve: all
  - expect:
      - {player: Bob, sideboard: 0, library: 18}
---
title: The later of two effects decides who controls the player
rules: ["723.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mindslaver], hand: [Diabolic Edict], choices: [Serra Angel]}
  - {name: Bob, battlefield: [Grizzly Bears, Serra Angel, Hill Giant]}
  - {name: Carol, battlefield: [{card: Mindslaver, id: later}], choices: [Hill Giant]}
script:
  - {activate: Mindslaver, by: Alice, targets: [Bob]}
  - resolve: all
  - {activate: later, targets: [Bob]}
  - {go_to: {turn: 2, step: main1}}
  - {cast: Diabolic Edict, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
---
title: Control during a combat phase begins and ends with it
rules: ["723.2"]
free_mana: true
players:
  - name: Alice
    hand: [Secret of Bloodbending, 3 Diabolic Edict]
    choices: [Serra Angel, Craw Wurm]
  - name: Bob
    battlefield: [Grizzly Bears, Serra Angel, Hill Giant, Craw Wurm]
    choices: [Grizzly Bears, Hill Giant]
script:
  - {cast: Secret of Bloodbending, targets: [Bob], using: []}
  - {go_to: {turn: 2, step: main1}}
  - {cast: Diabolic Edict, targets: [Bob]}
  - go_to: begin_combat
  - expect: [{card: Grizzly Bears, zone: graveyard}]
  - {cast: Diabolic Edict, targets: [Bob]}
  - go_to: main2
  - expect: [{card: Serra Angel, zone: graveyard}]
  - {cast: Diabolic Edict, targets: [Bob]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: An opponent's search is made for them, and what is found is exiled to be played
rules: ["723.2"]
players:
  - {name: Alice, mana: "{B}{B}", hand: [Demonic Tutor], library: [Island, Lightning Bolt], choices: [Island]}
  - {name: Bob, battlefield: [Opposition Agent, Swamp], choices: [Lightning Bolt]}
script:
  - cast: Demonic Tutor
  - resolve: all
  - expect:
      - {player: Alice, hand: 0}
      - {card: Lightning Bolt, zone: exile}
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
  - resolve: all
  - expect: [{player: Alice, life: 17}]
---
title: Controlling one head is controlling the team
rules: ["805.8"]
free_mana: true
players:
  - {name: Alice, team: A, battlefield: [Mindslaver], hand: [Diabolic Edict], choices: [Serra Angel]}
  - {name: Bob, team: A}
  - {name: Carol, team: B}
  - {name: Dan, team: B, battlefield: [Grizzly Bears, Serra Angel], choices: [Grizzly Bears]}
script:
  - {activate: Mindslaver, targets: [Carol]}
  - {go_to: {turn: 2, step: main1}}
  - {cast: Diabolic Edict, targets: [Dan]}
  - resolve: all
  - expect: [{card: Serra Angel, zone: graveyard}]
---
title: A controlled player may concede, and nobody is controlled by a player who has left
rules: ["723.6", "800.4b"]
free_mana: true
turn: {number: 2, player: Bob, step: untap}
players:
  - {name: Alice, choices: [Serra Angel, Hill Giant]}
  - name: Bob
    controlled_by: Alice
    hand: [2 Innocent Blood]
    battlefield: [Grizzly Bears, Serra Angel, Hill Giant]
    choices: [Grizzly Bears]
  - {name: Carol}
  - {name: Dan, controlled_by: Alice}
script:
  - go_to: main1
  - cast: Innocent Blood
  - resolve: all
  - concede: Dan
  - concede: Alice
  - cast: Innocent Blood
  - resolve: all
  - expect: [{player: Dan, lost: true}, {player: Bob, battlefield: 1}, {card: Hill Giant}]
