title: Cultivate puts one land onto the battlefield and the other into the hand
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Cultivate], library: [Forest, Grizzly Bears, Island, Swamp]}
  - {name: Bob}
script:
  - {cast: Cultivate}
  - {resolve: all, choices: [[Forest, Island], Island]}
  - expect: [{card: Island, tapped: true}, {card: Forest, zone: hand}, {player: Alice, library: 2}]
---
title: A search for a stated quality may fail to find
rules: ["701.23b"]
free_mana: true
players:
  - {name: Alice, hand: [Rampant Growth], library: [Forest]}
  - {name: Bob}
script:
  - {cast: Rampant Growth}
  - {resolve: all, choices: [[]]}
  - expect: [{player: Alice, library: 1, battlefield: 0}]
---
title: A search for any card must find one
rules: ["701.23d"]
free_mana: true
players:
  - {name: Alice, hand: [Demonic Tutor], library: [Forest]}
  - {name: Bob}
script:
  - {cast: Demonic Tutor}
  - {resolve: all}
  - expect: [{card: Forest, zone: hand}]
---
title: The card that Mystical Tutor finds is on top after the shuffle
rules: ["701.24b"]
free_mana: true
players:
  - {name: Alice, hand: [Mystical Tutor, Divination], library: [9 Forest, Shock, 9 Island]}
  - {name: Bob}
script:
  - {cast: Mystical Tutor}
  - {resolve: all, choices: [Shock]}
  - {effect: Draw a card.}
  - expect: [{card: Shock, zone: hand}]
---
title: Path to Exile lets the creature's controller search their own library
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Path to Exile], library: [Plains]}
  - {name: Bob, battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {cast: Path to Exile, targets: [Grizzly Bears]}
  - {resolve: all, choices: [yes, Forest]}
  - expect: [{card: Forest, controller: Bob, tapped: true}, {player: Alice, library: 1}]
---
title: Preordain scries one card to the bottom and draws the other
rules: ["701.22a"]
free_mana: true
players:
  - {name: Alice, hand: [Preordain], library: [Forest, Shock, Island]}
  - {name: Bob}
script:
  - {cast: Preordain}
  - {resolve: all, choices: [Forest]}
  - {effect: Draw a card.}
  - expect: [{card: Shock, zone: hand}, {card: Island, zone: hand}, {card: Forest, zone: library}]
---
title: Scrying with an empty library still triggers, and scry 0 does not
rules: ["701.22b", "701.22d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Flamespeaker Adept], library: []}
  - {name: Bob}
script:
  - {effect: Scry 0.}
  - {effect: Scry 1.}
  - {resolve: all}
  - expect: [{triggered: Flamespeaker Adept, count: 1}, {card: Flamespeaker Adept, pt: 4/3}]
---
title: Consider surveils a card into the graveyard
rules: ["701.25a"]
free_mana: true
players:
  - {name: Alice, hand: [Consider], battlefield: [Dimir Spybug], library: [Forest, Shock]}
  - {name: Bob}
script:
  - {cast: Consider}
  - {resolve: all, choices: [Forest]}
  - expect: [{card: Forest, zone: graveyard}, {card: Shock, zone: hand}, {card: Dimir Spybug, pt: 2/2}]
---
title: Fateseal puts an opponent's card on the bottom
rules: ["701.29a"]
free_mana: true
players:
  - {name: Alice, hand: [Spin into Myth]}
  - {name: Bob, battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {cast: Spin into Myth, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Grizzly Bears]}
  - {effect: Draw a card., by: Bob}
  - expect: [{card: Forest, zone: hand}]
---
title: Impulse keeps one card and puts the rest on the bottom
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, hand: [Impulse], library: [Forest, Shock, Island, Swamp, Plains]}
  - {name: Bob}
script:
  - {cast: Impulse}
  - {resolve: all, choices: [Shock, {order: [Swamp, Island, Forest]}]}
  - {effect: Draw two cards.}
  - expect: [{player: Alice, hand: 3}, {card: Plains, zone: hand}, {card: Swamp, zone: hand}, {card: Shock, zone: hand}]
---
title: Ponder's cards go back in the chosen order
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, hand: [Ponder], library: [Forest, Shock, Island, Swamp]}
  - {name: Bob}
script:
  - {cast: Ponder}
  - {resolve: all, choices: [{order: [Island, Shock, Forest]}, no]}
  - expect: [{card: Island, zone: hand}]
---
title: Grisly Salvage puts the rest into the graveyard
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, hand: [Grisly Salvage], library: [Shock, Grizzly Bears, Forest, Opt, Duress, Plains]}
  - {name: Bob}
script:
  - {cast: Grisly Salvage}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, zone: hand}, {player: Alice, graveyard: 5, library: 1}]
---
title: Hermit Druid reveals down to a basic land
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hermit Druid], library: [Shock, Opt, Forest, Island]}
  - {name: Bob}
script:
  - {activate: Hermit Druid}
  - {resolve: all}
  - expect: [{card: Forest, zone: hand}, {player: Alice, graveyard: 2, library: 1}]
---
title: Hermit Druid with no basic land empties the library
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hermit Druid], library: [Shock, Opt]}
  - {name: Bob}
script:
  - {activate: Hermit Druid}
  - {resolve: all}
  - expect: [{player: Alice, graveyard: 2, library: 0, hand: 0}]
---
title: A player mills as many cards as there are
rules: ["701.17b"]
free_mana: true
players:
  - {name: Alice, hand: [Tome Scour]}
  - {name: Bob, library: [Forest, Shock]}
script:
  - {cast: Tome Scour, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 2, library: 0, lost: false}]
