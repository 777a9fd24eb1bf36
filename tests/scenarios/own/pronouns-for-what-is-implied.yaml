title: That creature is the one that the condition found the Equipment on
players:
  - {name: Alice, battlefield: [{card: "Artificer's Hex", attached_to: Bonesplitter}]}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
turn: {step: untap}
script:
  - go_to: main1
  - expect: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}, {card: Bonesplitter}]
---
title: That creature is the one that the destroyed Equipment was on
free_mana: true
players:
  - {name: Alice, hand: [Unforge]}
  - {name: Bob, battlefield: [Craw Wurm, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}
script:
  - {cast: Unforge, targets: [Bonesplitter]}
  - resolve: all
  - expect: [{card: Hill Giant, damage: 2}, {card: Craw Wurm, damage: 0}]
---
title: That creature is the only one you control
players:
  - {name: Alice, battlefield: [Deadly Wanderings, Grizzly Bears], hand: [Ornithopter]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - expect: [{card: Grizzly Bears, pt: 4/2, abilities: [lifelink]}, {card: Hill Giant, pt: 3/3}]
  - cast: Ornithopter
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 2/2}]
---
title: Those permanents are the targets that the condition describes
free_mana: true
players:
  - {name: Alice, battlefield: ["Orvar, the All-Form", Craw Wurm, Grizzly Bears], hand: [Seeds of Strength]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Seeds of Strength, targets: ["Orvar, the All-Form", Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{name: Grizzly Bears, token: true}, {token: true, count: 1}]
---
title: That player is the opponent who was clashed with
players:
  - {name: Alice, battlefield: [{card: Captivating Glance, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Carol}
script:
  - go_to: end
  - {resolve: all, choices: [Carol]}
  - expect: [{card: Grizzly Bears, controller: Carol}]
---
title: The creatures of the player who lost the clash stay tapped
free_mana: true
players:
  - {name: Alice, hand: [Pollen Lullaby], library: [Craw Wurm]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: true}]}
script:
  - cast: Pollen Lullaby
  - resolve: all
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: false}]
---
title: That player is the controller whose untap step it is
players:
  - {name: Alice, monarch: true, battlefield: [{card: Fall from Favor, attached_to: Grizzly Bears}]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - go_to: {turn: 2, step: main1}
  - expect: [{card: Grizzly Bears, tapped: true}]
  - {effect: You become the monarch., by: Bob}
  - go_to: {turn: 4, step: main1}
  - expect: [{card: Grizzly Bears, tapped: false}]
---
title: Those players are the owners of what went into libraries
players:
  - {name: Alice, battlefield: [Grizzly Bears, "Cosi's Trickster"]}
  - {name: Bob, battlefield: [Gomazoa, "Cosi's Trickster"]}
  - {name: Carol}
script:
  - attack: [Grizzly Bears]
  - block: [{blocker: Gomazoa, attacker: Grizzly Bears}]
  - activate: Gomazoa
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: library}
      - {card: Gomazoa, zone: library}
      - {card: "Cosi's Trickster", counters: {+1/+1: 1}, count: 2}
---
title: That token is the target, and not the copy that is never made
players:
  - name: Alice
    battlefield: [Hazel of the Rootbloom, {card: 1/1 green Squirrel creature, token: true}]
  - {name: Bob}
script:
  - go_to: end
  - resolve: all
  - expect: [{types: [Squirrel], token: true, count: 3}]
---
title: That permanent is the target of the instruction that is replaced
players:
  - {name: Alice, battlefield: [2 Island, Mountain, Forest], hand: [Mythos of Illuna]}
  - {name: Bob, battlefield: [Craw Wurm, Grizzly Bears]}
script:
  - {cast: Mythos of Illuna, targets: [Craw Wurm]}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{name: Craw Wurm, token: true, damage: 2, count: 1}, {card: Grizzly Bears, zone: graveyard}]
---
title: That many is the number of counters that the creature died with
players:
  - {name: Alice, battlefield: [Shadow Urchin, {card: Craw Wurm, counters: {+1/+1: 2, stun: 1}}]}
  - {name: Bob}
