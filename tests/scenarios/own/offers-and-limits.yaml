title: A player who has paid may search, and the other may not
free_mana: true
players:
  - {name: Alice, battlefield: [Leonin Arbiter], hand: [2 Rampant Growth], library: [2 Forest]}
  - {name: Bob, battlefield: [Evolving Wilds], library: [Island]}
script:
  - {cast: Rampant Growth}
  - resolve: all
  - expect: [{player: Alice, library: 2}]
  - {special: Leonin Arbiter, ability: ignore effect}
  - {cast: Rampant Growth}
  - {resolve: all, choices: [Forest]}
  - expect: [{player: Alice, library: 1}]
  - {activate: Evolving Wilds}
  - resolve: all
  - expect: [{player: Bob, library: 1}]
---
title: Only the enchanted creature's controller may ignore the Aura
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Forest]}
  - {name: Bob, battlefield: [{card: "Volrath's Curse", attached_to: Grizzly Bears}]}
script:
  - expect: [{cannot: {attack: [Grizzly Bears]}}, {cannot: {special: "Volrath's Curse", ability: ignore effect, by: Bob}}]
  - {special: "Volrath's Curse", ability: ignore effect, by: Alice, choices: [Forest]}
  - attack: [Grizzly Bears]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{player: Bob, life: 18}]
---
title: Life is paid for mana until end of turn
players:
  - {name: Alice, hand: [Channel, Fireball], battlefield: [2 Forest, Mountain]}
  - {name: Bob}
script:
  - {cast: Channel}
  - resolve: all
  - {special: Channel, ability: use effect, x: 19}
  - {cast: Fireball, targets: [Bob], x: 19}
  - resolve: all
  - expect: [{player: Alice, life: 1}, {player: Bob, life: 1}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{cannot: {special: Channel, ability: use effect, by: Alice}}]
---
title: An effect outlasts its source, even for what enters later
free_mana: true
players:
  - {name: Alice, battlefield: ["Titania's Song", Sol Ring], hand: [Millstone]}
  - {name: Bob}
script:
  - {effect: "Destroy all enchantments."}
  - {cast: Millstone}
  - resolve: all
  - expect: [{card: Sol Ring, pt: 1/1}, {card: Millstone, pt: 2/2}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{card: Sol Ring, not_types: [Creature]}]
---
title: Only the first equip ability of a turn is free
players:
  - {name: Alice, battlefield: [Bruenor Battlehammer, Bonesplitter, Loxodon Warhammer]}
  - {name: Bob}
script:
  - {activate: Loxodon Warhammer, targets: [Bruenor Battlehammer], choices: [yes]}
  - resolve: all
  - expect: [{cannot: {activate: Bonesplitter}}]
---
title: A card that is cycled for nothing is still discarded
players:
  - {name: Alice, battlefield: ["Gavi, Nest Warden"], hand: [Barren Moor], library: [Forest]}
  - {name: Bob}
script:
  - {activate: Barren Moor, ability: 2, choices: [yes]}
  - resolve: all
  - expect: [{card: Barren Moor, zone: graveyard}, {card: Forest, zone: hand}]
---
title: A loyalty counter crews
players:
  - {name: Alice, battlefield: [Heart of Kiran, Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Heart of Kiran, choices: [yes]}
  - resolve: all
  - expect: [{card: Heart of Kiran, types: [Creature]}, {card: Jace Beleren, counters: {loyalty: 2}}]
---
title: X is limited as a spell is cast
free_mana: true
players:
  - {name: Alice, hand: [Open the Way]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Open the Way, x: 3}}, {can: {cast: Open the Way, x: 2}}]
---
title: X is limited as an ability resolves
free_mana: true
players:
  - {name: Alice, battlefield: [Well of Lost Dreams], library: [5 Forest]}
  - {name: Bob}
script:
  - {effect: "You gain 2 life."}
  - {resolve: all, choices: [yes, 2]}
  - expect: [{player: Alice, hand: 2}]
---
title: A large enough X makes a spell uncounterable
free_mana: true
players:
  - {name: Alice, hand: [Banefire]}
  - {name: Bob, hand: [Counterspell]}
script:
  - {cast: Banefire, targets: [Bob], x: 5}
  - {cast: Counterspell, targets: [Banefire], by: Bob}
  - resolve: all
  - expect: [{player: Bob, life: 15}]
---
title: Only spells of some colors are unable to counter
free_mana: true
players:
  - {name: Alice, hand: ["Autumn's Veil", Shock]}
  - {name: Bob, hand: [Counterspell, Mana Tithe]}
script:
  - {cast: "Autumn's Veil"}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock], by: Bob}
  - resolve: 1
  - expect: [{stack: 1}]
  - {cast: Mana Tithe, targets: [Shock], by: Bob}
  - {resolve: all, choices: [no]}
  - expect: [{player: Bob, life: 20}]
---
title: A permission ends when the same permanent exiles another card
free_mana: true
players:
  - {name: Alice, counters: {energy: 4}, battlefield: [Unstable Amulet], library: [Shock, Opt]}
  - {name: Bob}
script:
  - {activate: Unstable Amulet}
  - resolve: all
  - expect: [{can: {cast: Shock}}]
  - {effect: "Untap all artifacts."}
  - {activate: Unstable Amulet}
  - resolve: all
  - expect: [{cannot: {cast: Shock}}, {can: {cast: Opt}}]
---
title: An ability knows where its mana came from
players:
  - {name: Alice, battlefield: ["Jetmir's Fixer", Forest]}
  - {name: Bob}
script:
  - {effect: "Create a Treasure token."}
  - {activate: "Jetmir's Fixer", pay: [Forest, Treasure]}
  - resolve: all
  - expect: [{counters: {"+1/+1": 1}, count: 1}]
---
title: The chosen player controls the attacker
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Stalking Leonin]}
script:
  - {effect: "Put a creature card from your hand onto the battlefield.", by: Bob}
  - resolve: all
  - attack: [Grizzly Bears]
  - {activate: Stalking Leonin, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
