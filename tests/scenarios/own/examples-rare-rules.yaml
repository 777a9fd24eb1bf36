title: Altar of the Pantheon makes Purphoros a creature, even with no abilities left
rules: [700.5a]
players:
  - {name: Alice, battlefield: ["Purphoros, God of the Forge", Goblin Chainwhirler], hand: [Altar of the Pantheon]}
  - {name: Bob, battlefield: [Altar of the Pantheon]}
script:
  - expect: [{card: "Purphoros, God of the Forge", not_types: [Creature]}]
  - effect: You may put an artifact card from your hand onto the battlefield.
  - expect: [{card: "Purphoros, God of the Forge", types: [Creature]}]
  - effect: Artifacts lose all abilities until end of turn.
  - effect: You gain life equal to your devotion to blue and green.
  - expect: [{card: "Purphoros, God of the Forge", types: [Creature]}, {player: Alice, life: 21}]
---
title: A used exhaust ability can't pay for another that is being activated again
rules: [702.177b]
players:
  - {name: Alice, battlefield: [Elvish Refueler, "Loot, the Pathfinder", Forest]}
  - {name: Bob}
script:
  - {activate: "Loot, the Pathfinder", ability: 1, choices: ["{G}"]}
  - activate: Elvish Refueler
  - resolve: all
  - go_to: {turn: 3, step: main1}
  - expect: [{cannot: {activate: Elvish Refueler}}]
  - {activate: "Loot, the Pathfinder", ability: 1, choices: ["{G}"]}
  - expect: [{player: Alice, mana: "{G}{G}{G}"}, {cannot: {activate: Elvish Refueler}}]
---
title: Tapestry Warden stations by toughness, as last known
rules: [702.184c]
players:
  - {name: Alice, battlefield: [Tapestry Warden, Wall of Stone, Savannah Lions, Wurmwall Sweeper]}
  - {name: Bob}
script:
  - {activate: Wurmwall Sweeper, choices: [Savannah Lions]}
  - resolve: all
  - {activate: Wurmwall Sweeper, choices: [Wall of Stone]}
  - {move: Wall of Stone, to: graveyard}
  - resolve: all
  - expect: [{card: Wurmwall Sweeper, counters: {charge: 10}}]
---
title: Shaman's Trance and Vedalken Orrery flash back an opponent's sorcery in their turn
rules: [609.4a]
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Vedalken Orrery, 9 Mountain], hand: [Shaman's Trance]}
  - {name: Bob, battlefield: [Crucible of Worlds], hand: [Swamp], graveyard: [Firebolt, Lava Spike, Forest]}
script:
  - expect: [{cannot: {cast: Firebolt, by: Alice}}, {can: {play: Forest}}]
  - cast: Shaman's Trance
  - resolve: all
  - expect: [{cannot: {cast: Lava Spike, by: Alice}}, {cannot: {play: Forest}}, {can: {play: Swamp}}]
  - {cast: Firebolt, by: Alice, targets: [Bob]}
  - resolve: all
  - expect: [{player: Bob, life: 18}, {card: Firebolt, zone: exile, owner: Bob}, {card: Mountain, tapped: true, count: 8}]
---
title: Experimental Frenzy forbids only the lands in hand
rules: ["101.2"]
players:
  - {name: Alice, battlefield: [Experimental Frenzy], hand: [Swamp], library: [Forest]}
  - {name: Bob}
script:
  - expect: [{cannot: {play: Swamp}}, {can: {play: Forest}}]
---
title: Aura swap does nothing with an Aura that can't enchant the same permanent
rules: [702.65b]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear, Forest, {card: Arcanum Wings, attached_to: Runeclaw Bear}], hand: [Wild Growth, Rancor]}
  - {name: Bob}
script:
  - activate: Arcanum Wings
  - {resolve: all, choices: [Wild Growth]}
  - expect: [{card: Arcanum Wings, attached_to: Runeclaw Bear}, {card: Wild Growth, zone: hand}]
  - activate: Arcanum Wings
  - {resolve: all, choices: [Rancor]}
  - expect: [{card: Rancor, attached_to: Runeclaw Bear}, {card: Arcanum Wings, zone: hand}]
---
title: Aura swap does nothing for a player who does not own the Aura
rules: [702.65b]
free_mana: true
players:
  - {name: Alice, battlefield: [Runeclaw Bear, {card: Arcanum Wings, attached_to: Runeclaw Bear, owner: Bob}], hand: [Rancor]}
  - {name: Bob}
script:
  - activate: Arcanum Wings
  - resolve: all
  - expect: [{card: Arcanum Wings, attached_to: Runeclaw Bear}, {card: Rancor, zone: hand}]
