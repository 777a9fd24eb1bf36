title: Modify Memory draws only if its caster ends up with neither creature
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, hand: [2 Modify Memory], battlefield: [Llanowar Elves]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol, battlefield: [Hill Giant]}
script:
  - {cast: Modify Memory, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Bob}, {card: Grizzly Bears, controller: Carol}, {player: Alice, hand: 4}]
  - {cast: Modify Memory, targets: [Llanowar Elves, Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Alice}, {player: Alice, hand: 3}]
---
title: Monument to Perfection counts names among basic, Sphere and Locus lands only
free_mana: true
players:
  - name: Alice
    battlefield: [Monument to Perfection, 2 Plains, Island, Swamp, Mountain, Forest, Wastes, Cloudpost, Glimmerpost, Tundra]
    library: [Taiga, The Fair Basilica]
  - {name: Bob}
script:
  - expect: [{cannot: {activate: Monument to Perfection, ability: 2}}]
  - {activate: Monument to Perfection, ability: 1}
  - {resolve: all, choices: [The Fair Basilica]}
  - {play: The Fair Basilica}
  - {activate: Monument to Perfection, ability: 2}
  - {resolve: all}
  - expect: [{card: Monument to Perfection, pt: 9/9, abilities: [indestructible, toxic], not_abilities: ["{3}"]}]
---
title: Palace Jailer's prisoner waits for any opponent to become the monarch, not for the Jailer to leave
rules: ["610.3"]
free_mana: true
players:
  - {name: Alice, hand: [Palace Jailer]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol}
script:
  - {cast: Palace Jailer}
  - {resolve: all}
  - {move: Palace Jailer, to: graveyard}
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {effect: You become the monarch., by: Carol}
  - expect: [{card: Grizzly Bears, controller: Bob}]
---
title: Palace Jailer exiles nothing if an opponent became the monarch after it triggered
rules: ["610.3b"]
free_mana: true
players:
  - {name: Alice, hand: [Palace Jailer]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Palace Jailer}
  - {resolve: 1}
  - {effect: You become the monarch., by: Bob}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, controller: Bob}]
---
title: Palace Jailer ignores an earlier monarch, and frees its prisoner when its controller's loss passes the crown
rules: ["610.3"]
free_mana: true
players:
  - {name: Alice, hand: [Palace Jailer]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol}
script:
  - {effect: You become the monarch., by: Bob}
  - {cast: Palace Jailer}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {effect: You lose 20 life., by: Alice}
  - expect: [{card: Grizzly Bears, controller: Bob}]
---
title: Juxtapose exchanges creatures and then artifacts, so an artifact creature may go both ways
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, hand: [Juxtapose], battlefield: [Juggernaut, Llanowar Elves, Sol Ring]}
  - {name: Bob, battlefield: [Hill Giant, Giant Spider, Grizzly Bears]}
script:
  - {cast: Juxtapose, targets: [Bob]}
  - {resolve: all, choices: [{by: Bob, answer: Giant Spider}]}
  - expect:
      - {card: Giant Spider, controller: Alice}
      - {card: Hill Giant, controller: Bob}
      - {card: Juggernaut, controller: Alice}
      - {card: Sol Ring, controller: Bob}
---
title: Juxtapose still exchanges artifacts when one player has no creature
rules: ["701.12a"]
free_mana: true
players:
  - {name: Alice, hand: [Juxtapose], battlefield: [Sol Ring]}
  - {name: Bob, battlefield: [Hill Giant, Mind Stone]}
script:
  - {cast: Juxtapose, targets: [Bob]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Bob}, {card: Mind Stone, controller: Alice}, {card: Sol Ring, controller: Bob}]
---
title: Cultural Exchange trades equal numbers, all chosen by its caster
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, hand: [Cultural Exchange], battlefield: [Llanowar Elves, Grizzly Bears]}
  - {name: Bob, battlefield: [Hill Giant, Giant Spider, Juggernaut]}
