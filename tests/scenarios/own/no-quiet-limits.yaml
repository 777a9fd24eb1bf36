# Results are model-labelled, from the rules cited.
title: A trigger finds its only pair of targets behind many that lead nowhere
rules: ["603.3d"]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [40 Ornithopter, Puca's Mischief]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - go_to: upkeep
  - resolve: all
  - expect:
      - {card: Grizzly Bears, controller: Alice}
      - {card: Puca's Mischief, controller: Bob}
---
title: Each returning Aura may go on a creature of its own
rules: ["303.4f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant], hand: [Storm Herald], graveyard: [Holy Strength, Unholy Strength]}
  - {name: Bob}
script:
  - cast: Storm Herald
  - resolve: all
    choices: [[Holy Strength, Unholy Strength], Hill Giant, Storm Herald]
  - expect:
      - {card: Holy Strength, attached_to: Hill Giant}
      - {card: Unholy Strength, attached_to: Storm Herald}
---
title: A returning Aura goes on a creature that it can enchant
rules: ["608.2d", "303.4f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Black Knight, Nomad Mythmaker], graveyard: [Holy Strength]}
  - {name: Bob}
script:
  - {activate: Nomad Mythmaker, targets: [Holy Strength]}
  - resolve: all
  - expect:
      - {card: Holy Strength, attached_to: Nomad Mythmaker}
---
title: Any amount of life may be more than two hundred
rules: ["119.4"]
free_mana: true
players:
  - {name: Alice, life: 1000, hand: [Plunge into Darkness]}
  - {name: Bob}
script:
  - {cast: Plunge into Darkness, modes: [2]}
  - {resolve: all, choices: [700]}
  - expect:
      - {player: Alice, life: 300}
---
title: With free mana, a spell that counts pairs of mana asks what was spent
rules: ["601.2h"]
free_mana: true
players:
  - {name: Alice, hand: [Clay Champion]}
  - {name: Bob}
script:
  - {cast: Clay Champion, x: 0, choices: ["{G}", "{G}"]}
  - resolve: all
  - expect:
      - {card: Clay Champion, pt: 5/5}
---
title: With free mana, an ability that counts colors asks what was spent
rules: ["602.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Paragon of Modernity]}
  - {name: Bob}
script:
  - {activate: Paragon of Modernity, choices: ["{G}", "{W}", "{U}"]}
  - resolve: all
  - expect:
      - {card: Paragon of Modernity, counters: {+1/+1: 1}}
