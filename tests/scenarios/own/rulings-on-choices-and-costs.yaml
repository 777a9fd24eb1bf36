title: "Targets from an opponent's graveyard are all in one graveyard"
free_mana: true
players:
  - {name: Alice, battlefield: [Deadeye Tracker]}
  - {name: Bob, graveyard: [Grizzly Bears, Hill Giant]}
  - {name: Carol, graveyard: [Craw Wurm]}
script:
  - {expect: [{cannot: {activate: Deadeye Tracker, targets: [Grizzly Bears, Craw Wurm]}}, {can: {activate: Deadeye Tracker, targets: [Grizzly Bears, Hill Giant]}}]}
---
title: "Targets from a player's graveyard are all in one graveyard"
free_mana: true
cards:
  - {name: Compass, type: Artifact, text: "{T}: Put up to four target land cards from a player's graveyard on top of their library in any order."}
players:
  - {name: Alice, battlefield: [Compass], graveyard: [Island]}
  - {name: Bob, graveyard: [Forest, Swamp]}
script:
  - {expect: [{cannot: {activate: Compass, targets: [Island, Forest]}}, {can: {activate: Compass, targets: [Swamp, Forest]}}]}
---
title: "A cost that an exiled card defines can't be paid without that card"
free_mana: true
players:
  - {name: Alice, battlefield: [Prototype Portal, Soul Foundry], exile: [{card: Ornithopter, exiled_with: Soul Foundry}]}
  - {name: Bob}
script:
  - {expect: [{cannot: {activate: Prototype Portal}}, {can: {activate: Soul Foundry}}]}
