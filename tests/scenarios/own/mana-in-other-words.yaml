title: Sunglasses of Urza lets white mana pay for red, and for no other color
players:
  - {name: Alice, battlefield: [Sunglasses of Urza, Plains], hand: [Shock, Giant Growth, Ornithopter]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - expect:
      - {cannot: {cast: Giant Growth, targets: [Grizzly Bears]}}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 18}
      - {card: Plains, tapped: true}
---
title: Sunglasses of Urza does not let red mana pay for white
players:
  - {name: Alice, battlefield: [Sunglasses of Urza, Mountain], hand: [Savannah Lions]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Savannah Lions}}
---
title: Doubling one color of unspent mana leaves the others
players:
  - {name: Alice, mana: "{R}{R}{G}"}
  - {name: Bob}
script:
  - effect: Double the amount of unspent red mana you have.
  - expect:
      - {player: Alice, mana: "{R}{R}{R}{R}{G}"}
---
title: More mana of that type is added only while the condition holds
cards:
  - name: Prism
    type: Artifact
    text: >-
      {T}: Add one mana of any color. If this artifact has a charge counter on it, add two mana of that type instead.
players:
  - {name: Alice, battlefield: [{card: Prism, id: first}, {card: Prism, id: second, counters: {charge: 1}}]}
  - {name: Bob}
script:
  - {activate: first, choices: ["{U}"]}
  - {activate: second, choices: ["{B}"]}
  - expect:
      - {player: Alice, mana: "{U}{B}{B}"}
---
title: Mana that replaces any other color leaves colorless mana alone
cards:
  - name: Edict
    type: Enchantment
    text: >-
      If a land is tapped for mana, it produces {B} instead of any other color.
players:
  - {name: Alice, battlefield: [Edict, Forest, Wastes]}
  - {name: Bob}
script:
  - activate: Forest
  - activate: Wastes
  - expect:
      - {player: Alice, mana: "{B}{C}"}
---
title: An ability triggers on a land's being tapped for one type of mana
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Whenever a land is tapped for {G}, you gain 1 life.
players:
  - {name: Alice, battlefield: [Edict, Forest, Island]}
  - {name: Bob}
script:
  - activate: Forest
  - activate: Island
  - resolve: all
  - expect:
      - {player: Alice, life: 21}
---
title: Life can pay for a spell where it can't pay for abilities
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Players can't pay life to activate abilities.
players:
  - {name: Alice, battlefield: [Edict, Greed, Swamp], hand: [Gitaxian Probe]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Greed}}
  - {cast: Gitaxian Probe, targets: [Bob], choices: [yes]}
  - expect:
      - {player: Alice, life: 18}
---
title: Life can pay for an ability where it can't pay for spells
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Players can't pay life to cast spells.
players:
  - {name: Alice, battlefield: [Edict, Greed, Swamp], hand: [Gitaxian Probe]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Gitaxian Probe}}
  - activate: Greed
  - expect:
      - {player: Alice, life: 18}
