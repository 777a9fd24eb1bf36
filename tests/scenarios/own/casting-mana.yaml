title: Mox Amber makes nothing without a colored legend, then its color
rules: ["106.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Mox Amber, id: first}], hand: ["Isamaru, Hound of Konda", Twiddle]}
  - {name: Bob}
script:
  - {activate: first}
  - expect:
      - {player: Alice, mana: ""}
  - {cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect:
      - {card: first, could_produce: [W]}
---
title: Mana of a color that was never chosen is no mana
rules: ["106.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Coldsteel Heart, choices: [red]}, Command Tower]}
  - {name: Bob}
script:
  - {activate: Coldsteel Heart}
  - {activate: Command Tower}
  - expect:
      - {player: Alice, mana: "{R}"}
---
title: Command Tower follows the commander's color identity
rules: ["903.4"]
players:
  - {name: Alice, battlefield: [Command Tower], command: [{card: "Kenrith, the Returned King", commander: true}]}
  - {name: Bob}
script:
  - expect:
      - {card: Command Tower, could_produce: [W, U, B, R, G]}
---
title: Bloom Tender adds one of each color among permanents
rules: ["106.5"]
players:
  - {name: Alice, battlefield: [Bloom Tender, Watchwolf, Ornithopter]}
  - {name: Bob}
script:
  - {activate: Bloom Tender}
  - expect:
      - {player: Alice, mana: "{G}{W}"}
---
title: Plaza of Harmony, Sylvok Explorer and Naga Vitalist ask what lands could produce
rules: ["106.7"]
players:
  - {name: Alice, battlefield: [Plaza of Harmony, Boros Guildgate, Sylvok Explorer, Naga Vitalist]}
  - {name: Bob, battlefield: [Swamp, Wastes]}
script:
  - expect:
      - {card: Plaza of Harmony, could_produce: [W, R, C]}
      - {card: Sylvok Explorer, could_produce: [B]}
      - {card: Naga Vitalist, could_produce: [W, R, C]}
---
title: Many Reflecting Pools that only ask each other produce nothing
rules: ["106.7"]
players:
  - {name: Alice, battlefield: [9 Reflecting Pool, Harvester Druid], hand: [Island]}
  - {name: Bob}
script:
  - expect:
      - {name: Reflecting Pool, could_produce: [], count: 9}
  - {play: Island}
  - expect:
      - {name: Reflecting Pool, could_produce: [U], count: 9}
      - {card: Harvester Druid, could_produce: [U]}
---
title: Infernal Darkness changes the type and keeps the amount
rules: ["106.12b"]
players:
  - {name: Alice, battlefield: [Ancient Tomb, Quirion Explorer]}
  - {name: Bob, battlefield: [Infernal Darkness, Forest]}
script:
  - {activate: Ancient Tomb}
  - expect:
      - {player: Alice, mana: "{B}{B}", life: 18}
      - {card: Quirion Explorer, could_produce: [B]}
---
title: Nyxbloom Ancient and Mana Reflection multiply
rules: ["106.12b", "616.1"]
players:
  - {name: Alice, battlefield: [Nyxbloom Ancient, Mana Reflection, Sol Ring, Ashnod's Altar, Memnite]}
  - {name: Bob}
script:
  - {activate: Sol Ring}
  - {activate: Ashnod's Altar, choices: [Memnite]}
  - expect:
      - {player: Alice, mana: "{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}"}
---
title: Deep Water and Pale Moon last a turn
rules: ["106.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Deep Water, Forest], hand: [Pale Moon]}
  - {name: Bob, battlefield: [Taiga, Mountain]}
script:
  - {activate: Deep Water}
  - {cast: Pale Moon}
  - resolve: all
  - expect:
      - {card: Forest, could_produce: [U]}
      - {card: Taiga, could_produce: [C]}
      - {card: Mountain, could_produce: [R]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {card: Forest, could_produce: [G]}
      - {card: Taiga, could_produce: [R, G]}
---
title: Crypt Ghast, Zendikar Resurgent and Utopia Sprawl add at once
rules: ["106.12a", "605.4a"]
players:
  - {name: Alice, battlefield: [Crypt Ghast, Zendikar Resurgent, Bayou, {card: Utopia Sprawl, attached_to: Bayou, choices: [blue]}]}
  - {name: Bob}
script:
  - {activate: Bayou, ability: "{T}: Add {G}"}
  - expect:
      - {player: Alice, mana: "{G}{G}{B}{U}"}
      - {stack: 0}
---
title: An ability that draws a card is no mana ability
rules: ["605.1a"]
players:
  - {name: Alice, battlefield: [Chromatic Sphere, Forest]}
  - {name: Bob}
script:
  - {activate: Chromatic Sphere, choices: []}
  - expect:
      - {stack: 1}
---
title: Upwelling and Omnath keep mana
rules: ["106.4", "500.5"]
players:
  - {name: Alice, battlefield: ["Omnath, Locus of Mana"], mana: "{G}{G}{U}"}
  - {name: Bob}
script:
  - {go_to: end}
  - expect:
      - {player: Alice, mana: "{G}{G}"}
      - {card: "Omnath, Locus of Mana", pt: 3/3}
---
title: Horizon Stone turns lost mana colorless
rules: ["106.4", "614.1a"]
players:
  - {name: Alice, battlefield: [Horizon Stone], mana: "{G}{U}"}
  - {name: Bob}
script:
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Alice, mana: "{C}{C}"}
---
title: Mana that is kept until end of turn is lost with the turn
rules: ["106.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Savage Ventmaw]}
  - {name: Bob}
script:
  - {attack: [Savage Ventmaw]}
  - {go_to: end}
  - expect:
      - {player: Alice, mana: "{R}{R}{R}{G}{G}{G}"}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {player: Alice, mana: ""}
---
title: Mana Short empties a pool
rules: ["106.4"]
free_mana: true
players:
  - {name: Alice, hand: [Mana Short]}
  - {name: Bob, battlefield: [Island], mana: "{R}{R}"}
script:
  - {cast: Mana Short, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, mana: ""}
      - {card: Island, tapped: true}
---
title: Restricted mana pays only for what it names
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [Mishra's Workshop, Jayemdae Tome], hand: [Worn Powerstone, Endless One, Icy Manipulator], mana: "{C}"}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Icy Manipulator}}
      - {cannot: {cast: Endless One, x: 2}}
      - {cannot: {activate: Jayemdae Tome}}
  - {cast: Worn Powerstone}
  - expect:
      - {card: Worn Powerstone, zone: stack}
---
title: Cavern of Souls makes its creature uncounterable
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [{card: Cavern of Souls, choices: [Elf]}], hand: [Llanowar Elves, Savannah Lions]}
  - {name: Bob, battlefield: [2 Island], hand: [Counterspell]}
script:
  - expect:
      - {cannot: {cast: Savannah Lions}}
  - {cast: Llanowar Elves}
  - {cast: Counterspell, targets: [Llanowar Elves]}
  - resolve: all
  - expect:
      - {card: Llanowar Elves}
---
title: Generator Servant's mana gives haste
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [Generator Servant], hand: [Bronze Sable]}
  - {name: Bob}
script:
  - {activate: Generator Servant}
  - {cast: Bronze Sable}
  - resolve: all
  - expect:
      - {card: Bronze Sable, abilities: [haste]}
---
title: Spending Pyromancer's Goggles' mana copies the spell
rules: ["106.6", "603.7"]
players:
  - {name: Alice, battlefield: [Pyromancer's Goggles], hand: [Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 14}
---
title: Mana in any combination is chosen one by one
rules: ["106.3"]
free_mana: true
players:
  - {name: Alice, hand: [Manamorphose]}
  - {name: Bob}
script:
  - {cast: Manamorphose}
  - {resolve: all, choices: ["{W}", "{B}"]}
  - expect:
      - {player: Alice, mana: "{W}{B}", hand: 1}
