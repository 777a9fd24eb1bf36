title: Nine Lives gets a counter for each source, and Phantom Centaur loses one for them all
rules: ["615.5"]
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Nine Lives, Phantom Centaur]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - go_to: main2
  - {effect: Each creature you control deals 1 damage to target creature., targets: [Phantom Centaur]}
  - expect: [{card: Nine Lives, counters: {incarnation: 2}}, {card: Phantom Centaur, counters: {+1/+1: 2}}]
---
title: Awe Strike on a trampler is one gain of life
rules: ["615.5", "615.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw]}
  - {name: Bob, battlefield: [Grizzly Bears, Ajani's Pridemate], hand: [Awe Strike]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{blocker: Grizzly Bears, attacker: Colossal Dreadmaw}]
  - {cast: Awe Strike, targets: [Colossal Dreadmaw]}
  - go_to: main2
  - expect: [{player: Bob, life: 26}, {triggered: Ajani's Pridemate, count: 1}]
---
title: Doubling Season applies to a loyalty cost once Pir has replaced it
rules: ["614.16"]
players:
  - {name: Alice, battlefield: [Doubling Season, "Pir, Imaginative Rascal", Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - expect: [{card: Jace Beleren, counters: {loyalty: 9}}]
---
title: Cover of Winter prevents so much from each creature, divided among those that it would hit
rules: ["615.7"]
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw, Hill Giant]}
  - {name: Bob, battlefield: [Grizzly Bears, {card: Cover of Winter, counters: {age: 2}}]}
script:
  - attack: [Colossal Dreadmaw, Hill Giant]
  - block: [{blocker: Grizzly Bears, attacker: Colossal Dreadmaw}]
  - {go_to: main2, choices: [{by: Bob, divide: {Grizzly Bears: 1, Bob: 1}}]}
  - expect: [{player: Bob, life: 16}, {card: Grizzly Bears, damage: 1}]
---
title: Worship keeps a team at 1 life, whichever of its players are dealt damage
rules: ["810.9"]
free_mana: true
players:
  - {name: Alice, team: North, life: 30, hand: [Flame Rift, Lava Axe]}
  - {name: Bob, team: North}
  - {name: Carol, team: South, life: 6, battlefield: [Worship, Grizzly Bears]}
  - {name: Dave, team: South}
script:
  - cast: Flame Rift
  - resolve: all
  - expect: [{player: Carol, life: 1}, {player: Alice, life: 22}]
  - {cast: Lava Axe, targets: [Dave]}
  - resolve: all
  - expect: [{player: Carol, life: 1}]
---
title: Hallow goes on preventing the damage of the permanent that its target becomes
rules: [400.7c]
free_mana: true
players:
  - {name: Alice, hand: [Flametongue Kavu]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Hallow]}
script:
  - cast: Flametongue Kavu
  - {cast: Hallow, targets: [Flametongue Kavu]}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, damage: 0}, {player: Bob, life: 24}]
---
title: Stuffy Doll under Pariah is a draw, although the damage on it keeps growing
rules: [104.4b]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Stuffy Doll, choices: [Alice]}, {card: Pariah, attached_to: Stuffy Doll}], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: [{game: draw}]
---
title: Cliffside Rescuer's protection is from the same players after the creature changes hands
rules: [702.16k]
free_mana: true
players:
  - {name: Alice, battlefield: [Cliffside Rescuer, Grizzly Bears], hand: [Giant Growth]}
  - {name: Bob, hand: [Shock]}
script:
  - {activate: Cliffside Rescuer, targets: [Grizzly Bears]}
  - resolve: all
  - {effect: Gain control of each Bear., by: Bob}
  - expect: [{cannot: {cast: Shock, targets: [Grizzly Bears]}}, {can: {cast: Giant Growth, targets: [Grizzly Bears]}}]
---
title: Ram Through passes the excess on only with trample, and deathtouch makes more of it
rules: [120.4a]
free_mana: true
players:
  - name: Alice
    battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached_to: Colossal Dreadmaw}, Craw Wurm]
    hand: [2 Ram Through]
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Ram Through, targets: [Craw Wurm, Grizzly Bears]}
  - {cast: Ram Through, targets: [Colossal Dreadmaw, Hill Giant]}
  - resolve: all
  - expect: [{player: Bob, life: 15, battlefield: 0}, {player: Alice, life: 26}]
---
title: Toralf deals the excess that made it trigger, whatever is dealt in response
rules: ["120.10"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Toralf, God of Fury"], hand: [Lightning Bolt, Shock]}
  - {name: Bob, battlefield: [Darksteel Myr]}
script:
  - {cast: Shock, targets: [Darksteel Myr]}
  - {resolve: 1, choices: [Bob]}
  - {cast: Lightning Bolt, targets: [Darksteel Myr]}
  - {resolve: all, choices: [Bob]}
  - expect: [{player: Bob, life: 16}]
---
title: Rain of Gore turns a spell's gain for its controller, but not lifelink in combat or another player's gain
rules: [614.1a]
free_mana: true
players:
  - {name: Alice, battlefield: [Rain of Gore, Vampire Nighthawk], hand: [Sacred Nectar, Swords to Plowshares]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - cast: Sacred Nectar
  - {cast: Swords to Plowshares, targets: [Hill Giant]}
  - attack: [Vampire Nighthawk]
  - go_to: main2
  - expect: [{player: Alice, life: 18}, {player: Bob, life: 21}]
---
title: Ojer Axonil raises small damage to its power, and its land counts what was dealt
rules: [614.1a]
free_mana: true
players:
  - {name: Alice, battlefield: ["Ojer Axonil, Deepest Might", Temple of Power], hand: [Shock, Lava Axe]}
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Temple of Power, ability: 2}}]
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 16}, {can: {activate: Temple of Power, ability: 2}}]
  - {cast: Lava Axe, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 11}]
---
title: Immortal Coil exiles a card for each point, or as many as there are
rules: ["615.5"]
free_mana: true
players:
  - {name: Alice, hand: [2 Lightning Bolt]}
  - {name: Bob, battlefield: [Immortal Coil], graveyard: [5 Swamp]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 20, graveyard: 2}]
  - {cast: Lightning Bolt, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, lost: true}]
