format: 1
title: "\"Target opponent\" follows the new controller"
rules: ["109.5", "115.7d", "608.2d"]
source: Model-written lesson
lesson:
  question: >-
    Alice takes Bob's Duress with her Chimera, and wants his Giant Growth gone. Can she aim it at Bob, and who picks
    the card?
  topics: [control, targets]
  difficulty: 2
notes: >-
  She can, and she picks. Control changes before new targets are chosen, so Bob is by then an opponent of the
  spell's controller.
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Perplexing Chimera], hand: [Cancel]}
  - {name: Bob, hand: [Duress, Shock, Giant Growth]}
script:
  - {cast: Duress, targets: [Alice]}
  - resolve: 1
    choices: [yes, Bob]
    note: The exchange comes first, then the new target.
  - resolve: 1
    choices: [{by: Alice, answer: Giant Growth}]
    note: Alice looks at Bob's hand and chooses.
  - expect:
      - {card: Giant Growth, zone: graveyard}
      - {card: Shock, zone: hand}
      - {card: Cancel, zone: hand}
