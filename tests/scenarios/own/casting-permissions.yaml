title: An exiled card may be played until the end of the next turn
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: [Reckless Impulse], library: [Shock, Mountain, 9 Wastes]}
  - {name: Bob}
script:
  - {cast: Reckless Impulse}
  - resolve: all
  - {play: Mountain}
  - {go_to: {turn: 3, step: end}}
  - expect:
      - {can: {cast: Shock, by: Alice}}
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {cannot: {cast: Shock, by: Alice}}
---
title: A permission for lands is none for spells, and adds no land play
rules: ["305.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Crucible of Worlds], graveyard: [Forest, Island, Shock]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Shock}}
  - {play: Forest}
  - expect:
      - {cannot: {play: Island}}
---
title: Only the top card of the library can be cast
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vizier of the Menagerie], library: [Memnite, Shock, Grizzly Bears]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Grizzly Bears}}
  - {cast: Memnite}
  - resolve: all
  - expect:
      - {cannot: {cast: Shock}}
---
title: Bolas's Citadel takes life for the mana cost
rules: ["118.9"]
players:
  - {name: Alice, battlefield: [Bolas's Citadel], library: [Craw Wurm, Forest]}
  - {name: Bob}
script:
  - {cast: Craw Wurm}
  - resolve: all
  - {play: Forest}
  - expect:
      - {player: Alice, life: 14}
      - {card: Craw Wurm}
---
title: Lurrus allows one cheap permanent each turn
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Lurrus of the Dream-Den], graveyard: [Memnite, Ornithopter, Hill Giant, Endless One]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Hill Giant}}
      - {cannot: {cast: Endless One, x: 3}}
      - {can: {cast: Endless One, x: 2}}
  - {cast: Memnite}
  - resolve: all
  - expect:
      - {cannot: {cast: Ornithopter}}
---
title: Gravecrawler needs a Zombie
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: [Walking Corpse], graveyard: [Gravecrawler]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Gravecrawler}}
  - {cast: Walking Corpse}
  - resolve: all
  - expect:
      - {can: {cast: Gravecrawler}}
---
title: A spell that is cast during a resolution ignores timing, and is then exiled
rules: ["608.2g"]
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, hand: [Torrential Gearhulk], graveyard: [Lightning Bolt]}
  - {name: Bob}
script:
  - {cast: Torrential Gearhulk}
  - {resolve: all, choices: [yes, Bob]}
  - expect:
      - {player: Bob, life: 17}
      - {card: Lightning Bolt, zone: exile}
---
title: Teferi forbids casting during a resolution
rules: ["307.5", "608.2g"]
free_mana: true
players:
  - {name: Alice, hand: [Bloodbraid Elf], library: [Shock, Forest]}
  - {name: Bob, battlefield: ["Teferi, Time Raveler"]}
script:
  - {cast: Bloodbraid Elf}
  - resolve: all
  - expect:
      - {card: Shock, zone: library}
      - {player: Bob, life: 20}
---
title: An expertise casts a cheap spell from hand
rules: ["608.2g"]
players:
  - {name: Alice, battlefield: [4 Plains], hand: [Sram's Expertise, Grizzly Bears, Craw Wurm]}
  - {name: Bob}
script:
  - {cast: Sram's Expertise}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect:
      - {card: Grizzly Bears}
      - {card: Craw Wurm, zone: hand}
---
title: A stolen card is cast with mana of any type
rules: ["118.14"]
players:
  - {name: Alice, battlefield: [6 Swamp], hand: [Hostage Taker], mana: "{U}"}
  - {name: Bob, battlefield: [Watchwolf]}
script:
  - {cast: Hostage Taker}
  - resolve: all
  - {cast: Watchwolf, by: Alice}
  - resolve: all
  - expect:
      - {card: Watchwolf, controller: Alice}
---
title: Flash may be given to some spells
rules: ["601.3b"]
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: ["Yeva, Nature's Herald"], hand: [Grizzly Bears, Hill Giant, Rout]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Grizzly Bears}}
      - {cannot: {cast: Hill Giant}}
      - {cannot: {cast: Rout, using: []}}
      - {can: {cast: Rout, using: [alternative]}}
---
title: An Aura that was cast as an instant is sacrificed in the cleanup step
rules: ["514.3a"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, battlefield: [Memnite], hand: [Armor of Thorns]}
  - {name: Bob}
script:
  - {cast: Armor of Thorns, targets: [Memnite]}
  - resolve: all
  - expect:
      - {card: Memnite, pt: 3/3}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Armor of Thorns, zone: graveyard}
