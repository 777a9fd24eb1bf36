title: The sacrificed creature is as it last was on the battlefield
rules: ["608.2h"]
free_mana: true
players:
  - {name: Alice, hand: [Fling], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3}}]}
  - {name: Bob}
script:
  - {cast: Fling, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 15}
---
title: What survives was not destroyed this way
rules: ["701.8"]
free_mana: true
players:
  - {name: Alice, hand: [Fumigate], battlefield: [Darksteel Myr]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
script:
  - {cast: Fumigate}
  - resolve: all
  - expect:
      - {player: Alice, life: 22}
---
title: Other creatures are those that were not just created
free_mana: true
players:
  - {name: Alice, hand: [Martial Coup], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Martial Coup, x: 5}
  - resolve: all
  - expect:
      - {player: Alice, battlefield: 5}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Other Mountains are those besides the one that entered
rules: ["603.4"]
free_mana: true
players:
  - {name: Alice, hand: [2 Mountain], battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain]}
  - {name: Bob}
script:
  - {play: Mountain}
  - expect:
      - {stack: 0}
  - {effect: Put a land card from your hand onto the battlefield., choices: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
---
title: Otherwise takes the other branch
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [2 Coiling Oracle], library: [Forest, Shock]}
  - {name: Bob}
script:
  - {cast: Coiling Oracle}
  - resolve: all
  - {cast: Coiling Oracle}
  - resolve: all
  - expect:
      - {card: Forest}
      - {card: Shock, zone: hand}
---
title: A sentence about what the branch did belongs to the branch
rules: ["608.2c"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Killer Instinct], library: [Forest, Island, Grizzly Bears, 5 Island]}
  - {name: Bob}
script:
  - {go_to: end}
  - expect:
      - {stack: 0}
---
title: What follows a declined option is not done either
rules: ["608.2d"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Dawn of the Dead], graveyard: [Grizzly Bears], choices: [no]}
  - {name: Bob}
script:
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
---
title: An option of two parts needs both
rules: ["118.3"]
free_mana: true
players:
  - {name: Alice, choices: [yes]}
  - {name: Bob}
script:
  - {effect: "You may pay 1 life and sacrifice a creature. If you do, draw a card."}
  - expect:
      - {player: Alice, life: 20, hand: 0}
  - {effect: "You may draw a card, then discard a card."}
  - expect:
      - {player: Alice, graveyard: 1}
---
title: Nobody is asked who did, if the offer was never made
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Braids, Arisen Nightmare", Sol Ring]}
  - {name: Bob}
script:
  - {go_to: end}
  - {resolve: all, choices: [no]}
  - expect:
      - {player: Bob, life: 20}
  - {go_to: {turn: 3, step: end}}
  - {resolve: all, choices: [yes, Sol Ring]}
  - expect:
      - {player: Bob, life: 18}
---
title: Each token gets only its own counters
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sol Ring, Mind Stone]}
  - {name: Bob}
script:
  - {effect: "For each artifact you control, create a 1/1 red Goblin creature token. Put a +1/+1 counter on it."}
  - expect:
      - {name: Goblin Token, pt: 2/2, count: 2}
---
title: The rest are those of whichever instruction was carried out
rules: ["614.15"]
free_mana: true
players:
  - {name: Alice, hand: [Farsight Ritual], battlefield: [Sol Ring], library: [7 Island, Shock, Forest]}
  - {name: Bob}
script:
  - {cast: Farsight Ritual, using: [bargain]}
  - {resolve: all, choices: [[Shock, Island]]}
  - {effect: Draw a card.}
  - expect:
      - {player: Alice, hand: 3, library: 6}
      - {card: Forest, zone: hand}
---
title: It was what it was before it came back
rules: ["400.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}
  - {name: Bob}
script:
  - {effect: "Exile target creature, then return it to the battlefield. If it had a counter on it, you gain 1 life.", targets: [Grizzly Bears]}
  - expect:
      - {player: Alice, life: 21}
---
title: Otherwise is for when none of the cases holds
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [2 Misfortune Teller]}
  - {name: Bob, graveyard: [Grizzly Bears, Shock]}
script:
  - {cast: Misfortune Teller}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect:
      - {player: Alice, life: 20, battlefield: 2}
  - {cast: Misfortune Teller}
  - resolve: all
  - expect:
      - {player: Alice, life: 23, battlefield: 3}
