title: "A copy of a Siege that is defeated has no back face to cast, and stays in exile"
free_mana: true
players:
  - {name: Alice, battlefield: [Invasion of Zendikar, Vampire Hexmage], hand: [Clever Impersonator]}
  - {name: Bob}
script:
  - {cast: Clever Impersonator}
  - {resolve: all, choices: [Invasion of Zendikar]}
  - {activate: Vampire Hexmage, targets: [Clever Impersonator]}
  - {resolve: all}
  - {expect: [{card: Clever Impersonator, zone: exile}]}
---
title: "Drawing fewer cards than instructed is not doing so"
free_mana: true
players:
  - {name: Alice, battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}]}
  - {name: Bob, battlefield: ["Narset, Parter of Veils"]}
script:
  - {activate: The Royal Scions, ability: "-8"}
  - {resolve: all}
  - {expect: [{player: Bob, life: 20}, {player: Alice, life: 20}, {card: "Narset, Parter of Veils", counters: {loyalty: 5}}]}
---
title: "Milling fewer cards than instructed is not doing so"
free_mana: true
players:
  - {name: Alice, hand: [Yathan Roadwatcher], library: [3 Island], graveyard: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Yathan Roadwatcher}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, zone: graveyard}]}
---
title: "Counters that cannot be put on were not put on, for “if you do”"
free_mana: true
players:
  - {name: Alice, battlefield: [Solemnity], hand: [Thought Gorger, 2 Island]}
  - {name: Bob}
script:
  - {cast: Thought Gorger}
  - {resolve: all}
  - {expect: [{player: Alice, hand: 2}]}
---
title: "A card that cannot enter was not returned, for “when you do”"
free_mana: true
players:
  - {name: Alice, hand: [Back for More], graveyard: [Hill Giant], battlefield: [Grafdigger's Cage]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Back for More, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: [{triggered: Back for More, count: 0}]}
---
title: "A mill that sends the cards elsewhere was still done"
free_mana: true
players:
  - {name: Alice, hand: [Wick's Patrol], battlefield: [Rest in Peace]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Wick's Patrol}
  - {resolve: all}
  - {expect: [{triggered: Wick's Patrol, count: 2}]}