---
title: Only the next spell is affected
rules: ["611.2f"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, hand: [Quicken, 2 Divination]}
  - {name: Bob}
script:
  - {cast: Quicken}
  - resolve: all
  - {cast: Divination}
  - resolve: all
  - expect:
      - {cannot: {cast: Divination}}
---
title: Rule of Law counts spells cast before it entered
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: [Rule of Law, Shock]}
  - {name: Bob, hand: [2 Opt]}
script:
  - {cast: Rule of Law}
  - resolve: all
  - expect:
      - {cannot: {cast: Shock}}
  - {cast: Opt}
  - expect:
      - {cannot: {cast: Opt}}
---
title: Drannith Magistrate and Grafdigger's Cage look at where a spell comes from
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: [Opt], graveyard: [Think Twice]}
  - {name: Bob, battlefield: [Drannith Magistrate], graveyard: [{card: Think Twice, id: his}]}
script:
  - expect:
      - {can: {cast: Opt}}
      - {cannot: {cast: Think Twice, by: Alice}}
      - {can: {cast: his}}
---
title: Silence and Grand Abolisher
rules: ["601.3", "602.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grand Abolisher]}
  - {name: Bob, battlefield: [Prodigal Sorcerer, Sol Ring, Island], hand: [Opt]}
script:
  - expect:
      - {cannot: {cast: Opt}}
      - {cannot: {activate: Prodigal Sorcerer}}
      - {cannot: {activate: Sol Ring}}
      - {can: {activate: Island}}
---
title: Pithing Needle spares mana abilities, and Null Rod does not
rules: ["602.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Pithing Needle, choices: [Mind Stone]}, Mind Stone], hand: [Null Rod]}
  - {name: Bob}
script:
  - expect:
      - {can: {activate: Mind Stone, ability: 1}}
      - {cannot: {activate: Mind Stone, ability: 2}}
  - {cast: Null Rod}
  - resolve: all
  - expect:
      - {cannot: {activate: Mind Stone}}
---
title: Arrest stops activated abilities
rules: ["602.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Sorcerer, {card: Arrest, attached_to: Prodigal Sorcerer}]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Prodigal Sorcerer}}
---
title: Once each turn follows the ability to a new controller
rules: ["602.5b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Basking Rootwalla]}
  - {name: Bob, hand: [Word of Seizing]}
script:
  - {activate: Basking Rootwalla}
  - resolve: all
  - {cast: Word of Seizing, targets: [Basking Rootwalla]}
  - resolve: all
  - expect:
      - {cannot: {activate: Basking Rootwalla, by: Bob}}
---
title: Any player may activate it
rules: ["602.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Aether Storm]}
  - {name: Bob}
script:
  - {activate: Aether Storm, by: Bob}
  - resolve: all
  - expect:
      - {player: Bob, life: 16}
      - {card: Aether Storm, zone: graveyard}
---
title: A spell with a time of its own
rules: ["506.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Berserk]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Berserk}}
  - {go_to: main2}
  - expect:
      - {cannot: {cast: Berserk}}
---
title: The condition of a lasting permission is checked whenever the card would be played
free_mana: true
players:
  - {name: Alice, hand: [Possibility Technician], library: [Opt]}
  - {name: Bob}
script:
  - cast: Possibility Technician
  - resolve: all
  - expect: [{can: {cast: Opt}}]
  - {move: Possibility Technician, to: graveyard}
  - expect: [{cannot: {cast: Opt}}]
