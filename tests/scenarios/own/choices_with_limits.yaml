title: Agadeem's Awakening needs different mana values, each X or less
free_mana: true
players:
  - {name: Alice, hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, Runeclaw Bear, Llanowar Elves, Hill Giant]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Agadeem's Awakening, x: 2, targets: [Grizzly Bears, Runeclaw Bear]}}
      - {cannot: {cast: Agadeem's Awakening, x: 2, targets: [Grizzly Bears, Hill Giant]}}
  - {cast: Agadeem's Awakening, x: 2, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {card: Llanowar Elves}, {player: Alice, battlefield: 2}]
---
title: Atraxa takes one artifact creature as the artifact and one as the creature
free_mana: true
players:
  - name: Alice
    hand: ["Atraxa, Grand Unifier"]
    library: [Ornithopter, Memnite, Grizzly Bears, Shock, 6 Island, Forest]
  - {name: Bob}
script:
  - {cast: "Atraxa, Grand Unifier"}
  - {resolve: all, choices: [[Ornithopter, Memnite, Shock, Island]]}
  - {effect: Draw a card.}
  - expect: [{player: Alice, hand: 5, library: 6}, {card: Forest, zone: hand}, {card: Memnite, zone: hand}]
---
title: Nethergoyf escapes with four card types among fewer cards
free_mana: true
players:
  - {name: Alice, graveyard: [Nethergoyf, Ornithopter, Shock, Island, Divination]}
  - {name: Bob}
script:
  - {cast: Nethergoyf, using: [escape], choices: [[Ornithopter, Shock, Island]]}
  - resolve: all
  - expect: [{card: Nethergoyf, pt: 1/2}, {player: Alice, exile: 3}]
---
title: Nethergoyf does not count its own type to escape
free_mana: true
players:
  - {name: Alice, graveyard: [Nethergoyf, Shock, 3 Island, Divination]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Nethergoyf, using: [escape]}}]
---
title: Myr Battlesphere's X is the number of Myr tapped
rules: ["107.3f"]
players:
  - {name: Alice, battlefield: [Myr Battlesphere, Iron Myr, Gold Myr, Silver Myr]}
  - {name: Bob}
script:
  - {attack: [Myr Battlesphere]}
  - {resolve: all, choices: [yes, [Iron Myr, Gold Myr]]}
  - expect: [{card: Myr Battlesphere, pt: 6/7}, {player: Bob, life: 18}, {card: Silver Myr, tapped: false}]
---
title: Myr Battlesphere deals its damage after it has left
players:
  - {name: Alice, battlefield: [Myr Battlesphere, Iron Myr, Gold Myr]}
  - {name: Bob}
script:
  - {attack: [Myr Battlesphere]}
  - {move: Myr Battlesphere, to: graveyard}
  - {resolve: all, choices: [yes, [Iron Myr, Gold Myr]]}
  - expect: [{player: Bob, life: 18}]
---
title: Forgotten Ancient spreads some of its counters among other creatures
rules: ["122.5"]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 4}}, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {go_to: main1, choices: [yes, 3, {divide: {Grizzly Bears: 2, Hill Giant: 1}}]}
  - expect: [{card: Forgotten Ancient, pt: 1/4}, {card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 4/4}]
---
title: Chandra, Flameshaper lets only the chosen card be played
free_mana: true
players:
  - {name: Alice, battlefield: ["Chandra, Flameshaper"], library: [Shock, Grizzly Bears, Island, Forest]}
  - {name: Bob}
script:
  - {activate: "Chandra, Flameshaper", ability: "+2"}
  - {resolve: all, choices: [Island]}
  - expect: [{can: {play: Island}}, {cannot: {cast: Grizzly Bears}}, {player: Alice, exile: 3}]
---
title: Brigid adds all of its mana in one color
players:
  - {name: Alice, battlefield: ["Brigid, Doun's Mind", 2 Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: "Brigid, Doun's Mind", choices: ["{W}"]}
  - expect: [{player: Alice, mana: "{W}{W}"}]
---
title: Metzali picks at random only among the creatures that attacked
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, 5 Hill Giant]}
  - {name: Bob, battlefield: ["Metzali, Tower of Triumph"]}
script:
  - {attack: [Grizzly Bears]}
  - {activate: "Metzali, Tower of Triumph", ability: "{2}{W}"}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, count: 5}]
---
title: Nissa of Shadowed Boughs brings a creature from the graveyard with counters
players:
  - name: Alice
    battlefield: [{card: Nissa of Shadowed Boughs, counters: {loyalty: 6}}, 2 Forest]
    hand: [Llanowar Elves]
    graveyard: [Hill Giant, Grizzly Bears]
  - {name: Bob}
script:
  - {activate: Nissa of Shadowed Boughs, ability: "-5"}
  - {resolve: all, choices: [yes, Grizzly Bears]}
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
title: Echoing Return takes namesakes from your graveyard only
free_mana: true
players:
  - {name: Alice, hand: [Echoing Return], graveyard: [3 Grizzly Bears, Hill Giant]}
  - {name: Bob, graveyard: [Grizzly Bears]}
script:
  - {cast: Echoing Return, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: Alice, hand: 3}, {player: Bob, graveyard: 1}]
---
title: Molten Exhale has flash only for a player who beholds a Dragon
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, hand: [Molten Exhale, Shivan Dragon]}
  - {name: Bob, hand: [{card: Molten Exhale, id: other}], battlefield: [Hill Giant]}
script:
  - expect:
      - {cannot: {cast: other, targets: [Hill Giant]}}
      - {cannot: {cast: Molten Exhale, by: Alice, targets: [Hill Giant], using: []}}
  - {cast: Molten Exhale, by: Alice, targets: [Hill Giant], choices: [yes]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Shivan Dragon, zone: hand}]
