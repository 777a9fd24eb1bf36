title: "See the Truth from a graveyard takes all three, with nothing to choose"
free_mana: true
players:
  - {name: Alice, hand: [Snapcaster Mage], graveyard: [See the Truth], library: [Island, Forest, Swamp, Plains]}
  - {name: Bob}
script:
  - {cast: Snapcaster Mage}
  - {resolve: all}
  - {cast: See the Truth}
  - {resolve: all}
  - {expect: [{player: Alice, hand: 3, library: 1}]}
---
title: "Accumulate Wisdom without Lessons takes the one that is chosen"
free_mana: true
players:
  - {name: Alice, hand: [Accumulate Wisdom], library: [Island, Forest, Swamp, Plains]}
  - {name: Bob}
script:
  - {cast: Accumulate Wisdom}
  - {resolve: all, choices: [Forest]}
  - {expect: [{player: Alice, hand: 1}, {card: Forest, zone: hand}]}
---
title: "Once and Future with adamant returns both cards at once"
players:
  - {name: Alice, battlefield: [Desecrated Tomb, 4 Forest], hand: [Once and Future], graveyard: [Grizzly Bears, Hill Giant], mana: "{G}{G}{G}{G}"}
  - {name: Bob}
script:
  - {cast: Once and Future, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: [{player: Alice, hand: 2, exile: 1}, {name: Bat, count: 1}]}
---
title: "A static copy effect keeps its values when the original leaves, and a Clone copies them"
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Metamorphic Alteration, Unsummon, Clone, Disenchant]}
  - {name: Bob, battlefield: [{card: Serra Angel, id: original}]}
script:
  - {cast: Metamorphic Alteration, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Serra Angel]}
  - {cast: Unsummon, targets: [original]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, name: Serra Angel, pt: 4/4}]}
  - {cast: Clone}
  - {resolve: all, choices: [Grizzly Bears]}
  - {cast: Disenchant, targets: [Metamorphic Alteration]}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, pt: 2/2}, {card: Clone, name: Serra Angel}]}
---
title: "A static copy of an animated land puts its own Aura into the graveyard"
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Mutavault], hand: [Metamorphic Alteration]}
  - {name: Bob}
script:
  - {activate: Mutavault, ability: "{1}"}
  - {resolve: all}
  - {cast: Metamorphic Alteration, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Mutavault]}
  - {expect: [{card: Metamorphic Alteration, zone: graveyard}, {name: Grizzly Bears}]}
---
title: "A static copy effect sets a choice aside while it lasts"
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Voice of All, choices: [red]}], hand: [Metamorphic Alteration, Disenchant, Shock]}
  - {name: Bob}
script:
  - {cast: Metamorphic Alteration, targets: [Voice of All]}
  - {resolve: all}
  - {expect: [{can: {cast: Shock, targets: [Voice of All]}}]}
  - {cast: Disenchant, targets: [Metamorphic Alteration]}
  - {resolve: all}
  - {expect: [{cannot: {cast: Shock, targets: [Voice of All]}}]}
---
title: "A static copy effect is in force on a starting board, until a later copy effect"
free_mana: true
players:
  - {name: Alice, battlefield: [Serra Angel, Hill Giant, Grizzly Bears, {card: Metamorphic Alteration, attached_to: Grizzly Bears, choices: [Serra Angel]}], hand: [Cytoshape]}
  - {name: Bob}
script:
  - {expect: [{card: Grizzly Bears, name: Serra Angel}]}
  - {cast: Cytoshape, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Hill Giant]}
  - {expect: [{card: Grizzly Bears, name: Hill Giant}]}
  - {go_to: {turn: 2, step: upkeep}}
  - {expect: [{card: Grizzly Bears, name: Serra Angel}]}
---
title: "Garth makes a token of Black Lotus, and never the same card twice"
free_mana: true
players:
  - {name: Alice, battlefield: [Garth One-Eye], hand: [Vitalize]}
  - {name: Bob}
script:
  - {activate: Garth One-Eye}
  - {resolve: all, choices: [Disenchant]}
  - {cast: Vitalize}
  - {resolve: all}
  - {activate: Garth One-Eye}
  - {resolve: all, choices: [Black Lotus]}
  - {expect: [{name: Black Lotus, token: true}]}
  - {go_to: {turn: 3, step: main1}}
  - {activate: Garth One-Eye}
  - {resolve: all, choices: [yes, 2, Alice]}
  - {expect: [{player: Alice, hand: 3}, {name: Black Lotus, count: 1}]}
---
title: "Garth's copy is not cast from a hand"
free_mana: true
players:
  - {name: Alice, battlefield: [Garth One-Eye]}
  - {name: Bob, battlefield: [Drannith Magistrate]}
script:
  - {activate: Garth One-Eye}
  - {resolve: all, choices: [Shivan Dragon]}
  - {expect: [{name: Shivan Dragon, count: 0}]}
---
title: "Magar's creature casts a copy of the noted card, but a Clone of it has no note"
free_mana: true
players:
  - {name: Alice, battlefield: [Magar of the Magic Strings, Fervor], graveyard: [Divination], hand: [Clone]}
  - {name: Bob}
script:
  - {activate: Magar of the Magic Strings, targets: [Divination]}
  - {resolve: all}
  - {cast: Clone}
  - {resolve: all, choices: [Divination]}
  - {attack: [Divination, Clone]}
  - {go_to: main2}
  - {expect: [{player: Bob, life: 14}, {player: Alice, hand: 2}, {triggered: Clone, count: 1}]}
---
title: "Aang counts the bending that was done before he entered"
free_mana: true
players:
  - {name: Alice, battlefield: [Forest, Fervor, Geyser Leaper], hand: [Avatar Aang, Earthbending Lesson, Airbending Lesson]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Earthbending Lesson, targets: [Forest]}
  - {resolve: all}
  - {activate: Geyser Leaper}
  - {resolve: all, choices: [Wastes]}
  - {cast: Avatar Aang}
  - {resolve: all}
  - {cast: Airbending Lesson, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{name: Avatar Aang}, {triggered: Avatar Aang, count: 1}]}
  - {attack: [Avatar Aang]}
  - {resolve: all}
  - {expect: [{name: "Aang, Master of Elements"}]}
  - {go_to: {turn: 2, step: upkeep}}
  - {resolve: all, choices: [yes]}
  - {expect: [{name: Avatar Aang, pt: 8/8}, {player: Alice, life: 24}, {player: Bob, life: 10}]}
