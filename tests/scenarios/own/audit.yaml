title: A trampler counts on the damage that a second trampler assigns to their blocker
rules: ["702.19b"]
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw, War Mammoth]}
  - {name: Bob, battlefield: [Foriysian Brigade]}
script:
  - {attack: [Colossal Dreadmaw, War Mammoth]}
  - {block: [{blocker: Foriysian Brigade, attacker: Colossal Dreadmaw}, {blocker: Foriysian Brigade, attacker: War Mammoth}]}
  - {go_to: main2, choices: [{divide: {Foriysian Brigade: 1, Bob: 5}}]}
  - expect: [{player: Bob, life: 15}, {card: Foriysian Brigade, zone: graveyard}]
---
title: A trampler that was counted on makes up the lethal damage before it turns to its other blocker
rules: ["702.19b"]
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw, War Mammoth]}
  - {name: Bob, battlefield: [Grizzly Bears, Foriysian Brigade]}
script:
  - {attack: [Colossal Dreadmaw, War Mammoth]}
  - block:
      - {blocker: Grizzly Bears, attacker: War Mammoth}
      - {blocker: Foriysian Brigade, attacker: Colossal Dreadmaw}
      - {blocker: Foriysian Brigade, attacker: War Mammoth}
  - {go_to: main2, choices: [{divide: {Foriysian Brigade: 1, Bob: 5}}]}
  - expect: [{player: Bob, life: 15}, {card: Foriysian Brigade, zone: graveyard}, {card: Grizzly Bears, damage: 0}]
---
title: A creature that enters attacking at the beginning of combat attacks without being declared
rules: ["508.4", "508.8"]
players:
  - {name: Alice}
  - {name: Bob}
script:
  - {go_to: begin_combat}
  - {effect: "Create a 3/3 green Beast creature token with haste that's attacking."}
  - expect: [{name: Beast, attacking: true}, {cannot: {attack: [Beast]}}]
  - {go_to: main2}
  - expect: [{player: Bob, life: 17}, {name: Beast, attacking: false, tapped: false}]
---
title: A permanent that becomes a copy has no choice for the copied abilities, and gets its own back afterward
rules: ["607.5a"]
free_mana: true
players:
  - {name: Alice, hand: [Mirrorweave], battlefield: [{card: Voice of All, choices: [red]}, {card: Quirion Elves, choices: [blue]}]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Mirrorweave, targets: [Quirion Elves]}
  - {resolve: all}
  - expect: [{card: Voice of All, could_produce: [G]}, {card: Quirion Elves, could_produce: [G, U]}]
  - {go_to: {turn: 2, step: main1}}
  - expect: [{cannot: {cast: Shock, targets: [Voice of All]}}]
---
title: Declining what may be done instead leaves the first option open
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Grizzly Bears]}
  - {name: Bob}
script:
  - {play: Plains}
  - {resolve: all, choices: [no, yes]}
  - {expect: [{card: Grizzly Bears, zone: hand}]}
---
title: '"Otherwise" also covers a card that its owner chose not to put onto the battlefield'
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [3 Matter Reshaper], library: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: Bob}
script:
  - {move: Matter Reshaper, to: graveyard}
  - {resolve: all, choices: [yes]}
  - {expect: [{card: Grizzly Bears}]}
  - {effect: Sacrifice a colorless creature.}
  - {resolve: all}
  - {expect: [{card: Hill Giant, zone: hand}]}
  - {effect: Sacrifice a colorless creature.}
  - {resolve: all, choices: [no]}
  - {expect: [{card: Llanowar Elves, zone: hand}]}
---
title: Damage is redirected to the creature that was chosen
rules: ["614.9"]
free_mana: true
players:
  - {name: Alice, hand: [Ascent of the Worthy], battlefield: [Grizzly Bears, Colossal Dreadmaw], graveyard: [Hill Giant]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Ascent of the Worthy}
  - {resolve: all, choices: [Colossal Dreadmaw]}
  - {go_to: {turn: 2, step: main1}}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{card: Colossal Dreadmaw, damage: 2}, {card: Grizzly Bears}]}
  - {go_to: {turn: 5, step: main1}}
  - {resolve: all}
  - {expect: [{card: Hill Giant, types: [Giant, Angel, Warrior], abilities: [flying]}]}
---
title: Creatures that nobody pays for are sacrificed at the same time
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [Killing Wave], battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Blood Artist, Hill Giant, Serra Angel], choices: [Alice, Alice, Alice, Alice]}
script:
  - {cast: Killing Wave, x: 2}
  - {resolve: all, choices: [{by: Alice, answer: yes}]}
  - {expect: [{card: Grizzly Bears}, {player: Bob, battlefield: 0}, {triggered: Blood Artist, count: 3}]}
---
title: '"That player or planeswalker" is the target, not the revealed card'
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Kaboom!], library: [Forest, Hill Giant, Opt]}
  - {name: Bob}
script:
  - {cast: Kaboom!, targets: [Bob]}
  - {resolve: all}
  - {expect: [{player: Bob, life: 16}]}
---
title: A spell of lesser mana value is compared with the spell that triggered the ability
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Baral and Kari Zev], hand: [Lightning Strike, Shock]}
  - {name: Bob}
script:
  - {cast: Lightning Strike, targets: [Bob]}
  - {resolve: all, choices: [yes, Bob]}
  - {expect: [{player: Bob, life: 15}, {token: true, count: 0}]}
