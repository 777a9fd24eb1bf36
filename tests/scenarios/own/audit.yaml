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
