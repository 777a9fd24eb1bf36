format: 1
title: Only the second spell of the turn triggers, counting one cast before the permanent arrived
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, hand: ["Jori En, Ruin Diver", 2 Shock]}
  - {name: Bob}
script:
  - {cast: "Jori En, Ruin Diver"}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{triggered: "Jori En, Ruin Diver", count: 1}, {player: Alice, hand: 1}]
---
format: 1
title: The second card drawn in a turn triggers once
rules: ["603.2", "121.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Faerie Vandal], hand: [Concentrate]}
  - {name: Bob}
script:
  - cast: Concentrate
  - resolve: all
  - expect: [{card: Faerie Vandal, counters: {+1/+1: 1}}]
---
format: 1
title: One or more creatures dying together is one occurrence
rules: ["603.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Vengeful Townsfolk, 2 Grizzly Bears], hand: [Pyroclasm]}
  - {name: Bob}
script:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{triggered: Vengeful Townsfolk, count: 1}]
---
format: 1
title: An ability that triggers only once each turn does so again next turn
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Welcoming Vampire], hand: [3 Raise the Alarm]}
  - {name: Bob}
script:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{player: Alice, hand: 2}]
  - {go_to: {turn: 2, step: upkeep}}
  - cast: Raise the Alarm
  - resolve: all
  - expect: [{triggered: Welcoming Vampire, count: 2}]
---
format: 1
title: A trigger doubler does not lift a limit of once each turn
rules: ["603.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Welcoming Vampire, Panharmonicon], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{triggered: Welcoming Vampire, count: 1}]
---
format: 1
title: Two doublers give three triggers, not four
rules: ["603.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Panharmonicon], hand: [Elvish Visionary]}
  - {name: Bob}
script:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{player: Alice, hand: 3}]
---
format: 1
title: A death doubler that dies at the same time still doubles, but not a sacrifice trigger
rules: ["603.2d", "603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Teysa Karlov, Doomed Traveler, Mortician Beetle], hand: [Innocent Blood, Day of Judgment, Doomed Traveler]}
  - {name: Bob}
script:
  - cast: Innocent Blood
  - {resolve: all, choices: [Doomed Traveler]}
  - expect: [{triggered: Mortician Beetle, count: 1}, {name: Spirit, count: 2}]
  - cast: Doomed Traveler
  - resolve: all
  - cast: Day of Judgment
  - resolve: all
  - expect: [{name: Spirit, count: 2}]
---
format: 1
title: Hushbringer silences the deaths of those that die with it
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hushbringer, Doomed Traveler], hand: [Pyroclasm]}
  - {name: Bob}
script:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{token: true, count: 0}]
---
format: 1
title: Entering tapped is not becoming tapped
rules: ["603.2e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gideon's Avenger], hand: [Twiddle]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Rusted Sentinel]}
script:
  - {move: Rusted Sentinel, to: battlefield}
  - expect: [{triggered: Gideon's Avenger, count: 0}]
  - {effect: Tap target creature., targets: [Grizzly Bears]}
  - expect: [{triggered: Gideon's Avenger, count: 1}]
---
format: 1
title: A creature that loses its abilities as it enters has no enters trigger
rules: ["603.6b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Humility], hand: [Elvish Visionary]}
  - {name: Bob}
script:
  - cast: Elvish Visionary
  - resolve: all
  - expect: [{triggered: Elvish Visionary, count: 0}]
---
format: 1
title: From anywhere is not a leaves ability, so Humility does not stop it
rules: ["603.6c", "113.6k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Humility, Serra Avatar], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Serra Avatar]}
  - resolve: all
  - expect: [{card: Serra Avatar, zone: library}]
---
format: 1
title: A cast trigger resolves even if its spell is countered
rules: ["113.6k"]
free_mana: true
players:
  - {name: Alice, hand: [Desolation Twin]}
  - {name: Bob, hand: [Counterspell]}
script:
  - cast: Desolation Twin
  - {cast: Counterspell, targets: [Desolation Twin]}
  - resolve: all
  - expect: [{token: true, pt: 10/10}, {card: Desolation Twin, zone: graveyard}]
---
format: 1
title: An ability that returns its card from the graveyard works only there
rules: ["113.6m"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Bloodghast, id: alive}], graveyard: [{card: Bloodghast, id: dead}], hand: [Swamp]}
  - {name: Bob}
script:
  - play: Swamp
  - resolve: all
  - expect: [{triggered: alive, count: 0}, {card: dead, zone: battlefield}]
---
format: 1
title: An ability that says that its card is in the graveyard works there
rules: ["113.6b"]
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, graveyard: [Gigapede], hand: [Forest]}
  - {name: Bob}
script:
  - go_to: upkeep
  - {resolve: all, choices: [yes]}
  - expect: [{card: Gigapede, zone: hand}, {card: Forest, zone: graveyard}]
---
format: 1
title: An Aura finds itself in the graveyard after its creature dies
rules: ["400.7f", "603.6e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Murder]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Angelic Destiny, zone: hand}]
---
format: 1
title: A dies trigger loses a card that left the graveyard
rules: ["603.6", "400.7e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Young Wolf], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: 1
  - {move: Young Wolf, to: exile}
  - {move: Young Wolf, to: graveyard}
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}]
---
format: 1
title: Cards leaving a graveyard together trigger once
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Desecrated Tomb, Tormod's Crypt], graveyard: [2 Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Tormod's Crypt, targets: [Alice]}
  - resolve: all
  - expect: [{name: Bat, count: 1}]
---
format: 1
title: Cycling a card triggers cycle or discard only once
rules: ["603.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hekma Sentinels], hand: [Renewed Faith]}
  - {name: Bob}
script:
  - activate: Renewed Faith
  - resolve: all
  - expect: [{triggered: Hekma Sentinels, count: 1}, {player: Alice, life: 22}]
---
format: 1
title: A cycling trigger uses the X of the cycling cost
rules: ["107.3e"]
free_mana: true
players:
  - {name: Alice, hand: [Shark Typhoon]}
  - {name: Bob}
script:
  - {activate: Shark Typhoon, x: 3}
  - resolve: all
  - expect: [{name: Shark, pt: 3/3}]
---
format: 1
title: Each counter is an occurrence of its own
rules: ["603.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Fathom Mage]}
  - {name: Bob}
script:
  - {effect: Put two +1/+1 counters on target creature., targets: [Fathom Mage]}
  - resolve: all
  - expect: [{player: Alice, hand: 2}]
---
format: 1
title: Becoming a target for the first time each turn
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Heartfire Hero], hand: [2 Giant Growth]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: [Heartfire Hero]}
  - resolve: all
  - {cast: Giant Growth, targets: [Heartfire Hero]}
  - resolve: all
  - expect: [{card: Heartfire Hero, counters: {+1/+1: 1}}]
---
format: 1
title: Targeting an opponent is a crime, and targeting yourself is not
rules: ["700.13"]
free_mana: true
players:
  - {name: Alice, battlefield: [Blood Hustler], hand: [2 Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: [{triggered: Blood Hustler, count: 0}]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{triggered: Blood Hustler, count: 1}]
---
format: 1
title: The fourth mana spent on spells is expended
rules: ["700.14"]
players:
  - {name: Alice, battlefield: [2 Forest, 3 Island], hand: [Bark-Knuckle Boxer, Divination]}
  - {name: Bob}
script:
  - {cast: Bark-Knuckle Boxer, pay: [Forest, Forest]}
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: [{card: Bark-Knuckle Boxer, abilities: [indestructible]}]
---
format: 1
title: A discard that an opponent causes differs from one's own
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Rot]}
  - {name: Bob, hand: [Guerrilla Tactics]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - {resolve: all, choices: [Alice]}
  - expect: [{player: Alice, life: 16}]
---
format: 1
title: The draw step's first card is excepted
rules: ["603.2"]
free_mana: true
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, hand: [Reach Through Mists]}
  - {name: Bob, battlefield: [Orcish Bowmasters]}
script:
  - go_to: draw
  - expect: [{triggered: Orcish Bowmasters, count: 0}]
  - cast: Reach Through Mists
  - {resolve: all, choices: [Alice]}
  - expect: [{triggered: Orcish Bowmasters, count: 1}]
---
format: 1
title: A state trigger triggers again if it is countered
rules: ["603.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sea Serpent, Island], hand: [Stifle]}
  - {name: Bob}
script:
  - {move: Island, to: hand}
  - {cast: Stifle, targets: [Sea Serpent ability]}
  - resolve: all
  - expect: [{triggered: Sea Serpent, count: 2}, {card: Sea Serpent, zone: graveyard}]
---
format: 1
title: Copying a spell triggers magecraft
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Archmage Emeritus], hand: [Shock, Twincast]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Twincast, targets: [Shock]}
  - resolve: all
  - expect: [{player: Alice, hand: 3}]
---
format: 1
title: An ability that asks whether its card is suspended works in exile
rules: ["113.6b"]
free_mana: true
players:
  - {name: Alice, exile: [{card: Deep-Sea Kraken, counters: {time: 3}}]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: [{card: Deep-Sea Kraken, zone: exile, counters: {time: 2}}]
---
format: 1
title: Each trigger condition works in its own zone
rules: ["113.6k"]
free_mana: true
players:
  - {name: Alice, hand: [Astral Drift, Renewed Faith], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - activate: Renewed Faith
  - resolve: all
  - expect: [{triggered: Astral Drift, count: 0}]
  - activate: Astral Drift
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
---
format: 1
title: X in a cast trigger is the X of that spell
rules: ["107.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Zaxara, the Exemplary"], hand: [Blaze]}
  - {name: Bob}
script:
  - {cast: Blaze, x: 3, targets: [Bob]}
  - resolve: all
  - expect: [{name: Hydra, pt: 3/3}]
---
format: 1
title: Whoever loses control controls the trigger
rules: ["603.10d"]
free_mana: true
cards: [{name: Fickle Imp, cost: "{1}", type: Creature — Imp, pt: 1/1, text: "When you lose control of this creature, draw two cards."}]
players:
  - {name: Alice, hand: [Act of Treason]}
  - {name: Bob, battlefield: [Fickle Imp]}
script:
  - {cast: Act of Treason, targets: [Fickle Imp]}
  - resolve: all
  - expect: [{player: Bob, hand: 2}, {player: Alice, hand: 0}]
---
format: 1
title: A trigger is linked to the static ability in its paragraph
rules: ["603.11", "607.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Rowen], library: [3 Forest], hand: [Reach Through Mists]}
  - {name: Bob}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{player: Alice, hand: 2}]
---
format: 1
title: A card in the graveyard sees another creature come from there
rules: ["113.6m", "603.4"]
free_mana: true
players:
  - {name: Alice, graveyard: [Prized Amalgam, Grizzly Bears], hand: [Zombify, Hill Giant]}
  - {name: Bob}
script:
  - cast: Hill Giant
  - resolve: all
  - expect: [{triggered: Prized Amalgam, count: 0}]
  - {cast: Zombify, targets: [Grizzly Bears]}
  - resolve: all
  - go_to: end
  - resolve: all
  - expect: [{card: Prized Amalgam, zone: battlefield, tapped: true}]
---
format: 1
title: One source's trigger is caused by the damage, another's is not
rules: ["603.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Felix Five-Boots, Scroll Thief, Soul Warden], hand: [Ornithopter]}
  - {name: Bob}
script:
  - cast: Ornithopter
  - resolve: all
  - attack: [Scroll Thief]
  - go_to: main2
  - expect: [{player: Alice, hand: 2, life: 21}]
---
format: 1
title: Each kicker is linked to its own trigger
rules: ["607.2i"]
free_mana: true
players:
  - {name: Alice, hand: [Stormscape Battlemage]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Stormscape Battlemage, choices: [yes, no]}
  - resolve: all
  - expect: [{player: Alice, life: 23}, {card: Grizzly Bears, zone: battlefield}]
---
format: 1
title: One choice is linked to two abilities
rules: ["607.4"]
free_mana: true
players:
  - {name: Alice, hand: [Paradise Plume, Shock]}
  - {name: Bob}
script:
  - cast: Paradise Plume
  - {resolve: all, choices: [red]}
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Alice, life: 21}, {card: Paradise Plume, could_produce: [R]}]
---
format: 1
title: A copy that made no choice has no protection
rules: ["607.5a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Unstable Shapeshifter], hand: [Voice of All, Shock]}
  - {name: Bob}
script:
  - cast: Voice of All
  - {resolve: all, choices: [red]}
  - expect: [{can: {cast: Shock, targets: [Unstable Shapeshifter]}}]
---
format: 1
title: Damage that is all prevented triggers nothing
rules: ["603.2g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Scroll Thief]}
  - {name: Bob, hand: [Fog]}
script:
  - attack: [Scroll Thief]
  - cast: Fog
  - go_to: main2
  - expect: [{triggered: Scroll Thief, count: 0}]
---
format: 1
title: Mana that counts as paid is expended too
rules: ["700.14"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bark-Knuckle Boxer], hand: [Hill Giant]}
  - {name: Bob}
script:
  - cast: Hill Giant
  - resolve: all
  - expect: [{triggered: Bark-Knuckle Boxer, count: 1}]
---
format: 1
title: One party of an event can be described by another
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Dragonlord Kolaghan]}
  - {name: Bob, hand: [Ambush Viper], graveyard: [Ambush Viper]}
