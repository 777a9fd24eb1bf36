# Results are model-labelled, from the rules cited.
title: A sticker's tickets are paid, and it can be on only one object
rules: ["123.3", "123.3c", "123.7", "123.8"]
free_mana: true
players:
  - name: Alice
    counters: {ticket: 3}
    hand: [2 Stiltstrider]
    battlefield: [Grizzly Bears, Big Winner]
    stickers: [Ancestral Hot Dog Minotaur]
  - {name: Bob}
script:
  - expect: [{card: Big Winner, not_abilities: [trample]}]
  - cast: Stiltstrider
  - {resolve: all, choices: [Grizzly Bears, Flying]}
  - cast: Stiltstrider
  - {resolve: all, choices: [Grizzly Bears, 1/4]}
  - expect:
      - {player: Alice, counters: {ticket: 2}}
      - {card: Grizzly Bears, pt: 1/4, abilities: [flying]}
      - {card: Big Winner, abilities: [trample]}
---
title: A name sticker goes wherever the object's controller likes
rules: ["123.6b"]
free_mana: true
players:
  - {name: Alice, hand: [Baaallerina], battlefield: [Bear Cub], stickers: ["Urza's Dark Cannonball"]}
  - {name: Bob}
script:
  - cast: Baaallerina
  - {resolve: all, choices: [Bear Cub, Dark, Bear Dark Cub]}
  - expect: [{card: Bear Cub, name: Bear Dark Cub}]
---
title: A name sticker keeps its place through an Adventure
rules: ["123.6c", "123.5"]
free_mana: true
players:
  - name: Alice
    exile: [{card: Fae of Wishes, id: fae, stickers: [{sticker: Mana, after: 2}]}]
    stickers: [Giant Mana Cake]
  - {name: Bob}
script:
  - expect: [{zone: exile, name: Fae of Mana Wishes}]
  - {effect: You may cast target card in exile this turn., targets: [fae]}
  - cast: Granted
  - expect: [{zone: stack, name: Granted Mana}]
  - resolve: all
  - expect: [{zone: exile, name: Fae of Mana Wishes}]
---
title: A name sticker applies after a copy effect, is not copied, and yields to a later name
rules: ["123.6c", "123.1"]
free_mana: true
players:
  - name: Alice
    battlefield:
      - {card: It That Betrays, stickers: [{sticker: Eldrazi, after: 3}, Haste]}
      - Seeker of the Way
    hand: [Witness Protection, Clone]
    stickers: [Eldrazi Guacamole Tightrope]
  - {name: Bob}
script:
  - expect: [{name: It That Betrays Eldrazi}]
  - cast: Clone
  - {resolve: all, choices: [It That Betrays Eldrazi]}
  - expect: [{card: Clone, name: It That Betrays, not_abilities: [haste]}]
  - effect: Target creature becomes a copy of another target creature.
    targets: [It That Betrays Eldrazi, Seeker of the Way]
  - expect: [{name: Seeker of the Eldrazi Way, abilities: [haste]}]
  - {cast: Witness Protection, targets: [Seeker of the Eldrazi Way]}
  - resolve: all
  - expect: [{card: It That Betrays, name: Legitimate Businessperson, not_abilities: [haste]}]
---
title: Stickers stay through public zones, and are free again once the card is hidden
rules: ["123.5", "123.8"]
free_mana: true
players:
  - name: Alice
    counters: {ticket: 1}
    battlefield: [{card: Grizzly Bears, stickers: [2/3, Persist]}, Scampire]
    hand: [2 Murder, Unsummon, Ticketomaton]
    stickers: [Night Brushwagg Ringmaster]
  - {name: Bob}
