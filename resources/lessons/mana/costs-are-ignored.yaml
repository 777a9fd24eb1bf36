format: 1
title: "\"Could produce\" ignores costs"
rules: ["106.7"]
source: Model-written lesson
lesson:
  question: Alice's Vivid Creek is tapped and out of charge counters. Can her Reflecting Pool make red mana?
  topics: [mana, could-produce]
  difficulty: 2
notes: >-
  Yes, and any other color. The Pool asks what the Creek's abilities would add if they resolved, not whether Alice
  could pay for them.
players:
  - {name: Alice, battlefield: [Reflecting Pool, {card: Vivid Creek, tapped: true, counters: {charge: 0}}]}
  - {name: Bob}
script:
  - expect:
      - {card: Reflecting Pool, could_produce: [W, U, B, R, G]}
  - activate: Reflecting Pool
    choices: ["{R}"]
    note: The Creek's last ability would add any color, so the Pool can too.
  - expect:
      - {player: Alice, mana: "{R}"}
