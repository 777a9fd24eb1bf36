# What a triggered ability knows of objects that have gone. Results are model-labelled, from the rules cited.
title: Wyleth counts what was attached to him when he left
rules: ["608.2h"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Wyleth, Soul of Steel', {card: Bonesplitter, attached_to: 'Wyleth, Soul of Steel'}, {card: Holy Strength, attached_to: 'Wyleth, Soul of Steel'}]}
  - {name: Bob}
script:
  - {attack: ['Wyleth, Soul of Steel']}
  - {effect: Destroy target permanent., targets: ['Wyleth, Soul of Steel'], by: Alice}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2}]
---
title: Valduk makes a token for an Aura that went with him
rules: ["608.2h"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Valduk, Keeper of the Flame', {card: Holy Strength, attached_to: 'Valduk, Keeper of the Flame'}]}
  - {name: Bob}
script:
  - {go_to: begin_combat}
  - {effect: Destroy target permanent., targets: ['Valduk, Keeper of the Flame'], by: Alice}
  - {resolve: all}
  - expect: [{token: true, count: 1}]
---
title: A creature that left while enchanted still meets its intervening if
rules: ["603.4"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Dreampod Druid, {card: Holy Strength, attached_to: Dreampod Druid}]}
  - {name: Bob}
script:
  - {go_to: {turn: 4, step: upkeep}}
  - {effect: Destroy target permanent., targets: [Dreampod Druid], by: Alice}
  - {resolve: all}
  - expect: [{token: true, count: 1}]
---
title: A creature that lost its Aura before it left does not
rules: ["603.4"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Dreampod Druid, {card: Holy Strength, attached_to: Dreampod Druid}]}
  - {name: Bob}
script:
  - {go_to: {turn: 4, step: upkeep}}
  - {effect: Destroy target permanent., targets: [Holy Strength], by: Alice}
  - {resolve: all}
  - {effect: Destroy target permanent., targets: [Dreampod Druid], by: Alice}
  - {resolve: all}
  - expect: [{token: true, count: 0}]
---
title: Rashmi compares the revealed card with the spell as it last was
rules: ["608.2h"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Rashmi, Eternities Crafter'], library: [Grizzly Bears], hand: [Fireball]}
  - {name: Bob, hand: [Counterspell]}
script:
  - {cast: Fireball, x: 4, targets: [Bob]}
  - {cast: Counterspell, by: Bob, targets: [Fireball]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears}]
---
title: Rashmi does not cast a card that costs more
rules: ["601.3"]
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ['Rashmi, Eternities Crafter'], library: [Grizzly Bears], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, zone: hand}]
