title: Proliferate adds one of each kind to those chosen
rules: ["701.34a"]
free_mana: true
players:
  - {name: Alice, hand: [Steady Progress], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}], counters: {poison: 1}}
  - {name: Bob, counters: {poison: 1}}
script:
  - {cast: Steady Progress}
  - {resolve: all, choices: [[Grizzly Bears, Bob]]}
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 2}}, {player: Bob, counters: {poison: 2}}, {player: Alice, counters: {poison: 1}}]
---
title: Investigating makes a Clue
rules: ["701.16a"]
free_mana: true
players:
  - {name: Alice, hand: [Thraben Inspector]}
  - {name: Bob}
script:
  - {cast: Thraben Inspector}
  - {resolve: all}
  - {activate: Clue}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1, battlefield: 1}]
---
title: Exploring a land puts it into the hand
rules: ["701.44a"]
free_mana: true
players:
  - {name: Alice, hand: [Merfolk Branchwalker], battlefield: [Wildgrowth Walker], library: [Forest]}
  - {name: Bob}
script:
  - {cast: Merfolk Branchwalker}
  - {resolve: all}
  - expect: [{card: Forest, zone: hand}, {card: Merfolk Branchwalker, pt: 2/1}, {player: Alice, life: 23}]
---
title: A creature that is gone still explores
rules: ["701.44c"]
free_mana: true
players:
  - {name: Alice, hand: [Merfolk Branchwalker, Shock], battlefield: [Wildgrowth Walker], library: [Opt]}
  - {name: Bob}
script:
  - {cast: Merfolk Branchwalker}
  - {resolve: 1}
  - {cast: Shock, targets: [Merfolk Branchwalker]}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Opt, zone: graveyard}, {player: Alice, life: 23}]
