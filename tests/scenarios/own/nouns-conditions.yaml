title: Morbid looks at what has died this turn
rules: ["608.2i", "614.15"]
free_mana: true
players:
  - {name: Alice, hand: [2 Brimstone Volley]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Brimstone Volley, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Brimstone Volley, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 15}
---
title: Without a death the first amount stands
rules: ["614.15"]
free_mana: true
players:
  - {name: Alice, hand: [Brimstone Volley]}
  - {name: Bob}
script:
  - {cast: Brimstone Volley, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
---
title: Revolt counts only a permanent that left under your control
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, hand: [3 Fatal Push], battlefield: [Ornithopter]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Fatal Push, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Hill Giant}
  - {move: Ornithopter, to: hand}
  - {cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect:
      - {card: Hill Giant, zone: graveyard}
---
title: Land Tax compares with each opponent in turn
rules: ["603.4"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Land Tax, 2 Plains], library: [4 Plains]}
  - {name: Bob, battlefield: [Island]}
  - {name: Carol, battlefield: [3 Swamp]}
script:
  - {go_to: upkeep}
  - expect:
      - {triggered: Land Tax, count: 1}
---
title: Opponents' lands are not added together
rules: ["603.4"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Land Tax, 2 Plains]}
  - {name: Bob, battlefield: [2 Island]}
  - {name: Carol, battlefield: [2 Swamp]}
script:
  - {go_to: upkeep}
  - expect:
      - {triggered: Land Tax, count: 0}
---
title: Life gained in several events adds up
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Resplendent Angel]}
  - {name: Bob}
script:
  - {effect: You gain 2 life.}
  - {effect: You gain 3 life.}
  - {go_to: end}
  - resolve: all
  - expect:
      - {name: Angel Token, count: 1}
---
title: One opponent must have lost the whole amount
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bloodchief Ascension]}
  - {name: Bob}
  - {name: Carol}
script:
  - {effect: Each opponent loses 1 life.}
  - {go_to: end}
  - expect:
      - {triggered: Bloodchief Ascension, count: 0}
---
title: An ability counts its own resolutions
free_mana: true
players:
  - {name: Alice, battlefield: ["Omnath, Locus of Creation"], hand: [3 Forest]}
  - {name: Bob}
script:
  - {move: Forest, to: battlefield}
  - resolve: all
  - expect:
      - {player: Alice, life: 24, mana: ""}
  - {effect: Put a land card from your hand onto the battlefield.}
  - resolve: all
  - expect:
      - {player: Alice, life: 24, mana: "{R}{G}{W}{U}"}
  - {effect: Put a land card from your hand onto the battlefield.}
  - resolve: all
  - expect:
      - {player: Bob, life: 16}
---
title: A creature dealt damage earlier is remembered when it dies
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sengir Vampire]}
  - {name: Bob, battlefield: [Wall of Air, Grizzly Bears]}
script:
  - {attack: [Sengir Vampire]}
  - {block: [{blocker: Wall of Air, attacker: Sengir Vampire}]}
  - {go_to: main2}
  - {effect: Destroy all creatures you don't control.}
  - resolve: all
  - expect:
      - {card: Sengir Vampire, counters: {+1/+1: 1}}
---
title: Devotion counts hybrid symbols, and all the life lost is gained
rules: ["700.5"]
free_mana: true
players:
  - {name: Alice, hand: [Gray Merchant of Asphodel], battlefield: [Deathrite Shaman, Grizzly Bears]}
  - {name: Bob}
  - {name: Carol}
script:
  - {cast: Gray Merchant of Asphodel}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
      - {player: Alice, life: 26}
---
title: Domain counts types, not lands
free_mana: true
players:
  - {name: Alice, hand: [Tribal Flames], battlefield: [2 Tundra, Forest, Wastes]}
  - {name: Bob}
script:
  - {cast: Tribal Flames, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
---
title: A creature fills one role in a party
rules: ["700.8b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Changeling Outcast, Prodigal Sorcerer, Prodigal Pyromancer]}
  - {name: Bob}
script:
  - {effect: You gain 1 life for each creature in your party.}
  - expect:
      - {player: Alice, life: 22}
---
title: The difference is that of the comparison
free_mana: true
players:
  - {name: Alice, hand: [Balance of Power, Island]}
  - {name: Bob, hand: [4 Island]}
script:
  - {cast: Balance of Power, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 4}
---
title: X is worked out once for all the instructions that use it
rules: ["608.2h"]
free_mana: true
players:
  - {name: Alice, hand: [2 Island]}
  - {name: Bob}
script:
  - {effect: "You draw X cards and you lose X life, where X is the number of cards in your hand."}
  - expect:
      - {player: Alice, hand: 4, life: 18}
---
title: X keeps its meaning in a later sentence
rules: ["107.3c"]
free_mana: true
players:
  - {name: Alice, hand: [Thassa's Oracle], library: [2 Island]}
  - {name: Bob}
script:
  - {cast: Thassa's Oracle}
  - resolve: all
  - expect:
      - {player: Alice, won: true}
---
title: Each creature counts the others that share a type with it
free_mana: true
players:
  - {name: Alice, battlefield: [Coat of Arms, 2 Llanowar Elves, Grizzly Bears]}
  - {name: Bob, battlefield: [Elvish Warrior]}
script:
  - expect:
      - {card: Llanowar Elves, pt: 3/3, count: 2}
      - {card: Grizzly Bears, pt: 2/2}
---
title: A negative X is 0
rules: ["107.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Death's Shadow, Platinum Angel], life: -3}
  - {name: Bob}
script:
  - expect:
      - {card: Death's Shadow, pt: 13/13}
---
title: What entered this turn counts although it is gone
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob}
script:
  - {effect: Create two 1/1 red Goblin creature tokens.}
  - {effect: Sacrifice a creature.}
  - {effect: You gain 1 life for each creature that entered the battlefield under your control this turn.}
  - expect:
      - {player: Alice, life: 22}
---
title: Another card is not the one that this became
rules: ["400.7e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Myr Retriever]}
  - {name: Bob}
script:
  - {move: Myr Retriever, to: graveyard}
  - resolve: all
  - expect:
      - {card: Myr Retriever, zone: graveyard}
---
title: Lesser mana value compares with what died
free_mana: true
players:
  - {name: Alice, battlefield: [Scrap Trawler, Sol Ring], graveyard: [Mind Stone, Ornithopter]}
  - {name: Bob}
script:
  - {move: Sol Ring, to: graveyard}
  - resolve: all
  - expect:
      - {card: Ornithopter, zone: hand}
      - {card: Mind Stone, zone: graveyard}
