title: A creature that is sacrificed to its own ability gets nothing in the graveyard
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Carrion Feeder, Nantuko Husk]}
  - {name: Bob}
script:
  - {activate: Carrion Feeder, choices: [Carrion Feeder]}
  - activate: Nantuko Husk
  - resolve: all
  - expect: [{zone: graveyard, card: Carrion Feeder, pt: 1/1}, {zone: graveyard, card: Nantuko Husk, pt: 2/2}]
---
title: A creature that is sacrificed to its own ability gets nothing where it goes instead
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Nantuko Husk, Rest in Peace]}
  - {name: Bob}
script:
  - activate: Nantuko Husk
  - resolve: all
  - expect: [{zone: exile, card: Nantuko Husk, pt: 2/2}]
---
title: A creature that is sacrificed to its own ability is not exiled by it
free_mana: true
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Ghost Council of Orzhova]}
  - {name: Bob}
script:
  - activate: Ghost Council of Orzhova
  - resolve: all
  - expect: [{zone: graveyard, card: Ghost Council of Orzhova}]
---
title: A creature that its own sweep destroys gets no counters
free_mana: true
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Mycosynth Lattice], hand: [Bane of Progress]}
  - {name: Bob}
script:
  - cast: Bane of Progress
  - resolve: all
  - expect: [{zone: graveyard, card: Bane of Progress, pt: 2/2}]
---
title: A second mode does not find the target that the first has moved
free_mana: true
rules: ['400.7']
players:
  - {name: Alice, hand: [Silumgar's Command]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Silumgar's Command, modes: [2, 3], targets: [Hill Giant, Hill Giant]}
  - resolve: all
  - expect: [{zone: hand, card: Hill Giant, pt: 3/3}]
---
title: A second instruction finds a shared target only if the first left it in place
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Ornithopter, Darksteel Myr]}
  - {name: Bob}
script:
  - {effect: Destroy target artifact. Exile target creature., targets: [Ornithopter, Ornithopter]}
  - {effect: Destroy target artifact. Exile target creature., targets: [Darksteel Myr, Darksteel Myr]}
  - expect: [{zone: graveyard, card: Ornithopter}, {zone: exile, card: Darksteel Myr}]
---
title: An enchanted creature that is sacrificed for its own bonus gets nothing
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Hill Giant, {card: Betrothed of Fire, attached_to: Hill Giant}]}
  - {name: Bob}
script:
  - {activate: Betrothed of Fire, ability: 1}
  - resolve: all
  - expect: [{zone: graveyard, card: Hill Giant, pt: 3/3}]
---
title: A shared target that its controller has sacrificed is not found again
rules: ['400.7']
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {effect: Target creature's controller sacrifices it. Exile target permanent., targets: [Grizzly Bears, Grizzly Bears]}
  - expect: [{zone: graveyard, card: Grizzly Bears}]
---
title: What follows a replaced death does not find its source, which died at the same time
free_mana: true
rules: ['400.7']
players:
  - {name: Alice, battlefield: [Ravenous Slime], hand: [Wrath of God]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - cast: Wrath of God
  - resolve: all
  - expect: [{zone: exile, card: Hill Giant}, {zone: graveyard, card: Ravenous Slime, pt: 1/1}]
