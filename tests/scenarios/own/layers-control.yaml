# Control of spells and permanents, and durations. Results are model-labelled, from the rules cited.
title: Commandeer takes a Lightning Helix, its life and its aim
rules: ["109.5", "115.7d"]
free_mana: true
players:
  - {name: Alice, hand: [Commandeer]}
  - {name: Bob, hand: [Lightning Helix]}
script:
  - {cast: Lightning Helix, targets: [Alice]}
  - {cast: Commandeer, targets: [Lightning Helix], using: []}
  - {resolve: all, choices: [Bob]}
  - expect:
      - {player: Alice, life: 23}
      - {player: Bob, life: 17, graveyard: 1}
---
title: Aethersnatch takes a creature spell, which enters under its new controller
rules: ["110.2b", "400.7a"]
turn: {player: Bob}
free_mana: true
players:
  - {name: Alice, hand: [Aethersnatch]}
  - {name: Bob, hand: [Elvish Visionary]}
script:
  - {cast: Elvish Visionary}
  - {cast: Aethersnatch, targets: [Elvish Visionary]}
  - {resolve: all}
  - expect:
      - {card: Elvish Visionary, controller: Alice, owner: Bob}
      - {player: Alice, hand: 1}
---
title: Sudden Substitution trades a creature for a spell
rules: ["701.12a"]
turn: {player: Bob}
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Sudden Substitution]}
  - {name: Bob, hand: [Divination]}
script:
  - {cast: Divination}
  - {cast: Sudden Substitution, targets: [Divination, Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, controller: Bob}
      - {player: Alice, hand: 2}
---
title: Invert Polarity takes the spell on a won flip
rules: ["613.1b"]
free_mana: true
players:
  - {name: Alice, hand: [Invert Polarity]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - {cast: Invert Polarity, targets: [Lightning Bolt]}
  - {resolve: all, choices: [{coin: win}, Bob]}
  - expect: [{player: Bob, life: 17}]
---
title: Switcheroo exchanges control
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Switcheroo]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, controller: Bob}
      - {card: Hill Giant, controller: Alice}
---
title: Switcheroo does nothing once one of its targets is gone
rules: ["701.12a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Switcheroo]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Shock]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Bob}]
---
title: Avarice Totem exchanges control
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Avarice Totem]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Avarice Totem, targets: [Hill Giant]}
  - {resolve: all}
  - expect:
      - {card: Avarice Totem, controller: Bob}
      - {card: Hill Giant, controller: Alice}
---
title: Phyrexian Infiltrator activated twice keeps itself and takes the creature
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Phyrexian Infiltrator, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Phyrexian Infiltrator, targets: [Grizzly Bears]}
  - {activate: Phyrexian Infiltrator, targets: [Hill Giant]}
  - {resolve: all}
  - expect:
      - {card: Phyrexian Infiltrator, controller: Alice}
      - {card: Hill Giant, controller: Alice}
      - {card: Grizzly Bears, controller: Bob}
---
title: Vedalken Plotter exchanges control
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Island], hand: [Vedalken Plotter]}
  - {name: Bob, battlefield: [Forest]}
script:
  - {cast: Vedalken Plotter}
  - {resolve: all}
  - expect:
      - {card: Island, controller: Bob}
      - {card: Forest, controller: Alice}
---
title: Chromeshell Crab exchanges control
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Chromeshell Crab, face_down: true}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {turn_face_up: Chromeshell Crab}
  - {resolve: all, choices: [yes]}
  - expect:
      - {card: Chromeshell Crab, controller: Bob}
      - {card: Hill Giant, controller: Alice}
---
title: Act of Treason is later than Control Magic, and only for the turn
rules: ["613.7", "514.2"]
free_mana: true
players:
  - {name: Alice, hand: [Act of Treason]}
  - {name: Bob, battlefield: [{card: Control Magic, attached_to: Hill Giant, timestamp: 1}, {card: Hill Giant, owner: Alice}]}
script:
  - {cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Alice, abilities: [haste]}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{card: Hill Giant, controller: Bob}]
