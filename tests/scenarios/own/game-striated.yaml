# Results are model-labelled, from the rules cited.
title: A Saga has its first chapter as it enters and the next after the draw step
rules: ["714.3a", "714.3c"]
free_mana: true
players:
  - {name: Alice, hand: [History of Benalia]}
  - {name: Bob}
script:
  - cast: History of Benalia
  - resolve: all
  - expect:
      - {name: Knight, count: 1}
  - {go_to: {turn: 3, step: main1}}
  - resolve: all
  - expect:
      - {name: Knight, count: 2}
---
title: Doubled lore counters trigger two chapters, but the turn-based action is not doubled
rules: ["714.2b", "614.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season], hand: [History of Benalia]}
  - {name: Bob}
script:
  - cast: History of Benalia
  - resolve: all
  - expect:
      - {triggered: History of Benalia, count: 2}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {card: History of Benalia, counters: {lore: 3}}
---
title: Read ahead skips the earlier chapters
rules: ["702.155a", "714.3b"]
free_mana: true
players:
  - {name: Alice, hand: [The Elder Dragon War], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: The Elder Dragon War
  - {resolve: all, choices: [3]}
  - expect:
      - {name: Dragon, pt: 4/4}
      - {card: Grizzly Bears}
      - {card: The Elder Dragon War, zone: graveyard}
---
title: The last chapter returns a Saga transformed
rules: ["714.4", "712.14a"]
free_mana: true
turn: {number: 3, step: draw}
players:
  - {name: Alice, battlefield: [{card: Azusa's Many Journeys, counters: {lore: 2}}]}
  - {name: Bob}
script:
  - go_to: main1
  - resolve: all
  - expect:
      - {name: Likeness of the Seeker, pt: 3/3, counters: {lore: 0}}
---
title: A Saga that has lost its chapters stays, and gets no more lore
rules: ["714.4", "714.3c"]
free_mana: true
turn: {number: 3, step: draw}
players:
  - {name: Alice, battlefield: [{card: History of Benalia, counters: {lore: 2}}, Opalescence, Humility]}
  - {name: Bob}
script:
  - go_to: main1
  - expect:
      - {card: History of Benalia, counters: {lore: 2}, pt: 1/1}
      - {stack: 0}
---
title: A leveler has the size and abilities of its level
rules: ["711.2a", "711.2b", "711.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Student of Warfare, counters: {level: 1}}, {card: Student of Warfare, id: old, counters: {level: 7}}]}
  - {name: Bob}
script:
  - expect:
      - {card: old, pt: 4/4, abilities: [double strike], not_abilities: [first strike]}
      - {pt: 1/1, not_abilities: [first strike]}
  - activate: Student of Warfare
  - resolve: all
  - expect:
      - {pt: 3/3, abilities: [first strike]}
---
title: A Class gains its levels in order
rules: ["716.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wizard Class, Grizzly Bears]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Wizard Class, ability: "{4}{U}"}}
  - {activate: Wizard Class, ability: "{2}{U}"}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
      - {cannot: {activate: Wizard Class, ability: "{2}{U}"}}
  - {activate: Wizard Class, ability: "{4}{U}"}
  - resolve: all
  - effect: Draw a card.
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 3/3}
---
title: A Case is solved in the end step, and stays so
rules: ["719.3a", "719.3b", "702.169c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Case of the Crimson Pulse]}
  - {name: Bob}
script:
  - go_to: end
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect:
      - {player: Alice, hand: 2}
---
title: A Spacecraft gains abilities and becomes a creature with enough charge
rules: ["702.184a", "721.2a", "721.2b", "721.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Lumen-Class Frigate, Grizzly Bears, Gigantosaurus]}
  - {name: Bob}
script:
  - {activate: Lumen-Class Frigate, choices: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 3/3}
      - {card: Lumen-Class Frigate, not_types: [Creature]}
  - activate: Lumen-Class Frigate
  - resolve: all
  - expect:
      - {card: Lumen-Class Frigate, pt: 3/5, abilities: [flying], counters: {charge: 13}}
---
title: A defeated Siege is exiled and cast transformed
rules: ["310.12b", "704.5v"]
free_mana: true
players:
  - {name: Alice, battlefield: [Invasion of Zendikar], hand: [Lightning Bolt]}
  - {name: Bob}
script:
  - expect:
      - {card: Invasion of Zendikar, counters: {defense: 3}}
  - {cast: Lightning Bolt, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect:
      - {name: Awakened Skyclave, pt: 4/4}
---
title: A Siege whose trigger is countered goes to the graveyard
rules: ["704.5v"]
free_mana: true
players:
  - {name: Alice, battlefield: [Invasion of Zendikar], hand: [Lightning Bolt]}
  - {name: Bob, hand: [Stifle]}
script:
  - {cast: Lightning Bolt, targets: [Invasion of Zendikar]}
  - resolve: 1
  - {cast: Stifle, targets: [Invasion of Zendikar ability]}
  - resolve: all
  - expect:
      - {card: Invasion of Zendikar, zone: graveyard}
---
title: A Siege gets a new protector when its protector takes control of it
rules: ["704.5y", "310.12a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Invasion of Zendikar, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {effect: Gain control of target battle., by: Bob, targets: [Invasion of Zendikar]}
  - {go_to: {turn: 2, step: main1}}
  - {attack: [{attacker: Hill Giant, defender: Invasion of Zendikar}]}
  - {block: [{blocker: Grizzly Bears, attacker: Hill Giant}]}
  - go_to: main2
  - expect:
      - {card: Invasion of Zendikar, counters: {defense: 3}}
---
title: A harnessed permanent has its infinity ability
rules: ["702.186b"]
free_mana: true
players:
  - {name: Alice, battlefield: [The Soul Stone, Grizzly Bears], graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {activate: The Soul Stone, ability: "{6}{B}"}
  - resolve: all
  - {go_to: {turn: 3, step: upkeep}}
  - resolve: all
  - expect:
      - {card: Hill Giant}
