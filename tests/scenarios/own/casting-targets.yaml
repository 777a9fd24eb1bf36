title: Misdirection must change the target if it can
rules: ["115.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, hand: [Misdirection]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Misdirection, targets: [Lightning Bolt], using: []}
  - resolve: all
  - expect:
      - {player: Alice, life: 17}
---
title: Swerve leaves a target that has no rival
rules: ["115.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Rot, Duress]}
  - {name: Bob, hand: [Swerve, Shock]}
script:
  - {cast: Duress, targets: [Bob]}
  - {cast: Swerve, targets: [Duress]}
  - {resolve: 1}
  - expect:
      - {card: Duress, zone: stack, targets: [Bob]}
---
title: One creature targeted twice is not a single target
rules: ["115.9a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Seeds of Strength]}
  - {name: Bob, hand: [Shunt, Deflection, Divert, Ricochet Trap, Imp's Mischief, Bolt Bend]}
script:
  - {cast: Seeds of Strength, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - expect:
      - {cannot: {cast: Shunt}}
      - {cannot: {cast: Deflection}}
      - {cannot: {cast: Divert}}
      - {cannot: {cast: Ricochet Trap}}
      - {cannot: {cast: Imp's Mischief}}
      - {cannot: {cast: Bolt Bend}}
---
title: A counterspell can be turned on the spell that changes its target
rules: ["115.5", "115.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Grizzly Bears, Deflection]}
  - {name: Bob, hand: [Counterspell]}
script:
  - {cast: Grizzly Bears}
  - {cast: Counterspell, targets: [Grizzly Bears]}
  - {cast: Deflection, targets: [Counterspell]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears}
---
title: A division stays as it was when targets change
rules: ["115.7f", "601.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Arc Lightning]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Deflecting Swat]}
script:
  - {cast: Arc Lightning, targets: [Bob, Hill Giant], choices: [{divide: {Bob: 2, Hill Giant: 1}}]}
  - {cast: Deflecting Swat, targets: [Arc Lightning]}
  - {resolve: all, choices: [[Alice, keep]]}
  - expect:
      - {player: Alice, life: 18}
      - {card: Hill Giant, damage: 1}
---
title: A new target triggers ward
rules: ["115.7", "702.21a"]
free_mana: true
players:
  - {name: Alice, hand: [Shock]}
  - {name: Bob, battlefield: [Tomakul Honor Guard], hand: [Reroute, Redirect]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Redirect, targets: [Shock]}
  - {resolve: 1, choices: [Tomakul Honor Guard]}
  - expect:
      - {stack: [Tomakul Honor Guard ability, Shock]}
---
title: Muck Drubb takes a spell that targets only one creature
rules: ["115.9c"]
free_mana: true
players:
  - {name: Alice, hand: [Murder]}
  - {name: Bob, battlefield: [Craw Wurm], hand: [Muck Drubb]}
script:
  - {cast: Murder, targets: [Craw Wurm]}
  - {cast: Muck Drubb}
  - resolve: all
  - expect:
      - {card: Muck Drubb, zone: graveyard}
      - {card: Craw Wurm}
---
title: A countered spell goes where the counterspell says
rules: ["701.6a"]
free_mana: true
players:
  - {name: Alice, hand: [Shock, Lightning Bolt, Abrupt Decay]}
  - {name: Bob, battlefield: [Memnite], hand: [Memory Lapse, 2 Dissipate]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Memory Lapse, targets: [Shock]}
  - resolve: all
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Dissipate, targets: [Lightning Bolt]}
  - resolve: all
  - {cast: Abrupt Decay, targets: [Memnite]}
  - {cast: Dissipate, targets: [Abrupt Decay]}
  - resolve: all
  - expect:
      - {card: Shock, zone: library}
      - {card: Lightning Bolt, zone: exile}
      - {card: Abrupt Decay, zone: graveyard}
      - {card: Memnite, zone: graveyard}
---
title: The same mode has its own target each time
rules: ["700.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Mystic Confluence]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Mystic Confluence, modes: [2, 2, 3], targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect:
      - {player: Bob, hand: 2}
      - {player: Alice, hand: 1}
---
title: Entwine takes every mode, and escalate charges for each
rules: ["702.42a", "702.120a"]
players:
  - {name: Alice, battlefield: [6 Mountain], hand: [Barbed Lightning, Borrowed Hostility]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Barbed Lightning, using: [entwine], targets: [Hill Giant, Bob]}
  - expect:
      - {cannot: {cast: Borrowed Hostility, modes: [1, 2]}}
      - {can: {cast: Borrowed Hostility, modes: [1]}}
  - resolve: all
  - expect:
      - {player: Bob, life: 17, graveyard: 1}
---
title: Spree and tiered modes each have a cost
rules: ["702.172a", "702.183a", "700.2h"]
players:
  - {name: Alice, battlefield: [3 Mountain, 2 Swamp], hand: [Fire Magic, Insatiable Avarice]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - expect:
      - {cannot: {cast: Fire Magic, modes: [3]}}
      - {cannot: {cast: Insatiable Avarice, modes: [2]}}
      - {can: {cast: Insatiable Avarice, modes: [1]}}
  - {cast: Fire Magic, modes: [2]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: graveyard}
---
title: Pawprints are spent on modes
rules: ["700.2i"]
free_mana: true
players:
  - {name: Alice, hand: [Season of the Burrow]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Season of the Burrow, modes: [1, 1, 1, 1, 1, 1]}}
  - {cast: Season of the Burrow, modes: [1, 1, 1, 1, 1]}
  - resolve: all
  - expect:
      - {name: Rabbit, count: 5}
---
title: A mode that has been chosen can't be again
rules: ["700.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Demonic Pact], library: [20 Swamp]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: main1}, choices: [{modes: [3]}]}
  - {go_to: {turn: 7, step: main1}}
  - expect:
      - {player: Alice, lost: false}
  - {go_to: {turn: 9, step: main1}}
  - expect:
      - {player: Alice, lost: true}
---
title: A commander lets both modes be chosen
rules: ["700.2"]
free_mana: true
players:
  - {name: Alice, hand: [Jeska's Will, {card: Memnite, commander: true}]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Jeska's Will, modes: [1, 2]}}
  - {cast: Memnite}
  - resolve: all
  - expect:
      - {can: {cast: Jeska's Will, modes: [1, 2]}}
---
title: A trigger with no two targets that may be chosen together is removed
rules: ["603.3d"]
cards:
  - {name: Pit, type: Artifact, text: "When this artifact enters, tap two target creatures controlled by the same player."}
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Pit]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {move: Pit, to: battlefield}
  - expect: [{stack: 0}]
---
title: A mode with no two targets that may be chosen together can't be chosen
rules: ["700.2a"]
free_mana: true
cards:
  - {name: Pit, type: Artifact, text: "When this artifact enters, choose one —\n• Tap two target creatures controlled by the same player.\n• You gain 1 life."}
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Pit]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {move: Pit, to: battlefield}
  - resolve: all
  - expect: [{player: Alice, life: 21}]
---
title: Targets that must be chosen together can be changed together
rules: ["115.7e"]
free_mana: true
cards:
  - {name: Pit, cost: "{1}", type: Instant, text: "Tap two target creatures controlled by the same player."}
players:
  - {name: Alice, battlefield: [Hill Giant, Watchwolf], hand: [Pit]}
  - {name: Bob, battlefield: [Grizzly Bears, Serra Angel], hand: [Redirect]}
script:
  - {cast: Pit, targets: [Grizzly Bears, Serra Angel]}
  - {cast: Redirect, targets: [Pit]}
  - {resolve: 1, choices: [yes, [Hill Giant, Watchwolf]]}
  - resolve: all
  - expect: [{tapped: true, controller: Alice, count: 2}]
---
title: A target can't be changed to one that may not be chosen with the other
rules: ["115.7a"]
free_mana: true
cards:
  - {name: Pit, cost: "{1}", type: Instant, text: "Tap two target creatures controlled by the same player."}
players:
  - {name: Alice, battlefield: [Spellskite], hand: [Pit]}
  - {name: Bob, battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {cast: Pit, targets: [Grizzly Bears, Serra Angel]}
  - {activate: Spellskite, targets: [Pit]}
  - resolve: all
  - expect: [{tapped: true, controller: Bob, count: 2}]
---
title: A mode that was chosen this turn for one ability uses up none of another
rules: ["700.2"]
free_mana: true
cards:
  - {name: Pit, type: Artifact, text: "{1}: Choose one that hasn't been chosen this turn —\n• You gain 1 life.\n• You gain 2 life.\n{2}: Choose one —\n• Draw a card.\n• Scry 1."}
players:
  - {name: Alice, battlefield: [Pit]}
  - {name: Bob}
script:
  - {activate: Pit, ability: 2, modes: [1]}
  - resolve: all
  - {activate: Pit, ability: 1, modes: [1]}
  - resolve: all
  - expect:
      - {player: Alice, life: 21}
      - {cannot: {activate: Pit, ability: 1, modes: [1]}}
