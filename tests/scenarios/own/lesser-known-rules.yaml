title: Grafdigger's Cage stops a manifest, whatever the card is
rules: ["701.40f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grafdigger's Cage], hand: [Soul Summons], library: [Island]}
  - {name: Bob}
script:
  - {cast: Soul Summons}
  - resolve: all
  - expect: [{card: Island, zone: library}]
---
title: Both cards of a melded permanent return when Banisher Priest leaves
rules: ["712.21c"]
free_mana: true
players:
  - {name: Alice, hand: [Banisher Priest, Shock]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - {cast: Banisher Priest}
  - resolve: all
  - {cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - expect: [{card: Graf Rats}, {card: Midnight Scavengers}]
---
title: Both cards of a melded permanent return when Oblivion Ring leaves
rules: ["712.21c"]
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring, Disenchant]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - {cast: Oblivion Ring}
  - resolve: all
  - {cast: Disenchant, targets: [Oblivion Ring]}
  - resolve: all
  - expect: [{card: Graf Rats}, {card: Midnight Scavengers}]
---
title: Both cards of a melded permanent get the counter that it is exiled with
rules: ["712.21d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Dauthi Voidwalker], hand: [Murder]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - expect: [{zone: exile, counters: {void: 1}, count: 2}]
---
title: Both cards of a melded permanent have come from the battlefield
rules: ["712.21"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Syr Konrad, the Grim", Chittering Host], hand: [Murder, Second Sunrise]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Chittering Host]}
  - resolve: all
  - expect: [{player: Bob, life: 19}]
  - {cast: Second Sunrise}
  - resolve: 1
  - expect: [{card: Graf Rats}, {card: Midnight Scavengers}]
---
title: A source that has phased out deals damage as it last was
rules: ["608.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}], hand: [Slip Out the Back]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Prodigal Pyromancer, targets: [Hill Giant]}
  - {cast: Slip Out the Back, targets: [Prodigal Pyromancer]}
  - resolve: all
  - expect: [{card: Hill Giant, zone: graveyard}, {player: Alice, life: 21}]
---
title: A token on top of a library is not the card that is drawn
rules: ["111.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, token: true}], library: [Island]}
  - {name: Bob}
script:
  - {effect: "Put target creature on top of its owner's library. Draw a card.", targets: [Grizzly Bears]}
  - expect: [{card: Island, zone: hand}]
---
title: A card that is discarded into a library unseen is neither a creature card nor a noncreature one
rules: ["701.9c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Waste Not, Megrim], hand: [Mind Rot]}
  - {name: Bob, battlefield: [Library of Leng], hand: [Hill Giant]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - {resolve: all, choices: [yes]}
  - expect: [{triggered: Waste Not, count: 0}, {triggered: Megrim, count: 1}]
---
title: A card that is revealed as it is discarded into a library is still known
rules: ["701.9c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Waste Not], hand: [Mind Rot]}
  - {name: Bob, battlefield: [{card: Wheel of Sun and Moon, attached_to: Bob}], hand: [Hill Giant]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - resolve: all
  - expect: [{name: Zombie, count: 1}]
---
title: A card that is exiled face down has no ability to be cast by
rules: ["406.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Necropotence], library: [Misthollow Griffin]}
  - {name: Bob}
script:
  - {activate: Necropotence}
  - resolve: all
  - expect: [{cannot: {cast: Misthollow Griffin}}]
---
title: A Circle's chosen source that is no longer red deals its damage
rules: ["609.7b"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt, Thoughtlace]}
  - {name: Bob, battlefield: ["Circle of Protection: Red"]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {activate: "Circle of Protection: Red"}
  - resolve: 1
  - {cast: Thoughtlace, targets: [Lightning Bolt]}
  - resolve: all
  - expect: [{player: Bob, life: 17}]
---
title: A permanent that becomes a copy again may use a once-a-turn ability again
rules: ["602.5c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Basking Rootwalla, Mirage Mirror]}
  - {name: Bob}
script:
  - {activate: Mirage Mirror, targets: [Basking Rootwalla]}
  - {activate: Mirage Mirror, targets: [Basking Rootwalla]}
  - resolve: 1
  - {activate: Mirage Mirror}
  - resolve: 1
  - expect: [{cannot: {activate: Mirage Mirror}}]
  - resolve: all
  - expect: [{can: {activate: Mirage Mirror}}]
---
title: A spell whose target has left no longer targets a creature
rules: ["115.9b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Unsummon, Turn Aside]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [Hill Giant]}
  - expect: [{can: {cast: Turn Aside}}]
  - {cast: Unsummon, targets: [Hill Giant]}
  - resolve: 1
  - expect: [{cannot: {cast: Turn Aside}}]
---
title: A player can't choose to have another draw who can't
rules: ["121.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Maralen of the Mornsong]}
  - {name: Bob}
script:
  - {effect: "You may have target opponent draw a card. If you do, you gain 3 life.", targets: [Bob]}
  - expect: [{player: Alice, life: 20}]
---
title: A card that madness failed to cast is still the discarded card
rules: ["400.7k"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bag of Holding, Putrid Imp], hand: [Fiery Temper]}
  - {name: Bob}
script:
  - {activate: Putrid Imp, ability: 1, choices: [{order: [Bag of Holding]}]}
  - {resolve: all, choices: [no]}
  - expect: [{card: Fiery Temper, zone: exile}]
---
title: A merged token's cards are exiled by what exiles cards, and the token dies
rules: ["730.3e"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, token: true}, Blood Artist], hand: [Dreamtail Heron, Murder]}
  - {name: Bob, battlefield: [Leyline of the Void]}
script:
  - {cast: Dreamtail Heron, targets: [Grizzly Bears], using: [mutate]}
  - {resolve: all, choices: [bottom]}
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Dreamtail Heron, zone: exile}, {triggered: Blood Artist, count: 1}]
---
title: A team's poison is counted once
rules: ["810.10a"]
free_mana: true
players:
  - {name: Alice, team: A, battlefield: [Mycosynth Fiend]}
  - {name: Bob, team: A}
  - {name: Carol, team: B, counters: {poison: 3}}
  - {name: Dave, team: B}
script:
  - expect: [{card: Mycosynth Fiend, pt: 5/5}]
---
title: A suspended creature loses haste when another player takes it
rules: ["702.62a"]
free_mana: true
players:
  - {name: Alice, hand: [Keldon Halberdier]}
  - {name: Bob, hand: [Ray of Command]}
script:
  - suspend: Keldon Halberdier
  - go_to: {turn: 9, step: main1}
  - expect: [{card: Keldon Halberdier, abilities: [haste]}]
  - {cast: Ray of Command, targets: [Keldon Halberdier]}
  - resolve: all
  - go_to: {turn: 10, step: main1}
  - expect: [{card: Keldon Halberdier, not_abilities: [haste]}]
---
title: Riot takes haste if counters can't be put
rules: ["702.136a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Solemnity], hand: [Zhur-Taa Goblin]}
  - {name: Bob}
script:
  - {cast: Zhur-Taa Goblin}
  - resolve: all
  - expect: [{card: Zhur-Taa Goblin, abilities: [haste]}]
---
title: Tribute can't be paid under Solemnity
rules: ["702.104a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Solemnity], hand: [Snake of the Golden Grove]}
  - {name: Bob}
script:
  - {cast: Snake of the Golden Grove}
  - resolve: all
  - expect: [{player: Alice, life: 24}]
---
title: Invigorate's other cost can't be paid if the opponent can't gain life
rules: ["119.7"]
players:
  - {name: Alice, battlefield: [Forest, Hill Giant, Leyline of Punishment], hand: [Invigorate]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Invigorate, using: [alternative]}}]
