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
---
title: "An unearthed card that cannot enter is not exiled at the end step"
free_mana: true
players:
  - {name: Alice, battlefield: [Grafdigger's Cage], graveyard: [Dregscape Zombie]}
  - {name: Bob}
script:
  - {activate: Dregscape Zombie}
  - {resolve: all}
  - {go_to: {turn: 2, step: upkeep}}
  - {expect: [{card: Dregscape Zombie, zone: graveyard}]}
---
title: "A card that is exiled instead of entering is not returned at the end step"
free_mana: true
players:
  - {name: Alice, battlefield: [Containment Priest, "Ilharg, the Raze-Boar"], hand: [Hill Giant]}
  - {name: Bob}
script:
  - {attack: ["Ilharg, the Raze-Boar"]}
  - {go_to: {turn: 2, step: upkeep}}
  - {expect: [{card: Hill Giant, zone: exile}]}
---
title: "A card that cannot enter does not gain haste"
free_mana: true
players:
  - {name: Alice, battlefield: [Grafdigger's Cage], hand: [Goryo's Vengeance], graveyard: [Griselbrand]}
  - {name: Bob}
script:
  - {cast: Goryo's Vengeance, targets: [Griselbrand]}
  - {resolve: all}
  - {expect: [{card: Griselbrand, zone: graveyard, not_abilities: [haste]}]}
---
title: "A card that is exiled instead of entering gets no counter"
free_mana: true
players:
  - {name: Alice, battlefield: [Containment Priest], hand: [Miraculous Recovery], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Miraculous Recovery, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: [{card: Hill Giant, zone: exile, counters: {+1/+1: 0}}]}
---
title: "Cards that cannot enter go to the bottom with the rest"
free_mana: true
players:
  - {name: Alice, battlefield: [Grafdigger's Cage], hand: [Collected Company], library: [2 Grizzly Bears, 4 Island, Forest]}
  - {name: Bob}
script:
  - {cast: Collected Company}
  - {resolve: all}
  - {effect: Draw a card.}
  - {expect: [{card: Forest, zone: hand}]}
---
title: "The card that ends a reveal and cannot enter stays in the library"
free_mana: true
players:
  - {name: Alice, battlefield: [Grafdigger's Cage, Oath of Druids], library: [Island, Hill Giant, Forest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - {resolve: all}
  - {expect: [{card: Hill Giant, zone: library}, {card: Island, zone: graveyard}]}
---
title: "A copy of a spell that escaped was not cast, and so did not escape"
free_mana: true
players:
  - {name: Alice, graveyard: [Underworld Rage-Hound, 3 Island], hand: [Double Major]}
  - {name: Bob}
script:
  - {cast: Underworld Rage-Hound}
  - {cast: Double Major}
  - {resolve: all}
  - {expect: [{token: true, pt: 3/1}]}
