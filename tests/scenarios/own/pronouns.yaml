title: Each row of a results table speaks of what came before the table
free_mana: true
players:
  - {name: Alice, hand: [Contraband Livestock]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Contraband Livestock, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{die: 15}]}
  - expect: [{name: Boar Token, controller: Bob, count: 1}]
---
title: Journey to the Lost City sacrifices itself on a 20
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Journey to the Lost City], library: [Grizzly Bears, 8 Opt], choices: [{die: 20}]}
  - {name: Bob}
script:
  - go_to: draw
  - expect: [{card: Grizzly Bears}, {card: Journey to the Lost City, zone: graveyard}]
---
title: Those creatures takes in the target as well as the others
free_mana: true
players:
  - {name: Alice, hand: [Rally the Righteous], battlefield: [Grizzly Bears, Llanowar Elves, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Rally the Righteous, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 4/2}, {card: Llanowar Elves, pt: 3/1}, {card: Hill Giant, pt: 3/3}]
---
title: Rohgahh changes sides with his Kobolds
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Rohgahh of Kher Keep, Kobolds of Kher Keep]}
  - {name: Bob}
script:
  - go_to: draw
  - expect: [{player: Bob, battlefield: 2}]
---
title: The nonland card is not the target
free_mana: true
players:
  - {name: Alice, hand: [Explosive Revelation], library: [Forest, Opt, Island]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Explosive Revelation, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 1}, {card: Opt, zone: hand}]
---
title: Curse of Surveillance counts the Curses on the enchanted player
turn: {number: 2, player: Bob, step: untap}
players:
  - {name: Alice, battlefield: [{card: Curse of Surveillance, attached_to: Bob}], choices: [Alice]}
  - {name: Bob}
script:
  - go_to: draw
  - expect: [{player: Alice, hand: 1}]
---
title: Guard Dogs compares the target with the chosen permanent
free_mana: true
turn: {number: 2, player: Bob}
players:
  - {name: Alice, battlefield: [Guard Dogs]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Guard Dogs, targets: [Hill Giant]}
  - resolve: all
  - attack: [Hill Giant]
  - go_to: main2
  - expect: [{player: Alice, life: 17}]
---
title: That opponent is who controlled the permanent, and not its owner
free_mana: true
players:
  - {name: Alice, hand: [Metamorphose, Forest]}
  - {name: Bob, hand: [Hill Giant], battlefield: [{card: Grizzly Bears, owner: Alice}]}
script:
  - {cast: Metamorphose, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Bob}, {card: Forest, zone: hand}]
---
title: The attacking player draws for Curse of Chaos
turn: {number: 3}
players:
  - {name: Alice, hand: [Forest], library: [Opt], battlefield: [Grizzly Bears, {card: Curse of Chaos, attached_to: Bob}]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{card: Opt, zone: hand}, {player: Bob, hand: 0}]
---
title: Assimilation Aegis makes a copy while it is attached to the creature
free_mana: true
players:
  - name: Alice
    battlefield: [Assimilation Aegis, Grizzly Bears]
    exile: [{card: Hill Giant, exiled_with: Assimilation Aegis}]
  - {name: Bob}
script:
  - {activate: Assimilation Aegis, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, name: Hill Giant}]
---
title: What may be played is the exiled card, and not the source of the damage
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: ["Daredevil, Fearless Fighter"], library: [Opt, Forest]}
  - {name: Bob}
script:
  - attack: ["Daredevil, Fearless Fighter"]
  - resolve: all
  - expect: [{can: {cast: Opt}}]
---
title: The counter goes on the enchanted creature, and not on the one that died
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Vampiric Embrace, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Ornithopter]}
script:
  - attack: [Grizzly Bears]
  - block: [{blocker: Ornithopter, attacker: Grizzly Bears}]
  - go_to: main2
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: The counter goes on the creature, and not on the spell that targets it
free_mana: true
players:
  - {name: Alice, hand: [Giant Growth], battlefield: [Bloodcrazed Hoplite]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: [Bloodcrazed Hoplite]}
  - resolve: all
  - expect: [{card: Bloodcrazed Hoplite, counters: {+1/+1: 1}}]
---
title: Pact Weapon goes by the card that is drawn
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Pact Weapon, attached_to: Grizzly Bears}], library: [Serra Angel]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 7/7}, {player: Alice, life: 15}]
---
title: Sindbad discards the drawn card unless it is a land
players:
  - {name: Alice, battlefield: [Sindbad], hand: [Forest], library: [Opt]}
  - {name: Bob}
script:
  - activate: Sindbad
  - resolve: all
  - expect: [{card: Opt, zone: graveyard}, {card: Forest, zone: hand}]
---
title: An X that is used twice is the damage dealt both times
turn: {number: 3}
players:
  - {name: Alice, battlefield: ["Kotis, the Fangkeeper"]}
  - {name: Bob}
script:
  - attack: ["Kotis, the Fangkeeper"]
  - go_to: main2
  - expect: [{player: Bob, exile: 2}]
---
title: A second "that many" is the same number as the first
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Nyssa of Traken, 2 Ornithopter]}
  - {name: Bob}