script:
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 1/2}]
  - {cast: Murder, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard, pt: 2/3, abilities: [persist]}]
  - {activate: Scampire, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
  - cast: Ticketomaton
  - {resolve: all, choices: [Ticketomaton, 2/3]}
  - expect:
      - {card: Grizzly Bears, zone: hand, pt: 2/2, abilities: none}
      - {card: Ticketomaton, pt: 2/3}
---
title: No sticker goes on another player's card
rules: ["123.3b"]
players:
  - name: Alice
    battlefield: [{card: "_____ Bird Gets the Worm", id: bird, owner: Bob}]
    stickers: [Playable Delusionary Hydra]
  - {name: Bob}
script:
  - {trigger: bird, ability: When}
  - resolve: all
  - expect: [{player: Alice, life: 20}, {name: "_____ Bird Gets the Worm"}]
---
title: Cards count the letters of name stickers
rules: ["123.6d", "123.6e"]
free_mana: true
players:
  - name: Alice
    hand: ["_____ Bird Gets the Worm", "Wolf in _____ Clothing", "_____ Balls of Fire", "Fight the _____ Fight"]
    stickers: [Playable Delusionary Hydra, Cool Fluffy Loxodon]
  - {name: Bob, battlefield: [Llanowar Elves, Savannah Lions, Suntail Hawk]}
script:
  - cast: "_____ Bird Gets the Worm"
  - {resolve: all, choices: [Delusionary]}
  - expect: [{player: Alice, life: 26}, {name: Delusionary Bird Gets the Worm}]
  - cast: "Wolf in _____ Clothing"
  - {resolve: all, choices: [Hydra, [Llanowar Elves, Savannah Lions]]}
  - expect: [{player: Bob, battlefield: 1}, {name: Wolf in Hydra Clothing}]
  - cast: "_____ Balls of Fire"
  - {resolve: all, choices: [Loxodon, Bob]}
  - expect: [{player: Bob, life: 17}]
  - {cast: "Fight the _____ Fight", targets: [Wolf in Hydra Clothing]}
  - {resolve: all, choices: [Playable, []]}
  - expect: [{name: Wolf in Hydra Clothing, pt: 2/5}]
---
title: Abilities trigger on a kind of sticker
rules: ["123.9"]
free_mana: true
players:
  - name: Alice
    hand: ["Roxi, Publicist to the Stars", Baaallerina]
    battlefield: [Wee Champion]
    graveyard: [Unlawful Entry]
    stickers: [Giant Mana Cake]
  - {name: Bob}
script:
  - cast: Baaallerina
  - resolve: all
  - expect: [{card: Wee Champion, pt: 1/2}, {card: Unlawful Entry, zone: graveyard}]
  - cast: "Roxi, Publicist to the Stars"
  - {resolve: all, choices: [Wee Champion, Baaallerina]}
  - expect:
      - {card: Wee Champion, pt: 3/4, counters: {+1/+1: 2}}
      - {card: "Roxi, Publicist to the Stars", pt: 2/4}
      - {card: Unlawful Entry, zone: hand}
---
title: Other objects borrow the abilities of stickers
rules: ["123.7a"]
free_mana: true
players:
  - name: Alice
    hand: [Pin Collection]
    battlefield: [Grizzly Bears, Clandestine Chameleon]
    graveyard: [{card: Hill Giant, stickers: [Afflict]}]
    stickers: [Ancestral Hot Dog Minotaur]
  - {name: Bob}
script:
  - {cast: Pin Collection, x: 3}
  - resolve: all
  - {activate: Pin Collection, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      - {card: Grizzly Bears, pt: 3/3, abilities: [flying]}
      - {card: Clandestine Chameleon, abilities: [flying, afflict]}
---
title: A melded permanent has the stickers of both its cards, and one card keeps them afterward
rules: ["123.5a", "123.5c"]
turn: {step: upkeep}
players:
  - name: Alice
    battlefield: [{card: Graf Rats, stickers: [Flying]}, {card: Midnight Scavengers, stickers: [1/4]}]
    stickers: [Ancestral Hot Dog Minotaur]
  - {name: Bob}
script:
  - go_to: begin_combat
  - resolve: all
  - expect: [{name: Chittering Host, pt: 1/4, abilities: [flying]}]
  - {effect: Destroy all creatures., choices: [Midnight Scavengers]}
  - expect:
      - {card: Midnight Scavengers, zone: graveyard, pt: 1/4, abilities: [flying]}
      - {card: Graf Rats, zone: graveyard, pt: 2/1}
---
title: An ability sticker works in a graveyard, and its leaves-the-battlefield trigger looks back
rules: ["123.7", "603.10a"]
free_mana: true
players:
  - name: Alice
    graveyard: [{card: Grizzly Bears, stickers: [You may cast this card]}]
    battlefield: [{card: Hill Giant, stickers: [When this permanent leaves]}]
    hand: [Unsummon]
    stickers: [Eldrazi Guacamole Tightrope, Cool Fluffy Loxodon]
  - {name: Bob}
script:
  - cast: Grizzly Bears
  - {cast: Unsummon, targets: [Hill Giant]}
  - resolve: all
  - expect: [{card: Grizzly Bears}, {player: Alice, life: 18, hand: 2}]
---
title: Stickers apply to a face-down permanent, in timestamp order with other effects
rules: ["123.6b", "613.7k"]
free_mana: true
players:
  - name: Alice
    counters: {ticket: 9}
    battlefield: [{card: Willbender, face_down: true, stickers: [Hot Dog, Flying, 1/4]}, Prize Wall]
    hand: [Turn to Frog]
    stickers: [Ancestral Hot Dog Minotaur]
  - {name: Bob}
script:
  - expect: [{name: Hot Dog, pt: 1/4, abilities: [flying]}]
  - {cast: Turn to Frog, targets: [Willbender]}
  - resolve: all
  - expect: [{name: Hot Dog, pt: 1/1, abilities: none}]
  - {activate: Prize Wall, ability: "{4}{U}"}
  - {resolve: all, choices: [Willbender, 8/6]}
  - expect: [{name: Hot Dog, pt: 8/6, abilities: none}]
---
title: A sticker on a mutating spell is on the merged permanent
rules: ["123.5b"]
free_mana: true
players:
  - name: Alice
    battlefield: [Grizzly Bears]
    exile: [{card: Gemrazer, stickers: [Flying]}]
    stickers: [Ancestral Hot Dog Minotaur]
  - {name: Bob}
script:
  - {effect: You may cast target card in exile this turn., targets: [Gemrazer]}
  - {cast: Gemrazer, using: [mutate], targets: [Grizzly Bears]}
  - {resolve: all, choices: [bottom]}
  - expect: [{name: Grizzly Bears, abilities: [flying, trample]}]
---
title: One instruction may put on two stickers, and a card may ask how they begin
rules: ["123.3", "123.6d"]
free_mana: true
players:
  - name: Alice
    hand: ["_____ _____ Rocketship"]
    battlefield: [Grizzly Bears]
    stickers: [Cool Fluffy Loxodon, Giant Mana Cake]
  - {name: Bob}
script:
  - cast: "_____ _____ Rocketship"
  - {resolve: all, choices: [Cool, Cake, Cool Cake Rocketship]}
  - {go_to: {turn: 3, step: main1}}
  - activate: Cool Cake Rocketship
  - attack: [Cool Cake Rocketship]
  - {resolve: all, choices: [C]}
  - expect: [{name: Cool Cake Rocketship, pt: 4/5}]
