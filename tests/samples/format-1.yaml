# Every key of format 1. Later releases must open this file whole, so never change it.
format: 1
title: A sample of format 1
notes: |-
  Two lines of notes,
  with “curly quotes” and Lim-Dûl.
source: Written for the tests
rules: [603.10, 704.5f]
lesson: {question: What happens?, topics: [layers, triggers], difficulty: 2}
left_out: [One thing was not carried over.]
free_mana: true
manual_mana: true
seed: 7
cards:
  - {name: Practice Dummy, cost: "{1}{G}", type: Creature — Construct, pt: 0/4, colors: [G], text: Defender}
stand_ins:
  - {card: Practice Dummy, line: Defender, wording: This creature can't attack.}
players:
  - name: Alice
    life: 17
    counters: {poison: 2}
    mana: "{U}{U}"
    monarch: true
    team: North
    emblems: [Creatures you control get +1/+1.]
    this_turn: {spells: [Giant Growth], lands: 1, life_gained: 2, life_lost: 5, died: 1, attacked: true, drawn: 1}
    battlefield:
      - 3 Island
      - {card: Grizzly Bears, id: bear, tapped: true, counters: {+1/+1: 2}, damage: 1, attacking: Bob, timestamp: 2}
      - {card: Rancor, attached_to: bear, owner: Bob}
      - {card: Walking Ballista, x: 2, kicked: 1, summoning_sick: true, phased_out: true}
      - {card: 2/2 black Zombie creature, count: 2, token: true}
    hand: [Fog]
    library: []
    command:
      - {card: "Thalia, Guardian of Thraben", id: thalia, commander: true, commander_casts: 1}
    choices: [yes]
  - name: Bob
    commander_damage: {thalia: 4}
    battlefield:
      - {card: Practice Dummy, blocking: [bear]}
      - {card: Willbender, face_down: true}
      - {card: Clone, choices: [bear]}
      - Oblivion Ring
    graveyard: [Murder]
    exile:
      - {card: Sol Ring, exiled_with: Oblivion Ring}
turn: {number: 5, player: Alice, step: blockers}
day_night: night
effects:
  - {effect: Target creature gets +3/+3 until end of turn., by: Alice, targets: [bear]}
stack:
  - {card: Lightning Bolt, id: bolt, by: Bob, targets: [Alice]}
  - {card: Cryptic Command, by: Bob, modes: [3, 4], x: 0}
  - {card: Walking Ballista, ability: 2, targets: [Bob]}
script:
  - {cast: Fog, by: Alice, using: [], pay: [{ref: Island, nth: 2}], force: true, note: Forced.}
  - resolve: 1
    choices:
      - no
      - 3
      - [bear, keep]
      - {modes: [1]}
      - {by: Bob, order: [Clone]}
      - {apply: Rancor}
      - {divide: {bear: 1, Bob: 2}}
      - {coin: win}
      - {die: 6}
      - {by_hand: [{move: bear, to: exile}], line: Defender}
  - {turn_face_up: Willbender, by: Bob}
  - {activate: any, ability: "{T}: Add {U}"}
  - {trigger: Rancor, ability: 1}
  - miss: Rancor
  - remove: bolt
  - {adjust: Bob, life: 9}
  - pass: Alice
  - go_to: {turn: 7, step: main1}
  - attack: [{attacker: bear, defender: Bob}]
  - block: [{blocker: Clone, attacker: bear}]
  - expect:
      - {player: Bob, life: 9, hand: 0}
      - {stack: 0}
      - {triggered: Rancor, count: 0}
      - {cannot: {play: Island}}
      - {card: bear, pt: 6/4, colors: [G], abilities: [trample]}
  - concede: Bob
variations:
  - name: Bob waits
    script: [{resolve: all}]
annotations:
  - {arrow: [bolt, Alice]}
  - {highlight: [bear], step: 1}
  - {badge: "1", at: [bear], step: 2, event: damage, about: [Bob], nth: 2}
  - {note: Look here., variation: Bob waits}
card_text:
  - {name: Grizzly Bears, cost: "{1}{G}", type: Creature — Bear, pt: 2/2}