script:
  - attack: [Nyssa of Traken]
  - {resolve: all, choices: [[Ornithopter, Ornithopter], []]}
  - expect: [{player: Alice, hand: 2}]
---
title: That much damage is dealt at the same time as the first
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Dragonspark Reactor, counters: {charge: 2}}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Dragonspark Reactor, targets: [Bob, Hill Giant]}
  - resolve: all
  - expect: [{player: Bob, life: 18}, {card: Hill Giant, damage: 2}]
---
title: General Tazri counts the colors of all the Allies
free_mana: true
players:
  - {name: Alice, battlefield: [General Tazri, 1/1 red Ally creature]}
  - {name: Bob}
script:
  - activate: General Tazri
  - resolve: all
  - expect: [{card: General Tazri, pt: 5/6}]
---
title: Reservoir Kraken makes one Fish however many opponents tap a creature
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Reservoir Kraken]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Hill Giant]}
script:
  - go_to: begin_combat
  - {resolve: all, choices: [yes, yes]}
  - expect: [{name: Fish Token, controller: Alice, count: 1}]
---
title: Without threshold, Aven Warcraft gives no protection
free_mana: true
players:
  - {name: Alice, hand: [Aven Warcraft], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Aven Warcraft
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/4, abilities: none}]
---
title: Impromptu Raid leaves no delayed ability if it reveals no creature
free_mana: true
players:
  - {name: Alice, battlefield: [Impromptu Raid], library: [Opt]}
  - {name: Bob}
script:
  - activate: Impromptu Raid
  - resolve: all
  - go_to: end
  - expect: [{stack: 0}]
---
title: The other creature card is not the one that died
free_mana: true
players:
  - name: Alice
    hand: [Shock]
    battlefield: [Illicit Masquerade, {card: Grizzly Bears, counters: {impostor: 1}}]
    graveyard: [Hill Giant]
  - {name: Bob}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: 1, choices: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: exile}]
---
title: Infantry Shield mobilizes by the equipped creature's power
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Hill Giant, {card: Infantry Shield, attached_to: Hill Giant}]}
  - {name: Bob}
script:
  - attack: [Hill Giant]
  - resolve: all
  - expect: [{name: Warrior Token, count: 3}]
---
title: A token that attacks "that opponent" attacks the player who was attacked
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Combat Calligrapher]}
  - {name: Bob}
script:
  - attack: [Combat Calligrapher]
  - go_to: main2
  - expect: [{player: Bob, life: 15}]
---
title: Incite Rebellion deals each player's number to that player's creatures alone
free_mana: true
players:
  - {name: Alice, hand: [Incite Rebellion], battlefield: [Serra Angel]}
  - {name: Bob, battlefield: [2 Hill Giant]}
script:
  - cast: Incite Rebellion
  - resolve: all
  - expect: [{card: Serra Angel, damage: 1}, {card: Hill Giant, damage: 2, count: 2}]
---
title: A player who is only named inside a description can be that player
free_mana: true
turn: {number: 2, player: Bob}
players:
  - {name: Alice, battlefield: [{card: Trespasser's Curse, attached_to: Bob}]}
  - {name: Bob, hand: [Grizzly Bears]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{player: Bob, life: 19}, {player: Alice, life: 21}]
---
title: '"No opponent" is not that player'
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Guild Artisan, {card: "Isamaru, Hound of Konda", commander: true}]}
  - {name: Bob, life: 10}
  - {name: Carol}
script:
  - attack: [{attacker: "Isamaru, Hound of Konda", defender: Bob}]
  - expect: [{stack: 0}]
---
title: An "unless" after a restriction leaves the bonus before it alone
turn: {number: 3}
players:
  - {name: Alice, battlefield: [{card: Become the Pilot, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Grizzly Bears]
  - expect: [{card: Grizzly Bears, pt: 4/4}, {can: {block: [{blocker: Hill Giant, attacker: Grizzly Bears}]}}]
---
title: That much is the result that was just rolled
free_mana: true
players:
  - {name: Alice, hand: [Shock], battlefield: [Gambler]}
  - {name: Bob}
cards:
  - name: Gambler
    type: Creature
    pt: 1/5
    text: Whenever this creature is dealt damage, roll a six-sided die. If the result is 4 or higher, you gain that much life.
script:
  - {cast: Shock, targets: [Gambler]}
  - {resolve: all, choices: [{die: 5}]}
  - expect: [{player: Alice, life: 25}]
---
title: The result is that of the roll that triggered the ability
players:
  - {name: Alice, battlefield: [Vexing Puzzlebox]}
  - {name: Bob}
script:
  - {effect: Roll a d20., choices: [{die: 13}]}
  - resolve: all
  - expect: [{card: Vexing Puzzlebox, counters: {charge: 13}}]
---
title: That many is the number that was chosen
free_mana: true
players:
  - {name: Alice, hand: [By Invitation Only]}
  - {name: Bob, battlefield: [3 Grizzly Bears]}
script:
  - cast: By Invitation Only
  - {resolve: all, choices: [2]}
  - expect: [{player: Bob, battlefield: 1}]
---
title: That many is the life that was paid
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant], battlefield: ["Madame Null, Power Broker"]}
  - {name: Bob}
script:
  - cast: Hill Giant
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, life: 17}, {card: Hill Giant, pt: 6/6}]
---
title: That creature is the single target of the spell
free_mana: true
players:
  - {name: Alice, hand: [Giant Growth], battlefield: ["Loki, God of Lies"]}
  - {name: Bob, battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, controller: Alice, tapped: false, abilities: [haste]}]
