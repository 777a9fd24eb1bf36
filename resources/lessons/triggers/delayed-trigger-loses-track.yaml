format: 1
title: A blinked creature escapes a delayed sacrifice
rules: ["603.7c", "400.7"]
source: Model-written lesson
lesson:
  question: >-
    Alice puts Craw Wurm in with Through the Breach, then blinks it with Cloudshift. Must she sacrifice it at the
    end step?
  topics: [triggers, delayed-triggers, zones]
  difficulty: 2
notes: No. The Wurm that came back is a new object, and the delayed trigger knows only the old one.
free_mana: true
players:
  - {name: Alice, hand: [Through the Breach, Craw Wurm, Cloudshift]}
  - {name: Bob}
script:
  - cast: Through the Breach
  - {resolve: all, choices: [Craw Wurm]}
  - {cast: Cloudshift, targets: [Craw Wurm]}
  - resolve: all
    note: It returns with no memory of its past, and without haste.
  - go_to: end
  - resolve: all
    note: The delayed trigger finds nothing to sacrifice.
  - expect:
      - {card: Craw Wurm, not_abilities: [haste]}