---
title: Zones are exchanged even if one is empty
rules: [701.12f]
free_mana: true
players:
  - {name: Alice, hand: [Harness Infinity], graveyard: [Shock, Opt]}
  - {name: Bob}
script:
  - cast: Harness Infinity
  - resolve: all
  - expect: [{player: Alice, hand: 2, graveyard: 0, exile: 1}]
---
title: A Clone of Dryad Arbor goes to the graveyard under Worms of the Earth
rules: [608.3e]
free_mana: true
players:
  - {name: Alice, battlefield: [Dryad Arbor], hand: [Clone]}
  - {name: Bob, battlefield: [Worms of the Earth]}
script:
  - cast: Clone
  - {resolve: all, choices: [Dryad Arbor]}
  - expect: [{card: Clone, zone: graveyard}]
  - go_to: {turn: 2, step: upkeep}
  - {resolve: all, choices: [{by: Bob, answer: no}, {by: Alice, answer: yes}]}
  - expect: [{card: Worms of the Earth, zone: graveyard}, {player: Alice, life: 15}, {player: Bob, life: 20}]
---
title: A copy of Dawnglow Infusion gains no life
rules: ["707.10"]
players:
  - {name: Alice, mana: "{G}{W}{W}", hand: [Dawnglow Infusion]}
  - {name: Bob, battlefield: [2 Island], hand: [Twincast]}
script:
  - {cast: Dawnglow Infusion, x: 2}
  - {cast: Twincast, targets: [Dawnglow Infusion]}
  - resolve: all
  - expect: [{player: Alice, life: 24}, {player: Bob, life: 20}]
---
title: Each half of Firespout and of Moonhold asks for its own color
rules: [608.2c]
players:
  - {name: Alice, mana: "{G}{G}{G}{W}{W}{W}", hand: [Firespout, Moonhold, Forest, Memnite]}
  - {name: Bob, battlefield: [Wind Drake, Runeclaw Bear]}
script:
  - {cast: Firespout}
  - resolve: all
  - {cast: Moonhold, targets: [Alice]}
  - resolve: all
  - expect: [{card: Wind Drake, zone: graveyard}, {card: Runeclaw Bear}, {can: {play: Forest}}, {cannot: {cast: Memnite}}]