---
title: The attacker's controller is asked to pay for Kazuul
turn: {number: 2, player: Bob}
players:
  - {name: Alice, battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  - {name: Bob, battlefield: [Hill Giant, 3 Mountain]}
script:
  - attack: [Hill Giant]
  - {resolve: all, choices: [{by: Bob, answer: no}]}
  - expect: [{name: Ogre Token, controller: Alice, count: 1}]
---
title: A flip that is put off decides only when it is made
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Fickle Efreet], choices: [{coin: lose}]}
  - {name: Bob}
script:
  - attack: [Fickle Efreet]
  - go_to: main2
  - expect: [{card: Fickle Efreet, controller: Bob}, {player: Bob, life: 15}]
---
title: Otherwise, "it" can be the permanent that the other case named
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Charnel Troll]}
  - {name: Bob}
script:
  - go_to: draw
  - expect: [{card: Charnel Troll, zone: graveyard}]
---
title: What is sacrificed after the damage is your own creature
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - effect: Target creature you control deals damage equal to its power to any other target. Then sacrifice it.
    targets: [Hill Giant, Serra Angel]
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Serra Angel, damage: 3}]
---
title: The Dragon of a condition is not that creature
free_mana: true
players:
  - {name: Alice, hand: [Draconic Roar], battlefield: [Shivan Dragon]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Draconic Roar, targets: [Hill Giant]}
  - resolve: all
  - expect: [{player: Bob, life: 17}, {player: Alice, life: 20}]
---
title: Reanimate costs the mana value of the card, whatever the creature copies
free_mana: true
players:
  - {name: Alice, hand: [Reanimate], graveyard: [Clone], battlefield: [Serra Angel]}
  - {name: Bob}
script:
  - {cast: Reanimate, targets: [Clone]}
  - {resolve: all, choices: [Serra Angel]}
  - expect: [{player: Alice, life: 16}, {name: Serra Angel, count: 2}]
---
title: Each player gets the lands that they found, and no card is found twice
free_mana: true
players:
  - {name: Alice, hand: [Winds of Abandon]}
  - {name: Bob, battlefield: [2 Hill Giant], library: [3 Mountain]}
  - {name: Carol, battlefield: [Grizzly Bears], library: [3 Forest]}
script:
  - {cast: Winds of Abandon, using: [overload]}
  - resolve: all
  - expect: [{card: Mountain, controller: Bob, count: 2}, {card: Forest, controller: Carol, count: 1}]
---
title: That player is who controlled the creature as it entered
players:
  - {name: Alice, battlefield: [Blood Seeker]}
  - {name: Bob, hand: [Hill Giant]}
script:
  - {move: Hill Giant, to: battlefield, by: Bob}
  - {effect: Gain control of target creature., by: Alice, targets: [Hill Giant]}
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, life: 20}, {player: Bob, life: 19}]
---
title: The cards that went to the hand one by one are not among the rest
free_mana: true
players:
  - {name: Alice, hand: [Sword-Point Diplomacy], library: [Opt, Shock, Forest]}
  - {name: Bob}
script:
  - cast: Sword-Point Diplomacy
  - {resolve: all, choices: [yes, no, no]}
  - expect: [{player: Alice, hand: 2}, {card: Opt, zone: exile}, {player: Bob, life: 17}]
---
title: The permanent or player is the target, and not who paid
free_mana: true
players:
  - {name: Alice, hand: [Rhystic Lightning]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Rhystic Lightning, targets: [Hill Giant]}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Hill Giant, damage: 2}, {player: Bob, life: 20}]
---
title: Each player puts the card that they exiled onto the battlefield
free_mana: true
players:
  - {name: Alice, hand: [Indomitable Creativity], battlefield: [Grizzly Bears], library: [Opt, Serra Angel]}
  - {name: Bob, battlefield: [Hill Giant], library: [Ornithopter]}
script:
  - {cast: Indomitable Creativity, x: 2, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: [{card: Serra Angel, controller: Alice}, {card: Ornithopter, controller: Bob}]
---
title: That player is the controller whom a description named
free_mana: true
players:
  - {name: Alice, hand: [Declaration in Stone]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
script:
  - {cast: Declaration in Stone, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{name: Clue Token, controller: Bob, count: 2}]
---
title: What is compared with this creature is not this creature
free_mana: true
players:
  - {name: Alice, hand: [Wall of Wood], battlefield: [Sharp-Eyed Rookie]}
  - {name: Bob}
script:
  - cast: Wall of Wood
  - resolve: all
  - expect: [{card: Sharp-Eyed Rookie, pt: 3/3}]
