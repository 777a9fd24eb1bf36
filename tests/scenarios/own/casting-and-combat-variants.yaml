title: Coram allows one land and one spell from among the milled cards
rules: ["601.3"]
free_mana: true
players:
  - name: Alice
    battlefield: ["Coram, the Undertaker", Exploration]
    graveyard: [Shock]
    library: [Forest, Island]
  - {name: Bob, library: [Grizzly Bears, Ornithopter]}
script:
  - {effect: Each player mills two cards.}
  - expect:
      - {cannot: {cast: Shock, by: Alice}}
  - {play: Forest, by: Alice}
  - {cast: Grizzly Bears, by: Alice}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, controller: Alice}
      - {cannot: {cast: Ornithopter, by: Alice}}
      - {cannot: {play: Island, by: Alice}}
---
title: A card is cast during a search in the manner that it states
rules: ["601.3", "118.9"]
cards:
  - name: Eager Wurm
    cost: "{6}{G}"
    type: Creature — Wurm
    pt: 5/5
    text: While you're searching your library, you may cast this card from your library by paying 3 life rather than paying its mana cost.
players:
  - {name: Alice, battlefield: [Evolving Wilds], library: [Eager Wurm, Forest]}
  - {name: Bob}
script:
  - {activate: Evolving Wilds}
  - {resolve: all, choices: [yes, Forest]}
  - expect:
      - {card: Eager Wurm}
      - {player: Alice, life: 17}
---
title: Of two raised limits on loyalty abilities the higher one holds
rules: ["606.3"]
cards:
  - name: Third Oath
    type: Enchantment
    text: You may activate the loyalty abilities of planeswalkers you control three times each turn rather than only once.