---
title: Volcano Hellion's echo cost is its controller's life as the ability resolves
rules: [702.1b]
players:
  - {name: Alice, life: 12, battlefield: [10 Mountain], hand: [Volcano Hellion]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
script:
  - cast: Volcano Hellion
  - {resolve: all, choices: [Runeclaw Bear, 2]}
  - go_to: {turn: 3, step: upkeep}
  - expect: [{player: Alice, life: 10}, {card: Runeclaw Bear, zone: graveyard}, {stack: 1}]
  - effect: You lose 5 life.
  - {resolve: all, choices: [yes]}
  - expect: [{card: Volcano Hellion}, {card: Mountain, tapped: true, count: 5}]
---
title: Two Oaths of Teferi allow two loyalty abilities, not three
rules: ["606.3"]
cards: [{name: Second Oath, type: Enchantment, text: You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.}]
players:
  - {name: Alice, battlefield: [Oath of Teferi, Second Oath, Jace Beleren]}
  - {name: Bob}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - {activate: Jace Beleren, ability: "+2"}
  - resolve: all
  - expect: [{card: Jace Beleren, counters: {loyalty: 7}}, {cannot: {activate: Jace Beleren}}]
---
title: A power-up ability can be activated an additional time
rules: [602.5b]
free_mana: true
players:
  - {name: Alice, battlefield: ["Wonder Man, Hollywood Hero"]}
  - {name: Bob}
script:
  - activate: Wonder Man, Hollywood Hero
  - activate: Wonder Man, Hollywood Hero
  - expect: [{stack: 2}, {cannot: {activate: "Wonder Man, Hollywood Hero"}}]
---
title: Blatant Thievery takes all of its targets at once
rules: [608.2f]
free_mana: true
players:
  - {name: Alice, hand: [Blatant Thievery]}
  - {name: Bob, battlefield: [Sol Ring]}
  - {name: Carol, battlefield: [Runeclaw Bear]}
script:
  - {cast: Blatant Thievery, targets: [Sol Ring, Runeclaw Bear]}
  - resolve: all
  - expect: [{player: Alice, battlefield: 2}]
---
title: Concerted Effort passes on every landwalk and protection
rules: [702.1c]
turn: {number: 3, step: untap}
players:
  - {name: Alice, battlefield: [Concerted Effort, Bog Wraith, Silver Knight, Runeclaw Bear], hand: [Shock]}
  - {name: Bob, battlefield: [Swamp, Wall of Wood, Mountain Goat]}
script:
  - go_to: upkeep
  - resolve: all
  - expect: [{card: Runeclaw Bear, abilities: [swampwalk, protection from red, first strike], not_abilities: [flying, mountainwalk]}]
  - attack: [Runeclaw Bear]
  - expect: [{cannot: {block: [{blocker: Wall of Wood, attacker: Runeclaw Bear}]}}]
---
title: Hexproof from a color is passed on as it is
rules: [702.1c]
free_mana: true
players:
  - {name: Alice, battlefield: ["Odric, Lunarch Marshal", Knight of Grace, Cairn Wanderer]}
  - {name: Bob, hand: [Shock, Disfigure], graveyard: [Silver Knight]}
script:
  - go_to: begin_combat
  - resolve: all
  - expect:
      - {can: {cast: Shock, targets: ["Odric, Lunarch Marshal"]}}
      - {cannot: {cast: Disfigure, targets: ["Odric, Lunarch Marshal"]}}
      - {cannot: {cast: Shock, targets: [Cairn Wanderer]}}
---
title: Sutured Ghoul can't exile itself or what enters with it
rules: [614.13a]
players:
  - {name: Alice, graveyard: [Sutured Ghoul, Runeclaw Bear, Craw Wurm, Wall of Wood]}
  - {name: Bob}
script:
  - {effect: Return two target creature cards from your graveyard to the battlefield., targets: [Sutured Ghoul, Runeclaw Bear]}
  - expect: [{card: Runeclaw Bear}, {card: Sutured Ghoul, pt: 6/4}, {card: Craw Wurm, zone: exile}]
variations:
  - name: Two cards
    script:
      - {move: Sutured Ghoul, to: battlefield, choices: [[Craw Wurm, Wall of Wood]]}
      - expect: [{card: Sutured Ghoul, pt: 6/7}]
---
title: Ashiok exiles the two cards under the Breeding Pool that is entering
rules: [614.13c]
players:
  - {name: Alice, battlefield: ["Ashiok, Wicked Manipulator", Future Sight, Greed, Swamp], library: [Breeding Pool, Shock, Opt, Forest]}
  - {name: Bob}
script:
  - {play: Breeding Pool, choices: [yes]}
  - expect: [{card: Breeding Pool, tapped: false}, {player: Alice, life: 20, exile: 2, library: 1}, {card: Opt, zone: exile}]
  - activate: Greed
  - expect: [{player: Alice, life: 18, exile: 2}]
---
title: A Siege that would enter as a daybound creature by night goes to the graveyard
rules: [712.13a]
day_night: night
free_mana: true
players:
  - name: Alice
    battlefield: [Mycosynth Lattice, March of the Machines]
    hand: [Clone, Mystic Reflection, Invasion of Kylem]
    graveyard: [Bird Admirer]
  - {name: Bob, battlefield: [{card: Runeclaw Bear}]}
script:
  - cast: Clone
  - {resolve: all, choices: [Runeclaw Bear]}
  - {effect: Target creature becomes a copy of target creature card in a graveyard., targets: [Clone, Bird Admirer]}
  - {cast: Mystic Reflection, targets: [Clone]}
  - resolve: all
  - cast: Invasion of Kylem
  - resolve: all
  - expect: [{card: Invasion of Kylem, zone: graveyard}, {card: Clone, name: Bird Admirer}]
---
title: Mystic Reflection takes all that enter together, and nothing later
rules: ["614.3"]
free_mana: true
players:
  - {name: Alice, hand: [Mystic Reflection, Raise the Alarm, Runeclaw Bear]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Mystic Reflection, targets: [Serra Angel]}
  - resolve: all
  - {move: Serra Angel, to: graveyard}
  - cast: Raise the Alarm
  - resolve: all
  - cast: Runeclaw Bear
  - resolve: all
  - expect: [{name: Serra Angel, token: true, count: 2}, {name: Runeclaw Bear}]
---
title: Disa's token is a Tarmogoyf, with its mana cost and its ability
rules: ["111.11"]
players:
  - {name: Alice, battlefield: [Disa the Restless], graveyard: [Shock, Forest]}
  - {name: Bob}
script:
  - attack: [Disa the Restless]
  - go_to: main2
  - expect: [{name: Tarmogoyf, token: true, pt: 2/3, mana_value: 2, colors: [G], types: [Lhurgoyf]}]
---
title: The active player must leave a loop that both keep up
rules: ["732.3"]
cards:
  - {name: Eager Flier, type: Creature — Bird, pt: 1/1, text: "{0}: This creature gains flying until end of turn."}
  - {name: Heavy Air, type: Enchantment, text: "{0}: Target creature loses flying until end of turn."}
players:
  - {name: Alice, battlefield: [Eager Flier], hand: [Forest]}
  - {name: Bob, battlefield: [Heavy Air]}
script:
  - activate: Eager Flier
  - resolve: all
  - expect: [{can: {activate: Eager Flier}}]
  - activate: Heavy Air
  - resolve: all
  - expect: [{cannot: {activate: Eager Flier}}, {can: {activate: Heavy Air}}, {card: Eager Flier, not_abilities: [flying]}]
  - play: Forest
  - expect: [{can: {activate: Eager Flier}}]
---
title: Each Ooze counts the slime on the Gutter Grime that made it
rules: [201.5a]
players:
  - {name: Alice, battlefield: [{card: Gutter Grime, id: old, counters: {slime: 2}}, Gutter Grime, Runeclaw Bear]}
  - {name: Bob, hand: [Clone]}
script:
  - {move: Runeclaw Bear, to: graveyard}
  - resolve: all
  - expect: [{types: [Ooze], pt: 3/3, count: 1}, {types: [Ooze], pt: 1/1, count: 1}]
  - effect: For each creature you control with power 3 or greater, create a token that's a copy of that creature.
  - {adjust: old, counters: {slime: 5}}
  - expect: [{types: [Ooze], pt: 5/5, count: 2}]
  - {move: old, to: graveyard}
  - expect: [{types: [Ooze], count: 1}]
---
title: Jegantha's mana pays for no generic cost
rules: ["106.6"]
players:
  - {name: Alice, battlefield: ["Jegantha, the Wellspring", Mountain], hand: [Hill Giant, Goblin Piker, Watchwolf, Sol Ring]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: Hill Giant}}, {can: {cast: Goblin Piker}}]
  - cast: Goblin Piker
  - resolve: all
  - expect: [{player: Alice, mana: "{W}{U}{B}{G}"}, {cannot: {cast: Sol Ring}}, {can: {cast: Watchwolf}}]
