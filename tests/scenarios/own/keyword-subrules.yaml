title: A creature that can get no counters endures by making a Spirit
free_mana: true
players:
- name: Alice
  battlefield: [Solemnity]
  hand: [Fortress Kin-Guard]
- {name: Bob}
script:
- {cast: Fortress Kin-Guard}
- {resolve: all}
- expect:
  - {card: Spirit, pt: 1/1}
rules: [701.63a]
---
title: Backup grants its abilities though its source is turned face down in response
free_mana: true
players:
- name: Alice
  battlefield: [Grizzly Bears, Hill Giant]
  hand: [Boon-Bringer Valkyrie]
  choices: [Grizzly Bears]
- {name: Bob}
script:
- {cast: Boon-Bringer Valkyrie}
- {resolve: 1}
- effect: Turn target creature face down.
  targets: [Boon-Bringer Valkyrie]
- {resolve: all}
- expect:
  - card: Grizzly Bears
    abilities: [flying]
rules: [702.165d]
---
title: A cumulative upkeep of life for an opponent who cannot gain any is not paid
free_mana: true
players:
- name: Alice
  battlefield:
  - card: Wall of Shards
    counters: {age: 1}
  - Erebos, God of the Dead
  choices: [yes]
- {name: Bob}
script:
- go_to: {turn: 3, step: upkeep}
- {resolve: all}
- expect:
  - {card: Wall of Shards, zone: graveyard}
rules: [702.24a]
---
title: A cumulative upkeep of counters that cannot be put on is not paid
free_mana: true
players:
- name: Alice
  battlefield: [Aboroth, 'Melira, Sylvok Outcast']
  choices: [yes]
- {name: Bob}
script:
- go_to: {turn: 3, step: upkeep}
- {resolve: all}
- expect:
  - {card: Aboroth, zone: graveyard}
rules: [702.24a]
---
title: Scavenge counts the power that the card had in the graveyard
free_mana: true
players:
- name: Alice
  battlefield: ['Varolz, the Scar-Striped']
  graveyard: [Boneyard Wurm, Grizzly Bears]
- {name: Bob}
script:
- activate: Boneyard Wurm
  targets: ['Varolz, the Scar-Striped']
- {resolve: all}
- expect:
  - {card: 'Varolz, the Scar-Striped', pt: 4/4}
rules: [702.97a]
---
title: Echo is owed by a creature that was phased out as the turn began
free_mana: true
players:
- name: Alice
  hand: [Albino Troll]
- {name: Bob}
script:
- {cast: Albino Troll}
- {resolve: all}
- effect: Target creature phases out.
  targets: [Albino Troll]
- {resolve: all}
- go_to: {turn: 3, step: upkeep}
- expect:
  - {stack: 1}
rules: [702.30a]
---
title: Echo is owed by a creature that had lost the ability until this turn
free_mana: true
players:
- name: Alice
  hand: [Albino Troll]
- {name: Bob}
script:
- {cast: Albino Troll}
- {resolve: all}
- effect: Target creature loses all abilities until your next turn.
  targets: [Albino Troll]
- {resolve: all}
- go_to: {turn: 3, step: upkeep}
- expect:
  - {stack: 1}
rules: [702.30a]
---
title: Typecycling is cycling, and is forbidden with it
free_mana: true
players:
- name: Alice
  battlefield: [Stabilizer]
  hand: [Eternal Dragon]
- {name: Bob}
script:
- expect:
  - cannot: {activate: Eternal Dragon, ability: Plainscycling}
rules: [702.29f]
---
title: An ability triggers on championing
free_mana: true
players:
- name: Alice
  battlefield: [Spellstutter Sprite]
  hand: [Mistbind Clique]
  choices: [Spellstutter Sprite, Bob]
- name: Bob
  battlefield: [Island]
script:
- {cast: Mistbind Clique}
- {resolve: all}
- expect:
  - {card: Spellstutter Sprite, zone: exile}
  - {card: Island, tapped: true}
rules: [702.72c]
---
title: A pair is broken when one of it phases out
free_mana: true
players:
- name: Alice
  battlefield:
  - Grizzly Bears
  - {card: Wolfir Silverheart, paired_with: Grizzly Bears}
- {name: Bob}
script:
- effect: Target creature phases out.
  targets: [Grizzly Bears]
- {resolve: all}
- expect:
  - {card: Wolfir Silverheart, pt: 4/4}
rules: [702.26f]
---
title: Backup grants its abilities though its source becomes a copy in response
free_mana: true
players:
- name: Alice
  battlefield: [Grizzly Bears, Hill Giant]
  hand: [Boon-Bringer Valkyrie]
  choices: [Grizzly Bears]
- {name: Bob}
script:
- {cast: Boon-Bringer Valkyrie}
- {resolve: 1}
- effect: Target creature becomes a copy of another target creature.
  targets: [Boon-Bringer Valkyrie, Hill Giant]
- {resolve: all}
- expect:
  - card: Grizzly Bears
    abilities: [flying]
rules: [702.165d]
---
title: A creature that champions nothing sets off no such trigger
free_mana: true
players:
- name: Alice
  hand: [Mistbind Clique]
- name: Bob
  battlefield: [Island]
script:
- {cast: Mistbind Clique}
- {resolve: all}
- expect:
  - {card: Mistbind Clique, zone: graveyard}
  - {card: Island, tapped: false}
rules: [702.72c]
---
title: An ability triggers on training
free_mana: true
players:
- name: Alice
  battlefield: [Savior of Ollenbock, Hill Giant]
  choices: [Grizzly Bears]
- name: Bob
  battlefield: [Grizzly Bears]
script:
- attack: [Savior of Ollenbock, Hill Giant]
- {resolve: all}
- expect:
  - {card: Grizzly Bears, zone: exile}
- effect: Destroy target permanent.
  targets: [Savior of Ollenbock]
- {resolve: all}
- expect:
  - {card: Grizzly Bears}
rules: [702.149c]
---
title: A creature that gets no counter does not train
free_mana: true
players:
- name: Alice
  battlefield: [Savior of Ollenbock, Hill Giant, Solemnity]
- name: Bob
  battlefield: [Grizzly Bears]
script:
- attack: [Savior of Ollenbock, Hill Giant]
- {resolve: all}
- expect:
  - {triggered: Savior of Ollenbock, count: 1}
rules: [702.149c]
---
title: A card that is returned to hand has the power that it had in the graveyard
free_mana: true
players:
- name: Alice
  hand: [Morgue Burst]
  graveyard: [Boneyard Wurm, Grizzly Bears]
- {name: Bob}
script:
- cast: Morgue Burst
  targets: [Boneyard Wurm, Bob]
- {resolve: all}
- expect:
  - {player: Bob, life: 18}
rules: [608.2h]
---
title: The exiled card has the toughness that it has in exile
free_mana: true
players:
- name: Alice
  hand: [Scour the Desert]
  graveyard: [Boneyard Wurm, Grizzly Bears]
- {name: Bob}
script:
- cast: Scour the Desert
  targets: [Boneyard Wurm]
- {resolve: all}
- expect:
  - {card: Bird, count: 1}
rules: [608.2h]
