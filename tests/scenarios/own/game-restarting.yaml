# Results are model-labelled, from the rules cited.
title: A restart spares what Karn exiled, and takes in a card that was wished for
rules: ["727.1a", "727.2", "727.4", "727.5"]
free_mana: true
turn: {number: 8, player: Bob}
players:
  - name: Alice
    life: 3
    counters: {poison: 9}
    battlefield: [Blood Artist, 2/2 black Zombie creature, {card: Island, phased_out: true}]
    exile: [{card: Siege Rhino, exiled_with: Karn Liberated}, {card: Pacifism, exiled_with: Karn Liberated}]
    emblems: [Creatures get +1/+1.]
  - name: Bob
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
    hand: [Living Wish]
    library: [4 Forest]
    sideboard: [Grizzly Bears, Shock]
script:
  - cast: Living Wish
  - resolve: all
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: 1
  - expect:
      - {stack: [Siege Rhino ability]}
      - {player: Alice, life: 20, counters: {poison: 0}, hand: 7, library: 16, battlefield: 0, exile: 0}
      - {player: Bob, hand: 7, library: 0, sideboard: 1, lost: false}
      - {card: Grizzly Bears, zone: hand}
      - {card: Siege Rhino, controller: Bob, pt: 4/5}
  - attack: [Siege Rhino]
  - go_to: main2
  - expect: [{player: Alice, life: 13}, {player: Bob, life: 23, lost: false}]
---
title: A player with fewer than seven cards loses the new game in its first upkeep
rules: ["727.3"]
players:
  - {name: Alice, battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
  - {name: Bob, library: [6 Forest]}
script:
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - expect: [{player: Bob, lost: true}]
---
title: Commanders and Attractions go back to where they start
rules: ["727.2", "727.5a"]
players:
  - name: Alice
    battlefield:
      - {card: Karn Liberated, counters: {loyalty: 14}}
      - {card: "Isamaru, Hound of Konda", commander: true, commander_casts: 2}
      - Fortune Teller
    library: [20 Plains]
  - name: Bob
    exile: [{card: Progenitus, commander: true, exiled_with: Karn Liberated}]
script:
  - {activate: Karn Liberated, ability: "-14"}
  - resolve: all
  - go_to: main1
  - play: Plains
  - expect:
      - {player: Alice, life: 40, command: 1, attractions: 1}
      - {card: Progenitus, controller: Alice}
      - {can: {cast: "Isamaru, Hound of Konda"}}
---
title: Nothing on the stack, no effect and no extra turn outlasts a restart
rules: ["727.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}], hand: [Time Walk]}
  - {name: Bob, monarch: true, controlled_by: Alice, hand: [Lightning Bolt], battlefield: [Blood Artist]}
script:
  - cast: Time Walk
  - resolve: all
  - {cast: Lightning Bolt, targets: [Alice]}
  - {trigger: Karn Liberated, ability: "-14"}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {player: Alice, life: 20, hand: 7, graveyard: 0}
      - {player: Bob, life: 20, hand: 7, graveyard: 1}
