title: Two players secretly choose numbers within limits
players: [{name: Alice}, {name: Bob}, {name: Carol}]
script:
  - effect: You and target opponent each secretly choose a number between 1 and 5. Then those numbers are revealed. Each player who chose the lowest number draws a card. You gain life equal to the highest number.
    targets: [Bob]
    choices: [{by: Alice, answer: 4}, {by: Bob, answer: 2}]
  - expect: [{player: Alice, life: 24, hand: 0}, {player: Bob, hand: 1}, {player: Carol, hand: 0}]
---
title: An open vote for a player, with an additional vote for each opponent
rules: ["701.38"]
cards: [{name: Lobby, type: Enchantment, text: "While voting, each opponent gets an additional vote."}]
players: [{name: Alice, battlefield: [Lobby]}, {name: Bob}]
script:
  - effect: Starting with you, each player votes for a player. Each player draws a card for each vote they received.
    choices: [{by: Alice, answer: Alice}, {by: Bob, answer: Bob}, {by: Bob, answer: Bob}]
  - expect: [{player: Alice, hand: 1}, {player: Bob, hand: 2}]
---
title: The least powerful creatures are exchanged, and a player breaks their own tie
rules: ["701.12b"]
players:
  - {name: Alice, battlefield: [Llanowar Elves, Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears, Giant Spider, Juggernaut]}
script:
  - effect: You and target opponent exchange control of the creature you each control with the least power.
    targets: [Bob]
    choices: [{by: Bob, answer: Giant Spider}]
  - expect: [{card: Llanowar Elves, controller: Bob}, {card: Giant Spider, controller: Alice}, {controller: Alice, count: 2}]
---
title: Those creatures are both of the groups that were chosen in equal numbers
players:
  - {name: Alice, battlefield: [Llanowar Elves, Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears, Giant Spider]}
script:
  - effect: Choose up to two creatures you control. Choose the same number of creatures target player controls. Destroy those creatures.
    targets: [Bob]
    choices: [[Llanowar Elves], [Giant Spider]]
  - expect: [{card: Hill Giant}, {card: Grizzly Bears}, {types: [Creature], count: 2}]
---
title: The controller of the creature that died chooses where Necrotic Plague goes
players:
  - {name: Alice, battlefield: [{card: Necrotic Plague, attached_to: Grizzly Bears}, Llanowar Elves, Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears, Giant Spider]}
script:
  - {move: Grizzly Bears, to: graveyard, choices: [{by: Bob, answer: Hill Giant}]}
  - resolve: all
  - expect: [{card: Necrotic Plague, attached_to: Hill Giant, controller: Alice}]
---
title: Conduit of Storms adds its mana in the next main phase of the turn
players: [{name: Alice, battlefield: [Conduit of Storms]}, {name: Bob}]
script:
  - attack: [Conduit of Storms]
  - go_to: main2
  - resolve: all
  - expect: [{player: Alice, mana: "{R}"}]
---
title: A controlled player takes two extra turns after that turn
rules: ["723.1"]
players: [{name: Alice}, {name: Bob, battlefield: [Phyrexian Arena]}]
script:
  - effect: You control target opponent during their next turn. After that turn, that player takes two extra turns.
    targets: [Bob]
  - go_to: {turn: 5, step: main1}
  - expect: [{player: Bob, life: 17}, {player: Alice, hand: 1}]
---
title: A creature takes only the power of the last card exiled with it
cards:
  - name: Mimic
    type: Creature — Shapeshifter
    pt: 1/1
    text: As long as a card exiled with this creature is a creature card, this creature has the power of the last creature card exiled with it.
players:
  - {name: Alice, battlefield: [Mimic], exile: [{card: Hill Giant, exiled_with: Mimic}]}
  - name: Bob
script:
  - expect: [{card: Mimic, pt: 3/1, not_types: [Giant]}]
---
title: Cards are revealed until their total mana value is enough
players: [{name: Alice, library: [Grizzly Bears, Island, Hill Giant, Juggernaut]}, {name: Bob}]
script:
  - effect: Reveal cards from the top of your library until you have revealed cards with total mana value 5 or greater. Put those cards into your hand.
  - expect: [{player: Alice, hand: 3, library: 1}]
---
title: Creatures enter with a color and a type in addition to their own
cards:
  - {name: Mire, type: Enchantment, text: Each creature you control enters as a black Zombie in addition to its other colors and types.}
players: [{name: Alice, battlefield: [Mire], hand: [Grizzly Bears]}, {name: Bob}]
script:
  - {move: Grizzly Bears, to: battlefield}
  - expect: [{card: Grizzly Bears, types: [Bear, Zombie], colors: [black, green]}]
---
title: Only the creature cards that an opponent finds are exiled
cards:
  - {name: Customs, type: Enchantment, text: "While an opponent is searching their library, they exile each creature card they find."}
players:
  - {name: Alice, battlefield: [Customs]}
  - {name: Bob, library: [Grizzly Bears, Island, Forest]}
script:
  - effect: Search your library for up to two cards, put them into your hand, then shuffle.
    by: Bob
    choices: [[Grizzly Bears, Island]]
  - expect: [{card: Grizzly Bears, zone: exile}, {card: Island, zone: hand}]
---
title: Only what came from the battlefield counts, and only for its owner
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Hill Giant]}
script:
  - {move: Grizzly Bears, to: graveyard}
  - {move: Hill Giant, to: graveyard}
  - effect: Each player who had a creature put into their graveyard from the battlefield this turn loses 2 life.
  - effect: If a player other than you lost life this turn, you gain 5 life.
  - expect: [{player: Alice, life: 18}, {player: Bob, life: 20}]
  - {effect: "If a player other than you lost life this turn, you gain 5 life.", by: Bob}
  - expect: [{player: Bob, life: 25}]
