title: Any number of lands can be played for one turn
free_mana: true
players:
  - {name: Alice, hand: [Forest, Forest, Forest, Island]}
  - {name: Bob}
script:
  - effect: You may play any number of lands this turn.
  - play: Forest
  - play: Forest
  - play: Forest
  - expect:
      - {card: Forest, count: 3}
---
title: An ability triggers in the second upkeep of a turn, and not in the first
free_mana: true
turn: {number: 3, step: untap}
cards:
  - name: Edict
    type: Enchantment
    text: >-
      At the beginning of your second upkeep each turn, you gain 1 life.
players:
  - {name: Alice, battlefield: [Edict, {card: Paradox Haze, attached_to: Alice}]}
  - {name: Bob}
script:
  - go_to: main1
  - expect:
      - {player: Alice, life: 21}
---
title: An effect can continue until your next turn after its source leaves
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Creatures you control get +1/+1. If this enchantment leaves the battlefield, this effect continues until your next turn.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears]}
  - {name: Bob}
script:
  - {move: Edict, to: graveyard}
  - go_to: {turn: 2, step: main1}
  - expect:
      - {card: Grizzly Bears, pt: 3/3}
  - go_to: {turn: 3, step: main1}
  - expect:
      - {card: Grizzly Bears, pt: 2/2}
---
title: A listed name can be chosen again where nothing forbids it
free_mana: true
cards:
  - name: Tome
    type: Artifact
    text: >-
      {0}: Choose a card name from among Memnite and Ornithopter. Create a copy of the card with the chosen name. You may cast the copy.
players:
  - {name: Alice, battlefield: [Tome]}
  - {name: Bob}
script:
  - activate: Tome
  - {resolve: all, choices: [Ornithopter, yes]}
  - activate: Tome
  - {resolve: all, choices: [Ornithopter, yes]}
  - expect:
      - {name: Ornithopter, count: 2}
---
title: You settle a tie for the creature that any instruction acts on
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Gray Ogre, Savannah Lions]}
script:
  - {effect: "Put a +1/+1 counter on the creature with the greatest toughness. If two or more creatures are tied for greatest toughness, you choose one of them.", choices: [Gray Ogre]}
  - expect:
      - {card: Gray Ogre, pt: 3/3}
      - {card: Grizzly Bears, pt: 2/2}
---
title: Attacking the player with the fewest cards in hand
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Whenever a creature attacks the player with the fewest cards in hand or tied for fewest, you gain 1 life.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears], hand: [Forest]}
  - {name: Bob}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect:
      - {player: Alice, life: 21}
---
title: A power is less than each other creature's only without a tie
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Whenever a creature enters, you gain 1 life if its power is less than each other creature's power.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears], hand: [Gray Ogre, Llanowar Elves]}
  - {name: Bob}
script:
  - cast: Gray Ogre
  - resolve: all
  - expect:
      - {player: Alice, life: 20}
  - cast: Llanowar Elves
  - resolve: all
  - expect:
      - {player: Alice, life: 21}
---
title: A creature can be given a power and a toughness that are equal to two amounts
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Creatures you control have base power equal to the number of lands you control and base toughness equal to your life total.
players:
  - {name: Alice, battlefield: [Edict, Grizzly Bears, Forest], life: 7}
  - {name: Bob}
script:
  - expect:
      - {card: Grizzly Bears, pt: 1/7}
---
title: The other exiled cards are all but the one last spoken of
free_mana: true
players:
  - {name: Alice, library: [Forest, Island, Swamp]}
  - {name: Bob}
script:
  - {effect: "Exile the top three cards of your library. Choose a card exiled this way. Put the other cards exiled this way into your graveyard.", choices: [Island]}
  - expect:
      - {card: Island, zone: exile}
      - {player: Alice, graveyard: 2}
---
title: Having done all of two deeds is asked anywhere in the ability
free_mana: true
cards:
  - name: Edict
    type: Enchantment
    text: >-
      Whenever you draw a card or discard a card, each opponent loses 2 life if you've done all two this turn.
players:
  - {name: Alice, battlefield: [Edict], hand: [Forest]}
  - {name: Bob}
script:
  - effect: Draw a card.
  - resolve: all
  - expect:
      - {player: Bob, life: 20}
  - effect: Discard a card.
  - resolve: all
  - expect:
      - {player: Bob, life: 18}
---
title: A sticker within a ticket limit is paid for, and a free one needs no tickets
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], counters: {ticket: 5}, stickers: [Ancestral Hot Dog Minotaur]}
  - {name: Bob}
script:
  - {effect: Put an ability sticker with ticket cost 2 or less on a creature you own.}
  - expect:
      - {card: Grizzly Bears, abilities: [afflict], not_abilities: [flying]}
      - {player: Alice, counters: {ticket: 3}}
  - {effect: Put an ability sticker on a creature you own without paying its ticket cost.}
  - expect:
      - {card: Grizzly Bears, abilities: [afflict, flying]}
      - {player: Alice, counters: {ticket: 3}}
