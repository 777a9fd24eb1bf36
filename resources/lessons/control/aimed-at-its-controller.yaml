format: 1
title: A stolen Cruel Edict cannot hit its new controller
rules: ["115.7d", "608.2b"]
source: Model-written lesson
lesson:
  question: Alice takes Bob's Cruel Edict but leaves it aimed at herself. Must she sacrifice a creature?
  topics: [control, targets]
  difficulty: 2
notes: >-
  No. She may leave the target as it is, but she is not her own opponent, so the target is illegal and the Edict
  does not resolve.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera, Grizzly Bears]}
  - {name: Bob, hand: [Cruel Edict]}
script:
  - {cast: Cruel Edict, targets: [Alice]}
  - resolve: all
    choices: [yes, [keep]]
    note: Alice makes the exchange and keeps the target.
  - expect:
      - {card: Grizzly Bears, controller: Alice}
      - {card: Perplexing Chimera, controller: Bob}
      - {card: Cruel Edict, zone: graveyard, owner: Bob}