---
title: Conniving with a nonland card gives a counter
rules: ["701.50a"]
free_mana: true
players:
  - {name: Alice, hand: [Raffine's Informant], library: [Opt]}
  - {name: Bob}
script:
  - {cast: Raffine's Informant}
  - {resolve: all}
  - expect: [{card: Opt, zone: graveyard}, {card: Raffine's Informant, pt: 3/2}]
---
title: Amassing again grows the same Army and adds the type
rules: ["701.47a"]
free_mana: true
players:
  - {name: Alice, hand: [Relentless Advance]}
  - {name: Bob}
script:
  - {cast: Relentless Advance}
  - {resolve: all}
  - {effect: Amass Orcs 1.}
  - expect: [{types: [Zombie, Orc, Army], pt: 4/4, count: 1}]
---
title: Monstrosity works once
rules: ["701.37a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Nessian Asp]}
  - {name: Bob}
script:
  - {activate: Nessian Asp}
  - {activate: Nessian Asp}
  - {resolve: all}
  - expect: [{card: Nessian Asp, pt: 8/9}]
---
title: Adapt needs a creature with no +1/+1 counters
rules: ["701.46a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Aeromunculus]}
  - {name: Bob}
script:
  - {activate: Aeromunculus}
  - {activate: Aeromunculus}
  - {resolve: all}
  - expect: [{card: Aeromunculus, pt: 3/4}]
---
title: Bolster picks the least toughness
rules: ["701.39a"]
free_mana: true
players:
  - {name: Alice, hand: [Cached Defenses], battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Cached Defenses}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 5/5}]
---
title: Support can't target its own source
rules: ["701.41a"]
free_mana: true
players:
  - {name: Alice, hand: [Saddleback Lagac], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Saddleback Lagac}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: Saddleback Lagac, pt: 3/1}]
---
title: An Incubator transforms with its counters
rules: ["701.53a"]
free_mana: true
players:
  - {name: Alice, hand: [Eyes of Gitaxias]}
  - {name: Bob}
script:
  - {cast: Eyes of Gitaxias}
  - {resolve: all}
  - {activate: Incubator}
  - {resolve: all}
  - expect: [{name: Phyrexian Token, pt: 3/3, types: [Artifact, Creature]}]
---
title: The higher mana value wins a clash
rules: ["701.30d"]
free_mana: true
players:
  - {name: Alice, hand: [Oaken Brawler], library: [Hill Giant, Forest]}
  - {name: Bob, library: [Shock, Island]}
script:
  - {cast: Oaken Brawler}
  - {resolve: all, choices: [Shock]}
  - {effect: Draw a card., by: Bob}
  - expect: [{card: Oaken Brawler, pt: 3/5}, {card: Island, zone: hand}]
---
title: Learning can discard to draw
rules: ["701.48a"]
free_mana: true
players:
  - {name: Alice, hand: [Professor of Symbology, Shock]}
  - {name: Bob}
script:
  - {cast: Professor of Symbology}
  - {resolve: all, choices: [Shock]}
  - expect: [{card: Shock, zone: graveyard}, {player: Alice, hand: 1}]
---
title: A suspected creature has menace and can't block
rules: ["701.60c"]
free_mana: true
players:
  - {name: Alice, hand: [Person of Interest]}
  - {name: Bob}
script:
  - {cast: Person of Interest}
  - {resolve: all}
  - expect: [{card: Person of Interest, abilities: [menace, "This creature can't block"]}]
---
title: Endure makes a Spirit unless the counters are taken
rules: ["701.63a"]
free_mana: true
players:
  - {name: Alice, hand: [Dusyut Earthcarver]}
  - {name: Bob}
script:
  - {cast: Dusyut Earthcarver}
  - {resolve: all, choices: [no]}
  - expect: [{name: Spirit, pt: 3/3, colors: [W]}, {card: Dusyut Earthcarver, pt: 4/4}]
---
title: An earthbent land returns when it dies
rules: ["701.66a"]
free_mana: true
players:
  - {name: Alice, hand: [Earthbending Lesson, Murder], battlefield: [Forest]}
  - {name: Bob}
script:
  - {cast: Earthbending Lesson, targets: [Forest]}
  - {resolve: all}
  - expect: [{card: Forest, pt: 4/4, abilities: [haste]}]
  - {cast: Murder, targets: [Forest]}
  - {resolve: all}
  - expect: [{card: Forest, tapped: true, not_types: [Creature]}]
---
title: Evidence needs enough mana value
rules: ["701.59a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Hill Giant, Shock, Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: "You may collect evidence 8. If you do, draw a card."}
  - {effect: "You may collect evidence 5. If you do, you gain 1 life.", choices: [yes, [Hill Giant, Shock]]}
  - expect: [{player: Alice, hand: 0, life: 21, graveyard: 1}]
---
title: Foraging without a Food exiles three cards
rules: ["701.61a"]
free_mana: true
players:
  - {name: Alice, hand: [Treetop Sentries], graveyard: [3 Forest]}
  - {name: Bob}
script:
  - {cast: Treetop Sentries}
  - {resolve: all, choices: [yes]}
  - expect: [{player: Alice, exile: 3, hand: 1}]
---
title: Blight, behold and recruit
rules: ["701.68a", "701.4a", "701.70a"]
free_mana: true
players:
  - {name: Alice, hand: [Shivan Dragon], battlefield: [Hill Giant]}
  - {name: Bob}
script:
  - {effect: Blight 2.}
  - {effect: "You may behold a Dragon. If you do, you gain 1 life.", choices: [yes]}
  - {effect: Recruit., choices: [Shivan Dragon]}
  - expect: [{card: Hill Giant, pt: 1/1}, {player: Alice, life: 21}, {name: Human Soldier Token}]
---
title: Time travel removes a time counter
rules: ["701.56a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, counters: {time: 2}}]}
  - {name: Bob}
script:
  - {effect: Time travel., choices: [Grizzly Bears, remove]}
  - expect: [{card: Grizzly Bears, counters: {time: 1}}]
---
title: The Ring makes its bearer legendary, and loots from the second time
rules: ["701.54c"]
free_mana: true
players:
  - {name: Alice, hand: [2 Birthday Escape], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Birthday Escape}
  - {resolve: all}
  - {cast: Birthday Escape}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, types: [Legendary]}]
  - {attack: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2, graveyard: 3}]
---
title: A tied vote takes the second result
rules: ["701.38a"]
free_mana: true
players:
  - {name: Alice, hand: [Tyrant's Choice]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Tyrant's Choice}
  - {resolve: all, choices: [death, torture]}
  - expect: [{player: Bob, life: 16, battlefield: 1}]
---
title: Council's Judgment exiles each permanent tied for most votes
rules: ["701.38b"]
free_mana: true
players:
  - {name: Alice, hand: [Council's Judgment]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant, Sol Ring]}
script:
  - {cast: Council's Judgment}
  - {resolve: all, choices: [Grizzly Bears, Sol Ring]}
  - expect: [{player: Bob, exile: 2}, {card: Hill Giant}]
---
title: A won flip triggers Chance Encounter
rules: ["705.2"]
free_mana: true
players:
  - {name: Alice, hand: [Winter Sky], battlefield: [Chance Encounter]}
  - {name: Bob}
script:
  - {cast: Winter Sky}
  - {resolve: all, choices: [{coin: win}]}
  - expect: [{player: Bob, life: 19, hand: 0}, {card: Chance Encounter, counters: {luck: 1}}]
---
title: A results table gives the row that the die shows
rules: ["706.3a"]
free_mana: true
players:
  - {name: Alice, hand: [Farideh's Fireball]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Farideh's Fireball, targets: [Hill Giant]}
  - {resolve: all, choices: [{die: 10}]}
  - expect: [{player: Alice, life: 20}, {player: Bob, life: 18}]
---
title: An ignored roll triggers nothing
rules: ["706.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Pixie Guide, Brazen Dwarf]}
  - {name: Bob}
script:
  - {effect: "Roll a d20. You gain life equal to the result.", choices: [{die: 3}, {die: 12}]}
  - {resolve: all}
  - expect: [{player: Alice, life: 32}, {player: Bob, life: 19}]
---
title: Tekuthal proliferates twice, and no more
rules: ["614.5", "701.34a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Tekuthal, Inquiry Dominus"]}
  - {name: Bob, counters: {poison: 1}}
script:
  - {effect: Proliferate.}
  - expect: [{player: Bob, counters: {poison: 3}}]
---
title: Bruvac doubles the cards that are milled this way
rules: ["701.17d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Bruvac the Grandiloquent], hand: [Coerced Confession]}
  - {name: Bob, library: [10 Grizzly Bears]}
script:
  - {cast: Coerced Confession, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 8}, {player: Alice, hand: 8}]
---
title: Eligeth draws instead, so nothing was scried
rules: ["614.6", "701.22a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Eligeth, Crossroads Augur", Flamespeaker Adept]}
  - {name: Bob}
script:
  - {effect: Scry 2.}
  - expect: [{player: Alice, hand: 2}, {stack: 0}]
---
title: Topography Tracker makes a creature explore twice
rules: ["614.5", "701.44a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Topography Tracker], hand: [Merfolk Branchwalker]}
  - {name: Bob}
script:
  - {cast: Merfolk Branchwalker}
  - {resolve: all}
  - expect: [{player: Alice, hand: 2}]
---
title: Evidence that was collected as the spell was cast is remembered
rules: ["701.59c"]
free_mana: true
players:
  - {name: Alice, hand: [Crimestopper Sprite], graveyard: [Shivan Dragon]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Crimestopper Sprite, choices: [yes]}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, tapped: true, counters: {stun: 1}}, {player: Alice, exile: 1}]
---
title: Erdwal Illuminator investigates once more
rules: ["701.16a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Erdwal Illuminator]}
  - {name: Bob}
script:
  - {effect: Investigate twice.}
  - {resolve: all}
  - expect: [{name: Clue, count: 3}]
---
title: Mirko Vosk puts every revealed card into the graveyard
rules: ["701.20a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Mirko Vosk, Mind Drinker"]}
  - {name: Bob, library: [Shock, 4 Forest, Opt]}
script:
  - {attack: ["Mirko Vosk, Mind Drinker"]}
  - {go_to: main2}
  - expect: [{player: Bob, graveyard: 5}]
---
title: The bolstered creature is the chosen creature
rules: ["701.39a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - {effect: "Bolster 2. The chosen creature gains trample until end of turn."}
  - expect: [{card: Grizzly Bears, pt: 4/4, abilities: [trample]}]
---
title: A Ring-bearer that is phased out stops being one when another is chosen
rules: ["701.54a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, {card: Grizzly Bears, ring_bearer: true, phased_out: true}], tempted: 1}
  - {name: Bob}
script:
  - effect: The Ring tempts you.
  - {go_to: {turn: 3, step: main1}}
  - {effect: Destroy all legendary creatures.}
  - expect: [{card: Grizzly Bears}]
