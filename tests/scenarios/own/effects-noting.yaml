title: Jeweled Amulet gives back the type of mana that it noted
rules: [607.2e]
players:
  - {name: Alice, battlefield: [Jeweled Amulet, Swamp]}
  - {name: Bob}
script:
  - {activate: Jeweled Amulet, ability: 1}
  - go_to: {turn: 3, step: main1}
  - {activate: Jeweled Amulet, ability: 2}
  - expect: [{player: Alice, mana: "{B}"}]
---
title: Sigarda's Splendor compares with the life total that it noted last
rules: [607.2e]
free_mana: true
players:
  - {name: Alice, hand: [Sigarda's Splendor]}
  - {name: Bob}
script:
  - cast: Sigarda's Splendor
  - resolve: all
  - effect: You lose 3 life.
  - go_to: {turn: 3, step: main1}
  - expect: [{player: Alice, hand: 1}]
  - go_to: {turn: 5, step: main1}
  - expect: [{player: Alice, hand: 3}]
---
title: Only the player who chose in secret can reveal the choice
rules: [607.2d]
turn: {player: Bob}
players:
  - {name: Alice, hand: [Stalking Leonin]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
  - {name: Carol}
script:
  - {move: Stalking Leonin, to: battlefield}
  - {resolve: all, choices: [Bob]}
  - attack: [{attacker: Runeclaw Bear, defender: Alice}]
  - {activate: Stalking Leonin, targets: [Runeclaw Bear]}
  - resolve: all
  - expect: [{card: Runeclaw Bear, zone: exile}]
variations:
  - name: Another player has taken it
    script:
      - {move: Stalking Leonin, to: battlefield}
      - {resolve: all, choices: [Bob]}
      - {effect: Gain control of target creature., by: Carol, targets: [Stalking Leonin]}
      - attack: [{attacker: Runeclaw Bear, defender: Carol}]
      - expect: [{cannot: {activate: Stalking Leonin}}]
---
title: Secret votes are counted as any others
rules: [701.38a]
free_mana: true
players:
  - {name: Alice, hand: [Truth or Consequences]}
  - {name: Bob}
script:
  - cast: Truth or Consequences
  - {resolve: all, choices: [truth, consequences]}
  - expect: [{player: Alice, hand: 1}, {player: Bob, life: 17}]
---
title: Blocks that another player chooses must still be legal
rules: [509.1a]
free_mana: true
players:
  - {name: Alice, battlefield: [Brutal Hordechief, Wind Drake]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - activate: Brutal Hordechief
  - resolve: all
  - attack: [Brutal Hordechief, Wind Drake]
  - expect: [{cannot: {block: []}}, {cannot: {block: [{blocker: Runeclaw Bear, attacker: Wind Drake}]}}]
  - block: [{blocker: Runeclaw Bear, attacker: Brutal Hordechief}]
  - go_to: main2
  - expect: [{card: Runeclaw Bear, zone: graveyard}]