players:
  - {name: Alice, battlefield: [Third Oath, Oath of Teferi, Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - expect:
      - {cannot: {activate: Jace Beleren, ability: 1}}
---
title: Anybody may pay another price for the spells that are described
rules: ["118.9"]
cards:
  - name: Blood Halls
    type: Enchantment
    text: Rather than pay the mana cost for an instant spell, its controller may pay 4 life.
players:
  - {name: Alice, battlefield: [Blood Halls], hand: [Grizzly Bears]}
  - {name: Bob, hand: [Shock]}
script:
  - expect:
      - {cannot: {cast: Grizzly Bears}}
  - {cast: Shock, targets: [Alice], using: [alternative]}
  - resolve: all
  - expect:
      - {player: Alice, life: 18}
      - {player: Bob, life: 16}
---
title: A minimum cost, and an increase with an exception, for some spells only
rules: ["601.2f"]
cards:
  - name: Lesser Sphere
    type: Artifact
    text: |
      Creature spells that would cost less than two mana to cast cost two mana to cast.
      Instant spells cost {1} more to cast for each target except during combat.
players:
  - {name: Alice, battlefield: [Lesser Sphere, Mountain], hand: [Ornithopter, Sol Ring, Shock]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Ornithopter}}
      - {can: {cast: Sol Ring}}
      - {cannot: {cast: Shock, targets: [Bob]}}
  - {go_to: begin_combat}
  - expect:
      - {can: {cast: Shock, targets: [Bob]}}
---
title: Only creature spells and activated abilities are kept to their players' own turns
rules: ["601.3", "602.5"]
free_mana: true
cards:
  - name: Quiet Town
    type: Enchantment
    text: Players can cast creature spells and activate abilities only during their own turns.
players:
  - {name: Alice, battlefield: [Quiet Town, Forest], hand: [Grizzly Bears]}
  - {name: Bob, battlefield: [Island], hand: [Ambush Viper, Shock]}
script:
  - expect:
      - {can: {cast: Grizzly Bears}}
      - {can: {activate: Forest}}
      - {can: {cast: Shock}}
      - {cannot: {cast: Ambush Viper}}
      - {cannot: {activate: Island}}
---
title: X is kept below an amount
rules: ["107.3"]
free_mana: true
cards:
  - name: Shallow Well
    type: Artifact
    text: Whenever you gain life, you may pay {X}, where X is less than the amount of life you gained. If you do, draw X cards.
players:
  - {name: Alice, battlefield: [Shallow Well]}
  - {name: Bob}
script:
  - {effect: You gain 3 life.}
  - {resolve: all, choices: [yes, 2]}
  - expect:
      - {player: Alice, hand: 2}
  - {effect: You gain 1 life.}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
---
title: Shroud is overlooked for one player's spells only
rules: ["702.18a", "609.4"]
free_mana: true
cards:
  - name: Shy Willow
    type: Creature — Treefolk
    pt: 4/4
    text: |
      Shroud
      This creature can be the target of spells you control as though it didn't have shroud.
players:
  - {name: Alice, battlefield: [Shy Willow, Prodigal Sorcerer], hand: [Giant Growth]}
  - {name: Bob, hand: [Shock]}
script:
  - expect:
      - {can: {cast: Giant Growth, targets: [Shy Willow]}}
      - {cannot: {activate: Prodigal Sorcerer, targets: [Shy Willow]}}
      - {cannot: {cast: Shock, targets: [Shy Willow]}}
---
title: Street Savvy lets only the enchanted creature block a landwalker
rules: ["702.14c", "609.4"]
players:
  - {name: Alice, battlefield: [Bog Wraith]}
  - {name: Bob, battlefield: [Swamp, Grizzly Bears, Hill Giant, {card: Street Savvy, attached_to: Grizzly Bears}]}
script:
  - attack: [Bog Wraith]
  - expect:
      - {can: {block: [{blocker: Grizzly Bears, attacker: Bog Wraith}]}}
      - {cannot: {block: [{blocker: Hill Giant, attacker: Bog Wraith}]}}
---
title: Staff of the Ages undoes every landwalk, and no other evasion
rules: ["702.14c", "609.4"]
players:
  - {name: Alice, battlefield: [Bog Wraith, Wind Drake]}
  - {name: Bob, battlefield: [Swamp, Hill Giant, Staff of the Ages]}
script:
  - attack: [Bog Wraith, Wind Drake]
  - expect:
      - {can: {block: [{blocker: Hill Giant, attacker: Bog Wraith}]}}
      - {cannot: {block: [{blocker: Hill Giant, attacker: Wind Drake}]}}
---
title: Damage withers only the creatures that are described
rules: ["702.80a", "609.4"]
free_mana: true
cards:
  - name: Brief Torment
    type: Enchantment
    text: All damage is dealt to creatures your opponents control as though its source had infect.
players:
  - {name: Alice, battlefield: [Brief Torment, Hill Giant], hand: [Pyroclasm, Shock]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - cast: Pyroclasm
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Hill Giant, pt: 3/3, damage: 2}
      - {card: Craw Wurm, pt: 4/2, damage: 0}
      - {player: Bob, life: 18}
---
title: Vessel of the All-Consuming counts its damage to that player over the turn
rules: ["603.4", "608.2i"]
players:
  - {name: Alice, battlefield: [{card: Vessel of the All-Consuming, id: vessel}]}
  - {name: Bob}
  - {name: Carol}
script:
  - {effect: Target creature deals 6 damage to target player., targets: [vessel, Bob]}
  - {effect: Target creature deals 6 damage to target player., targets: [vessel, Carol]}
  - resolve: all
  - expect:
      - {player: Carol, lost: false}
  - {effect: Target creature deals 4 damage to target player., targets: [vessel, Bob]}
  - resolve: all
  - expect:
      - {player: Bob, lost: true}
      - {player: Carol, lost: false}
---
title: Another player loses life equal to the damage that was prevented
rules: ["615.5"]
free_mana: true
cards:
  - name: Spiteful Swans
    type: Creature — Bird
    pt: 1/1
    text: If a source would deal damage to this creature, prevent that damage. The source's controller loses life equal to the damage prevented this way.
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [Spiteful Swans]}
script:
  - {cast: Lightning Bolt, targets: [Spiteful Swans]}
  - resolve: all
  - expect:
      - {card: Spiteful Swans, damage: 0}
      - {player: Alice, life: 17}