---
title: Taking an older Control Magic's owner's Aura takes the creature too
rules: ["613.8a"]
free_mana: true
players:
  - {name: Alice, hand: [Steal Enchantment], battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
script:
  - expect: [{card: Grizzly Bears, controller: Bob}]
  - {cast: Steal Enchantment, targets: [Control Magic]}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, controller: Alice}
      - {cannot: {attack: [Grizzly Bears]}}
---
title: Sower of Temptation holds a creature only while it remains
rules: ["611.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Sower of Temptation]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Shock]}
script:
  - {cast: Sower of Temptation}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Hill Giant, controller: Alice}]
  - {cast: Shock, targets: [Sower of Temptation]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Bob}]
---
title: Master Thief's effect does not begin again when the Thief comes back
rules: ["611.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Master Thief]}
  - {name: Bob, battlefield: [Sol Ring]}
script:
  - {cast: Master Thief}
  - {resolve: all}
  - {effect: Gain control of target creature until end of turn., by: Bob, targets: [Master Thief]}
  - expect: [{card: Sol Ring, controller: Bob}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Master Thief, controller: Alice}
      - {card: Sol Ring, controller: Bob}
---
title: An effect until your next turn outlasts the opponent's turn
rules: ["611.2a"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {effect: 'Until your next turn, target creature gets -2/-0.', targets: [Hill Giant]}
  - {go_to: {turn: 2, step: end}}
  - expect: [{card: Hill Giant, pt: 1/3}]
  - {go_to: {turn: 3, step: upkeep}}
  - expect: [{card: Hill Giant, pt: 3/3}]
---
title: An effect until the end of your next turn lasts through that turn
rules: ["611.2a"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {effect: Gain control of target creature until the end of your next turn., targets: [Hill Giant]}
  - {go_to: {turn: 3, step: end}}
  - expect: [{card: Hill Giant, controller: Alice}]
  - {go_to: {turn: 4, step: upkeep}}
  - expect: [{card: Hill Giant, controller: Bob}]
---
title: Jade Statue's animation ends with combat
rules: ["511.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Jade Statue]}
  - {name: Bob}
script:
  - {go_to: begin_combat}
  - {activate: Jade Statue}
  - {resolve: all}
  - {go_to: end_combat}
  - expect: [{card: Jade Statue, pt: 3/6}]
  - {go_to: main2}
  - expect: [{card: Jade Statue, not_types: [Creature]}]
---
title: Leyline of Sanctity shields its controller from opponents only
rules: ["613.10", "702.11c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Leyline of Sanctity], hand: [Shock]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - expect:
      - {cannot: {cast: Lightning Bolt, targets: [Alice]}}
      - {can: {cast: Shock, targets: [Alice]}}
---
title: Vedalken Shackles takes nothing if it was untapped in response, even if tapped again
rules: ["611.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vedalken Shackles, 2 Island]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {activate: Vedalken Shackles, targets: [Grizzly Bears]}
  - {effect: Untap target artifact., targets: [Vedalken Shackles]}
  - {effect: Tap target artifact., targets: [Vedalken Shackles]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, controller: Bob}]
---
title: An effect until your next turn ends as your team's turn begins
rules: ["611.2a", "805.4"]
players:
  - {name: Alice, team: 1}
  - {name: Carol, team: 1}
  - {name: Bob, team: 2, battlefield: [Hill Giant]}
  - {name: Dave, team: 2}
script:
  - {effect: 'Until your next turn, target creature gets -2/-0.', by: Carol, targets: [Hill Giant]}
  - {go_to: {turn: 3, step: upkeep}}
  - expect: [{card: Hill Giant, pt: 3/3}]
---
title: A departed player's effect lasts until their turn would have begun
rules: ["800.4m"]
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Hill Giant]}
  - {name: Carol}
script:
  - {effect: 'Until your next turn, target creature gets -2/-0.', by: Carol, targets: [Hill Giant]}
  - {effect: You lose 20 life., by: Carol}
  - {go_to: {turn: 2, step: end}}
  - expect: [{card: Hill Giant, pt: 1/3}]
  - {go_to: {turn: 3, step: upkeep}}
  - expect: [{card: Hill Giant, pt: 3/3}]
