# Optional keys of format 1 that format-1.yaml lacks. Later releases must open and play it, so never change it.
format: 1
title: Statuses, zones outside the game and overrides
free_mana: true
players:
  - name: Alice
    speed: 2
    tempted: 1
    citys_blessing: true
    enduring_story: true
    spells_last_turn: 1
    lost_life_last_turn: true
    battlefield:
      - {card: Ranger Class, level: 2}
      - {card: Glassworks // Shattered Yard, unlocked: [Glassworks]}
      - {card: Silverblade Paladin, paired_with: bear, attacked_last_turn: true, ring_bearer: true}
      - {card: Grizzly Bears, id: bear, entered: true, stickers: [{sticker: Mana, after: 1}, art]}
      - {card: Topan Freeblade, renowned: true, attacked: true, dealt_damage: true}
      - {card: Brightfield Glider, saddled: true}
      - {card: Adventurous Eater, prepared: false}
      - {card: Karmic Guide, owes_echo: true}
      - {card: Jace Beleren, id: jace, activated: ["+2"]}
      - {card: "Phlage, Titan of Fire's Fury", cast_from: graveyard, cast_using: [escape]}
      - {card: 1/1 white Soldier creature, token: true, created_with: jace}
      - {card: Relic, solved: true, harnessed: true, chosen: {color: red}}
      - {card: Information Booth, lights: [2, 6]}
    hand: [Shallow Grave]
    exile:
      - {card: Behold the Multiverse, foretold: true}
      - {card: Djinn of Fool's Fall, plotted: true}
      - {card: Blind Hunter, haunting: Fleecemane Lion}
    sideboard:
      - {card: Lurrus of the Dream-Den, companion: true}
    attractions: [Clown Extruder, Fortune Teller]
    stickers: [Giant Mana Cake]
  - name: Bob
    controlled_by: Alice
    battlefield:
      - {card: Fleecemane Lion, monstrous: true, suspected: true, goaded_by: [Alice]}
      - {card: Hill Giant, face_down_by: cloak}
      - Leech
      - Llanowar Elves
      - Elvish Visionary
turn: {number: 5, step: main2}
stack:
  - {card: Burst Lightning, by: Alice, targets: [Bob], kicked: 1, cast_from: hand}
  - {card: Leech, ability: 1, about: [Alice], amount: 3}
script:
  - resolve: all
    choices:
      - {override: [{adjust: Bob, life: 10}], event: resolve, about: [Burst Lightning], nth: 1}
  - effect: Destroy all Elves.
    choices:
      - {arrange: [Llanowar Elves, Elvish Visionary]}
  - {special: Lurrus of the Dream-Den, ability: companion}
  - {trigger: Leech, about: [Alice], amount: 1}
  - resolve: all
  - expect:
      - {player: Alice, life: 16, sideboard: 0, attractions: 2, stickers: 1}
      - {player: Bob, life: 6}
      - {name: Grizzly Mana Bears, abilities: [double strike]}
cards:
  - {name: Relic, type: Artifact, text: "{T}: Choose a color."}
  - {name: Leech, type: Enchantment, text: "Whenever an opponent gains life, that player loses that much life."}