script:
  - {move: Craw Wurm, to: graveyard}
  - resolve: all
  - expect: [{player: Alice, exile: 3}]
---
title: That much is the mana value that matched, whatever becomes of the counters
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Imminent Doom, counters: {doom: 2}}], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Grizzly Bears, choices: [Bob]}
  - {adjust: Imminent Doom, counters: {doom: 5}}
  - resolve: all
  - expect: [{player: Bob, life: 18}]
---
title: That many is the mana value that the condition asked about
players:
  - {name: Alice, battlefield: [{card: Magnanimous Magistrate, counters: {reprieve: 5}}, Hill Giant]}
  - {name: Bob}
script:
  - {move: Hill Giant, to: graveyard}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Hill Giant}, {card: Magnanimous Magistrate, counters: {reprieve: 1}}]
---
title: That name is the name of the permanent that entered
free_mana: true
players:
  - {name: Alice, battlefield: [Eye of Singularity], hand: [Grizzly Bears]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, controller: Alice}, {player: Bob, battlefield: 1}]
---
title: Only the cards exiled from the hand are drawn for
free_mana: true
players:
  - {name: Alice, hand: [The End]}
  - name: Bob
    battlefield: [Grizzly Bears]
    hand: [{card: Grizzly Bears, id: held}]
    graveyard: [{card: Grizzly Bears, id: dead}]
script:
  - {cast: The End, targets: [Grizzly Bears]}
  - {resolve: all, choices: [[held, dead]]}
  - expect: [{player: Bob, exile: 3, hand: 1}]
---
title: The same name is the target's, and another is other than the target
free_mana: true
players:
  - {name: Alice, hand: [2 Winnow]}
  - {name: Bob, battlefield: [2 Grizzly Bears, Hill Giant]}
script:
  - {cast: Winnow, targets: [Hill Giant]}
  - {cast: Winnow, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, count: 1}]
---
title: The same name is the spell's
free_mana: true
players:
  - {name: Alice, battlefield: [Bazaar of Wonders], hand: [Grizzly Bears, Hill Giant]}
  - {name: Bob, graveyard: [Grizzly Bears]}
script:
  - cast: Grizzly Bears
  - resolve: all
  - cast: Hill Giant
  - resolve: all
  - expect: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard, count: 2}]
---
title: Each odd and each even result is counted
free_mana: true
players:
  - {name: Alice, hand: [Clown Car]}
  - {name: Bob}
script:
  - {cast: Clown Car, x: 3}
  - {resolve: all, choices: [{die: 1}, {die: 4}, {die: 5}]}
  - expect: [{types: [Robot], count: 2}, {card: Clown Car, counters: {+1/+1: 1}}]
---
title: The damage may go to a planeswalker of that player instead
players:
  - name: Alice
    battlefield: [{card: Curse of the Pierced Heart, attached_to: Bob}, Garruk Wildspeaker]
  - {name: Bob, battlefield: [Jace Beleren]}
script:
  - go_to: {turn: 2, step: upkeep}
  - {resolve: all, choices: [{by: Alice, answer: Jace Beleren}]}
  - go_to: {turn: 4, step: upkeep}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 2}}, {player: Bob, life: 19}, {player: Alice, life: 20}]
---
title: A delayed ability may be worded after its effect
free_mana: true
players:
  - {name: Alice, battlefield: ["Tatsumasa, the Dragon's Fang"]}
  - {name: Bob}
script:
  - {activate: "Tatsumasa, the Dragon's Fang", ability: "{6}"}
  - resolve: all
  - expect: [{card: "Tatsumasa, the Dragon's Fang", zone: exile}]
  - effect: Destroy all creatures.
  - resolve: all
  - expect: [{card: "Tatsumasa, the Dragon's Fang"}]
---
title: The tokens are those that every opponent created
free_mana: true
players:
  - {name: Alice, hand: [Life of the Party]}
  - {name: Bob}
  - {name: Carol}
script:
  - cast: Life of the Party
  - resolve: all
  - go_to: {turn: 2, step: begin_combat}
  - expect: [{cannot: {attack: []}}]
  - go_to: {turn: 3, step: begin_combat}
  - expect: [{cannot: {attack: []}}]