---
title: What another player sacrificed is not what you did
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, hand: [Deadly Brew], graveyard: [Sol Ring]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Deadly Brew}
  - resolve: all
  - expect:
      - {card: Sol Ring, zone: graveyard}
---
title: Any player may take the damage
rules: ["101.4"]
free_mana: true
players:
  - {name: Alice, hand: [2 Browbeat]}
  - {name: Bob}
script:
  - {cast: Browbeat, targets: [Alice]}
  - {resolve: all, choices: [{by: Alice, answer: no}, {by: Bob, answer: yes}]}
  - expect:
      - {player: Bob, life: 15}
      - {player: Alice, hand: 1}
  - {cast: Browbeat, targets: [Alice]}
  - {resolve: all, choices: [no, no]}
  - expect:
      - {player: Alice, hand: 3}
---
title: Cards with the same name go together
free_mana: true
players:
  - {name: Alice, hand: [Maelstrom Pulse], battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [2 Grizzly Bears, Hill Giant]}
script:
  - {cast: Maelstrom Pulse, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, count: 0}
      - {card: Hill Giant}
---
title: A player with no cards discards none this way
rules: ["608.2e"]
free_mana: true
players:
  - {name: Alice, hand: [Syphon Mind]}
  - {name: Bob, hand: [2 Island]}
  - {name: Carol}
script:
  - {cast: Syphon Mind}
  - resolve: all
  - expect:
      - {player: Alice, hand: 1}
---
title: Each destroyed permanent pays its own controller
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, hand: [Rampage of the Clans], battlefield: [Sol Ring]}
  - {name: Bob, battlefield: [2 Mind Stone, Darksteel Myr]}
script:
  - {cast: Rampage of the Clans}
  - resolve: all
  - expect:
      - {name: Centaur Token, controller: Alice, count: 1}
      - {name: Centaur Token, controller: Bob, count: 2}
---
title: Each token is copied once
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, hand: [Second Harvest], battlefield: [{card: Grizzly Bears, token: true}, {card: Sol Ring, token: true}, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Second Harvest}
  - resolve: all
  - expect:
      - {name: Grizzly Bears, count: 2}
      - {name: Sol Ring, count: 2}
      - {name: Hill Giant, count: 1}
---
title: One target for each opponent
rules: ["115.1"]
free_mana: true
players:
  - {name: Alice, hand: [Grasp of Fate]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Carol, battlefield: [Sol Ring]}
script:
  - {cast: Grasp of Fate}
  - {resolve: all, choices: [[Hill Giant, Sol Ring]]}
  - expect:
      - {zone: exile, count: 2}
      - {card: Grizzly Bears}
---
title: If you can't
rules: ["608.2c"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: [Lord of the Pit, Grizzly Bears]}
  - {name: Bob}
script:
  - {go_to: main1}
  - expect:
      - {player: Alice, life: 20, graveyard: 1}
  - {go_to: {turn: 5, step: main1}}
  - expect:
      - {player: Alice, life: 13}
---
title: Each player who can't is found after all have tried
rules: ["608.2e"]
free_mana: true
players:
  - {name: Alice, hand: [Plaguecrafter, Island]}
  - {name: Bob, hand: [Island]}
script:
  - {cast: Plaguecrafter}
  - resolve: all
  - expect:
      - {player: Alice, hand: 1, graveyard: 1}
      - {player: Bob, hand: 0}