script:
  - cast: Ambush Viper
  - resolve: all
  - expect: [{player: Bob, life: 10}]
---
format: 1
title: A silencer and a doubler each keep to their side
rules: ["603.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Elesh Norn, Mother of Machines", Soul Warden], hand: [Ornithopter]}
  - {name: Bob, battlefield: [Essence Warden]}
script:
  - cast: Ornithopter
  - resolve: all
  - expect: [{player: Alice, life: 22}, {player: Bob, life: 20}]
---
format: 1
title: A card that arrives in the graveyard with the creature does not see it die
rules: ["603.10a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Nether Traitor, Grizzly Bears], hand: [Pyroclasm]}
  - {name: Bob}
script:
  - cast: Pyroclasm
  - resolve: all
  - expect: [{triggered: Nether Traitor, count: 0}]
---
format: 1
title: Counters that a permanent enters with trigger
rules: ["122.6"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Renata, Called to the Hunt"], hand: [Fathom Mage]}
  - {name: Bob}
script:
  - cast: Fathom Mage
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
---
format: 1
title: The controller picks which of two events sets off a delayed ability
rules: ["603.7b"]
free_mana: true
cards: [{name: Twin Omen, cost: "{1}", type: Instant, text: "The next time you sacrifice a creature this turn, you gain life equal to its power."}]
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant], hand: [Twin Omen]}
  - {name: Bob}
