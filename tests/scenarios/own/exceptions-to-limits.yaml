title: Two Paradox Hazes give the enchanted player three upkeeps
rules: ["500.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Phyrexian Arena, {card: Paradox Haze, attached_to: Bob, count: 2}]}
  - {name: Bob, battlefield: [Phyrexian Arena]}
script:
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {player: Bob, life: 17}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Alice, life: 19}
  - {go_to: {turn: 4, step: main1}}
  - expect:
      - {player: Bob, life: 14}
---
title: The Chain Veil allows one more loyalty ability, also of a later planeswalker
rules: ["606.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [The Chain Veil, Jace Beleren], hand: [Ajani Goldmane]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - expect:
      - {cannot: {activate: Jace Beleren, ability: 1}}
  - {activate: The Chain Veil}
  - resolve: all
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - {cast: Ajani Goldmane}
  - resolve: all
  - {activate: Ajani Goldmane, ability: 1}
  - expect:
      - {cannot: {activate: Ajani Goldmane, ability: 1}}
  - resolve: all
  - {activate: Ajani Goldmane, ability: 1}
  - resolve: all
  - expect:
      - {cannot: {activate: Jace Beleren, ability: 1}}
      - {cannot: {activate: Ajani Goldmane, ability: 1}}
  - {adjust: The Chain Veil, tapped: false}
  - {activate: The Chain Veil}
  - resolve: all
  - expect:
      - {can: {activate: Jace Beleren, ability: 1}}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Alice, life: 24}
  - {activate: Jace Beleren, ability: 1}
  - resolve: all
  - expect:
      - {cannot: {activate: Jace Beleren, ability: 1}}
---
title: The Chain Veil costs life only on a turn without a loyalty ability
rules: ["603.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [The Chain Veil, {card: Jace Beleren, counters: {loyalty: 1}}]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: 2, targets: [Alice]}
  - resolve: all
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {player: Alice, life: 20}
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {player: Alice, life: 18}
---
title: Liesa's commander tax is paid with life
rules: ["903.8"]
players:
  - name: Alice
    battlefield: [3 Plains, 2 Swamp]
    command: [{card: "Liesa, Shroud of Dusk", id: liesa, commander: true, commander_casts: 2}]
  - {name: Bob}
script:
  - {cast: liesa}
  - resolve: all
  - expect:
      - {card: liesa}
      - {player: Alice, life: 16}
---
title: Liesa's commander tax can't be paid with mana
rules: ["903.8"]
players:
  - name: Alice
    life: 3
    battlefield: [7 Plains, 2 Swamp]
    command: [{card: "Liesa, Shroud of Dusk", id: liesa, commander: true, commander_casts: 2}]
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: liesa}}
  - {move: liesa, to: hand, choices: [no]}
  - {cast: liesa}
  - expect:
      - {player: Alice, life: 3}
---
title: Benevolent Blessing spares only its controller's attachments that were already there
rules: ["702.16p"]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, Memnite, {card: Holy Strength, attached_to: Grizzly Bears}, Ancestral Blade, {card: Bonesplitter, attached_to: Memnite}]
    hand: [Benevolent Blessing, Lifelink]
  - {name: Bob, battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - {cast: Benevolent Blessing, targets: [Grizzly Bears]}
  - {resolve: all, choices: [white]}
  - expect:
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Benevolent Blessing, attached_to: Grizzly Bears}
      - {card: Pacifism, zone: graveyard}
      - {cannot: {cast: Lifelink, targets: [Grizzly Bears]}}
  - {effect: Attach target Equipment to target creature., targets: [Ancestral Blade, Grizzly Bears]}
  - expect:
      - {card: Grizzly Bears, pt: 3/4}
  - {activate: Bonesplitter, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 5/4}
  - {effect: Target permanent becomes white., targets: [Bonesplitter]}
  - expect:
      - {card: Grizzly Bears, pt: 3/4}
---
title: On an opponent's creature, Benevolent Blessing spares itself and not their Aura
rules: ["702.16p"]
free_mana: true
players:
  - {name: Alice, hand: [Benevolent Blessing]}
  - {name: Bob, battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script:
  - {cast: Benevolent Blessing, targets: [Grizzly Bears]}
  - {resolve: all, choices: [white]}
  - expect:
      - {card: Benevolent Blessing, attached_to: Grizzly Bears}
      - {card: Holy Strength, zone: graveyard}
---
title: An Equipment that transforms under Benevolent Blessing was still attached before it
rules: ["702.16p"]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: Neglected Heirloom, id: blade, attached_to: Grizzly Bears}]
    hand: [Benevolent Blessing]
  - {name: Bob}
script:
  - {cast: Benevolent Blessing, targets: [Grizzly Bears]}
  - {resolve: all, choices: [white]}
  - {effect: Transform target permanent., targets: [blade]}
  - {effect: Target permanent becomes white., targets: [blade]}
  - expect:
      - {card: Grizzly Bears, pt: 5/5}
