format: 1
title: A delayed ability made in the end step waits for the next one
rules: ["603.7a", "513.2"]
free_mana: true
turn: {step: end}
players:
  - {name: Alice, battlefield: [Aetherling]}
  - {name: Bob}
script:
  - {activate: Aetherling, ability: 1}
  - resolve: all
  - {go_to: {turn: 2, step: main1}}
  - expect: [{card: Aetherling, zone: exile}]
  - go_to: end
  - resolve: all
  - expect: [{card: Aetherling, zone: battlefield}]
---
format: 1
title: The draw of the next turn's upkeep
rules: ["603.7"]
free_mana: true
players:
  - {name: Alice, hand: [Feral Instinct], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Feral Instinct, targets: [Grizzly Bears]}
  - resolve: all
  - {go_to: {turn: 2, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
  - {go_to: {turn: 3, step: upkeep}}
  - expect: [{stack: 0}]
---
format: 1
title: The sentence after a delayed one belongs to it
rules: ["603.7"]
players:
  - {name: Alice, hand: [Slaughter Pact]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Slaughter Pact, targets: [Grizzly Bears]}
  - resolve: all
  - {go_to: {turn: 2, step: end}}
  - expect: [{player: Alice, lost: false}]
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, lost: true}]
---
format: 1
title: With a duration, a delayed ability triggers each time
rules: ["603.7b"]
free_mana: true
players:
  - {name: Alice, hand: [Glimpse of Nature, 2 Ornithopter]}
  - {name: Bob}
script:
  - cast: Glimpse of Nature
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - cast: Ornithopter
  - resolve: all
  - expect: [{player: Alice, hand: 2}]
---
format: 1
title: A delayed ability watches the creature that was targeted
rules: ["603.7c"]
free_mana: true
players:
  - {name: Alice, hand: [Make Your Mark, Murder], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Make Your Mark, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{name: Spirit, pt: 3/2}]
---
format: 1
title: A delayed ability never triggers on what happened before it was made
rules: ["603.7a"]
free_mana: true
cards: [{name: Late Watcher, cost: "{1}", type: Artifact, text: "{T}: Scry 1. When this artifact leaves the battlefield, you gain 3 life."}]
players:
  - {name: Alice, battlefield: [Late Watcher]}
  - {name: Bob}
script:
  - activate: Late Watcher
  - {move: Late Watcher, to: hand}
  - resolve: all
  - expect: [{player: Alice, life: 20}]
---
format: 1
title: A delayed ability waits for the next untapping
rules: ["603.7a"]
free_mana: true
cards: [{name: Patient Idol, cost: "{1}", type: Artifact, text: "{T}: Scry 1. When this artifact becomes untapped, you gain 3 life."}]
players:
  - {name: Alice, battlefield: [Patient Idol]}
  - {name: Bob}
script:
  - activate: Patient Idol
  - effect: Untap all artifacts.
  - resolve: all
  - expect: [{player: Alice, life: 20}]
  - effect: Tap all artifacts.
  - effect: Untap all artifacts.
  - resolve: all
  - expect: [{player: Alice, life: 23}]
---
format: 1
title: A delayed ability still finds a permanent that is no longer a creature
rules: ["603.7c"]
free_mana: true
cards: [{name: Brief Idol, cost: "{1}", type: Artifact, text: "{1}: This artifact becomes a 2/2 Golem artifact creature until end of combat. Exile this creature at the beginning of the next end step."}]
players:
  - {name: Alice, battlefield: [Brief Idol]}
  - {name: Bob}
script:
  - activate: Brief Idol
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{card: Brief Idol, zone: exile}]
---
format: 1
title: A reflexive ability does not trigger if nothing was done
rules: ["603.12"]
free_mana: true
players:
  - {name: Alice, hand: [Heart-Piercer Manticore], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Heart-Piercer Manticore
  - {resolve: all, choices: [no]}
  - expect: [{triggered: Heart-Piercer Manticore, count: 1}, {player: Bob, life: 20}]
---
format: 1
title: A target before the delay is chosen at once
rules: ["603.7", "601.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}
  - {effect: Destroy target blocking creature at end of combat., targets: [Hill Giant]}
  - expect: [{card: Hill Giant, zone: battlefield}]
  - go_to: main2
  - expect: [{card: Hill Giant, zone: graveyard}]
---
format: 1
title: The fourth activation dooms the creature
rules: ["603.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Dragon Whelp, id: safe}, {card: Dragon Whelp, id: doomed}]}
  - {name: Bob}
script:
  - activate: safe
  - activate: safe
  - activate: safe
  - activate: doomed
  - activate: doomed
  - activate: doomed
  - activate: doomed
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{card: safe, zone: battlefield}, {card: doomed, zone: graveyard}]
---
format: 1
title: A payment that is demanded is made if it can be
rules: ["118.3c"]
players:
  - {name: Alice, hand: [Slaughter Pact], battlefield: [3 Swamp]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Slaughter Pact, targets: [Grizzly Bears]}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect: [{player: Alice, lost: false}, {card: Swamp, tapped: true, count: 3}]
---
format: 1
title: The next creature spell enters with a counter
rules: ["603.7", "614.1c"]
free_mana: true
players:
  - {name: Alice, hand: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - {effect: "When you next cast a creature spell this turn, that creature enters with an additional +1/+1 counter on it."}
  - cast: Grizzly Bears
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}]
---
format: 1
title: Control is lost in the cleanup step, and that triggers
rules: ["603.7", "514.3a"]
free_mana: true
players:
  - {name: Alice, hand: [Ray of Command]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Ray of Command, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: cleanup
  - resolve: all
  - expect: [{card: Grizzly Bears, controller: Bob, tapped: true}]
---
format: 1
title: Paying several times makes one reflexive ability
rules: ["603.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Intrepid Adversary]}
  - {name: Bob}
script:
  - cast: Intrepid Adversary
  - {resolve: all, choices: [yes, 2]}
  - expect: [{card: Intrepid Adversary, counters: {valor: 2}}, {triggered: Intrepid Adversary, count: 2}]
---
format: 1
title: A delayed ability knows the card as the spell that it becomes
rules: ["400.7h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Havengul Lich], graveyard: [Prodigal Pyromancer]}
  - {name: Bob}
script:
  - {activate: Havengul Lich, targets: [Prodigal Pyromancer]}
  - resolve: all
  - cast: Prodigal Pyromancer
  - resolve: all
  - expect: [{triggered: Havengul Lich, count: 1}]
---
format: 1
title: Two delayed abilities in a row are independent
rules: ["603.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Phantasmal Mount, Grizzly Bears], hand: [Unsummon]}
  - {name: Bob}
script:
  - {activate: Phantasmal Mount, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Phantasmal Mount, zone: graveyard}]
---
format: 1
title: A later sentence with its own target is not delayed
rules: ["603.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Time to Feed]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Time to Feed, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: Alice, life: 23}]
