title: Doubled mana has no restriction
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [3 Wastes, Doubling Cube, Ancient Ziggurat], hand: [Shock]}
  - {name: Bob}
script:
  - {activate: Ancient Ziggurat, choices: ["{R}"]}
  - {activate: Doubling Cube}
  - expect:
      - {player: Alice, mana: "{R}{R}"}
      - {can: {cast: Shock}}
---
title: Negative power adds no mana, and gives no bonus
rules: ["107.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Viridian Joiner, Chameleon Colossus]}
  - {name: Bob}
script:
  - {effect: Target creature gets -2/-0 until end of turn., targets: [Viridian Joiner]}
  - {effect: Target creature gets -6/-0 until end of turn., targets: [Chameleon Colossus]}
  - {activate: Viridian Joiner}
  - {activate: Chameleon Colossus}
  - resolve: all
  - expect:
      - {player: Alice, mana: ""}
      - {card: Chameleon Colossus, pt: -2/4}
---
title: Negative power deals no damage, and is still added to
rules: ["107.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Giant Spider]}
  - {name: Bob}
script:
  - {effect: Target creature gets -5/-0 until end of turn., targets: [Giant Spider]}
  - {attack: [Giant Spider]}
  - {go_to: main2}
  - {effect: Target creature gets +4/+0 until end of turn., targets: [Giant Spider]}
  - expect:
      - {player: Bob, life: 20}
      - {card: Giant Spider, pt: 1/4}
---
title: Two hybrid symbols can be paid with one of each half
rules: ["107.4e"]
players:
  - {name: Alice, battlefield: [Forest, Plains], hand: [Selesnya Guildmage]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Selesnya Guildmage}}
---
title: A targeted cycling trigger does not make its card targeted
rules: ["115.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Decree of Savagery]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Decree of Savagery}}
---
title: A cost that is replaced is still paid
rules: ["118.11"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Psychic Vortex, Obstinate Familiar]}
  - {name: Bob}
script:
  - {go_to: upkeep}
  - {resolve: all, choices: [yes, yes]}
  - expect:
      - {card: Psychic Vortex}
      - {player: Alice, hand: 0}
---
title: An exiled Standstill can't be sacrificed
rules: ["118.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Standstill]}
  - {name: Bob, hand: [Opt]}
script:
  - {cast: Opt}
  - {effect: Exile target enchantment., targets: [Standstill]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 0}
---
title: A bestowed creature is an Aura spell, for a permission to cast it quickly
rules: ["601.3b"]
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Sigarda's Aid, Memnite], hand: [Nyxborn Rollicker]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Nyxborn Rollicker, using: []}}
      - {can: {cast: Nyxborn Rollicker, using: [bestow]}}
---
title: A noncreature card with morph is a creature spell face down
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Garruk's Horde], library: [Lumithread Field]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Lumithread Field, face_down: false}}
      - {can: {cast: Lumithread Field, face_down: true}}
---
title: Only the face that fits can be cast from the library
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Melek, Izzet Paragon"], library: [Giant Killer]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - expect:
      - {can: {cast: Chop Down}}
      - {cannot: {cast: Giant Killer}}
---
title: Kicker allows more modes
rules: ["601.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Inscription of Abundance]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Inscription of Abundance, modes: [1, 2], using: []}}
      - {can: {cast: Inscription of Abundance, modes: [1, 2], using: [kicker]}}
---
title: A mana ability that adds nothing is still one
rules: ["605.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gaea's Cradle]}
  - {name: Bob}
script:
  - {activate: Gaea's Cradle}
  - expect:
      - {stack: 0}
---
title: Loyalty costs are combined
rules: ["606.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Carth the Lion, {card: Garruk Wildspeaker, counters: {loyalty: 3}}, Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Garruk Wildspeaker, ability: "-4"}
  - resolve: all
  - {activate: Jace Beleren, ability: "+2"}
  - expect:
      - {card: Garruk Wildspeaker, zone: graveyard}
      - {card: Jace Beleren, counters: {loyalty: 6}}
---
title: One choice is linked to two abilities
rules: ["607.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Paradise Plume, choices: [red]}], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Paradise Plume}
  - expect:
      - {player: Alice, life: 21, mana: "{R}"}
---
title: A copy for which no color was chosen has no protection
rules: ["607.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Unstable Shapeshifter], hand: [Voice of All]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Voice of All}
  - {resolve: all, choices: [red]}
  - {cast: Shock, targets: [Unstable Shapeshifter]}
  - expect:
      - {stack: 1}
---
title: Each trigger is linked to its own kicker
rules: ["607.2i"]
free_mana: true
players:
  - {name: Alice, hand: [Stormscape Battlemage]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Stormscape Battlemage, choices: [yes, no]}
  - resolve: all
  - expect:
      - {player: Alice, life: 23}
      - {card: Grizzly Bears}
---
title: An impossible option can't be chosen
rules: ["608.2d"]
players:
  - {name: Alice}
  - {name: Bob}
script:
  - {effect: "You may sacrifice a creature. If you don't, you lose 4 life."}
  - expect:
      - {player: Alice, life: 16}
---
title: History remembers what attacked as it was then
rules: ["608.2i"]
players:
  - {name: Alice, battlefield: [Bear Cub, 3 Plains], hand: [Search Party Captain]}
  - {name: Bob}
script:
  - {attack: [Bear Cub]}
  - {go_to: main2}
  - {effect: Exile target creature., targets: [Bear Cub]}
  - expect:
      - {can: {cast: Search Party Captain}}
---
title: A white and black creature is black, and is not nonblack
rules: ["608.2j"]
players:
  - {name: Alice, battlefield: [Tidehollow Sculler]}
  - {name: Bob}
script:
  - {effect: Destroy all nonblack creatures.}
  - expect:
      - {card: Tidehollow Sculler}
  - {effect: Destroy all black creatures.}
  - expect:
      - {card: Tidehollow Sculler, zone: graveyard}
