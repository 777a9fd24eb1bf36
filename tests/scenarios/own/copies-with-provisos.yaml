title: Saw in Half halves the last known size, rounded up
rules: ["707.9b"]
free_mana: true
players:
  - {name: Alice, hand: [Saw in Half, Giant Growth]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Giant Growth, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Saw in Half, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      - {name: Craw Wurm, token: true, controller: Bob, pt: 5/4, count: 2}
---
title: Saw in Half's copies lack the ability that defined the size
rules: ["707.9d"]
free_mana: true
players:
  - {name: Alice, hand: [Saw in Half]}
  - {name: Bob, battlefield: [Nightmare, 3 Swamp]}
script:
  - {cast: Saw in Half, targets: [Nightmare]}
  - resolve: all
  - expect:
      - {name: Nightmare, token: true, pt: 2/2, count: 2}
---
title: Saw in Half copies nothing that does not die
rules: ["700.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Leyline of the Void], hand: [2 Saw in Half]}
  - {name: Bob, battlefield: [Craw Wurm, Darksteel Myr]}
script:
  - {cast: Saw in Half, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Saw in Half, targets: [Darksteel Myr]}
  - resolve: all
  - expect:
      - {token: true, count: 0}
      - {card: Craw Wurm, zone: exile}
---
title: Saw in Half copies a token that dies
rules: ["700.4"]
free_mana: true
players:
  - {name: Alice, hand: [Saw in Half]}
  - {name: Bob, battlefield: [3/3 green Beast creature]}
script:
  - {cast: Saw in Half, targets: [Beast]}
  - resolve: all
  - expect:
      - {token: true, pt: 2/2, count: 2}
---
title: Vizier of Many Faces is a white Zombie copy only when it is embalmed
rules: ["702.128b"]
free_mana: true
players:
  - {name: Alice, hand: [Vizier of Many Faces, Murder, Clone]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Vizier of Many Faces}
  - {resolve: all, choices: [Hill Giant]}
  - expect:
      - {card: Vizier of Many Faces, name: Hill Giant, colors: [R], mana_value: 4, not_types: [Zombie]}
  - {cast: Murder, targets: [{ref: Hill Giant, nth: 2}]}
  - resolve: all
  - {activate: Vizier of Many Faces}
  - {resolve: all, choices: [Hill Giant]}
  - expect:
      - {token: true, name: Hill Giant, colors: [W], mana_value: 0, types: [Zombie, Giant], pt: 3/3}
---
title: Another token copy of Vizier of Many Faces is not embalmed
rules: ["702.128b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Feldon of the Third Path], graveyard: [Vizier of Many Faces]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Feldon of the Third Path, targets: [Vizier of Many Faces]}
  - {resolve: all, choices: [Hill Giant]}
  - expect:
      - {token: true, name: Hill Giant, colors: [R], mana_value: 4, not_types: [Zombie]}
---
title: Vizier of Many Faces may start on the board as a copy
rules: ["707.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, {card: Vizier of Many Faces, choices: [Hill Giant]}]}
  - {name: Bob}
script:
  - expect:
      - {name: Hill Giant, count: 2}
---
title: Infinite Reflection copies the creature that it entered attached to
rules: ["707.2b"]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, 1/1 white Soldier creature]
    hand: [Infinite Reflection, Memnite]
  - {name: Bob, battlefield: [Serra Angel, Hill Giant]}
script:
  - {cast: Infinite Reflection, targets: [Serra Angel]}
  - {resolve: 1}
  - {effect: Attach target Aura to target creature., targets: [Infinite Reflection, Hill Giant]}
  - resolve: all
  - {cast: Memnite}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, name: Serra Angel}
      - {card: Memnite, name: Hill Giant}
      - {token: true, pt: 1/1}
---
title: Each of Hofri's tokens returns only its own card
rules: ["607.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hofri Ghostforge, Grizzly Bears, Memnite], hand: [3 Murder, Unsummon]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Murder, targets: [Memnite]}
  - resolve: all
  - expect:
      - {name: Grizzly Bears, token: true, pt: 3/3, types: [Bear, Spirit]}
      - {player: Alice, exile: 2}
  - {cast: Murder, targets: [Hofri Ghostforge]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Memnite, zone: exile}
---
title: A copy of Hofri's token returns nothing, but either of two doubled tokens does
rules: ["607.5"]
free_mana: true
players:
  - name: Alice
    battlefield: [Hofri Ghostforge, Parallel Lives, Grizzly Bears]
    hand: [Murder, {card: Clone, id: clone}, 2 Unsummon]
  - {name: Bob}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: clone}
  - {resolve: all, choices: [Grizzly Bears]}
  - {cast: Unsummon, targets: [clone]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: exile}
      - {token: true, count: 2}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
---
title: Hofri copies the creature as it last was, and only if it exiles the card
rules: ["608.2h"]
free_mana: true
players:
  - name: Alice
    battlefield: [Hofri Ghostforge, Memnite, Hill Giant, {card: Clone, id: clone, choices: [Hill Giant]}]
    hand: [2 Murder, Cremate]
  - {name: Bob}
script:
  - {cast: Murder, targets: [Memnite]}
  - {resolve: 1}
  - {cast: Cremate, targets: [Memnite]}
  - resolve: all
  - expect:
      - {token: true, count: 0}
  - {cast: Murder, targets: [clone]}
  - resolve: all
  - expect:
      - {token: true, name: Hill Giant, pt: 4/4}