---
title: Each opponent decides anew each time
rules: ["118.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Torment of Hailfire]}
  - {name: Bob, hand: [Island]}
  - {name: Carol}
script:
  - {cast: Torment of Hailfire, x: 2}
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - expect:
      - {player: Bob, life: 17, hand: 0}
      - {player: Carol, life: 14}
---
title: All draw as many as the one who discarded most
rules: ["608.2e"]
free_mana: true
players:
  - {name: Alice, hand: [Windfall, Island]}
  - {name: Bob, hand: [4 Island]}
script:
  - {cast: Windfall}
  - resolve: all
  - expect:
      - {player: Alice, hand: 4}
      - {player: Bob, hand: 4}
---
title: Flying is asked only of the creature
free_mana: true
players:
  - {name: Alice, hand: [Broken Wings]}
  - {name: Bob, battlefield: [Sol Ring, Grizzly Bears, Wall of Air]}
script:
  - expect:
      - {can: {cast: Broken Wings, targets: [Sol Ring]}}
      - {can: {cast: Broken Wings, targets: [Wall of Air]}}
      - {cannot: {cast: Broken Wings, targets: [Grizzly Bears]}}
---
title: Each opponent who does not discard loses the life
rules: ["608.2e"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, hand: [Island]}
  - {name: Carol}
script:
  - {effect: "Each opponent may discard a card. If they don't, they lose 3 life and you gain 1 life."}
  - expect:
      - {player: Alice, life: 21}
      - {player: Bob, life: 20, hand: 0}
      - {player: Carol, life: 17}
---
title: What can't be done in full is not done at all
rules: ["118.12"]
free_mana: true
turn: {step: untap, number: 3}
players:
  - {name: Alice, battlefield: ["Egon, God of Death"], graveyard: [Island]}
  - {name: Bob}
script:
  - {go_to: draw}
  - expect:
      - {player: Alice, exile: 0, graveyard: 2}
---
title: The creatures of each opponent are theirs, not those of the caster
free_mana: true
players:
  - {name: Alice, battlefield: [Llanowar Elves]}
  - {name: Bob, battlefield: [Llanowar Elves]}
script:
  - {effect: "Create a 1/1 red Goblin creature token. It deals 1 damage to each opponent and each creature they control."}
  - expect:
      - {card: Llanowar Elves, controller: Alice}
      - {player: Bob, life: 19, graveyard: 1}
---
title: Its controller is that of the creature being tested
free_mana: true
players:
  - {name: Alice, hand: [Drown in the Loch], graveyard: [5 Island]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant], graveyard: [2 Island]}
script:
  - expect:
      - {can: {cast: Drown in the Loch, modes: [2], targets: [Grizzly Bears]}}
      - {cannot: {cast: Drown in the Loch, modes: [2], targets: [Hill Giant]}}
---
title: That many is what the instruction did
free_mana: true
players:
  - {name: Alice, hand: [Tolarian Winds, 3 Island]}
  - {name: Bob}
script:
  - {cast: Tolarian Winds}
  - resolve: all
  - expect:
      - {player: Alice, hand: 3, graveyard: 4}
---
title: That card is the chosen one, and that player the target
free_mana: true
players:
  - {name: Alice, hand: [Duress]}
  - {name: Bob, hand: [Grizzly Bears, Shock]}
script:
  - {cast: Duress, targets: [Bob]}
  - resolve: all
  - expect:
      - {card: Shock, zone: graveyard}
      - {player: Bob, hand: 1}
---
title: It is the token and not the original
free_mana: true
players:
  - {name: Alice, battlefield: ["Kiki-Jiki, Mirror Breaker", Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
  - {go_to: end}
  - resolve: all
  - expect:
      - {name: Grizzly Bears, count: 1}
      - {name: Grizzly Bears, token: false}
---
title: Instead replaces the whole instruction
rules: ["614.15"]
free_mana: true
players:
  - {name: Alice, battlefield: [Scute Swarm, 4 Forest], hand: [2 Forest]}
  - {name: Bob}
script:
  - {play: Forest}
  - resolve: all
  - {effect: Put a land card from your hand onto the battlefield.}
  - resolve: all
  - expect:
      - {name: Insect Token, count: 1}
      - {name: Scute Swarm, count: 2}
---
title: Kicked, it makes more of the same tokens
rules: ["614.15"]
free_mana: true
players:
  - {name: Alice, hand: [Rite of Replication], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Rite of Replication, targets: [Grizzly Bears], using: [kicker]}
  - resolve: all
  - expect:
      - {name: Grizzly Bears, count: 6}
---
title: That creature is the chosen one, not the target
free_mana: true
players:
  - {name: Alice, hand: [Cytoshape], battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Cytoshape, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Hill Giant]}
  - expect:
      - {card: Grizzly Bears, name: Hill Giant}
---
title: A choice for each thing is made one after another
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Sol Ring, 3 Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: "For each artifact you control, return a creature you control to its owner's hand."}
  - expect:
      - {player: Alice, hand: 2}
---
title: The cards shuffled in come from the target player's graveyard
rules: ["701.24a"]
free_mana: true
players:
  - {name: Alice, hand: [Memory's Journey], graveyard: [Opt]}
  - {name: Bob, graveyard: [Shock]}
script:
  - expect: [{cannot: {cast: Memory's Journey, targets: [Bob, Opt]}}]
  - {cast: Memory's Journey, targets: [Bob, Shock]}
  - {resolve: all}
  - expect: [{card: Shock, zone: library}]
