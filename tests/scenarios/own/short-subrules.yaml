title: A card that is exiled as a cost has the power that it has in exile
free_mana: true
players:
- name: Alice
  battlefield: [Dread Defiler]
  graveyard: [Boneyard Wurm, Grizzly Bears]
- {name: Bob}
script:
- activate: Dread Defiler
  targets: [Bob]
  choices: [Boneyard Wurm]
- {resolve: all}
- expect:
  - {player: Bob, life: 19}
---
title: Each exalted counter triggers
free_mana: true
players:
- name: Alice
  battlefield:
  - card: Grizzly Bears
    counters: {exalted: 1}
  - Emissary of Soulfire
  counters: {energy: 2}
- {name: Bob}
script:
- activate: Emissary of Soulfire
  targets: [Grizzly Bears]
- {resolve: all}
- attack: [Grizzly Bears]
- {resolve: all}
- expect:
  - {card: Grizzly Bears, pt: 4/4}
---
title: A planeswalker that enters without abilities gets no loyalty
free_mana: true
players:
- name: Alice
  battlefield: [Humility]
  hand: [Gideon Blackblade]
- {name: Bob}
script:
- {cast: Gideon Blackblade}
- {resolve: all}
- expect:
  - {card: Gideon Blackblade, zone: graveyard}
---
title: A planeswalker that is no creature as it enters gets its loyalty under Humility
free_mana: true
players:
- name: Alice
  battlefield: [Humility]
- name: Bob
  hand: [Gideon Blackblade]
script:
- {move: Gideon Blackblade, to: battlefield, by: Bob}
- {resolve: all}
- expect:
  - card: Gideon Blackblade
    counters: {loyalty: 4}
---
title: A color that an ability defines is in the color identity
free_mana: true
players:
- name: Alice
  battlefield: [Command Tower]
  command:
  - {card: Transguild Courier, commander: true}
- {name: Bob}
script:
- expect:
  - card: Command Tower
    could_produce: [W, U, B, R, G]
---
title: A merged commander has its own color identity
free_mana: true
players:
- name: Alice
  battlefield:
  - Command Tower
  - {card: 'Isamaru, Hound of Konda', commander: true}
  - War Room
  hand: [Gemrazer]
- {name: Bob}
script:
- cast: Gemrazer
  targets: ['Isamaru, Hound of Konda']
  using: [mutate]
- {resolve: all}
- {activate: War Room, ability: 2}
- {resolve: all}
- expect:
  - card: Command Tower
    could_produce: [W]
  - {player: Alice, life: 19}
---
title: A wish finds nothing in a Commander game
free_mana: true
players:
- name: Alice
  command:
  - {card: 'Kenrith, the Returned King', commander: true}
  hand: [Burning Wish]
  sideboard: [Divination]
- {name: Bob}
script:
- {cast: Burning Wish}
- {resolve: all}
- expect:
  - {player: Alice, hand: 0, sideboard: 1}
---
title: Learning finds no Lesson in a Commander game
free_mana: true
players:
- name: Alice
  command:
  - {card: 'Kenrith, the Returned King', commander: true}
  hand: [Eyetwitch]
  sideboard: [Environmental Sciences]
- {name: Bob}
script:
- {cast: Eyetwitch}
- {resolve: all}
- effect: Destroy target permanent.
  targets: [Eyetwitch]
- {resolve: all}
- expect:
  - {player: Alice, hand: 0, sideboard: 1}
---
title: A search finds nothing outside a Commander game
free_mana: true
players:
- name: Alice
  command:
  - {card: 'Kenrith, the Returned King', commander: true}
  hand: [Invasion of Arcavios]
  sideboard: [Divination]
- {name: Bob}
script:
- {cast: Invasion of Arcavios}
- {resolve: all}
- expect:
  - {player: Alice, hand: 0, sideboard: 1}
---
title: A companion must be within the commander's color identity
free_mana: true
players:
- name: Alice
  command:
  - {card: 'Isamaru, Hound of Konda', commander: true}
  sideboard:
  - {card: Lurrus of the Dream-Den, companion: true}
- {name: Bob}
script:
- expect:
  - cannot: {special: Lurrus of the Dream-Den, ability: companion}
---
title: A companion comes into a Commander game
free_mana: true
players:
- name: Alice
  command:
  - {card: 'Kenrith, the Returned King', commander: true}
  sideboard:
  - {card: Lurrus of the Dream-Den, companion: true}
- {name: Bob}
script:
- {special: Lurrus of the Dream-Den, ability: companion}
- expect:
  - {player: Alice, hand: 1}
---
title: A companion stays out of a Commander game that has its namesake
free_mana: true
players:
- name: Alice
  command:
  - {card: Lurrus of the Dream-Den, commander: true}
  sideboard:
  - {card: Lurrus of the Dream-Den, id: second, companion: true}
- {name: Bob}
script:
- expect:
  - cannot: {special: second, ability: companion}
---
title: A Saga that enters as a Mountain still gets its first lore counter
free_mana: true
players:
- name: Alice
  battlefield: [Blood Moon]
  hand: [Urza's Saga]
- {name: Bob}
script:
- {play: Urza's Saga}
- expect:
  - card: Urza's Saga
    counters: {lore: 1}
---
title: A Saga that enters without abilities gets no lore counter
free_mana: true
players:
- name: Alice
  battlefield: [Humility]
  hand: ['Summon: Shiva']
- {name: Bob}
script:
- {cast: 'Summon: Shiva'}
- {resolve: all}
- expect:
  - types: [Saga]
    counters: {lore: 0}
---
title: A player gets no poison counters if their teammate can't
rules: [810.10c]
players:
- {name: Alice, team: X}
- {name: Bob, team: X}
- {name: Carol, team: Y}
- {name: Dan, team: Y, battlefield: ['Melira, Sylvok Outcast']}
script:
- effect: Each player gets a poison counter.
- expect: [{player: Carol, counters: {poison: 0}}, {player: Alice, counters: {poison: 2}}]
---
title: Of two escape costs, one that can be paid is assumed
free_mana: true
players:
- name: Alice
  battlefield: [Underworld Breach]
  graveyard: ['Uro, Titan of Nature''s Wrath', 3 Island]
- {name: Bob}
script:
- {cast: 'Uro, Titan of Nature''s Wrath'}
- expect:
  - {player: Alice, exile: 3}
---
title: Of two escape costs, one that the lands can pay is assumed
players:
- name: Alice
  battlefield: [Underworld Breach, Swamp, Mountain]
  graveyard: ['Kroxa, Titan of Death''s Hunger', 6 Island]
- {name: Bob}
script:
- {cast: 'Kroxa, Titan of Death''s Hunger'}
- expect:
  - {player: Alice, exile: 3}
---
title: Flashback is assumed where escape can't be paid
free_mana: true
players:
- name: Alice
  battlefield: [Underworld Breach]
  graveyard: [Faithless Looting]
- {name: Bob}
script:
- {cast: Faithless Looting}
- {resolve: all}
- expect:
  - {card: Faithless Looting, zone: exile}
---
title: Escape is assumed where flashback can't be paid
players:
- name: Alice
  battlefield: [Underworld Breach, Mountain]
  graveyard: [Faithless Looting, 3 Island]
- {name: Bob}
script:
- {cast: Faithless Looting}
- {resolve: all}
- expect:
  - {card: Faithless Looting, zone: graveyard}
