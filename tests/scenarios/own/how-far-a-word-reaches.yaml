title: A Shard is activated for its colored cost alone
rules: ["602.2b"]
players:
  - {name: Alice, battlefield: [Granite Shard, Mountain]}
  - {name: Bob}
script:
  - {activate: Granite Shard, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 19}, {card: Granite Shard, tapped: true}, {card: Mountain, tapped: true}]
---
title: A Shard is activated for its generic cost alone
rules: ["602.2b"]
players:
  - {name: Alice, battlefield: [Granite Shard, 3 Island]}
  - {name: Bob}
script:
  - {activate: Granite Shard, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 19}, {card: Granite Shard, tapped: true}, {card: Island, tapped: true, count: 3}]
---
title: Feast of Dreams can target an enchantment creature that has no Aura
free_mana: true
players:
  - {name: Alice, hand: [Feast of Dreams]}
  - {name: Bob, battlefield: [Nyxborn Courser, Hill Giant, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - expect:
      - can: {cast: Feast of Dreams, targets: [Nyxborn Courser]}
      - can: {cast: Feast of Dreams, targets: [Grizzly Bears]}
      - cannot: {cast: Feast of Dreams, targets: [Hill Giant]}
---
title: Lucky Clover copies an Adventure, and no other sorcery
free_mana: true
players:
  - {name: Alice, battlefield: [Lucky Clover], hand: [Divination, Lovestruck Beast]}
  - {name: Bob}
script:
  - cast: Divination
  - expect: [{stack: 1}]
  - resolve: all
  - cast: Heart's Desire
  - resolve: all
  - expect: [{token: true, count: 2}]
---
title: The greatest among a player's creatures is one of that player's
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm], hand: [Highcliff Felidar]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Highcliff Felidar
  - resolve: all
  - expect: [{card: Craw Wurm}, {card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
title: A granted ability sees its creature be put into exile
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Elemental Expressionist, Grizzly Bears], hand: [Unsummon]}
  - {name: Bob}
script:
  - {cast: Unsummon, targets: [Grizzly Bears], choices: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}, {token: true, pt: 4/4, count: 1}]
---
title: Syr Vondam is exiled with the power that it had on the battlefield
rules: ["603.10a"]
players:
  - {name: Alice, battlefield: [{card: "Syr Vondam, Sunstar Exemplar", counters: {+1/+1: 2}}]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - {effect: Exile all creatures., choices: [Sol Ring]}
  - resolve: all
  - expect: [{card: Sol Ring, zone: graveyard}]
---
title: Landwalk of the chosen type can be of a type that is not basic
rules: ["702.14c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Traveler's Cloak]}
  - {name: Bob, battlefield: [Hill Giant, Urza's Tower]}
script:
  - {cast: Traveler's Cloak, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Urza's]}
  - attack: [Grizzly Bears]
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: In Liliana's Defeat, "her controller" is the planeswalker's
free_mana: true
players:
  - {name: Alice, hand: [Liliana's Defeat]}
  - {name: Bob, battlefield: [Liliana of the Veil]}
script:
  - {cast: Liliana's Defeat, targets: [Liliana of the Veil]}
  - resolve: all
  - expect: [{player: Alice, life: 20}, {player: Bob, life: 17}]
---
title: Hellrider damages the player and the planeswalker that are attacked, but no battle
players:
  - {name: Alice, battlefield: [Hellrider, Grizzly Bears, Hill Giant, Invasion of Ergamon]}
  - {name: Bob, battlefield: [Jace Beleren]}
script:
  - attack:
      - {attacker: Hellrider, defender: Bob}
      - {attacker: Hill Giant, defender: Jace Beleren}
      - {attacker: Grizzly Bears, defender: Invasion of Ergamon}
  - resolve: all
  - expect:
      - {player: Bob, life: 19}
      - {card: Jace Beleren, counters: {loyalty: 2}}
      - {card: Invasion of Ergamon, counters: {defense: 5}}
---
title: With evidence, Behind the Mask still makes an artifact a creature
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Behind the Mask], graveyard: [Craw Wurm]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - {cast: Behind the Mask, targets: [Sol Ring], choices: [yes, Craw Wurm]}
  - resolve: all
  - expect: [{card: Sol Ring, types: [Artifact, Creature], pt: 1/1}]
---
title: Shadow of the Goblin sees only a land that is played from elsewhere than the hand
players:
  - {name: Alice, battlefield: [Shadow of the Goblin, Crucible of Worlds, Exploration], hand: [Island], graveyard: [Swamp]}
  - {name: Bob}
script:
  - play: Island
  - expect: [{stack: 0}]
  - play: Swamp
  - resolve: all
  - expect: [{player: Bob, life: 19}]