---
title: Milling is no cost that an empty library can pay
rules: ["701.17b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Millikin], library: []}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Millikin}}]
---
title: Duress lets its caster choose the card
rules: ["701.9b"]
free_mana: true
players:
  - {name: Alice, hand: [Duress]}
  - {name: Bob, hand: [Forest, Shock, Opt, Grizzly Bears]}
script:
  - {cast: Duress, targets: [Bob]}
  - {resolve: all, choices: [{by: Alice, answer: Opt}]}
  - expect: [{card: Opt, zone: graveyard}, {player: Bob, hand: 3}]
---
title: Hymn to Tourach takes two cards at random
rules: ["701.9b"]
free_mana: true
players:
  - {name: Alice, hand: [Hymn to Tourach]}
  - {name: Bob, hand: [Forest, Shock, Opt]}
script:
  - {cast: Hymn to Tourach, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, hand: 1, graveyard: 2}]
---
title: Wheel of Fortune replaces every hand
rules: ["701.9a", "121.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Wheel of Fortune, Shock]}
  - {name: Bob, hand: [Forest, Opt]}
script:
  - {cast: Wheel of Fortune}
  - {resolve: all}
  - expect: [{player: Alice, hand: 7, graveyard: 2}, {player: Bob, hand: 7, graveyard: 2}]
---
title: Timetwister is not among the cards that it shuffles in
rules: ["701.24a"]
free_mana: true
players:
  - {name: Alice, hand: [Timetwister, Shock], graveyard: [Opt]}
  - {name: Bob, graveyard: [Forest]}
script:
  - {cast: Timetwister}
  - {resolve: all}
  - expect: [{player: Alice, hand: 7, graveyard: 1, library: 15}, {player: Bob, graveyard: 0, library: 14}]
---
title: A card put third from the top of a short library goes on the bottom
rules: ["401.7"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {effect: Put target creature into its owner's library third from the top., targets: [Grizzly Bears]}
  - {effect: Draw a card., by: Bob}
  - expect: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: library}]
---
title: Fact or Fiction's piles
rules: ["700.3c"]
free_mana: true
players:
  - {name: Alice, hand: [Fact or Fiction], library: [Shock, Opt, Forest, Island, Swamp, Plains]}
  - {name: Bob}
script:
  - {cast: Fact or Fiction}
  - {resolve: all, choices: [{by: Bob, answer: [Shock, Opt]}, {modes: [2]}]}
  - expect: [{player: Alice, hand: 3, graveyard: 3, library: 1}, {card: Shock, zone: graveyard}]
---
title: Cosi's Trickster sees an empty library shuffled
rules: ["701.24e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Cosi's Trickster]}
  - {name: Bob, library: []}
script:
  - {effect: Shuffle your library., by: Bob}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Cosi's Trickster, pt: 2/2}]
---
title: Winds of Change draws as many cards as were shuffled in
rules: ["701.24a"]
free_mana: true
players:
  - {name: Alice, hand: [Winds of Change, Shock, Opt]}
  - {name: Bob}
script:
  - {cast: Winds of Change}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2, library: 20}, {player: Bob, hand: 0}]
---
title: Teferi's Puzzle Box counts the cards put on the bottom
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Teferi's Puzzle Box]}
  - {name: Bob, hand: [Shock, Opt]}
script:
  - {go_to: {turn: 2, step: main1}}
  - expect: [{player: Bob, hand: 3}, {card: Shock, zone: library}]
---
title: A card that is already in a hand is not among those left
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, hand: [Memories Returning], library: [Shock, Opt, Duress, Forest, Island, Swamp]}
  - {name: Bob}
script:
  - {cast: Memories Returning}
  - {resolve: all}
  - expect: [{player: Alice, hand: 3, library: 3}]
---
title: A mill with no cards in the library is no loss
rules: ["701.17b"]
free_mana: true
players:
  - {name: Alice, library: []}
  - {name: Bob}
script:
  - {effect: Mill three cards.}
  - expect: [{player: Alice, lost: false}]
---
title: Necropotence's face-down card has no characteristics
rules: ["406.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Necropotence], library: [Shock, Forest]}
  - {name: Bob}
script:
  - {activate: Necropotence}
  - {resolve: all}
  - expect: [{card: Shock, zone: exile, face_down: true, name: ""}]
  - {go_to: end}
  - {resolve: all}
  - expect: [{card: Shock, zone: hand}]
---
title: A draw that is replaced leaves the other draws of the sequence
rules: ["121.6b"]
free_mana: true
players:
  - {name: Alice, hand: [Divination], graveyard: [Life from the Loam]}
  - {name: Bob}
script:
  - {cast: Divination}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Life from the Loam, zone: hand}, {player: Alice, hand: 2, library: 16}]
---
title: A card put into a hand from the library is not drawn
rules: ["121.5"]
free_mana: true
players:
  - {name: Alice, hand: [Impulse]}
  - {name: Bob, battlefield: [Underworld Dreams]}
script:
  - {cast: Impulse}
  - {resolve: all}
  - expect: [{player: Alice, life: 20, hand: 1}]
---
title: Oblivion Ring returns only the card that it exiled
rules: ["406.6"]
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring, Disenchant]}
  - {name: Bob, battlefield: [Grizzly Bears], exile: [Hill Giant]}
script:
  - {cast: Oblivion Ring}
  - {resolve: all}
  - {cast: Disenchant, targets: [Oblivion Ring]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears}, {card: Hill Giant, zone: exile}]
---
title: A card that was just returned to a hand can be chosen from it
rules: ["400.7j"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {effect: "Return target creature to its owner's hand. Target opponent reveals their hand. You choose a card from it. That player discards that card.", targets: [Grizzly Bears, Bob]}
  - expect: [{card: Grizzly Bears, zone: graveyard}]