---
title: The discarded card is returned only while it is in the graveyard
players:
  - {name: Alice, battlefield: [Pitchstone Wall], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - effect: Discard a card.
  - {resolve: all, choices: [yes]}
  - expect: [{card: Grizzly Bears, zone: hand}, {card: Pitchstone Wall, zone: graveyard}]
---
title: A card is exiled with as many counters as its own mana value
players:
  - {name: Alice, battlefield: [The Eleventh Doctor], hand: [Hill Giant]}
  - {name: Bob}
script:
  - attack: [The Eleventh Doctor]
  - {go_to: main2, choices: [yes]}
  - expect: [{card: Hill Giant, zone: exile, counters: {time: 4}, abilities: [suspend]}]
---
title: A player who may look at the cards exiled with a permanent picks among them
free_mana: true
players:
  - name: Alice
    battlefield: [Bane Alley Broker]
    exile:
      - {card: Island, face_down: true, exiled_with: Bane Alley Broker}
      - {card: Swamp, face_down: true, exiled_with: Bane Alley Broker}
  - {name: Bob}
script:
  - {activate: Bane Alley Broker, ability: "{U}{B}"}
  - {resolve: all, choices: [Swamp]}
  - expect: [{card: Swamp, zone: hand}]
---
title: The sacrificed creature is the one that paid for the permanent's spell
rules: ["400.7d"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Adipose Offspring]}
  - {name: Bob}
script:
  - {cast: Adipose Offspring, using: [emerge]}
  - resolve: all
  - expect: [{token: true, count: 3}]
---
title: A permanent enters with counters for the card that was discarded or returned to cast it
rules: ["400.7d"]
free_mana: true
players:
  - name: Alice
    battlefield: [{card: Hill Giant, tapped: true}]
    hand: ["Dralnu's Pet", Craw Wurm, "Scarlet Spider, Ben Reilly"]
  - {name: Bob}
script:
  - {cast: "Dralnu's Pet", using: [kicker], choices: [Craw Wurm]}
  - resolve: all
  - {cast: "Scarlet Spider, Ben Reilly", using: [web-slinging]}
  - resolve: all
  - expect:
      - {card: "Dralnu's Pet", counters: {+1/+1: 6}, abilities: [flying]}
      - {card: "Scarlet Spider, Ben Reilly", counters: {+1/+1: 4}}
---
title: Spells that target it target the creature that would be dealt the damage
free_mana: true
players:
  - {name: Alice, battlefield: [Bronze Horse, Craw Wurm], hand: [Shock, Pyroclasm]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bronze Horse]}
  - resolve: all
  - expect: [{card: Bronze Horse, damage: 0}]
  - cast: Pyroclasm
  - resolve: all
  - expect: [{card: Bronze Horse, damage: 2}]
---
title: An ability that targets only it is copied for each other creature
free_mana: true
players:
  - {name: Alice, battlefield: ["Agrus Kos, Eternal Soldier", Craw Wurm, Hill Giant]}
  - {name: Bob, battlefield: [Prodigal Sorcerer]}
script:
  - {activate: Prodigal Sorcerer, targets: ["Agrus Kos, Eternal Soldier"]}
  - {resolve: all, choices: [yes]}
  - expect: [{controller: Alice, damage: 1, count: 3}]
---
title: The same controller is that of the first target
free_mana: true
players:
  - {name: Alice, battlefield: [Craw Wurm], hand: [Bioshift, "Fear, Fire, Foes!"]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]}
script:
  - expect: [{cannot: {cast: Bioshift, targets: [Grizzly Bears, Craw Wurm]}}]
  - {cast: Bioshift, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all, choices: [2]}
  - {cast: "Fear, Fire, Foes!", x: 3, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Hill Giant, pt: 5/5, damage: 3}, {card: Grizzly Bears, damage: 1}, {card: Craw Wurm, damage: 0}]
---
title: An odd mana value lets the card be cast, and an even one is drawn
players:
  - {name: Alice, battlefield: ["Yennett, Cryptic Sovereign"], library: [Gray Ogre, Grizzly Bears]}
  - {name: Bob}