---
title: The second creature spell of a turn is counted among everyone's
rules: ["608.2i"]
free_mana: true
cards:
  - {name: Second Look, cost: "{U}", type: Instant, text: Counter target spell that's the second creature spell cast this turn.}
players:
  - {name: Alice, hand: [Grizzly Bears, Shock, Second Look]}
  - {name: Bob, hand: [Ambush Viper]}
script:
  - cast: Grizzly Bears
  - {cast: Shock, targets: [Bob]}
  - cast: Ambush Viper
  - expect:
      - {can: {cast: Second Look, targets: [Ambush Viper]}}
      - {cannot: {cast: Second Look, targets: [Shock]}}
      - {cannot: {cast: Second Look, targets: [Grizzly Bears]}}
---
title: Only the kind of spell that is described triggers on being put onto the stack
rules: ["603.2"]
free_mana: true
cards:
  - {name: Tally Stone, type: Artifact, text: "Whenever an instant spell is put onto the stack, you gain 1 life."}
players:
  - {name: Alice, battlefield: [Tally Stone, Prodigal Sorcerer], hand: [Grizzly Bears, Shock, Twincast]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - {cast: Twincast, targets: [Shock]}
  - resolve: all
  - expect:
      - {player: Alice, life: 23}
---
title: A permission has a price that is no mana, and flash has one that is counted
rules: ["118.8", "601.3c"]
cards:
  - name: Grave Toller
    cost: "{0}"
    type: Creature — Zombie
    pt: 1/1
    text: You may cast this card from your graveyard if you pay 3 life as an additional cost to cast it.
  - name: Late Rite
    cost: "{0}"
    type: Sorcery
    text: |
      You may cast this spell as though it had flash if you pay {1} more to cast it for each creature you control.
      You gain 1 life.
players:
  - {name: Alice, battlefield: [Forest], graveyard: [Grave Toller], hand: [Late Rite, Ornithopter]}
  - {name: Bob}
script:
  - cast: Grave Toller
  - resolve: all
  - cast: Ornithopter
  - expect:
      - {player: Alice, life: 17}
      - {can: {cast: Late Rite}}
  - resolve: all
  - {go_to: end}
  - expect:
      - {cannot: {cast: Late Rite}}
---
title: Cycling costs are reduced, and a spell can't be countered by red spells
rules: ["118.7", "101.2"]
cards:
  - name: Easy Wheel
    type: Artifact
    text: |
      Cycling costs you pay cost {2} less.
      Spells you control can't be countered by red spells.
players:
  - {name: Alice, battlefield: [Easy Wheel, Island], hand: [Drifting Meadow, Opt]}
  - {name: Bob, battlefield: [Mountain], hand: [Red Elemental Blast]}
script:
  - cast: Opt
  - {cast: Red Elemental Blast, modes: [1], targets: [Opt]}
  - resolve: 1
  - expect:
      - {stack: [Opt]}
      - {can: {activate: Drifting Meadow, ability: Cycling}}
---
title: A creature needs two more of a kind to attack with it
rules: ["508.1c"]
cards:
  - {name: Shy Bear, type: Creature — Bear, pt: 2/2, text: This creature can't attack unless two or more Bears also attack.}
players:
  - {name: Alice, battlefield: [Shy Bear, Grizzly Bears, Runeclaw Bear, Hill Giant]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {attack: [Shy Bear, Grizzly Bears, Hill Giant]}}
      - {can: {attack: [Shy Bear, Grizzly Bears, Runeclaw Bear]}}
---
title: An Aura stops all but mana abilities, and only the creature's owner can break it
rules: ["602.2", "602.5"]
free_mana: true
cards:
  - name: Loose Fetters
    type: Enchantment — Aura
    text: |
      Enchant creature
      Enchanted creature's activated abilities that aren't mana abilities can't be activated.
      {1}: Destroy this Aura. Only enchanted creature's owner may activate this ability.
  - name: Mind Elf
    type: Creature — Elf
    pt: 1/1
    text: |
      {T}: Add {G}.
      {T}: Draw a card.
players:
  - {name: Alice, battlefield: [{card: Loose Fetters, attached_to: Mind Elf}]}
  - {name: Bob, battlefield: [Mind Elf]}
script:
  - expect:
      - {can: {activate: Mind Elf, ability: 1}}
      - {cannot: {activate: Mind Elf, ability: 2}}
      - {cannot: {activate: Loose Fetters, by: Alice}}
      - {can: {activate: Loose Fetters, by: Bob}}
