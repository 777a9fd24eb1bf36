format: 1
title: Perplexing Chimera takes a Lightning Helix
rules: ["701.12a", "109.5", "115.7d", "608.2n"]
source: Model-written lesson
lesson:
  question: >-
    Bob aims Lightning Helix at Alice. She trades her Chimera for it and aims it at Bob. Who gains the life, and
    where does the Helix go?
  topics: [control, targets]
  difficulty: 2
notes: >-
  Alice gains the 3 life, because "you" on a spell is whoever controls it as it resolves. Bob takes 3 damage and
  keeps the Chimera. The Helix is still his card, so it goes to his graveyard.
turn: {player: Bob, number: 2}
players:
  - {name: Alice, battlefield: [Perplexing Chimera]}
  - {name: Bob, battlefield: [Mountain, Plains], hand: [Lightning Helix]}
script:
  - cast: Lightning Helix
    targets: [Alice]
    pay: [Mountain, Plains]
    note: The Chimera triggers, and its ability goes on the stack above the Helix.
  - resolve: 1
    choices: [yes, Bob]
    note: Alice makes the exchange, then picks Bob as the new target.
  - expect:
      - {card: Lightning Helix, zone: stack, controller: Alice, targets: [Bob]}
  - resolve: 1
    note: The Helix is Alice's spell now, so she is the one who gains life.
  - expect:
      - {player: Alice, life: 23}
      - {player: Bob, life: 17}
      - {card: Perplexing Chimera, controller: Bob, owner: Alice}
      - {card: Lightning Helix, zone: graveyard, owner: Bob}