---
title: "Cards exiled this way have the power that they had in the graveyard"
free_mana: true
players:
  - {name: Alice, hand: [Szat's Will]}
  - {name: Bob, graveyard: [Tarmogoyf, Island, Lightning Bolt]}
script:
  - {cast: Szat's Will, modes: [2]}
  - {resolve: all}
  - {expect: [{name: Thrull, count: 3}]}
---
title: "The total power of cards exiled this way is from the graveyard"
free_mana: true
players:
  - {name: Alice, battlefield: [Stitcher Geralf], library: [Tarmogoyf, Island, Lightning Bolt]}
  - {name: Bob}
script:
  - {activate: Stitcher Geralf}
  - {resolve: all, choices: [Tarmogoyf]}
  - {expect: [{name: Zombie, pt: 3/3}]}
---
title: "A creature that is sacrificed for its ability is no longer equipped"
free_mana: true
players:
  - {name: Alice, battlefield: [Mogg Fanatic, {card: Illusionist's Bracers, attached_to: Mogg Fanatic}]}
  - {name: Bob}
script:
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {resolve: all}
  - {expect: [{player: Bob, life: 19}]}
---
title: "The ability of a creature that stays equipped is copied"
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Sorcerer, {card: Illusionist's Bracers, attached_to: Prodigal Sorcerer}]}
  - {name: Bob}
script:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {resolve: all}
  - {expect: [{player: Bob, life: 18}]}
---
title: "An indestructible land can't be chosen to be destroyed"
free_mana: true
players:
  - {name: Alice, battlefield: [Darksteel Citadel, 4 Mountain], hand: [Burning of Xinye]}
  - {name: Bob}
script:
  - {cast: Burning of Xinye, targets: [Bob]}
  - {resolve: all}
  - {expect: [{name: Mountain, count: 0}]}
---
title: "An indestructible creature can't be chosen in a tie for least power"
free_mana: true
players:
  - {name: Alice, battlefield: [Porphyry Nodes]}
  - {name: Bob, battlefield: [Darksteel Myr, Ornithopter, Grizzly Bears]}
script:
  - {go_to: {turn: 3, step: main1}}
  - {expect: [{card: Ornithopter, zone: graveyard}]}
  - {go_to: {turn: 5, step: main1}}
  - {expect: [{card: Grizzly Bears}, {card: Darksteel Myr}]}
---
title: "An Aura that dies with its creature was attached to it"
free_mana: true
players:
  - {name: Alice, battlefield: [Dawn Evangel, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [Akroma's Vengeance]}
  - {name: Bob}
script:
  - {cast: Akroma's Vengeance}
  - {resolve: all}
  - {expect: [{card: Grizzly Bears, zone: hand}]}
---
title: "An Aura that left earlier was not attached as the creature died"
free_mana: true
players:
  - {name: Alice, battlefield: [Dawn Evangel, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  - {name: Bob}
script:
  - {move: Holy Strength, to: graveyard}
  - {move: Grizzly Bears, to: graveyard}
  - {expect: [{stack: 0}]}
---
title: "A card is exiled as a cost and its mana cost is paid"
players:
  - {name: Alice, battlefield: [Back from the Brink, 2 Forest], graveyard: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
script:
  - {expect: [{cannot: {activate: Back from the Brink, choices: [Hill Giant]}}]}
  - {activate: Back from the Brink, choices: [Grizzly Bears]}
  - {resolve: all}
  - {expect: [{name: Grizzly Bears, token: true}, {card: Grizzly Bears, zone: exile}, {tapped: true, count: 2}]}
---
title: "A spell from another player's hand is not from its caster's hand"
free_mana: true
players:
  - {name: Alice, hand: [Mindclaw Shaman]}
  - {name: Bob, battlefield: [Ghostly Pilferer], hand: [Lightning Bolt]}
script:
  - {cast: Mindclaw Shaman}
  - {resolve: all, choices: [yes, Bob]}
  - {expect: [{triggered: Ghostly Pilferer, count: 1}]}
---
title: "A ban on casting from anywhere but their hands covers another player's hand"
free_mana: true
players:
  - {name: Alice, hand: [Mindclaw Shaman], graveyard: [Think Twice]}
  - {name: Bob, battlefield: [Drannith Magistrate], hand: [Divination]}
script:
  - {expect: [{cannot: {cast: Think Twice}}]}
  - {cast: Mindclaw Shaman}
  - {resolve: all}
  - {expect: [{player: Alice, hand: 0}, {card: Divination, zone: hand}]}
---
title: "One land is not both the Swamp and the Forest of a cost"
free_mana: true
players:
  - {name: Alice, battlefield: [Bayou], graveyard: [{card: "Jarad, Golgari Lich Lord", id: Jarad}], hand: [Swamp]}
  - {name: Bob}
script:
  - {expect: [{cannot: {activate: Jarad, ability: Sacrifice}}]}
  - {play: Swamp}
  - {activate: Jarad, ability: Sacrifice}
  - {resolve: all}
  - {expect: [{player: Alice, battlefield: 0}, {card: Jarad, zone: hand}]}
---
title: "As many permanents as can be are sacrificed for a list of types"
free_mana: true
players:
  - {name: Alice, hand: [Catch // Release]}
  - {name: Bob, battlefield: [Ornithopter, Grizzly Bears]}
script:
  - {cast: Release}
  - {resolve: all}
  - {expect: [{player: Bob, battlefield: 0}]}
---
title: "An Aura that can't enchant the creature is no way to meet an if you do"
free_mana: true
players:
  - {name: Alice, graveyard: [Evershrike], hand: [Wild Growth]}
  - {name: Bob}
script:
  - {activate: Evershrike, x: 3}
  - {resolve: all}
  - {expect: [{card: Evershrike, zone: exile}, {card: Wild Growth, zone: hand}]}
---
title: "Only an Aura that fits is put onto the creature"
free_mana: true
players:
  - {name: Alice, graveyard: [Evershrike], hand: [Wild Growth, Holy Strength]}
  - {name: Bob}
script:
  - {activate: Evershrike, x: 3}
  - {resolve: all}
  - {expect: [{card: Holy Strength, attached_to: Evershrike}, {card: Wild Growth, zone: hand}]}
---
title: "An ability that is granted again sets power and toughness again"
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Chimeric Mass, counters: {charge: 3}}], hand: [Diminish]}
  - {name: Bob}
script:
  - {activate: Chimeric Mass}
  - {resolve: all}
  - {cast: Diminish, targets: [Chimeric Mass]}
  - {resolve: all}
  - {expect: [{card: Chimeric Mass, pt: 1/1}]}
  - {activate: Chimeric Mass}
  - {resolve: all}
  - {expect: [{card: Chimeric Mass, pt: 3/3}]}
---
title: "Another Dinosaur is other than this one, not other than the source of the damage"
free_mana: true
players:
  - {name: Alice, battlefield: [Temple Altisaur, Colossal Dreadmaw]}
  - {name: Bob, hand: [2 Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Temple Altisaur]}
  - {resolve: all}
  - {cast: Lightning Bolt, targets: [Colossal Dreadmaw]}
  - {resolve: all}
  - {expect: [{card: Temple Altisaur, damage: 3}, {card: Colossal Dreadmaw, damage: 1}]}