---
title: 'Losing a flip is a case of its own, though it speaks of the same target'
rules: ["705.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Orcish Captain, Ironclaw Orcs]}
  - {name: Bob}
script:
  - {activate: Orcish Captain, targets: [Ironclaw Orcs]}
  - {resolve: all, choices: [{coin: lose}]}
  - {expect: [{card: Ironclaw Orcs, zone: graveyard}]}
---
title: The two parties of a damage event are told apart by their nouns
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Greatbow Doyen, Crossbow Infantry]}
  - {name: Bob, battlefield: [Llanowar Elves]}
script:
  - {attack: [Crossbow Infantry]}
  - {block: [{blocker: Llanowar Elves, attacker: Crossbow Infantry}]}
  - {go_to: main2}
  - {expect: [{player: Bob, life: 18}]}
---
title: Not having done it is asked outside the case in which it is done
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Trade Route Envoy]}
  - {name: Bob}
script:
  - {cast: Trade Route Envoy}
  - {resolve: all}
  - {expect: [{card: Trade Route Envoy, counters: {+1/+1: 1}}]}
---
title: A trailing condition governs only its own instruction
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Ent's Fury], battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Ent's Fury, targets: [Hill Giant, Grizzly Bears]}
  - {resolve: all}
  - {expect: [{pt: 4/4, damage: 2}, {card: Grizzly Bears, zone: graveyard}]}
---
title: The creature that is attacking is the one that triggered the ability
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hellrider, Grizzly Bears]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{player: Bob, life: 19}]}
---
title: Life gained for each of several cards is gained at once
rules: ["119.9"]
free_mana: true
players:
  - {name: Alice, hand: [Suffer the Past], battlefield: [Ajani's Pridemate]}
  - {name: Bob, graveyard: [3 Opt]}
script:
  - {cast: Suffer the Past, x: 2, choices: [Bob]}
  - {resolve: all}
  - {expect: [{player: Alice, life: 22}, {player: Bob, life: 18, exile: 2}, {pt: 3/3}]}
---
title: '"That creature" is the one sacrificed, not any target'
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Minsc & Boo, Timeless Heroes', Mistwalker]}
  - {name: Bob}
script:
  - {activate: 'Minsc & Boo, Timeless Heroes', ability: 2}
  - {resolve: all, choices: [Bob]}
  - {expect: [{player: Bob, life: 19}, {player: Alice, hand: 1}]}
---
title: A lasting permission asks what the spell is as it is cast
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Nivix, Aerie of the Firemind'], library: [Shock, Grizzly Bears, Opt]}
  - {name: Bob}
script:
  - {activate: 'Nivix, Aerie of the Firemind', ability: 2}
  - {resolve: all}
  - {effect: Untap all lands.}
  - {activate: 'Nivix, Aerie of the Firemind', ability: 2}
  - {resolve: all}
  - {expect: [{cannot: {cast: Grizzly Bears}}]}
  - {cast: Shock, targets: [Bob]}
  - {resolve: all}
  - {expect: [{player: Bob, life: 18}]}
---
title: Greater power is measured against the attacker
rules: ["509.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prehistoric Pet]}
  - {name: Bob, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {attack: [Prehistoric Pet]}
  - {expect: [{cannot: {block: [{blocker: Grizzly Bears, attacker: Prehistoric Pet}]}}]}
  - {expect: [{can: {block: [{blocker: Llanowar Elves, attacker: Prehistoric Pet}]}}]}
---
title: Damage is redirected to the controller of its source
rules: ["614.9"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, hand: [Reflect Damage]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Reflect Damage}
  - {resolve: all, choices: [Lightning Bolt]}
  - {expect: [{player: Alice, life: 17}, {player: Bob, life: 20}]}
---
title: A token copy enters tapped and attacking
rules: ["508.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant], hand: [Thousand-Faced Shadow]}
  - {name: Bob}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {go_to: blockers}
  - {activate: Thousand-Faced Shadow, choices: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{token: true, attacking: true, tapped: true, name: Hill Giant}]}
---
title: The exiled cards that were not cast go back
rules: ["608.2g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chaos Wand]}
  - {name: Bob, library: [Forest, Lava Spike, Island]}
script:
  - {activate: Chaos Wand, targets: [Bob]}
  - {resolve: all, choices: [yes, Bob]}
  - {expect: [{player: Bob, life: 17, library: 2, exile: 0}]}
---
title: '"Otherwise" offers a second option once the first is declined'
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Aid from the Cowl, Grizzly Bears], library: [Hill Giant, Opt]}
  - {name: Bob}
script:
  - {move: Grizzly Bears, to: exile}
  - {go_to: end}
  - {resolve: all, choices: [no, yes]}
  - {effect: Draw a card.}
  - {expect: [{card: Opt, zone: hand}]}
---
title: A player who can draw only one card cannot choose to draw two
rules: ["121.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Drelnoch, Spirit of the Labyrinth]}
  - {name: Bob, battlefield: [Llanowar Elves]}
script:
  - {attack: [Drelnoch]}
  - {block: [{blocker: Llanowar Elves, attacker: Drelnoch}]}
  - {resolve: all}
  - {expect: [{player: Alice, hand: 0}]}
---
title: '"It has" describes the token, not the land before it'
rules: ["111.3"]
free_mana: true
players:
  - {name: Alice, hand: [Growth Spasm]}
  - {name: Bob}
script:
  - {cast: Growth Spasm}
  - {resolve: all, choices: [Wastes]}
  - {activate: Eldrazi Spawn}
  - {expect: [{player: Alice, mana: '{C}', battlefield: 1}]}
---
title: '"She is a land" describes the permanent as it returns'
rules: ["611.2e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Princess Yue]}
  - {name: Bob}
script:
  - {move: Princess Yue, to: graveyard}
  - {resolve: all}
  - {expect: [{name: Moon, types: [Land], not_types: [Creature], tapped: true}]}
