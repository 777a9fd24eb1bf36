title: A blocker with shadow can't block what it treats as having no shadow
rules: [702.28b]
players:
  - {name: Alice, battlefield: [Soltari Foot Soldier, Hill Giant]}
  - name: Bob
    battlefield:
      - Dauthi Mercenary
      - {card: Aether Web, attached_to: Dauthi Mercenary}
      - Aetherflame Wall
script:
  - attack: [Soltari Foot Soldier, Hill Giant]
  - expect:
      - cannot: {block: [{blocker: Dauthi Mercenary, attacker: Soltari Foot Soldier}]}
      - cannot: {block: [{blocker: Dauthi Mercenary, attacker: Hill Giant}]}
      - can: {block: [{blocker: Aetherflame Wall, attacker: Soltari Foot Soldier}]}
      - can: {block: [{blocker: Aetherflame Wall, attacker: Hill Giant}]}
---
title: A creature that blocks as though it had shadow may gain shadow and still block
rules: [702.28b]
players:
  - {name: Alice, battlefield: [Soltari Foot Soldier]}
  - {name: Bob, battlefield: [Heartwood Dryad]}
script:
  - attack: [Soltari Foot Soldier]
  - expect: [{can: {block: [{blocker: Heartwood Dryad, attacker: Soltari Foot Soldier}]}}]
  - {effect: Target creature gains shadow until end of turn., targets: [Heartwood Dryad]}
  - expect: [{can: {block: [{blocker: Heartwood Dryad, attacker: Soltari Foot Soldier}]}}]
