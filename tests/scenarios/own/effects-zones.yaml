title: Banishing Light gives the permanent back to its owner, with no trigger
rules: ["610.3", "610.3c"]
free_mana: true
players:
  - {name: Alice, hand: [Banishing Light, Disenchant]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, owner: Alice}]}
script:
  - {cast: Banishing Light}
  - {resolve: all, choices: [Grizzly Bears]}
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {cast: Disenchant, targets: [Banishing Light]}
  - {resolve: 1}
  - expect: [{card: Grizzly Bears, controller: Alice}, {stack: 0}]
---
title: Banisher Priest exiles nothing if it has already left
rules: ["610.3b"]
free_mana: true
players:
  - {name: Alice, hand: [Banisher Priest, Shock]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Banisher Priest}
  - {resolve: 1}
  - {cast: Shock, targets: [Banisher Priest]}
  - {resolve: all}
  - expect: [{card: Grizzly Bears}]
---
title: Two cards held by two Banisher Priests return together
rules: ["610.3d"]
free_mana: true
players:
  - {name: Alice, hand: [2 Banisher Priest, Day of Judgment]}
  - {name: Bob, battlefield: [2 Soul Warden]}
script:
  - {cast: Banisher Priest}
  - {resolve: all}
  - {cast: Banisher Priest}
  - {resolve: all}
  - expect: [{player: Bob, life: 23, battlefield: 0}]
  - {cast: Day of Judgment}
  - {resolve: all}
  - expect: [{player: Bob, life: 25, battlefield: 2}]
---
title: A flickered token does not come back
rules: ["111.8"]
free_mana: true
players:
  - {name: Alice, hand: [Raise the Alarm, Cloudshift]}
  - {name: Bob}
script:
  - {cast: Raise the Alarm}
  - {resolve: all}
  - {cast: Cloudshift, targets: [Soldier]}
  - {resolve: all}
  - expect: [{name: Soldier Token, count: 1}]
---
title: A token is named for its subtypes
rules: ["111.4"]
free_mana: true
players:
  - {name: Alice, hand: [Dwarven Reinforcements]}
  - {name: Bob}
script:
  - {cast: Dwarven Reinforcements}
  - {resolve: all}
  - expect: [{name: Dwarf Berserker Token, count: 2, types: [Dwarf, Berserker], pt: 2/1, colors: [R]}]
---
title: A token has only what its description gives it
rules: ["111.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [Jade Mage]}
  - {name: Bob}
script:
  - {activate: Jade Mage}
  - {resolve: all}
  - expect: [{name: Saproling Token, abilities: none, mana_value: 0}]
---
title: A legendary token has the name that it is given
rules: ["111.9"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob}
script:
  - {effect: "Create Boo, a legendary 1/1 red Hamster creature token with trample and haste."}
  - expect: [{name: Boo, types: [Legendary, Hamster], abilities: [trample, haste]}]
---
title: An ability given in the next sentence is part of the token
rules: ["111.3"]
free_mana: true
players:
  - {name: Alice, hand: [Eldrazi Skyspawner]}
  - {name: Bob}
script:
  - {cast: Eldrazi Skyspawner}
  - {resolve: all}
  - {activate: Eldrazi Scion}
  - expect: [{player: Alice, mana: "{C}", battlefield: 1}]
---
title: Food and Treasure are predefined
rules: ["111.10a", "111.10b"]
free_mana: true
players:
  - {name: Alice, hand: [Bake into a Pie, Strike It Rich]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Bake into a Pie, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Strike It Rich}
  - {resolve: all}
  - {activate: Food}
  - {resolve: all}
  - {activate: Treasure, choices: ["{G}"]}
  - expect: [{player: Alice, life: 23, mana: "{G}", battlefield: 0}]
---
title: A Role is created attached
rules: ["111.10k"]
free_mana: true
players:
  - {name: Alice, hand: [Monstrous Rage], battlefield: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Monstrous Rage, targets: [Grizzly Bears]}
  - {resolve: all}
  - expect: [{name: Monster, attached_to: Grizzly Bears}, {card: Grizzly Bears, pt: 5/3, abilities: [trample]}]
---
title: Bestial Menace makes its three tokens at once
rules: ["701.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Bestial Menace]}
  - {name: Bob}
script:
  - {cast: Bestial Menace}
  - {resolve: all}
  - expect: [{name: Snake, pt: 1/1}, {name: Wolf, pt: 2/2}, {name: Elephant, pt: 3/3}]
---
title: Reanimate takes an opponent's creature card
rules: ["110.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Reanimate]}
  - {name: Bob, graveyard: [Hill Giant]}
script:
  - {cast: Reanimate, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, controller: Alice, owner: Bob}, {player: Alice, life: 16}]
---
title: Tormod's Crypt exiles a whole graveyard
rules: ["701.13a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Tormod's Crypt]}
  - {name: Bob, graveyard: [Shock, Opt]}
script:
  - {activate: Tormod's Crypt, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, graveyard: 0, exile: 2}, {player: Alice, graveyard: 1}]
---
title: Twiddle taps or untaps
rules: ["701.26a"]
free_mana: true
players:
  - {name: Alice, hand: [Twiddle], battlefield: [{card: Forest, tapped: true}]}
  - {name: Bob}
script:
  - {cast: Twiddle, targets: [Forest]}
  - {resolve: all, choices: [yes, untap]}
  - expect: [{card: Forest, tapped: false}]
---
title: An opponent is chosen to control what is put onto the battlefield
rules: ["110.2a"]
free_mana: true
players:
  - {name: Alice, graveyard: [Hill Giant]}
  - {name: Bob}
script:
  - {effect: Put target creature card from your graveyard onto the battlefield under an opponent's control., targets: [Hill Giant]}
  - expect: [{card: Hill Giant, controller: Bob}]
---
title: An Aura that can't be attached as instructed stays where it is
rules: ["303.4i"]
free_mana: true
players:
  - {name: Alice, graveyard: [Wild Growth], battlefield: [Grizzly Bears, Forest]}
  - {name: Bob}
script:
  - {effect: Return target Aura card from your graveyard to the battlefield attached to target creature., targets: [Wild Growth, Grizzly Bears]}
  - expect: [{card: Wild Growth, zone: graveyard}]
---
title: An exile until an event works from a trigger that the judge puts on the stack
rules: ["610.3"]
players:
  - {name: Alice, battlefield: [Palace Jailer]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {trigger: Palace Jailer, ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, zone: exile}
  - {effect: You become the monarch., by: Bob}
  - expect:
      - {card: Grizzly Bears}
---
title: Nothing is exiled if the event comes while a trigger that the judge put on the stack waits
rules: ["610.3b"]
players:
  - {name: Alice, battlefield: [Palace Jailer]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {trigger: Palace Jailer, ability: 2, targets: [Grizzly Bears]}
  - {effect: You become the monarch., by: Bob}
  - resolve: all
  - expect:
      - {card: Grizzly Bears}
---
title: A card that starts in exile returns when an opponent becomes the monarch
rules: ["610.3"]
players:
  - {name: Alice, battlefield: [Palace Jailer]}
  - {name: Bob, exile: [{card: Grizzly Bears, exiled_with: Palace Jailer}]}
script:
  - {effect: You become the monarch., by: Bob}
  - expect:
      - {card: Grizzly Bears}
