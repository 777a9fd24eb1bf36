# Copies of permanents, spells and cards. Results are model-labelled, from the rules cited.
title: A Clone of Skyshroud Behemoth enters tapped with fade counters
rules: ["707.5"]
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - {name: Bob, battlefield: [Skyshroud Behemoth]}
script:
  - {cast: Clone}
  - {resolve: all, choices: [Skyshroud Behemoth]}
  - expect: [{card: Clone, tapped: true, counters: {fade: 2}}]
---
title: A Clone of Adaptive Automaton makes its own choice
rules: ["707.6"]
free_mana: true
players:
  - {name: Alice, hand: [Clone]}
  - {name: Bob, battlefield: [{card: Adaptive Automaton, choices: [Elf]}]}
script:
  - {cast: Clone}
  - {resolve: all, choices: [Adaptive Automaton, Goblin]}
  - expect: [{card: Clone, types: [Goblin], not_types: [Elf]}]
---
title: A Clone copies the ability that Unstable Shapeshifter gave itself
rules: ["707.9a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Unstable Shapeshifter], hand: [Grizzly Bears, Clone]}
  - {name: Bob}
script:
  - {cast: Grizzly Bears}
  - {resolve: all}
  - {cast: Clone}
  - {resolve: all, choices: [Unstable Shapeshifter]}
  - expect: [{card: Clone, name: Grizzly Bears, abilities: [Whenever another creature enters]}]
---
title: Glasspool Mimic keeps the changeling that it copies
rules: ["707.9d"]
free_mana: true
players:
  - {name: Alice, hand: [Glasspool Mimic], battlefield: [Woodland Changeling]}
  - {name: Bob}
script:
  - {cast: Glasspool Mimic}
  - {resolve: all, choices: [Woodland Changeling]}
  - expect: [{card: Glasspool Mimic, types: [Rogue, Goblin], abilities: [changeling]}]
---
title: Altered Ego's counters are dropped when a second copy effect follows
rules: ["707.9e"]
free_mana: true
players:
  - {name: Alice, hand: [Altered Ego], battlefield: [Glorious Anthem, {card: Clone, choices: [no]}, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Altered Ego, x: 2}
  - {resolve: all, choices: [Clone, Hill Giant]}
  - expect: [{card: Altered Ego, name: Hill Giant, counters: {+1/+1: 0}}]
---
title: Altered Ego enters with X counters
rules: ["707.9e", "107.3m"]
free_mana: true
players:
  - {name: Alice, hand: [Altered Ego], battlefield: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Altered Ego, x: 2}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Altered Ego, pt: 5/5}]
---
title: The size chosen for Primal Clay is copiable
rules: ["208.2b", "707.2"]
free_mana: true
players:
  - {name: Alice, hand: [Primal Clay, Cytoshape], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Primal Clay}
  - {resolve: all, choices: [2/2 artifact creature with flying]}
  - {cast: Cytoshape, targets: [Grizzly Bears]}
  - {resolve: all, choices: [Primal Clay]}
  - expect: [{card: Grizzly Bears, name: Primal Clay, pt: 2/2, abilities: [flying]}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{card: Grizzly Bears, name: Grizzly Bears}]
