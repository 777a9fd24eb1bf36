format: 1
title: A blinked Gadwick has forgotten X
rules: ["107.3m", "400.7"]
source: Model-written lesson
lesson:
  question: Alice casts Gadwick with X = 2, then blinks him with Cloudshift. How many cards does she draw in all?
  topics: [x, triggers]
  difficulty: 2
notes: >-
  Two. The first trigger uses the spell's X, even after Gadwick has left. The Gadwick that comes back is a new
  object that was never cast, so its trigger draws 0.
free_mana: true
players:
  - {name: Alice, hand: ["Gadwick, the Wizened", Cloudshift]}
  - {name: Bob}
script:
  - {cast: "Gadwick, the Wizened", x: 2}
  - resolve: 1
    note: The first trigger has X = 2.
  - expect:
      - {card: "Gadwick, the Wizened", mana_value: 3}
  - {cast: Cloudshift, targets: ["Gadwick, the Wizened"]}
  - resolve: all
    note: Gadwick returns and triggers again, with X = 0.
  - expect:
      - {triggered: "Gadwick, the Wizened", count: 2}
      - {player: Alice, hand: 2}
