title: A stun counter is removed instead of untapping
rules: ["122.1d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 2}}]}
  - {name: Bob}
script:
  - {effect: Untap all creatures.}
  - expect: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}]
---
title: A finality counter exiles the creature that would die
rules: ["122.1h"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Doomed Traveler, counters: {finality: 1}}]}
  - {name: Bob}
script:
  - {effect: Destroy all creatures.}
  - expect: [{card: Doomed Traveler, zone: exile}, {stack: 0}]
---
title: A shield counter stops one destruction or one hit
rules: ["122.1c"]
free_mana: true
players:
  - {name: Alice, hand: [Murder, Shock], battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, damage: 0, counters: {shield: 0}}]
---
title: A shield counter does not stop lethal damage that is already marked
rules: ["122.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Hill Giant, damage: 2, counters: {shield: 1}}]}
  - {name: Bob}
script:
  - {effect: All creatures get -1/-1 until end of turn.}
  - expect: [{card: Hill Giant, zone: graveyard}]
---
title: A counter is moved
rules: ["122.5"]
free_mana: true
players:
  - {name: Alice, hand: [Fate Transfer], battlefield: [{card: Hill Giant, counters: {+1/+1: 2, charge: 1}}, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Fate Transfer, targets: [Hill Giant, Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 4/4, counters: {charge: 1}}]
---
title: No counter moves when the taker is gone
rules: ["122.5"]
free_mana: true
players:
  - {name: Alice, hand: [Fate Transfer, Shock], battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Fate Transfer, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Hill Giant, pt: 5/5}]
---
title: A dead creature's counters are put on another
rules: ["122.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Star Pupil, counters: {+1/+1: 2}}, Grizzly Bears]}
  - {name: Bob}
script:
  - {move: Star Pupil, to: graveyard}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
title: Vorel doubles each kind of counter
rules: ["701.10e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vorel of the Hull Clade, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}]}
  - {name: Bob}
script:
  - {activate: Vorel of the Hull Clade, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 4, charge: 2}}]
---
title: Counters are distributed as the spell is cast
rules: ["601.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Defend the Celestus], battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Defend the Celestus, targets: [Grizzly Bears, Hill Giant], choices: [{divide: {Grizzly Bears: 1, Hill Giant: 2}}]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 5/5}]
---
title: Vampire Hexmage removes counters of every kind
rules: ["122.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vampire Hexmage, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}]}
  - {name: Bob}
script:
  - {activate: Vampire Hexmage, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 0, charge: 0}}]
---
title: Energy is got and paid
rules: ["107.14"]
free_mana: true
players:
  - {name: Alice, hand: [Longtusk Cub, Attune with Aether], counters: {energy: 1}}
  - {name: Bob}
script:
  - {cast: Longtusk Cub}
  - {resolve: all}
  - expect: [{cannot: {activate: Longtusk Cub}}]
  - {cast: Attune with Aether}
  - {resolve: all}
  - {activate: Longtusk Cub}
  - {resolve: all}
  - expect: [{player: Alice, counters: {energy: 1}}, {card: Longtusk Cub, pt: 3/3}]
---
title: Harnessed Lightning deals as much as was paid
rules: ["107.14"]
free_mana: true
players:
  - {name: Alice, hand: [Harnessed Lightning]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Harnessed Lightning, targets: [Hill Giant]}
  - {resolve: all, choices: [yes, 2]}
  - expect: [{player: Alice, counters: {energy: 1}}, {card: Hill Giant, damage: 2}]
---
title: A creature that can't get counters can't be blighted for a cost
rules: ["614.17b"]
free_mana: true
cards:
  - {name: Pit, type: Artifact, text: "Blight 1: You gain 1 life."}
players:
  - {name: Alice, battlefield: [Pit, Tatterkite, Grizzly Bears]}
  - {name: Bob}
script:
  - activate: Pit
  - expect: [{card: Grizzly Bears, pt: 1/1}]
---
title: A creature that can't get counters can't be chosen to pay a cost of counters
rules: ["614.17b"]
free_mana: true
cards:
  - {name: Pit, type: Artifact, text: "Put a -1/-1 counter on a creature you control: You gain 1 life."}
players:
  - {name: Alice, battlefield: [Pit, Tatterkite, Grizzly Bears]}
  - {name: Bob}
script:
  - activate: Pit
  - expect: [{card: Grizzly Bears, pt: 1/1}]
