title: A Class starts at its level
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Ranger Class, level: 2}, Grizzly Bears]}
  - Bob
script:
  - expect: [{cannot: {activate: Ranger Class, ability: 1}}, {can: {activate: Ranger Class, ability: 2}}]
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}]
---
title: A Room starts with both doors unlocked, and nothing triggers for them
players:
  - {name: Alice, battlefield: [{card: Glassworks // Shattered Yard, unlocked: [Glassworks, Shattered Yard]}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - expect: [{stack: 0}, {card: Glassworks // Shattered Yard, mana_value: 8}]
  - go_to: end
  - resolve: all
  - expect: [{player: Bob, life: 19}]
---
title: A solved Case, a monstrous creature and a renowned one
cards:
  - {name: Case of the Test, type: Enchantment — Case, text: "Solved — Creatures you control get +0/+1."}
players:
  - name: Alice
    battlefield:
      - {card: Case of the Test, solved: true}
      - {card: Fleecemane Lion, monstrous: true}
      - {card: Topan Freeblade, renowned: true}
  - Bob
script:
  - attack: [Topan Freeblade]
  - go_to: main2
  - expect: [{card: Fleecemane Lion, pt: 3/4, abilities: [hexproof]}, {triggered: Topan Freeblade, count: 0}]
---
title: A player's speed and the city's blessing
players:
  - {name: Alice, speed: 4, citys_blessing: true, battlefield: [Burnout Bashtronaut, Snubhorn Sentry]}
  - Bob
script:
  - expect: [{card: Burnout Bashtronaut, abilities: [double strike]}, {card: Snubhorn Sentry, pt: 3/3}]
---
title: A creature with shroud can start out suspected and goaded
players:
  - {name: Alice, battlefield: [{card: Blastoderm, suspected: true, goaded_by: Bob}]}
  - Bob
  - Carol
script:
  - expect:
      - {card: Blastoderm, abilities: [menace]}
      - cannot: {attack: [{attacker: Blastoderm, defender: Bob}]}
      - can: {attack: [{attacker: Blastoderm, defender: Carol}]}
---
title: The Ring has an ability for each time that it has tempted
players:
  - {name: Alice, tempted: 2, battlefield: [{card: Grizzly Bears, ring_bearer: true}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect:
      - {card: Grizzly Bears, types: [Legendary]}
      - {player: Alice, graveyard: 1}
      - cannot: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}
---
title: A pair parts when one of them leaves
players:
  - {name: Alice, battlefield: [{card: Silverblade Paladin, paired_with: Grizzly Bears}, Grizzly Bears]}
  - Bob
script:
  - expect: [{abilities: [double strike], count: 2}]
  - {move: Grizzly Bears, to: hand}
  - expect: [{abilities: [double strike], count: 0}]
---
title: What is exiled until its keeper leaves goes back where it came from
players:
  - {name: Alice, battlefield: [Banisher Priest, Kitesail Freebooter, Chrome Mox]}
  - name: Bob
    exile:
      - {card: Hill Giant, exiled_with: Banisher Priest}
      - {card: Sol Ring, exiled_with: Kitesail Freebooter}
      - {card: Shock, exiled_with: Chrome Mox}
script:
  - effect: Destroy all permanents.
  - expect: [{card: Hill Giant, controller: Bob}, {card: Sol Ring, zone: hand}, {card: Shock, zone: exile}]
---
title: A foretold card, a plotted one and a haunting one
players:
  - name: Alice
    battlefield: [2 Island]
    exile:
      - {card: Behold the Multiverse, foretold: true}
      - {card: Djinn of Fool's Fall, plotted: true}
      - {card: Blind Hunter, haunting: Hill Giant}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - expect: [{can: {cast: Behold the Multiverse}}, {can: {cast: Djinn of Fool's Fall}}]
  - {move: Hill Giant, to: graveyard}
  - expect: [{triggered: Blind Hunter, count: 1}]
---
title: A manifested creature turns up for its mana cost, and a cloaked one has ward
free_mana: true
players:
  - name: Alice
    battlefield: [{card: Hill Giant, face_down_by: manifest}, {card: Grizzly Bears, face_down_by: cloak}]
  - Bob
script:
  - turn_face_up: Hill Giant
  - expect: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, face_down: true, abilities: [ward]}]
---
title: A permanent that enters prepared may have cast its spell already
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Adventurous Eater, prepared: false}, Adventurous Eater]}
  - Bob
script:
  - {cast: Have a Bite, targets: [Adventurous Eater]}
  - resolve: all
  - expect: [{zone: exile, name: Have a Bite, count: 0}, {player: Alice, life: 21}]
---
title: What a permanent did earlier in the turn
free_mana: true
players:
  - name: Alice
    battlefield:
      - {card: Crew Captain, entered: true}
      - {card: Brightfield Glider, saddled: true}
      - {card: Jace Beleren, activated: "+2"}
  - Bob
script:
  - expect: [{card: Crew Captain, abilities: [indestructible]}, {cannot: {activate: Jace Beleren}}]
  - attack: [Brightfield Glider]
  - resolve: all
  - expect: [{card: Brightfield Glider, pt: 2/3}]
---
title: What happened in the last turn
turn: {number: 3, step: untap}
players:
  - name: Alice
    battlefield:
      - Village Ironsmith
      - {card: Hill Giant, tapped: true, attacked_last_turn: true}
      - {card: Tangle Kelp, attached_to: Hill Giant}
  - {name: Bob, spells_last_turn: 1}
script:
  - expect: [{stack: 0}, {card: Hill Giant, tapped: true}]
---
title: Echo is still owed
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [{card: Karmic Guide, owes_echo: true}]}
  - Bob
script:
  - expect: [{triggered: Karmic Guide, count: 1}]
---
title: How a spell on the stack and a permanent were cast
players:
  - {name: Alice, battlefield: [{card: "Phlage, Titan of Fire's Fury", cast_from: graveyard, cast_using: escape}]}
  - Bob
stack:
  - {card: Burst Lightning, targets: [Bob], kicked: true}
script:
  - resolve: all
  - {trigger: "Phlage, Titan of Fire's Fury", ability: 1}
  - resolve: all
  - expect: [{player: Bob, life: 16}, {player: Alice, battlefield: 1}]
---
title: A choice that a triggered ability made earlier
cards:
  - name: Standard
    type: Artifact
    text: "When this artifact enters, choose a color.\nCreatures of the chosen color get +1/+1."
players:
  - {name: Alice, battlefield: [{card: Standard, chosen: {color: red}}, Hill Giant, Grizzly Bears]}
  - Bob
script:
  - expect: [{card: Hill Giant, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]
---
title: A creature that starts out attacking, or that attacked earlier, has attacked this turn
turn: {step: attackers}
players:
  - name: Alice
    battlefield: [{card: Hill Giant, attacking: true}, {card: Grizzly Bears, attacked: true}, Serra Angel]
  - Bob
script:
  - effect: Destroy all creatures that attacked this turn.
  - expect: [{card: Serra Angel}, {player: Alice, battlefield: 1}]
---
title: A trigger on the stack knows what it was about
players:
  - {name: Alice, battlefield: [Sanguine Bond, Warstorm Surge, Hill Giant]}
  - Bob
stack:
  - {card: Sanguine Bond, ability: 1, targets: [Bob], amount: 4}
script:
  - {trigger: Warstorm Surge, about: Hill Giant, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 13}]
---
title: A creature has dealt damage, and a player lost life last turn
turn: {number: 3, step: untap}
players:
  - name: Alice
    lost_life_last_turn: true
    battlefield: [{card: "Palladia-Mors, the Ruiner", dealt_damage: true}, Paladin of Atonement]
  - Bob
script:
  - expect: [{card: "Palladia-Mors, the Ruiner", not_abilities: [hexproof]}, {triggered: Paladin of Atonement, count: 1}]
