# Results are model-labelled, from the rules cited.
title: Additional upkeep steps come without untap steps or draw steps
rules: ["500.10"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Obeka, Splitter of Seconds", Phyrexian Arena]}
  - {name: Bob}
script:
  - {attack: ["Obeka, Splitter of Seconds"]}
  - go_to: end
  - expect:
      - {player: Alice, life: 18, hand: 2}
      - {card: "Obeka, Splitter of Seconds", tapped: true}
---
title: Lich's Mirror replaces a loss for two reasons once
rules: ["704.7"]
free_mana: true
players:
  - {name: Alice, life: 1, library: [Island], battlefield: [Lich's Mirror, 9 Swamp], hand: [Night's Whisper]}
  - {name: Bob}
script:
  - cast: Night's Whisper
  - resolve: all
  - expect:
      - {player: Alice, lost: false, life: 20, hand: 7, battlefield: 0}
---
title: Fire and Ice together have mana value four
rules: ["709.4b"]
free_mana: true
players:
  - {name: Alice, graveyard: [Fire // Ice]}
  - {name: Bob}
script:
  - expect:
      - {zone: graveyard, mana_value: 4, colors: [U, R]}
---
title: A flip card is legendary only once it has flipped
rules: ["710.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Akki Lavarunner, Day of Destiny]}
  - {name: Bob}
script:
  - expect:
      - {card: Akki Lavarunner, pt: 1/1}
  - attack: [Akki Lavarunner]
  - go_to: main2
  - expect:
      - {name: "Tok-Tok, Volcano Born", pt: 4/4}
---
title: A double-faced card that is a copy transforms underneath
rules: ["712.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Kruin Outlaw], hand: [Cytoshape]}
  - {name: Bob, battlefield: [Elite Vanguard]}
script:
  - {cast: Cytoshape, targets: [Kruin Outlaw]}
  - {resolve: all, choices: [Elite Vanguard]}
  - effect: Transform all Humans.
  - expect:
      - {card: Kruin Outlaw, name: Elite Vanguard}
  - {go_to: {turn: 2, step: upkeep}}
  - expect:
      - {card: Kruin Outlaw, name: Terror of Kruin Pass}
---
title: A bonus stays through a transformation
rules: ["712.18"]
free_mana: true
players:
  - {name: Alice, battlefield: [Village Ironsmith]}
  - {name: Bob}
script:
  - {effect: Target creature gets +2/+2 until end of turn., targets: [Village Ironsmith]}
  - effect: Transform all Humans.
  - expect:
      - {name: Ironfang, pt: 5/3}
---
title: A melded permanent is one creature dying and two cards put into a graveyard
rules: ["712.21"]
free_mana: true
cards: [{name: Grave Watcher, type: Enchantment, text: "Whenever a card is put into a graveyard from anywhere, you gain 1 life."}]
players:
  - {name: Alice, battlefield: [Chittering Host, Moonlit Wake]}
  - {name: Bob, battlefield: [Grave Watcher]}
script:
  - effect: Destroy all creatures.
  - resolve: all
  - expect:
      - {triggered: Moonlit Wake, count: 1}
      - {triggered: Grave Watcher, count: 2}
---
title: A delayed return finds both cards of a melded permanent
rules: ["712.21c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chittering Host], hand: [Otherworldly Journey]}
  - {name: Bob}
script:
  - {cast: Otherworldly Journey, targets: [Chittering Host]}
  - go_to: end
  - resolve: all
  - expect:
      - {types: [Creature], counters: {+1/+1: 1}, count: 2}
---
title: False Demise returns both cards of a melded permanent
rules: ["712.21c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chittering Host, {card: False Demise, attached_to: Chittering Host}]}
  - {name: Bob}
script:
  - effect: Destroy all creatures.
  - resolve: all
  - expect:
      - {types: [Creature], count: 2}
---
title: One replacement effect takes both cards of a melded permanent
rules: ["712.21d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Chittering Host]}
  - {name: Bob, battlefield: [Leyline of the Void]}
script:
  - effect: Destroy all creatures.
  - expect:
      - {player: Alice, exile: 2, graveyard: 0}
---
title: The prepare spell of a copy ignores the copy's exceptions
rules: ["722.3c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Encouraging Aviator], hand: [Croaking Counterpart]}
  - {name: Bob}
script:
  - {cast: Croaking Counterpart, targets: [Encouraging Aviator]}
  - {go_to: {turn: 3, step: main1}}
  - {attack: [{ref: Encouraging Aviator, nth: 2}]}
  - resolve: all
  - expect:
      - {zone: exile, colors: [U], not_types: [Frog], count: 1}
---
title: Nobody is made to break a mandatory loop
rules: ["732.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Darksteel Reactor, counters: {charge: 20}}]}
  - {name: Bob, battlefield: [Platinum Angel, Seal of Cleansing]}
script:
  - resolve: all
  - expect:
      - {game: draw}
---
title: An Aura goes to the graveyard when the owner of its creature leaves
rules: ["800.4a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Mind Control, attached_to: Assault Griffin}]}
  - {name: Bob, battlefield: [Assault Griffin]}
  - {name: Carol}
script:
  - concede: Bob
  - expect:
      - {card: Mind Control, zone: graveyard}
      - {types: [Creature], count: 0}
---
title: Tokens stay with those who created them
rules: ["800.4a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Genesis Chamber]}
  - {name: Bob}
  - {name: Carol}
script:
  - effect: Create a 1/1 white Soldier creature token.
  - {effect: Create a 2/2 black Zombie creature token., by: Bob}
  - concede: Alice
  - expect:
      - {token: true, count: 1}
---
title: A delayed trigger of a player who has left never goes on the stack
rules: ["800.4d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hypnotic Specter]}
  - {name: Bob, hand: [Turn to Mist]}
  - {name: Carol}
script:
  - {cast: Turn to Mist, targets: [Hypnotic Specter]}
  - resolve: all
  - concede: Bob
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {card: Hypnotic Specter, zone: exile}
---
title: A team loses when one player draws from an empty library
rules: ["810.8a"]
free_mana: true
players:
  - {name: Alice, team: North, library: []}
  - {name: Bob, team: North}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - effect: Draw a card.
  - expect:
      - {player: Bob, lost: true}
      - {player: Dave, won: true}
---
title: Doubling or setting one player's life goes by the team's total
rules: ["810.9a", "810.9c"]
free_mana: true
players:
  - {name: Alice, team: North, life: 17, hand: [Beacon of Immortality]}
  - {name: Bob, team: North}
  - {name: Carol, team: South, life: 25}
  - {name: Dave, team: South}
script:
  - {cast: Beacon of Immortality, targets: [Bob]}
  - resolve: all
  - {effect: Target player's life total becomes 10., targets: [Dave]}
  - expect:
      - {player: Alice, life: 34}
      - {player: Carol, life: 10}
---
title: A team wins by its shared life total
rules: ["810.9a", "810.8a"]
free_mana: true
turn: {number: 3, step: untap}
players:
  - {name: Alice, team: North, life: 50}
  - {name: Bob, team: North, battlefield: [Test of Endurance]}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - resolve: all
  - expect:
      - {player: Alice, won: true}
---
title: Half of a player's life is half of the team's
rules: ["810.9a"]
free_mana: true
players:
  - {name: Alice, team: North, life: 11, battlefield: [Lurking Evil]}
  - {name: Bob, team: North}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - activate: Lurking Evil
  - expect:
      - {player: Bob, life: 5}
---
title: Setting every life total affects one player of each team
rules: ["810.9d"]
free_mana: true
players:
  - {name: Alice, team: North, life: 7, hand: [Repay in Kind]}
  - {name: Bob, team: North}
  - {name: Carol, team: South, life: 13}
  - {name: Dave, team: South}
script:
  - cast: Repay in Kind
  - resolve: all
  - expect:
      - {player: Dave, life: 7}
---
title: A player who can't gain life stops their teammate too
rules: ["810.9g"]
free_mana: true
players:
  - {name: Alice, team: North, life: 10}
  - {name: Bob, team: North}
  - {name: Carol, team: South}
  - {name: Dave, team: South}
script:
  - {effect: "Target player can't gain life this turn.", targets: [Bob]}
  - effect: You gain 3 life.
  - expect:
      - {player: Alice, life: 10}
---
title: A face-down commander is one, and a copy of a commander is not
rules: ["903.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, commander: true, face_down: true}, Bastion Protector, {card: "Isamaru, Hound of Konda", commander: true}]}
  - {name: Bob, battlefield: [{card: Clone, choices: ["Isamaru, Hound of Konda"]}, Bastion Protector]}
script:
  - expect:
      - {card: Willbender, pt: 4/4}
      - {card: Clone, pt: 2/2}
---
title: An Omen is shuffled in although it would be exiled instead of going to the graveyard
rules: ["720.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Marang River Regent]}
  - {name: Bob, battlefield: [Rest in Peace]}
script:
  - cast: Coil and Catch
  - resolve: all
  - expect:
      - {card: Marang River Regent, zone: library}
