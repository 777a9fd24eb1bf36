title: A type chosen as it enters serves its linked abilities
rules: ["607.2d", "614.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Adaptive Automaton], battlefield: [Llanowar Elves, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Adaptive Automaton}
  - {resolve: all, choices: [Elf]}
  - expect:
      - {card: Llanowar Elves, pt: 2/2}
      - {card: Grizzly Bears, pt: 2/2}
      - {card: Adaptive Automaton, types: [Elf]}
---
title: A copy makes its own choice
rules: ["707.6"]
free_mana: true
players:
  - {name: Alice, hand: [Clone], battlefield: [{card: Adaptive Automaton, choices: [Elf]}, Llanowar Elves, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Clone}
  - {resolve: all, choices: [Adaptive Automaton, Bear]}
  - expect:
      - {card: Llanowar Elves, pt: 2/2}
      - {card: Grizzly Bears, pt: 3/3}
---
title: A chosen name stops that spell alone
rules: ["201.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Meddling Mage, choices: [Shock]}]}
  - {name: Bob, hand: [Shock, Lightning Bolt]}
script:
  - expect:
      - {cannot: {cast: Shock}}
      - {can: {cast: Lightning Bolt}}
---
title: Pithing Needle spares mana abilities
rules: ["201.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Pithing Needle, choices: [Mind Stone]}, Mind Stone]}
  - {name: Bob}
script:
  - expect:
      - {can: {activate: Mind Stone, ability: 1}}
      - {cannot: {activate: Mind Stone, ability: 2}}
---
title: Only the chosen player is hurt
rules: ["607.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Black Vise, choices: [Carol]}]}
  - {name: Bob, hand: [7 Island]}
  - {name: Carol, hand: [6 Island]}
script:
  - {go_to: {turn: 3, step: draw}}
  - expect:
      - {player: Bob, life: 20}
      - {player: Carol, life: 18}
---
title: Zero is even
free_mana: true
players:
  - {name: Alice, hand: [Extinction Event]}
  - {name: Bob, battlefield: [Ornithopter, Llanowar Elves, Grizzly Bears]}
script:
  - {cast: Extinction Event}
  - {resolve: all, choices: [even]}
  - expect:
      - {player: Bob, exile: 2}
      - {card: Llanowar Elves}
---
title: An anchor word picks one of two abilities
rules: ["614.12c"]
free_mana: true
players:
  - {name: Alice, hand: [Outpost Siege], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Outpost Siege}
  - {resolve: all, choices: [Dragons]}
  - {move: Grizzly Bears, to: hand, choices: [Bob]}
  - resolve: all
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Bob, life: 19}
      - {player: Alice, exile: 0}
---
title: The exiled card is the one that the linked ability exiled
rules: ["607.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring]}
  - {name: Bob, battlefield: [Grizzly Bears], exile: [Hill Giant]}
script:
  - {cast: Oblivion Ring}
  - resolve: all
  - {move: Oblivion Ring, to: graveyard}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, controller: Bob}
      - {card: Hill Giant, zone: exile}
---
title: If it leaves first, nothing has been exiled yet
rules: ["607.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Fiend Hunter]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Fiend Hunter}
  - {resolve: 1}
  - {move: Fiend Hunter, to: hand}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: exile}
