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