---
title: Guile exiles what its controller would counter, and may cast it
rules: [614.1a]
free_mana: true
players:
  - {name: Alice, hand: [Divination]}
  - {name: Bob, battlefield: [Guile], hand: [Counterspell]}
script:
  - cast: Divination
  - {cast: Counterspell, targets: [Divination]}
  - resolve: all
  - expect: [{player: Bob, hand: 2}, {player: Alice, hand: 0, graveyard: 1}]
---
title: Guile's owner shuffles although it has left the graveyard
rules: [701.24c]
players:
  - {name: Alice, battlefield: [Guile]}
  - {name: Bob, battlefield: [Cosi's Trickster]}
script:
  - {move: Guile, to: graveyard}
  - {move: Guile, to: exile}
  - resolve: all
  - expect: [{card: Guile, zone: exile}, {card: Cosi's Trickster, pt: 2/2}]
---
title: Duplicant's controller picks which card of a melded permanent was exiled last
rules: [712.21b]
free_mana: true
players:
  - {name: Alice, hand: [Duplicant]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - cast: Duplicant
  - {resolve: all, choices: [Chittering Host, {by: Alice, order: [Graf Rats, Midnight Scavengers]}]}
  - expect: [{card: Duplicant, pt: 2/1, types: [Rat, Shapeshifter], not_types: [Human]}]
variations:
  - name: The other card
    script:
      - cast: Duplicant
      - {resolve: all, choices: [Chittering Host, {by: Alice, order: [Midnight Scavengers, Graf Rats]}]}
      - expect: [{card: Duplicant, pt: 3/3, types: [Human, Rogue, Shapeshifter], not_types: [Rat]}]
      - {move: Midnight Scavengers, to: graveyard}
      - {move: Graf Rats, to: graveyard}
      - expect: [{card: Duplicant, pt: 2/4}]
---
title: Both cards of a melded permanent are linked to what exiled it
rules: [712.21c]
free_mana: true
players:
  - {name: Alice, hand: [Oblivion Ring, Banisher Priest]}
  - {name: Bob, battlefield: [Chittering Host]}
script:
  - cast: Oblivion Ring
  - resolve: all
  - {move: Oblivion Ring, to: graveyard}
  - resolve: all
  - expect: [{player: Bob, battlefield: 2, exile: 0}]
variations:
  - name: Until it leaves
    script:
      - cast: Banisher Priest
      - resolve: all
      - {move: Banisher Priest, to: graveyard}
      - expect: [{player: Bob, battlefield: 2, exile: 0}]
