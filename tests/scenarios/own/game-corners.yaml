# Results are model-labelled, from the rules cited.
title: Cascade finds a split card by both halves, and casts one
rules: ["709.4", "709.3"]
free_mana: true
players:
  - {name: Alice, hand: [Bloodbraid Elf], library: [Fire // Ice, Dead // Gone, Shock, Island]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - cast: Bloodbraid Elf
  - resolve: all
  - expect:
      - {card: Fire // Ice, zone: library}
      - {card: Dead // Gone, zone: library}
      - {card: Shock, zone: graveyard}
---
title: Naming one half of a split card stops only that half
rules: ["709.4a", "709.3a"]
free_mana: true
players:
  - {name: Alice, hand: [Fire // Ice]}
  - {name: Bob, battlefield: [{card: Meddling Mage, choices: [Fire]}]}
script:
  - expect:
      - {cannot: {cast: Fire}}
      - {can: {cast: Ice}}
---
title: Flashback given to a split card casts either half for that half's cost
rules: ["709.3", "702.34a"]
players:
  - {name: Alice, battlefield: [2 Mountain, 2 Island], graveyard: [Fire // Ice], hand: [Snapcaster Mage]}
  - {name: Bob}
script:
  - {cast: Snapcaster Mage, pay: [Island, Island]}
  - resolve: all
  - {cast: Fire, targets: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 18}
      - {card: Fire // Ice, zone: exile}
---
title: A Room is unlocked only with sorcery timing, by its controller
rules: ["709.5e"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, battlefield: [Locker Room]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {unlock: Bottomless Pool}}
  - go_to: main1
  - expect:
      - {can: {unlock: Bottomless Pool}}
      - {cannot: {unlock: Locker Room}}
---
title: A stolen Adventure may be played by the player who controlled it
rules: ["715.3d"]
free_mana: true
players:
  - {name: Alice, hand: [Bonecrusher Giant]}
  - {name: Bob, battlefield: [Perplexing Chimera]}
script:
  - {cast: Stomp, targets: [Bob]}
  - {resolve: all, choices: [yes, Alice]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {can: {cast: Bonecrusher Giant, by: Bob}}
---
title: An adventurer exiled in another way can't be cast
rules: ["715.3d"]
free_mana: true
players:
  - {name: Alice, exile: [Bonecrusher Giant]}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: Bonecrusher Giant}}
---
title: An Adventure is an instant for timing, and its creature is not
rules: ["715.3a"]
free_mana: true
turn: {step: upkeep}
players:
  - {name: Alice, hand: [Brazen Borrower, Bonecrusher Giant]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: Stomp}}
      - {cannot: {cast: Bonecrusher Giant}}
---
title: A land with an Adventure is played from exile
rules: ["715.3d"]
free_mana: true
players:
  - {name: Alice, hand: ["Ishgard, the Holy See"]}
  - {name: Bob}
script:
  - cast: Faith & Grief
  - resolve: all
  - {play: "Ishgard, the Holy See"}
  - expect:
      - {types: [Land, Town], tapped: true}
---
title: The back of a modal card is cast as itself
rules: ["712.11b", "712.8f"]
free_mana: true
players:
  - {name: Alice, hand: ["Reidane, God of the Worthy"]}
  - {name: Bob}
script:
  - {cast: "Valkmira, Protector's Shield"}
  - resolve: all
  - expect:
      - {name: "Valkmira, Protector's Shield", mana_value: 4, not_types: [Creature]}
---
title: A modal card is a land from the graveyard only by its land face, and no land card there
rules: ["712.8a", "712.12"]
free_mana: true
players:
  - {name: Alice, battlefield: [Crucible of Worlds], graveyard: [Bala Ged Recovery]}
  - {name: Bob}
script:
  - expect:
      - {can: {play: Bala Ged Sanctuary}}
      - {zone: graveyard, types: [Land], count: 0}
---
title: A token copy of a double-faced permanent can transform
rules: ["707.8a", "712.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Thraben Gargoyle], hand: [Cackling Counterpart]}
  - {name: Bob}
script:
  - {cast: Cackling Counterpart, targets: [Thraben Gargoyle]}
  - resolve: all
  - {activate: {ref: Thraben Gargoyle, nth: 2}}
  - resolve: all
  - expect:
      - {name: Stonewing Antagonizer, token: true, mana_value: 0}
---
title: A double-faced permanent is not turned face down
rules: ["712.16"]
free_mana: true
players:
  - {name: Alice, battlefield: [Thraben Gargoyle, Grizzly Bears], hand: [Ixidron]}
  - {name: Bob}
script:
  - cast: Ixidron
  - resolve: all
  - expect:
      - {face_down: true, count: 1}
---
title: A manifested double-faced card can't transform, and turns up on its front
rules: ["712.15a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Thraben Gargoyle, face_down: true}]}
  - {name: Bob}
script:
  - effect: Transform all creatures.
  - {effect: Turn target face-down creature face up., targets: [Thraben Gargoyle]}
  - expect:
      - {name: Thraben Gargoyle}
---
title: An Incubator token transforms and keeps its counters
rules: ["712.9"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob}
script:
  - effect: Incubate 3.
  - activate: Incubator
  - resolve: all
  - expect:
      - {types: [Phyrexian, Creature], pt: 3/3}
---
title: Two delayed triggers transform Avacyn once
rules: ["701.27f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Archangel Avacyn, 2 Memnite]}
  - {name: Bob}
script:
  - effect: Destroy all artifacts.
  - {go_to: {turn: 2, step: draw}}
  - expect:
      - {name: "Avacyn, the Purifier"}
      - {player: Bob, life: 17}
---
title: A face triggers on being transformed into
rules: ["701.27e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Huntmaster of the Fells]}
  - {name: Bob}
script:
  - {go_to: {turn: 2, step: draw}}
  - expect:
      - {name: Ravager of the Fells}
      - {player: Bob, life: 18}
---
title: Proliferating a Saga triggers its next chapter
rules: ["714.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [History of Benalia]}
  - {name: Bob}
script:
  - {effect: Proliferate., choices: [[History of Benalia]]}
  - resolve: all
  - expect:
      - {name: Knight, count: 1}
---
title: Removing a lore counter repeats a chapter, but triggers none
rules: ["714.2b"]
free_mana: true
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
  - {name: Bob}
script:
  - {effect: Remove a lore counter from target enchantment., targets: [History of Benalia]}
  - expect:
      - {stack: 0}
  - go_to: begin_combat
  - expect:
      - {name: Knight, count: 1}
      - {card: History of Benalia, counters: {lore: 2}}
---
title: A Saga that can't have counters triggers no chapter
rules: ["714.3a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Solemnity], hand: [History of Benalia]}
  - {name: Bob}
script:
  - cast: History of Benalia
  - resolve: all
  - expect:
      - {token: true, count: 0}
---
title: Lore counters that are halved to none trigger no chapter
rules: ["714.3a", "714.3c"]
free_mana: true
players:
  - {name: Alice, hand: [History of Benalia]}
  - {name: Bob, battlefield: ["Vorinclex, Monstrous Raider"]}
script:
  - cast: History of Benalia
  - {go_to: {turn: 3, step: main2}}
  - expect:
      - {token: true, count: 0}
---
title: A copy of a Class is at level one
rules: ["716.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wizard Class], hand: [Copy Enchantment]}
  - {name: Bob}
script:
  - {activate: Wizard Class, ability: "{2}{U}"}
  - resolve: all
  - cast: Copy Enchantment
  - {resolve: all, choices: [Wizard Class]}
  - expect:
      - {can: {activate: Copy Enchantment, ability: "{2}{U}"}}
---
title: A leveler's size gives way to a later effect that sets it
rules: ["711.2a", "613.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Student of Warfare, counters: {level: 7}}], hand: [Turn to Frog]}
  - {name: Bob}
script:
  - {cast: Turn to Frog, targets: [Student of Warfare]}
  - resolve: all
  - expect:
      - {card: Student of Warfare, pt: 1/1, abilities: none}
---
title: A battle is attacked by its controller, and enters with doubled defense
rules: ["310.4b", "310.9b", "310.6"]
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season, Hill Giant], hand: [Invasion of Zendikar]}
  - {name: Bob}
script:
  - cast: Invasion of Zendikar
  - resolve: all
  - {attack: [{attacker: Hill Giant, defender: Invasion of Zendikar}]}
  - go_to: main2
  - expect:
      - {card: Invasion of Zendikar, counters: {defense: 3}}
---
title: Teferi's Protection brings everything back in the untap step
rules: ["702.26a", "702.26g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Plains, tapped: true}], hand: [Teferi's Protection]}
  - {name: Bob, hand: [Wrath of God]}
script:
  - cast: Teferi's Protection
  - {go_to: {turn: 2, step: main1}}
  - cast: Wrath of God
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {card: Grizzly Bears, pt: 4/2}
      - {card: Plains, tapped: false}
---
title: An opponent's Aura phases out and in with its creature
rules: ["702.26g"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Reality Ripple]}
  - {name: Bob, battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script:
  - {cast: Reality Ripple, targets: [Grizzly Bears]}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {types: [Aura], count: 0}
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {card: Pacifism, attached_to: Grizzly Bears}
---
title: Phasing out is no leaving, and ends an effect that goes by the permanent
rules: ["702.26d", "702.26f"]
free_mana: true
players:
  - {name: Alice, hand: [Banisher Priest, Sower of Temptation]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - cast: Banisher Priest
  - {resolve: all, choices: [Grizzly Bears]}
  - cast: Sower of Temptation
  - {resolve: all, choices: [Hill Giant]}
  - effect: Each creature you own phases out.
  - expect:
      - {card: Grizzly Bears, zone: exile}
      - {card: Hill Giant, controller: Bob}
---
title: Angel's Grace keeps a player from losing to a Pact
rules: ["104.3e", "101.2"]
free_mana: true
turn: {number: 2, player: Bob, step: end}
players:
  - {name: Alice, hand: [Angel's Grace, Pact of the Titan]}
  - {name: Bob}
script:
  - cast: Pact of the Titan
  - {go_to: {turn: 3, step: upkeep}}
  - cast: Angel's Grace
  - {go_to: {turn: 4, step: upkeep}}
  - expect:
      - {player: Alice, lost: false}
---
title: A player who can't lose still concedes
rules: ["104.3a", "101.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Platinum Angel]}
  - {name: Bob}
script:
  - concede: Alice
  - expect:
      - {player: Bob, won: true}
---
title: A delayed trigger for the end step waits when the turn is ended
rules: ["724.1e", "603.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Sundial of the Infinite, "Kiki-Jiki, Mirror Breaker", Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Grizzly Bears]}
  - resolve: all
  - activate: Sundial of the Infinite
  - {go_to: {turn: 2, step: main2}}
  - expect:
      - {token: true, count: 1}
  - {go_to: {turn: 3, step: upkeep}}
  - expect:
      - {token: true, count: 0}
---
title: Ending the combat phase goes on to the main phase
rules: ["724.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, hand: [Mandate of Peace]}
script:
  - attack: [Grizzly Bears]
  - cast: Mandate of Peace
  - go_to: end
  - expect:
      - {player: Bob, life: 20, exile: 1}
---
title: Time Vault is untapped by skipping a turn
rules: ["614.10"]
free_mana: true
players:
  - {name: Alice, battlefield: [Time Vault]}
  - {name: Bob}
script:
  - activate: Time Vault
  - {go_to: {turn: 2, step: main1}, choices: [no]}
  - expect:
      - {player: Alice, hand: 1}
      - {card: Time Vault, tapped: true}
---
title: An additional upkeep step follows the first
rules: ["500.9"]
free_mana: true
turn: {number: 2, player: Bob, step: end}
players:
  - {name: Alice, battlefield: [Phyrexian Arena]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: upkeep}}
  - effect: You get an additional upkeep step after this step.
  - {go_to: {turn: 3, step: main1}}
  - expect:
      - {player: Alice, life: 18}
---
title: Summoning sickness ends with an extra turn
rules: ["500.7", "302.6"]
free_mana: true
players:
  - {name: Alice, hand: [Grizzly Bears, Time Walk]}
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - resolve: all
  - cast: Time Walk
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {can: {attack: [Grizzly Bears]}}
---
title: A stolen commander deals commander damage, and goes to its owner's command zone
rules: ["903.10a", "903.9a"]
free_mana: true
players:
  - {name: Alice, hand: [Act of Treason, Murder]}
  - {name: Bob, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}], commander_damage: {dog: 18}, life: 40}
script:
  - {cast: Act of Treason, targets: [dog]}
  - resolve: all
  - attack: [dog]
  - go_to: main2
  - expect:
      - {player: Bob, lost: false}
  - {cast: Murder, targets: [dog]}
  - {resolve: all, choices: [{by: Bob, answer: yes}]}
  - expect:
      - {card: dog, zone: command, owner: Bob}
---
title: A flickered commander is back before its owner is asked
rules: ["903.9a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}], hand: [Cloudshift]}
  - {name: Bob}
script:
  - {cast: Cloudshift, targets: [dog]}
  - resolve: all
  - expect:
      - {card: dog}
---
title: A commander's abilities don't work in the command zone unless they say so
rules: ["113.6"]
free_mana: true
players:
  - {name: Alice, command: [{card: "Thalia, Guardian of Thraben", commander: true}, {card: Edgar Markov, commander: true}], hand: [Vampire Nighthawk]}
  - {name: Bob}
script:
  - cast: Vampire Nighthawk
  - resolve: all
  - expect:
      - {token: true, count: 1}
---
title: A modal commander pays the tax for either face
rules: ["903.8", "712.11b"]
players:
  - {name: Alice, command: [{card: "Reidane, God of the Worthy", commander: true, commander_casts: 1}], battlefield: [5 Plains]}
  - {name: Bob}
script:
  - expect:
      - {can: {cast: "Reidane, God of the Worthy"}}
      - {cannot: {cast: "Valkmira, Protector's Shield"}}
---
title: A planeswalker's emblem triggers from the command zone
rules: ["114.4"]
free_mana: true
players:
  - {name: Alice, emblems: ["Whenever you cast a spell, this emblem deals 5 damage to any target."], hand: [Opt]}
  - {name: Bob}
script:
  - {cast: Opt, choices: [Bob]}
  - resolve: all
  - expect:
      - {player: Bob, life: 15}
---
title: What follows a skip happens when the skip is chosen
rules: ["614.10b"]
free_mana: true
turn: {number: 2, player: Bob, step: end}
players:
  - {name: Alice, battlefield: [Fasting]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: main1}, choices: [yes]}
  - expect:
      - {player: Alice, life: 22, hand: 0}
---
title: A turn is skipped to untap Time Vault
rules: ["614.10b"]
free_mana: true
turn: {number: 2, player: Bob, step: end}
players:
  - {name: Alice, battlefield: [{card: Time Vault, tapped: true}]}
  - {name: Bob}
script:
  - {go_to: {turn: 3, step: main1}, choices: [yes]}
  - expect:
      - {card: Time Vault, tapped: false}
      - {player: Alice, hand: 0}
      - {player: Bob, hand: 1}
---
title: A land that comes later misses the untap step too
rules: ["611.2c", "502.3"]
free_mana: true
players:
  - {name: Alice, hand: [Mana Vapors]}
  - {name: Bob, battlefield: [{card: Island, tapped: true}], hand: [Swamp]}
script:
  - {cast: Mana Vapors, targets: [Bob]}
  - resolve: all
  - {effect: Put a land card from your hand onto the battlefield tapped., by: Bob}
  - {go_to: {turn: 2, step: main1}}
  - expect:
      - {tapped: true, count: 2}
  - {go_to: {turn: 4, step: main1}}
  - expect:
      - {tapped: true, count: 0}
---
title: An emblem remembers the choice that was made for it
rules: ["114.2", "607.2d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
script:
  - {effect: 'Choose a creature type. You get an emblem with "Creatures you control of the chosen type get +3/+3."', choices: [Bear]}
  - expect:
      - {card: Grizzly Bears, pt: 5/5}
      - {card: Hill Giant, pt: 3/3}