---
title: Mirrorweave copies neither counters nor an animation
rules: ["707.2"]
free_mana: true
players:
  - {name: Alice, hand: [Mirrorweave], battlefield: [Mutavault]}
  - {name: Bob, battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
script:
  - {activate: Mutavault, ability: '{1}'}
  - {resolve: all}
  - {cast: Mirrorweave, targets: [Mutavault]}
  - {resolve: all}
  - expect: [{card: Hill Giant, name: Mutavault, not_types: [Creature]}]
---
title: Creatures enter as Essence of the Wild, without their own triggers
rules: ["707.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Essence of the Wild], hand: [Elvish Visionary]}
  - {name: Bob}
script:
  - {cast: Elvish Visionary}
  - {resolve: all}
  - expect:
      - {card: Elvish Visionary, pt: 6/6}
      - {player: Alice, hand: 0}
---
title: Kiki-Jiki's token has haste and is sacrificed
rules: ["707.9a"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Kiki-Jiki, Mirror Breaker', Elvish Visionary]}
  - {name: Bob}
script:
  - {activate: 'Kiki-Jiki, Mirror Breaker', targets: [Elvish Visionary]}
  - {resolve: all}
  - expect:
      - {token: true, name: Elvish Visionary, abilities: [haste]}
      - {player: Alice, hand: 1}
  - {go_to: end}
  - {resolve: all}
  - expect: [{token: true, count: 0}]
---
title: A token copy of a double-faced permanent can transform
rules: ["707.8a"]
free_mana: true
players:
  - {name: Alice, hand: [Cackling Counterpart, Moonmist], battlefield: [Village Ironsmith]}
  - {name: Bob}
script:
  - {cast: Cackling Counterpart, targets: [Village Ironsmith]}
  - {resolve: all}
  - {cast: Moonmist}
  - {resolve: all}
  - expect: [{token: true, name: Ironfang}]
---
title: A token copy of a Clone of a double-faced permanent can't transform
rules: ["707.8a"]
free_mana: true
players:
  - {name: Alice, hand: [Cackling Counterpart, Moonmist], battlefield: [Village Ironsmith, {card: Clone, choices: [Village Ironsmith]}]}
  - {name: Bob}
script:
  - {cast: Cackling Counterpart, targets: [Clone]}
  - {resolve: all}
  - {cast: Moonmist}
  - {resolve: all}
  - expect: [{token: true, name: Village Ironsmith}]
---
title: Populate copies a token
rules: ["701.36a"]
free_mana: true
players:
  - {name: Alice, hand: [Raise the Alarm, Wake the Reflections]}
  - {name: Bob}
script:
  - {cast: Raise the Alarm}
  - {resolve: all}
  - {cast: Wake the Reflections}
  - {resolve: all}
  - expect: [{name: Soldier Token, count: 3}]
---
title: An embalmed token is a white Zombie with no mana cost
rules: ["702.128a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Glyph Keeper]}
  - {name: Bob}
script:
  - {activate: Glyph Keeper}
  - {resolve: all}
  - expect:
      - {token: true, name: Glyph Keeper, colors: [W], types: [Zombie, Sphinx], mana_value: 0, pt: 5/3}
      - {card: Glyph Keeper, zone: exile}
---
title: An eternalized token is a black 4/4
rules: ["702.129a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Adorned Pouncer]}
  - {name: Bob}
script:
  - {activate: Adorned Pouncer}
  - {resolve: all}
  - expect: [{token: true, colors: [B], pt: 4/4, abilities: [double strike]}]
---
title: Offspring makes one 1/1 copy
rules: ["702.175a"]
free_mana: true
players:
  - {name: Alice, hand: [Finch Formation]}
  - {name: Bob}
script:
  - {cast: Finch Formation, using: [offspring]}
  - {resolve: all}
  - expect: [{token: true, name: Finch Formation, pt: 1/1, count: 1}]
---
title: Squad makes a copy for each payment
rules: ["702.157a"]
free_mana: true
players:
  - {name: Alice, hand: [Ultramarines Honour Guard]}
  - {name: Bob}
script:
  - {cast: Ultramarines Honour Guard, using: [squad, squad]}
  - {resolve: all}
  - expect: [{token: true, pt: 4/4, count: 2}]
---
title: Encore makes a hasty copy that must attack, and is sacrificed
rules: ["702.141a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Impulsive Pilferer]}
  - {name: Bob}
script:
  - {activate: Impulsive Pilferer}
  - {resolve: all}
  - expect: [{cannot: {attack: []}}]
  - {go_to: end}
  - {resolve: all}
  - expect:
      - {player: Bob, life: 19}
      - {name: Impulsive Pilferer, count: 0}
---
title: A copy of a creature spell becomes a token
rules: ["707.10f"]
free_mana: true
players:
  - {name: Alice, hand: [Hill Giant, Double Major]}
  - {name: Bob}
script:
  - {cast: Hill Giant}
  - {cast: Double Major, targets: [Hill Giant]}
  - {resolve: all}
  - expect:
      - {name: Hill Giant, token: true, count: 1}
      - {name: Hill Giant, count: 2}
---
title: A copy keeps X and is not cast
rules: ["707.10"]
free_mana: true
players:
  - {name: Alice, hand: [Blaze, Reverberate], battlefield: [Young Pyromancer]}
  - {name: Bob}
script:
  - {cast: Blaze, x: 4, targets: [Bob]}
  - {cast: Reverberate, targets: [Blaze]}
  - {resolve: all, choices: [[keep]]}
  - expect:
      - {player: Bob, life: 12}
      - {triggered: Young Pyromancer, count: 2}
---
title: A copy of an ability has the same source
rules: ["707.10b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Strionic Resonator, Ajani's Pridemate], hand: [Chaplain's Blessing]}
  - {name: Bob}
script:
  - {cast: Chaplain's Blessing}
  - {resolve: 1}
  - {activate: Strionic Resonator, targets: [Ajani's Pridemate ability]}
  - {resolve: all}
  - expect: [{card: Ajani's Pridemate, pt: 4/4}]
---
title: Zada copies a spell for each other creature that it could target
rules: ["707.10d"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Zada, Hedron Grinder', Grizzly Bears, Hill Giant, Blurred Mongoose], hand: [Giant Growth]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: ['Zada, Hedron Grinder']}
  - {resolve: all}
  - expect:
      - {card: 'Zada, Hedron Grinder', pt: 6/6}
      - {card: Grizzly Bears, pt: 5/5}
      - {card: Hill Giant, pt: 6/6}
      - {card: Blurred Mongoose, pt: 2/1}
---
title: A copy aimed at doubled tokens targets just one of them
rules: ["707.10e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Frontline Heroism, Anointed Procession, Grizzly Bears], hand: [Moment of Triumph]}
  - {name: Bob}
script:
  - {cast: Moment of Triumph, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect:
      - {token: true, pt: 3/3, count: 1}
      - {token: true, pt: 1/1, count: 1}
      - {player: Alice, life: 24}
---
title: Isochron Scepter casts a copy, and keeps the card
rules: ["707.12"]
free_mana: true
players:
  - {name: Alice, hand: [Isochron Scepter, Shock]}
  - {name: Bob}
script:
  - {cast: Isochron Scepter}
  - {resolve: all, choices: [Shock]}
  - {activate: Isochron Scepter}
  - {resolve: all, choices: [yes, yes, Bob]}
  - expect:
      - {player: Bob, life: 18}
      - {player: Alice, exile: 1, graveyard: 0}
---
title: Moritte gets no counters from copying an animated land
rules: ["707.9f"]
free_mana: true
players:
  - {name: Alice, hand: [Moritte of the Frost], battlefield: [Mutavault]}
  - {name: Bob}
script:
  - {activate: Mutavault, ability: '{1}'}
  - {resolve: all}
  - {cast: Moritte of the Frost}
  - {resolve: all, choices: [Mutavault]}
  - expect: [{card: Moritte of the Frost, types: [Legendary, Snow, Land], counters: {+1/+1: 0}, not_abilities: [changeling]}]
---
title: Moritte gets counters and changeling from copying a creature
rules: ["707.9f"]
free_mana: true
players:
  - {name: Alice, hand: [Moritte of the Frost], battlefield: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Moritte of the Frost}
  - {resolve: all, choices: [Hill Giant]}
  - expect: [{card: Moritte of the Frost, pt: 5/5, types: [Elf]}]
---
title: A flipped card that copies a flip card has its flipped half
rules: ["707.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Akki Lavarunner, 'Jushi Apprentice'], hand: [9 Island]}
  - {name: Bob}
script:
  - {activate: Jushi Apprentice}
  - {resolve: all}
  - {effect: Target creature becomes a copy of another target creature., targets: [Jushi Apprentice, Akki Lavarunner]}
  - expect: [{card: Jushi Apprentice, name: 'Tok-Tok, Volcano Born'}]
---
title: An ability that names its source still finds it once it is a copy of something else
rules: ["707.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [Unstable Shapeshifter], hand: [Olivia Voldaren, Raise the Alarm]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Olivia Voldaren}
  - {resolve: all, choices: [Unstable Shapeshifter]}
  - {activate: Unstable Shapeshifter, ability: 1, targets: [Hill Giant]}
  - {cast: Raise the Alarm}
  - {resolve: all}
  - expect:
      - {card: Unstable Shapeshifter, name: Soldier Token, counters: {+1/+1: 1}}
      - {card: Hill Giant, damage: 1}
---
title: No mana was spent on a copy
rules: ["707.10"]
players:
  - {name: Alice, battlefield: [Forest, Plains, 3 Mountain], hand: [Radiant Flames, Reverberate]}
  - {name: Bob, battlefield: [Craw Wurm]}
script:
  - {cast: Radiant Flames, pay: [Forest, Plains, Mountain]}
  - {cast: Reverberate, targets: [Radiant Flames]}
  - {resolve: all}
  - expect: [{card: Craw Wurm, damage: 3}]
---
title: Tzaangor Shaman copies only the next spell
rules: ["603.7b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Tzaangor Shaman], hand: [2 Shock]}
  - {name: Bob}
script:
  - {attack: [Tzaangor Shaman]}
  - {go_to: main2}
  - {cast: Shock, targets: [Bob]}
  - {resolve: all, choices: [[keep]]}
  - {cast: Shock, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 11}]
---
title: Cursed Mirror enters as a copy, for the turn
rules: ["707.5", "614.12"]
free_mana: true
players:
  - {name: Alice, hand: [Cursed Mirror]}
  - {name: Bob, battlefield: [Elvish Visionary]}
script:
  - {cast: Cursed Mirror}
  - {resolve: all, choices: [Elvish Visionary]}
  - expect:
      - {card: Cursed Mirror, pt: 1/1, abilities: [haste]}
      - {player: Alice, hand: 1}
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{card: Cursed Mirror, name: Cursed Mirror}]
---
title: A token copy of a creature that died is what that creature last was
rules: ["707.2", "608.2h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Nightmare Shepherd, {card: Clone, choices: [Hill Giant]}, Serra Angel], hand: [Murder]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Murder, targets: [Clone]}
  - {resolve: all, choices: [yes]}
  - expect: [{token: true, name: Hill Giant, pt: 1/1, types: [Nightmare]}]
---
title: A copy of a resolving spell was not cast from the graveyard
rules: ["707.10"]
free_mana: true
players:
  - {name: Alice, graveyard: [Sevinne's Reclamation, Grizzly Bears, Llanowar Elves, Savannah Lions]}
  - {name: Bob}
script:
  - {cast: Sevinne's Reclamation, using: [flashback], targets: [Grizzly Bears]}
  - {resolve: all, choices: [yes, Llanowar Elves]}
  - expect: [{player: Alice, battlefield: 2, exile: 1}]