script:
  - cast: Twin Omen
  - resolve: all
  - {effect: Sacrifice all creatures., choices: [{apply: Hill Giant}]}
  - resolve: all
  - expect: [{player: Alice, life: 23}]
---
format: 1
title: A state trigger that is true on the starting board triggers at once
rules: ["603.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sea Serpent]}
  - {name: Bob}
script:
  - expect: [{stack: [Sea Serpent ability]}]
---
format: 1
title: An ability that triggers on a triggering goes on the stack after it, whoever's turn it is
rules: ["603.3b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Strict Proctor]}
  - {name: Bob, hand: [Elvish Visionary]}
script:
  - {move: Elvish Visionary, to: battlefield}
  - expect: [{stack: [Strict Proctor ability, Elvish Visionary ability]}]
  - resolve: all
  - expect: [{player: Bob, hand: 0}]
---
format: 1
title: Declining does not use up an action that is taken once each turn
rules: ["603.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ondu Spiritdancer], hand: [3 Ajani's Welcome]}
  - {name: Bob}
script:
  - cast: Ajani's Welcome
  - {resolve: all, choices: [no]}
  - cast: Ajani's Welcome
  - {resolve: all, choices: [yes]}
  - cast: Ajani's Welcome
  - resolve: all
  - expect: [{token: true, count: 1}, {triggered: Ondu Spiritdancer, count: 2}]
---
format: 1
title: Becoming unattached looks back in time
rules: ["603.10c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}], hand: [Shatter]}
  - {name: Bob}
script:
  - {cast: Shatter, targets: [Grafted Wargear]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
---
format: 1
title: Countering a spell is an event of its own
rules: ["603.10e"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Baral, Chief of Compliance"], hand: [Counterspell]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [Alice]}
  - {cast: Counterspell, targets: [Shock]}
  - resolve: all
  - expect: [{triggered: "Baral, Chief of Compliance", count: 1}]
---
format: 1
title: An activated ability that moves its card out of the graveyard works only there
rules: ["113.6m"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Reassembling Skeleton, id: alive}], graveyard: [{card: Reassembling Skeleton, id: dead}]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: alive}}, {can: {activate: dead}}]
---
format: 1
title: An Equipment whose creature leaves becomes unattached once
rules: ["603.10c", "701.3d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}, Hill Giant], hand: [Unsummon]}
  - {name: Bob}
script:
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{triggered: Grafted Wargear, count: 1}, {card: Grizzly Bears, zone: hand}]
---
format: 1
title: A card that went to a hidden zone is not found
rules: ["400.7e"]
free_mana: true
cards: [{name: Homing Wisp, cost: "{1}", type: Creature — Spirit, pt: 1/1, text: "When this creature leaves the battlefield, return it to the battlefield."}]
players:
  - {name: Alice, battlefield: [Homing Wisp]}
  - {name: Bob}
script:
  - {move: Homing Wisp, to: exile}
  - resolve: all
  - expect: [{card: Homing Wisp, zone: battlefield}]
  - {move: Homing Wisp, to: library}
  - resolve: all
  - expect: [{card: Homing Wisp, zone: library}]
---
format: 1
title: A permanent remembers its spell, but not after it is blinked
rules: ["400.7", "400.7d"]
free_mana: true
players:
  - {name: Alice, hand: [Goblin Bushwhacker, Cloudshift]}
  - {name: Bob}
script:
  - {cast: Goblin Bushwhacker, using: [kicker]}
  - resolve: all
  - {cast: Cloudshift, targets: [Goblin Bushwhacker]}
  - resolve: all
  - expect: [{triggered: Goblin Bushwhacker, count: 1}, {card: Goblin Bushwhacker, pt: 1/1}]
---
format: 1
title: An Aura that dies with its creature finds itself
rules: ["400.7f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Planar Cleansing]}
  - {name: Bob}
script:
  - cast: Planar Cleansing
  - resolve: all
  - expect: [{card: Angelic Destiny, zone: hand}]
---
format: 1
title: An ability sees a player lose the game
rules: ["603.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Withengar Unbound], hand: [Shock]}
  - {name: Bob, life: 2}
  - {name: Carol}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{card: Withengar Unbound, counters: {+1/+1: 13}}]
---
format: 1
title: Each opponent's cards are counted apart
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Faerie Mastermind]}
  - {name: Bob}
  - {name: Carol}
script:
  - effect: Each opponent draws a card.
  - resolve: all
  - expect: [{triggered: Faerie Mastermind, count: 0}]
  - effect: Each opponent draws a card.
  - resolve: all
  - expect: [{triggered: Faerie Mastermind, count: 2}]
---
format: 1
title: In a dies trigger, another card is not the one that died
rules: ["400.7e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Myr Retriever], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Myr Retriever]}
  - resolve: all
  - expect: [{card: Myr Retriever, zone: graveyard}]
---
format: 1
title: A returned creature is found by the rest of the ability
rules: ["400.7e", "400.7j"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bogardan Phoenix], hand: [2 Murder]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Bogardan Phoenix]}
  - resolve: all
  - expect: [{card: Bogardan Phoenix, counters: {death: 1}}]
  - {cast: Murder, targets: [Bogardan Phoenix]}
  - resolve: all
  - expect: [{card: Bogardan Phoenix, zone: exile}]
---
format: 1
title: A batch that is spoken of is all of its objects
rules: ["603.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Kambal, Profiteering Mayor"]}
  - {name: Bob}
script:
  - {effect: Create two 1/1 white Soldier creature tokens., by: Bob}
  - resolve: all
  - expect: [{name: Soldier, controller: Alice, count: 2}, {player: Bob, life: 19}]