script:
  - expect: [{cannot: {cast: Cultural Exchange, targets: [Bob, Bob]}}]
  - {cast: Cultural Exchange, targets: [Alice, Bob]}
  - resolve: all
    choices: [{by: Alice, answer: [Llanowar Elves, Grizzly Bears]}, {by: Alice, answer: [Giant Spider, Juggernaut]}]
  - expect:
      - {card: Llanowar Elves, controller: Bob}
      - {card: Grizzly Bears, controller: Bob}
      - {card: Hill Giant, controller: Bob}
      - {controller: Alice, count: 2}
---
title: Gauntlets of Chaos destroys the Auras on both permanents
rules: ["701.12b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gauntlets of Chaos, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
  - name: Bob
    battlefield: [Hill Giant, Giant Spider, {card: Holy Strength, attached_to: Hill Giant}, {card: Flight, attached_to: Giant Spider}]
script:
  - {activate: Gauntlets of Chaos, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - expect:
      - {card: Hill Giant, controller: Alice}
      - {card: Pacifism, zone: graveyard}
      - {card: Holy Strength, zone: graveyard}
      - {card: Flight}
---
title: Gauntlets of Chaos destroys no Aura when a target is gone
rules: ["701.12a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Gauntlets of Chaos, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Gauntlets of Chaos, targets: [Grizzly Bears, Hill Giant]}
  - {move: Hill Giant, to: hand}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, controller: Alice}, {card: Pacifism}]
---
title: Leech Bonder untaps to move a counter
rules: ["122.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Leech Bonder, tapped: true}]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {activate: Leech Bonder, targets: [Leech Bonder, Hill Giant]}
  - {resolve: all}
  - expect: [{card: Leech Bonder, pt: 2/2, tapped: false}, {card: Hill Giant, pt: 2/2}, {cannot: {activate: Leech Bonder}}]
---
title: Chaos Moon counts once each upkeep, and its extra mana does not use the stack
rules: ["605.1b", "106.12b", "611.2c"]
turn: {step: untap}
players:
  - {name: Alice, battlefield: [Chaos Moon, Mountain, Hill Giant], hand: [Forest]}
  - {name: Bob}
script:
  - {go_to: main1}
  - {play: Forest}
  - {activate: Mountain}
  - expect: [{card: Hill Giant, pt: 4/4}, {player: Alice, mana: "{R}{R}"}, {stack: 0}]
  - {go_to: {turn: 3, step: main1}}
  - {activate: Mountain}
  - expect: [{card: Hill Giant, pt: 2/2}, {player: Alice, mana: "{C}"}]
---
title: Reflecting Mirror turns a spell from its controller to another player, for twice its mana value
rules: ["115.7a"]
players:
  - {name: Alice, battlefield: [Reflecting Mirror, Grizzly Bears], mana: "{C}{C}{C}"}
  - {name: Bob, hand: [Lightning Bolt], battlefield: [Mountain]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - {activate: Reflecting Mirror, targets: [Lightning Bolt]}
  - {resolve: all}
  - expect: [{player: Alice, life: 20, mana: "{C}"}, {player: Bob, life: 17}]
---
title: Reflecting Mirror does nothing to a spell that targets something else
rules: ["115.7a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Reflecting Mirror, Grizzly Bears]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {activate: Reflecting Mirror, targets: [Lightning Bolt]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, zone: graveyard}, {player: Bob, life: 20}]
---
title: Phyrexian Unlife turns damage into poison only once life is at 0 or less
rules: ["120.3b", "609.4"]
free_mana: true
players:
  - {name: Alice, life: 2, battlefield: [Phyrexian Unlife]}
  - {name: Bob, hand: [Lightning Bolt, Shock]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - resolve: all
  - expect: [{player: Alice, life: -1, counters: {poison: 0}, lost: false}]
  - {cast: Shock, targets: [Alice]}
  - resolve: all
  - expect: [{player: Alice, life: -1, counters: {poison: 2}}]
