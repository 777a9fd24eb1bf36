format: 1
title: Two draw doublers give four cards
rules: ["614.5", "616.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Thought Reflection], hand: [Reach Through Mists]}
  - {name: Bob}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{player: Alice, hand: 4}]
---
format: 1
title: A draw from an empty library is still replaced
rules: ["614.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [Laboratory Maniac], library: [], hand: [Reach Through Mists]}
  - {name: Bob}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{player: Alice, won: true}]
---
format: 1
title: Two Notion Thieves hand the draw back
rules: ["614.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Notion Thief], hand: [Reach Through Mists]}
  - {name: Bob, battlefield: [Notion Thief]}
script:
  - cast: Reach Through Mists
  - resolve: all
  - expect: [{player: Alice, hand: 1}, {player: Bob, hand: 0}]
---
format: 1
title: The player who gains the life orders the effects
rules: ["616.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Boon Reflection, Angel of Vitality], hand: [Sacred Nectar]}
  - {name: Bob}
script:
  - cast: Sacred Nectar
  - {resolve: all, choices: [{apply: Angel of Vitality}]}
  - expect: [{player: Alice, life: 30}]
---
format: 1
title: Life gain becomes life loss
rules: ["614.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Tainted Remedy]}
  - {name: Bob, battlefield: [Ajani's Pridemate, Fountain of Youth]}
script:
  - activate: Fountain of Youth
  - resolve: all
  - expect: [{player: Bob, life: 19}, {triggered: Ajani's Pridemate, count: 0}]
---
format: 1
title: Two token doublers give four tokens
rules: ["614.5", "614.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Parallel Lives, "Mondrak, Glory Dominus"], hand: [Sprout]}
  - {name: Bob}
script:
  - cast: Sprout
  - resolve: all
  - expect: [{token: true, count: 4}]
---
format: 1
title: Counters that a creature enters with are put on it
rules: ["122.6", "614.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hardened Scales], hand: [Spike Feeder]}
  - {name: Bob}
script:
  - cast: Spike Feeder
  - resolve: all
  - expect: [{card: Spike Feeder, counters: {+1/+1: 3}}]
---
format: 1
title: A creature that is exiled instead does not die, and the rest still happens
rules: ["614.6"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Kalitas, Traitor of Ghet"], hand: [Shock]}
  - {name: Bob, battlefield: [Doomed Traveler]}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - expect: [{card: Doomed Traveler, zone: exile}, {name: Zombie, count: 1}, {name: Spirit, count: 0}]
---
format: 1
title: A replacement from a spell lasts for the turn
rules: ["614.3"]
free_mana: true
players:
  - {name: Alice, hand: [Magma Spray, Shock]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Magma Spray, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
format: 1
title: A card's own replacement works from the hand
rules: ["113.6b"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Rot]}
  - {name: Bob, hand: [Darksteel Colossus]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: [{card: Darksteel Colossus, zone: library}, {player: Bob, graveyard: 0}]
---
format: 1
title: The next draw only is replaced
rules: ["614.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Words of Worship], hand: [Divination]}
  - {name: Bob}
script:
  - activate: Words of Worship
  - resolve: all
  - cast: Divination
  - resolve: all
  - expect: [{player: Alice, life: 25, hand: 1}]
---
format: 1
title: A creature that was not cast is exiled, and never enters
rules: ["614.12"]
free_mana: true
players:
  - {name: Alice, hand: [Zombify, Grizzly Bears], graveyard: [Elvish Visionary]}
  - {name: Bob, battlefield: [Containment Priest]}
script:
  - {cast: Zombify, targets: [Elvish Visionary]}
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Elvish Visionary, zone: exile}, {card: Grizzly Bears, zone: battlefield}, {triggered: Elvish Visionary, count: 0}]
---
format: 1
title: Without a land to discard, Mox Diamond never enters
rules: ["614.6"]
free_mana: true
players:
  - {name: Alice, hand: [{card: Mox Diamond, id: one}, {card: Mox Diamond, id: two}, Forest]}
  - {name: Bob}
script:
  - cast: one
  - {resolve: all, choices: [yes]}
  - cast: two
  - resolve: all
  - expect: [{card: one, zone: battlefield}, {card: two, zone: graveyard}]
---
format: 1
title: Lands that enter together do not see each other
rules: ["614.12"]
free_mana: true
players:
  - {name: Alice, graveyard: [Glacial Fortress, Island], hand: [Splendid Reclamation, Drowned Catacomb]}
  - {name: Bob}
script:
  - effect: Return all land cards from your graveyard to the battlefield.
  - expect: [{card: Glacial Fortress, tapped: true}]
  - play: Drowned Catacomb
  - expect: [{card: Drowned Catacomb, tapped: false}]
---
format: 1
title: The controller orders entering tapped and entering untapped
rules: ["616.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Horizon Explorer], hand: [Azorius Guildgate]}
  - {name: Bob}
script:
  - {play: Azorius Guildgate, choices: [{apply: Azorius Guildgate}]}
  - expect: [{card: Azorius Guildgate, tapped: false}]
---
format: 1
title: A creature that enters with the one that gives counters gets none
rules: ["614.12"]
free_mana: true
players:
  - {name: Alice, graveyard: ["Grumgully, the Generous", Grizzly Bears], hand: [Hill Giant]}
  - {name: Bob}
script:
  - effect: Return all creature cards from your graveyard to the battlefield.
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 4/4}]
---
format: 1
title: What enters at the same time can't be exiled for it
rules: ["614.13a"]
free_mana: true
cards: [{name: Stitched Hulk, cost: "{4}", type: Creature — Zombie, pt: 1/1, text: "As this creature enters, exile any number of creature cards from your graveyard. It enters with a +1/+1 counter on it for each card exiled this way."}]
players:
  - {name: Alice, graveyard: [Stitched Hulk, Runeclaw Bear, Hill Giant]}
  - {name: Bob}
script:
  - {effect: Return two target creature cards from your graveyard to the battlefield., targets: [Stitched Hulk, Runeclaw Bear]}
  - expect: [{card: Runeclaw Bear, zone: battlefield}, {card: Stitched Hulk, pt: 2/2}, {card: Hill Giant, zone: exile}]
---
format: 1
title: A kicked creature enters with its counters and its ability
rules: ["614.1c"]
free_mana: true
players:
  - {name: Alice, hand: [Kavu Titan]}
  - {name: Bob}
script:
  - {cast: Kavu Titan, using: [kicker]}
  - resolve: all
  - expect: [{card: Kavu Titan, pt: 5/5, abilities: [trample]}]
---
format: 1
title: A change of controller is applied before other effects
rules: ["616.1b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Kismet], hand: ["Xantcha, Sleeper Agent"]}
  - {name: Bob}
script:
  - {cast: "Xantcha, Sleeper Agent"}
  - resolve: all
  - expect: [{card: "Xantcha, Sleeper Agent", controller: Bob, tapped: true}]
---
format: 1
title: Added tokens are a part of the event, so a doubler applied next doubles them too
rules: ["616.1", "614.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Parallel Lives, Peregrin Took], hand: [Sprout]}
  - {name: Bob}
script:
  - cast: Sprout
  - {resolve: all, choices: [{apply: Peregrin Took}]}
  - expect: [{name: Saproling, count: 2}, {name: Food, count: 2}]
---
format: 1
title: Creature tokens become Angels, and other tokens stay
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Divine Visitation], hand: [Raise the Alarm, Strike It Rich]}
  - {name: Bob}
script:
  - cast: Raise the Alarm
  - resolve: all
  - cast: Strike It Rich
  - resolve: all
  - expect: [{name: Angel, count: 2}, {name: Treasure, count: 1}, {name: Soldier, count: 0}]
---
format: 1
title: A draw that can't happen can't be replaced
rules: ["614.17c", "121.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Spirit of the Labyrinth], hand: [Divination], graveyard: [Stinkweed Imp]}
  - {name: Bob}
script:
  - cast: Divination
  - {resolve: all, choices: [no]}
  - expect: [{player: Alice, hand: 1, library: 19}, {card: Stinkweed Imp, zone: graveyard}]
---
format: 1
title: A card that can't enter stays where it is
rules: ["614.17d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Soulless Jailer, Young Wolf], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - expect: [{card: Young Wolf, zone: graveyard}]
---
format: 1
title: A creature gets its counters as it is turned face up
rules: ["614.1e", "708.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Hooded Hydra, face_down: true}]}
  - {name: Bob}
script:
  - turn_face_up: Hooded Hydra
  - expect: [{card: Hooded Hydra, pt: 5/5}]
---
format: 1
title: A later sentence says how the creature enters
rules: ["614.1c"]
free_mana: true
players:
  - {name: Alice, graveyard: [Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: Return target creature card from your graveyard to the battlefield. It enters with two additional +1/+1 counters on it if it's a creature., targets: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, pt: 4/4}]
---
format: 1
title: A static regeneration works every time, unless it is denied
rules: ["701.19b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Knight of the Holy Nimbus], hand: [2 Murder, Terminate]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - {cast: Murder, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - expect: [{card: Knight of the Holy Nimbus, tapped: true}]
  - {cast: Terminate, targets: [Knight of the Holy Nimbus]}
  - resolve: all
  - expect: [{card: Knight of the Holy Nimbus, zone: graveyard}]
---
format: 1
title: A spell is exiled as it resolves, and comes back
rules: ["614.1a", "603.7f"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Feather, the Redeemed"], hand: [Giant Growth]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: ["Feather, the Redeemed"]}
  - resolve: all
  - expect: [{card: Giant Growth, zone: exile}]
  - go_to: end
  - resolve: all
  - expect: [{card: Giant Growth, zone: hand}]
---
format: 1
title: Cards that a replacement effect exiled are linked to it
rules: ["607.2b", "614.14"]
free_mana: true
players:
  - {name: Alice, battlefield: [Rod of Absorption], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - {activate: Rod of Absorption, x: 1}
  - {resolve: all, choices: [Shock, Bob]}
  - expect: [{player: Bob, life: 16}]
---
format: 1
title: A replacement effect applies to what dies with its source
rules: ["614.4", "614.6"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Kalitas, Traitor of Ghet"], hand: [Day of Judgment]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
script:
  - cast: Day of Judgment
  - resolve: all
  - expect: [{name: Zombie, count: 2}, {player: Bob, exile: 2}]
---
format: 1
title: A land that never enters was still played
rules: ["305.2", "614.6"]
free_mana: true
players:
  - {name: Alice, hand: [Lotus Vale, Forest], battlefield: [Island]}
  - {name: Bob}
script:
  - play: Lotus Vale
  - expect: [{card: Lotus Vale, zone: graveyard}, {card: Island, zone: battlefield}, {cannot: {play: Forest}}]
---
format: 1
title: With no counters to add to, nothing is added
rules: ["614.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hardened Scales], hand: [Walking Ballista]}
  - {name: Bob}
script:
  - {cast: Walking Ballista, x: 0}
  - resolve: all
  - expect: [{card: Walking Ballista, zone: graveyard}]
---
format: 1
title: A delayed ability gets every token that was made instead
rules: ["614.6", "603.7c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Parallel Lives, Peregrin Took]}
  - {name: Bob}
script:
  - effect: Create a 1/1 red Goblin creature token. Exile it at the beginning of the next end step.
  - go_to: end
  - resolve: all
  - expect: [{token: true, count: 0}]
---
format: 1
title: Two shock lands can't be paid for with the same life
rules: ["614.12b"]
free_mana: true
players:
  - {name: Alice, life: 3, graveyard: [Steam Vents, Blood Crypt]}
  - {name: Bob}
script:
  - {effect: Return all land cards from your graveyard to the battlefield., choices: [yes]}
  - expect: [{player: Alice, life: 1}, {tapped: true, count: 1}]
---
format: 1
title: One creature can't be devoured twice
rules: ["614.13b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear], graveyard: [2 Thunder-Thrash Elder]}
  - {name: Bob}
script:
  - effect: Return all creature cards from your graveyard to the battlefield.
  - expect: [{counters: {+1/+1: 3}, count: 1}, {counters: {+1/+1: 0}, count: 1}]
---
format: 1
title: Lifelink's life gain is replaced before state-based actions
rules: ["614.6", "120.4c"]
free_mana: true
players:
  - {name: Alice, life: 2, battlefield: [Child of Night]}
  - {name: Bob, battlefield: [Tainted Remedy]}
script:
  - attack: [Child of Night]
  - go_to: main2
  - expect: [{player: Alice, lost: true}]
---
format: 1
title: Counters from a cost are not an effect's
rules: ["614.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season, Devoted Druid]}
  - {name: Bob}
script:
  - {activate: Devoted Druid, ability: 2}
  - resolve: all
  - expect: [{card: Devoted Druid, counters: {-1/-1: 1}}]
---
format: 1
title: A land that is played gets doubled counters
rules: ["614.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season], hand: [Vivid Creek]}
  - {name: Bob}
script:
  - play: Vivid Creek
  - expect: [{card: Vivid Creek, counters: {charge: 4}, tapped: true}]
---
format: 1
title: Tokens of several sorts that are created together are one event
rules: ["614.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Peregrin Took], hand: [Bestial Menace]}
  - {name: Bob}
script:
  - cast: Bestial Menace
  - resolve: all
  - expect: [{name: Food, count: 1}, {token: true, count: 4}]
---
format: 1
title: Only the chosen anchor word's ability exists
rules: ["614.12c", "607.2m"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Outpost Siege]}
  - {name: Bob}
script:
  - cast: Outpost Siege
  - {resolve: all, choices: [Dragons]}
  - {move: Grizzly Bears, to: hand, choices: [Bob]}
  - resolve: all
  - {go_to: {turn: 3, step: draw}}
  - expect: [{player: Bob, life: 19}, {triggered: Outpost Siege, count: 1}]
---
format: 1
title: Permanents on the starting board take nothing from it
rules: ["614.13"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Forest, Mox Diamond, {card: Thunder-Thrash Elder}], hand: [Island]}
  - {name: Bob}
script:
  - expect: [{player: Alice, battlefield: 4, hand: 1}]
---
format: 1
title: A number from the first sentence sets the counters
rules: ["614.13"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Forest], hand: [Shimatsu the Bloodcloaked]}
  - {name: Bob}
script:
  - cast: Shimatsu the Bloodcloaked
  - {resolve: all, choices: [[Forest, Forest]]}
  - expect: [{card: Shimatsu the Bloodcloaked, pt: 2/2}]
