title: A player who can't be made to sacrifice creatures sacrifices something else
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Spells and abilities your opponents control can't cause you to sacrifice creatures.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears, Forest]}
  - {name: Bob}
script:
  - {effect: Each opponent sacrifices a permanent of their choice., by: Bob, choices: [Forest]}
  - {effect: Each opponent sacrifices all creatures they control., by: Bob}
  - expect:
      - {card: Grizzly Bears}
      - {card: Forest, zone: graveyard}
---
title: Spells that can't make their controller discard still make others discard
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Spells and abilities you control can't cause their controller to discard cards.
players:
  - {name: Alice, battlefield: [Edict], hand: [Mind Rot, Mind Rot, Forest, Forest]}
  - {name: Bob, hand: [Island, Island]}
script:
  - {cast: Mind Rot, targets: [Alice]}
  - resolve: all
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
      - {player: Bob, hand: 0}
---
title: Your own search can be limited to the top cards
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If you would search your library, you search the top two cards of that library instead.
players:
  - {name: Alice, battlefield: [Edict], hand: [Rampant Growth], library: [Shock, Shock, Forest]}
  - {name: Bob}
script:
  - cast: Rampant Growth
  - resolve: all
  - expect:
      - {card: Forest, zone: library}
---
title: A search that is replaced finds nothing
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If a player would search a library, that player gains 3 life instead.
players:
  - {name: Alice, battlefield: [Edict], hand: [Rampant Growth], library: [Forest]}
  - {name: Bob}
script:
  - cast: Rampant Growth
  - resolve: all
  - expect:
      - {card: Forest, zone: library}
      - {player: Alice, life: 23}
---
title: Half as many counters of one kind are rounded as the effect says
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If one or more +1/+1 counters would be put on a creature, half that many +1/+1 counters are put on it instead, rounded up.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears]}
  - {name: Bob}
script:
  - effect: Put three +1/+1 counters on each creature.
  - expect:
      - {card: Grizzly Bears, pt: 4/4}
---
title: An opponent gets more poison counters, and you do not
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If an opponent would get one or more poison counters, they get twice that many poison counters instead.
players:
  - {name: Alice, battlefield: [Edict]}
  - {name: Bob}
script:
  - effect: Each player gets two poison counters.
  - expect:
      - {player: Alice, counters: {poison: 2}}
      - {player: Bob, counters: {poison: 4}}
---
title: Each token of one sort is replaced with others
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If you would create a Treasure token, create two Clue tokens instead.
players:
  - {name: Alice, battlefield: [Edict]}
  - {name: Bob}
script:
  - effect: Create two Treasure tokens and a Food token.
  - expect:
      - {types: [Clue], count: 4}
      - {types: [Treasure], count: 0}
      - {types: [Food], count: 1}
---
title: A token that replaces another can be replaced in its turn
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If you would create a Fish token, create a 3/3 blue Shark creature token instead.
  - name: Decree
    type: Enchantment
    text: >-
      If you would create a Shark token, create an 8/8 blue Octopus creature token instead.
players:
  - {name: Alice, battlefield: [Edict, Decree]}
  - {name: Bob}
script:
  - effect: Create a 1/1 blue Fish creature token.
  - expect:
      - {types: [Octopus], pt: 8/8, count: 1}
      - {token: true, count: 1}
---
title: A creature that a spell damaged is exiled if it would leave the battlefield that turn
free_mana: true
cards:
  - name: Scald Mark
    type: Instant
    cost: "{R}"
    text: >-
      Scald Mark deals 1 damage to target creature. If a creature dealt damage by Scald Mark would leave the battlefield this turn, exile it instead.
players:
  - {name: Alice, hand: [Scald Mark, Evacuation]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Scald Mark, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Evacuation
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: exile}
      - {card: Hill Giant, zone: hand}
---
title: Keranos reveals the first card drawn on its controller's turns only
free_mana: true
players:
  - {name: Alice, battlefield: ["Keranos, God of Storms"], library: [Shock, Forest, Shock, Shock, Shock]}
  - {name: Bob}
script:
  - {effect: Draw a card., choices: [Bob]}
  - expect:
      - {stack: 1}
  - resolve: all
  - effect: Draw a card.
  - expect:
      - {stack: 0}
  - expect:
      - {player: Bob, life: 17}
  - go_to: {turn: 2, step: main1}
  - {effect: Draw a card., by: Alice}
  - expect:
      - {stack: 0}
      - {player: Bob, life: 17}
---
title: Keranos draws another card for a revealed land
free_mana: true
players:
  - {name: Alice, battlefield: ["Keranos, God of Storms"], library: [Forest, Shock, Shock]}
  - {name: Bob}
script:
  - effect: Draw a card.
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
      - {player: Bob, life: 20}
---
title: The second card drawn each turn can be the revealed one
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Reveal the second card you draw each turn. Whenever you reveal a land card this way, you gain 2 life.
players:
  - {name: Alice, battlefield: [Edict], library: [Forest, Forest, Forest]}
  - {name: Bob}
script:
  - effect: Draw three cards.
  - resolve: all
  - expect:
      - {player: Alice, life: 22}
