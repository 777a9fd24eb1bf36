format: 1
title: A dying card's own ability for reaching a graveyard from anywhere is not silenced
rules: ["603.6c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hushbringer, Serra Avatar], hand: [Murder]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Serra Avatar]}
  - resolve: all
  - expect: [{card: Serra Avatar, zone: library}]
---
format: 1
title: Leaving a graveyard is silenced only when it is a creature's entering
rules: ["603.2"]
free_mana: true
players:
  - name: Alice
    battlefield: [Torpor Orb, "Syr Konrad, the Grim"]
    graveyard: [Grizzly Bears, Hill Giant]
    hand: [Zombify, Raise Dead]
  - {name: Bob}
script:
  - {cast: Zombify, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: Bob, life: 20}]
  - {cast: Raise Dead, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: Bob, life: 19}]
---
format: 1
title: A state trigger about a color that was never chosen does not trigger
rules: ["607.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Lurebound Scarecrow, choices: [green]}, Hill Giant]}
  - {name: Bob}
script:
  - effect: Target creature becomes a copy of another target creature.
    targets: [Hill Giant, Lurebound Scarecrow]
  - expect: [{stack: 0}]
  - {move: Grizzly Bears, to: hand}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Lurebound Scarecrow, zone: graveyard}]
---
format: 1
title: No creature is outside a type that was never chosen
rules: ["607.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [{card: Callous Oppressor, choices: [Elf]}, Grizzly Bears]}
script:
  - effect: Target creature becomes a copy of another target creature.
    targets: [Hill Giant, Callous Oppressor]
  - expect:
      - cannot: {activate: Hill Giant, targets: [Grizzly Bears]}
      - can: {activate: Callous Oppressor, by: Bob, targets: [Hill Giant]}