script:
  - trigger: "Yennett, Cryptic Sovereign"
  - resolve: all
  - expect: [{card: Gray Ogre}, {player: Alice, hand: 0}]
  - trigger: "Yennett, Cryptic Sovereign"
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: hand}]
---
title: Instants and cards with an Adventure are counted together
free_mana: true
players:
  - {name: Alice, hand: [Frantic Firebolt], graveyard: [Shock, Bonecrusher Giant, Grizzly Bears]}
  - {name: Bob, battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Frantic Firebolt, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{card: Colossal Dreadmaw, damage: 4}]
---
title: Within a trigger event, that creature is the spell's only target
free_mana: true
players:
  - {name: Alice, battlefield: ["Imodane, the Pyrohammer"], hand: ["Fear, Fire, Foes!", Pyroclasm, Shock]}
  - {name: Bob, battlefield: [Colossal Dreadmaw, Craw Wurm]}
script:
  - {cast: "Fear, Fire, Foes!", x: 3, targets: [Colossal Dreadmaw]}
  - resolve: all
  - expect: [{player: Bob, life: 17}]
  - cast: Pyroclasm
  - {cast: Shock, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 15}]
---
title: Within a trigger event, that player is the controller of the creature that dies
players:
  - {name: Alice, battlefield: [Kraven the Hunter]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  - {name: Carol, battlefield: [Craw Wurm]}
script:
  - {move: Grizzly Bears, to: graveyard}
  - expect: [{stack: 0}]
  - effect: Destroy all red creatures.
  - resolve: all
  - expect: [{player: Alice, hand: 1}]
---
title: That creature is what this permanent is attached to, and an Insect comes only in place of its copy
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Springheart Nantuko, Forest, Island, Swamp]}
  - {name: Bob}
script:
  - {cast: Springheart Nantuko, using: [bestow], targets: [Hill Giant]}
  - resolve: all
  - play: Forest
  - {resolve: all, choices: [yes]}
  - expect: [{name: Hill Giant, token: true}, {token: true, count: 1}]
  - {move: Island, to: battlefield}
  - {resolve: all, choices: [no]}
  - expect: [{name: Insect, count: 1}, {token: true, count: 2}]
  - {move: Hill Giant, to: graveyard}
  - {move: Swamp, to: battlefield}
  - resolve: all
  - expect: [{name: Insect, count: 2}, {token: true, count: 3}]
---
title: The token is the one that the same enchantment created
rules: ["607.2c"]
free_mana: true
players:
  - name: Alice
    battlefield: [Hill Giant, Craw Wurm]
    hand: [{card: Dance of Many, id: first}, {card: Dance of Many, id: second}]
  - {name: Bob}
script:
  - cast: first
  - {resolve: all, choices: [Hill Giant]}
  - cast: second
  - {resolve: all, choices: [Craw Wurm]}
  - {move: first, to: hand}
  - resolve: all
  - expect: [{token: true, count: 1}, {name: Craw Wurm, token: true}, {card: second}]
  - effect: Destroy all creatures.
  - resolve: all
  - expect: [{card: second, zone: graveyard}]
---
title: That creature is each one that the ability describes
players:
  - {name: Alice, battlefield: ["Ruxa, Patient Professor", Grizzly Bears]}
  - {name: Bob, battlefield: [2 Wall of Stone]}
script:
  - attack: ["Ruxa, Patient Professor", Grizzly Bears]
  - block:
      - {blocker: Wall of Stone, attacker: Grizzly Bears}
      - {blocker: {ref: Wall of Stone, nth: 2}, attacker: "Ruxa, Patient Professor"}
  - {go_to: main2, choices: [yes]}
  - expect: [{player: Bob, life: 17}]
---
title: Lands that have different names are exiled, and chance brings one back
free_mana: true
players:
  - {name: Alice, hand: [Omenpath Journey], library: [2 Forest, Island]}
  - {name: Bob}
script:
  - cast: Omenpath Journey
  - {resolve: all, choices: [[Forest, Island]]}
  - go_to: end
  - resolve: all
  - expect: [{player: Alice, exile: 1, library: 1}, {types: [Land], tapped: true, count: 1}]
