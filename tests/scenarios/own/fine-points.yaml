title: Library of Leng does not apply to a discard that is the price of an "unless"
rules: ["118.12a"]
turn: {step: untap}
players:
  - {name: Alice, battlefield: [Library of Leng, Masticore], hand: [Island]}
  - {name: Bob}
script:
  - {go_to: draw, choices: [yes]}
  - expect: [{card: Island, zone: graveyard}, {card: Masticore}]
---
title: Library of Leng applies to a discard that is an effect, but not to one that "if you do" asks about
rules: ["118.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Library of Leng], hand: [Abandon Attachments, Island], library: [Swamp, Forest]}
  - {name: Bob, hand: [Funeral Charm]}
script:
  - cast: Abandon Attachments
  - {resolve: all, choices: [yes]}
  - expect: [{card: Island, zone: graveyard}, {player: Alice, hand: 2, library: 0}]
  - {cast: Funeral Charm, modes: [1], targets: [Alice]}
  - {resolve: all, choices: [Swamp, yes]}
  - expect: [{card: Swamp, zone: library}]
---
title: An opponent's ability still causes a discard that is its price
rules: ["118.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Shock, Loxodon Smiter]}
  - {name: Bob, battlefield: [Painful Quandary]}
script:
  - {cast: Shock, targets: [Bob]}
  - {resolve: 1, choices: [yes]}
  - expect: [{card: Loxodon Smiter}, {player: Alice, life: 20}]
---
title: Doubling Season doubles the age counter, but not the counters that pay the upkeep
rules: ["614.16", "702.24a"]
turn: {step: untap}
players:
  - {name: Alice, battlefield: [Doubling Season, Aboroth]}
  - {name: Bob}
script:
  - {go_to: draw, choices: [yes]}
  - expect: [{card: Aboroth, counters: {age: 2, -1/-1: 2}}]
---
title: A reflexive ability triggers for each card that fits, and speaks of that one
rules: ["603.12a"]
free_mana: true
cards:
  - name: Clear the Desk
    cost: "{R}"
    type: Sorcery
    text: Discard three cards. When you discard a nonland card this way, Clear the Desk deals damage equal to that card's mana value to any target.
players:
  - {name: Alice, hand: [Clear the Desk, Hill Giant, Island, Shock]}
  - {name: Bob}
script:
  - cast: Clear the Desk
  - {resolve: 1, choices: [Bob, Bob]}
  - expect: [{stack: 2}]
  - resolve: all
  - expect: [{player: Bob, life: 15}]
---
title: A reflexive ability about "one or more" triggers once
rules: ["603.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Ravenous Rotbelly], battlefield: [2 Walking Corpse]}
  - {name: Bob, battlefield: [3 Grizzly Bears]}
script:
  - cast: Ravenous Rotbelly
  - {resolve: 2, choices: [yes, [Walking Corpse, Walking Corpse]]}
  - expect: [{stack: 1}]
---
title: A permanent that has just become a world enchantment is the newest, whatever its timestamp
rules: ["704.5k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mirage Mirror]}
  - {name: Bob, battlefield: [Concordant Crossroads]}
script:
  - {activate: Mirage Mirror, targets: [Concordant Crossroads]}
  - resolve: all
  - expect: [{card: Mirage Mirror}, {card: Concordant Crossroads, zone: graveyard}]
---
title: A copy of an Adventure is exiled as it resolves, and a copy of an Omen is shuffled in
rules: ["715.3d", "720.3d"]
free_mana: true
cards:
  - {name: Reckoner, cost: "{1}", type: Enchantment, text: "Whenever a player shuffles their library, you gain 1 life."}
players:
  - {name: Alice, hand: [Stormshriek Feral, Bonecrusher Giant, 2 Twincast], battlefield: [Reckoner]}
  - {name: Bob}
script:
  - {cast: Stomp, targets: [Bob]}
  - {cast: Twincast, targets: [Stomp]}
  - {resolve: all, choices: [no]}
  - expect: [{player: Bob, life: 16}, {player: Alice, exile: 1}]
  - cast: Flush Out
  - {cast: Twincast, targets: [Flush Out]}
  - resolve: all
  - expect: [{triggered: Reckoner, count: 2}]
---
title: An effect on a mutating spell goes on applying to the permanent that it merges with
rules: ["702.140f"]
free_mana: true
players:
  - {name: Alice, hand: [Gemrazer, Purelace], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Gemrazer, using: [mutate], targets: [Grizzly Bears]}
  - {cast: Purelace, targets: [Gemrazer]}
  - {resolve: all, choices: [bottom]}
  - expect: [{name: Grizzly Bears, colors: W, abilities: [trample]}]
---
title: A creature that can't become untapped does not pay a cost that untaps
rules: ["614.17b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Halo Fountain, {card: Grizzly Bears, tapped: true}]}
  - {name: Bob, battlefield: [{card: Frozen in Ice, attached_to: Grizzly Bears}]}
script:
  - expect: [{cannot: {activate: Halo Fountain, ability: 1}}]
  - {move: Frozen in Ice, to: graveyard}
  - expect: [{can: {activate: Halo Fountain, ability: 1}}]
---
title: Automatic payment taps and untaps a source as often as it takes
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Pili-Pala, Grand Architect, Island], hand: [Woolly Thoctar]}
  - {name: Bob}
script:
  - {activate: Grand Architect, ability: "{U}", targets: [Pili-Pala]}
  - resolve: all
  - cast: Woolly Thoctar
  - resolve: all
  - expect: [{card: Woolly Thoctar}]
---
title: A player who has left the game does not pay, so what they could have averted happens
rules: ["800.4f"]
free_mana: true
players:
  - {name: Alice, hand: [Shock]}
  - {name: Bob, battlefield: [Rhystic Study]}
  - {name: Carol}
script:
  - {cast: Shock, targets: [Carol]}
  - concede: Alice
  - resolve: all
  - expect: [{player: Bob, hand: 1}]
---
title: A permanent that copies the same card a second time has lost its link to what it exiled the first time
rules: ["607.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Mirage Mirror, Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Cold Storage]}
script:
  - {activate: Mirage Mirror, targets: [Cold Storage]}
  - resolve: all
  - {activate: Mirage Mirror, ability: 1, targets: [Grizzly Bears]}
  - go_to: {turn: 2, step: main1}
  - {activate: Mirage Mirror, targets: [Cold Storage]}
  - resolve: all
  - {activate: Mirage Mirror, ability: 1, targets: [Hill Giant]}
  - resolve: all
  - {activate: Mirage Mirror, ability: 2}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant}]
---
title: Without an answer, creatures that die together lie in the order of their timestamps
rules: ["404.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant], hand: [Shallow Grave]}
  - {name: Bob, hand: [Fated Retribution]}
script:
  - cast: Fated Retribution
  - resolve: all
  - cast: Shallow Grave
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: The owner arranges creatures that die together, and the order of their triggers is another answer
rules: ["404.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doomed Traveler, Tukatongue Thallid], hand: [Shallow Grave]}
  - {name: Bob, hand: [Fated Retribution]}
script:
  - cast: Fated Retribution
  - {resolve: 1, choices: [{order: [Tukatongue Thallid]}, {arrange: [Doomed Traveler]}]}
  - expect: [{stack: [Doomed Traveler ability, Tukatongue Thallid ability]}]
  - cast: Shallow Grave
  - resolve: all
  - expect: [{card: Doomed Traveler}, {card: Tukatongue Thallid, zone: graveyard}]
---
title: The owner arranges the cards of a merged permanent that goes on top of the library
rules: ["730.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Gemrazer]}
  - {name: Bob, hand: [Griptide]}
script:
  - {cast: Gemrazer, using: [mutate], targets: [Grizzly Bears]}
  - {resolve: all, choices: [top]}
  - {cast: Griptide, targets: [Gemrazer]}
  - {resolve: all, choices: [{order: [Gemrazer, Grizzly Bears]}]}
  - effect: Draw a card.
  - expect: [{card: Gemrazer, zone: hand}, {card: Grizzly Bears, zone: library}]
---
title: Equipment that is attached together gets timestamps in the order that its controller chooses
rules: ["613.7m"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossus Hammer, Cobbled Wings], hand: [Vulshok Battlemaster]}
  - {name: Bob}
script:
  - cast: Vulshok Battlemaster
  - {resolve: all, choices: [{arrange: [Cobbled Wings, Colossus Hammer]}]}
  - expect: [{card: Vulshok Battlemaster, pt: 12/12, not_abilities: [flying]}]
---
title: A player may order cost reductions so as to pay more
rules: ["601.2f"]
players:
  - {name: Alice, battlefield: [Training Grounds, Oiled Gears, Tin Medic, Mountain]}
  - {name: Bob}
cards:
  - {name: Oiled Gears, type: Enchantment, text: "Activated abilities of creatures you control cost {1} less to activate."}
  - {name: Tin Medic, type: Creature — Golem, pt: 1/1, text: "{3}: You gain 1 life."}
script:
  - activate: Tin Medic
  - expect: [{card: Mountain, tapped: false}]
  - {activate: Tin Medic, choices: [{arrange: [Oiled Gears, Training Grounds]}]}
  - expect: [{card: Mountain, tapped: true}]
---
title: What entered this turn is judged by the types that it entered with
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bellowing Elk], hand: [Mutavault]}
  - {name: Bob}
script:
  - play: Mutavault
  - {activate: Mutavault, ability: "{1}"}
  - resolve: all
  - expect: [{card: Mutavault, types: [Creature]}, {card: Bellowing Elk, not_abilities: [trample]}]
---
title: Teammates order their triggered abilities among each other's
rules: ["805.7"]
free_mana: true
players:
  - {name: Alice, team: A, battlefield: [Soul Warden], hand: [Grizzly Bears]}
  - {name: Bob, team: A, battlefield: [Essence Warden]}
  - {name: Carol, team: B}
  - {name: Dave, team: B}
script:
  - cast: Grizzly Bears
  - {resolve: 1, choices: [{arrange: [Essence Warden, Soul Warden]}]}
  - expect: [{stack: [Soul Warden ability, Essence Warden ability]}]
---
title: A player who has passed may still act while their teammate has priority
rules: ["805.5a"]
free_mana: true
players:
  - {name: Alice, team: A, hand: [Shock, Twincast]}
  - {name: Bob, team: A}
  - {name: Carol, team: B}
  - {name: Dave, team: B}
script:
  - {cast: Shock, targets: [Carol]}
  - pass: Alice
  - {cast: Twincast, targets: [Shock]}
  - expect: [{stack: [Twincast, Shock]}]
---
title: Another opponent makes the choice of one who has left the game
rules: ["800.4g"]
free_mana: true
cards:
  - name: Toll of Names
    type: Enchantment
    text: Whenever an opponent casts a spell, that player chooses a color. Destroy all creatures of the chosen color.
players:
  - {name: Alice, battlefield: [Toll of Names, Hill Giant, Grizzly Bears]}
  - {name: Bob, hand: [Shock]}
  - {name: Carol, choices: [red]}
  - {name: Dave, choices: [green]}
script:
  - {cast: Shock, targets: [Carol]}
  - concede: Bob
  - {resolve: all, choices: [{chooser: Dave}]}
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: Effects on the maximum hand size apply in the order of their timestamps
rules: ["613.11"]
players:
  - {name: Alice, battlefield: [Spellbook, Null Profusion, Thought Nibbler], hand: [4 Island]}
  - {name: Bob}
script:
  - go_to: {turn: 2, step: upkeep}
  - expect: [{player: Alice, hand: 0}]
---
title: A search of several zones takes an answer for each zone
rules: ["701.23a"]
free_mana: true
players:
  - {name: Alice, hand: [Surgical Extraction]}
  - {name: Bob, graveyard: [2 Shock], hand: [2 Shock], library: [Shock, Island]}
script:
  - {cast: Surgical Extraction, targets: [Shock]}
  - {resolve: all, choices: [[Shock, Shock], Shock, Shock]}
  - expect: [{player: Bob, exile: 4, graveyard: 0, hand: 1, library: 1}]
---
title: Doubling Season is taken to double the counters of fabricate
rules: ["614.16", "702.123a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season], hand: [Glint-Sleeve Artisan]}
  - {name: Bob}
script:
  - cast: Glint-Sleeve Artisan
  - {resolve: all, choices: [yes]}
  - expect: [{card: Glint-Sleeve Artisan, pt: 4/4}]
---
title: Abilities gained from two cards of one name are linked only in their own pairs
rules: ["607.5"]
free_mana: true
cards:
  - name: Vault Keeper
    type: Creature — Golem
    pt: 1/1
    text: "{1}: Exile target land.\n{2}: Return all cards exiled with this creature to the battlefield."
players:
  - {name: Alice, battlefield: [Quicksilver Elemental, Island]}
  - {name: Bob, battlefield: [2 Vault Keeper]}
script:
  - {activate: Quicksilver Elemental, ability: 1, targets: [{ref: Vault Keeper, nth: 1}]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: 1, targets: [{ref: Vault Keeper, nth: 2}]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: 2, targets: [Island]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: 5}
  - resolve: all
  - expect: [{card: Island, zone: exile}]
  - {activate: Quicksilver Elemental, ability: 3}
  - resolve: all
  - expect: [{card: Island}]
---
title: A sentence about the opposite case is not under the "if" before it
rules: ["608.2c"]
free_mana: true
cards:
  - name: Seek the Grove
    cost: "{G}"
    type: Sorcery
    text: Reveal the top card of your library. If you control a Forest, put that card onto the battlefield. If you don't control a Forest, put that card into your hand.
players:
  - {name: Alice, hand: [Seek the Grove], library: [Hill Giant]}
  - {name: Bob}
script:
  - cast: Seek the Grove
  - resolve: all
  - expect: [{card: Hill Giant, zone: hand}]
---
title: The target for one opponent is illegal once another opponent controls it
rules: ["608.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Dismantling Wave]}
  - {name: Bob, battlefield: [Sol Ring]}
  - {name: Carol}
script:
  - {cast: Dismantling Wave, targets: [Sol Ring]}
  - {effect: Gain control of target artifact., by: Carol, targets: [Sol Ring]}
  - resolve: all
  - expect: [{card: Sol Ring, controller: Carol}]
