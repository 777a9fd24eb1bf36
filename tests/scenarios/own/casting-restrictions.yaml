title: A legendary sorcery needs a legendary creature or planeswalker
rules: ["205.4e"]
free_mana: true
players:
  - {name: Alice, hand: [Urza's Ruinous Blast, Jace Beleren], battlefield: [Mox Amber]}
  - {name: Bob, battlefield: ['Isamaru, Hound of Konda']}
script:
  - expect:
      - {cannot: {cast: Urza's Ruinous Blast}}
  - {cast: Jace Beleren}
  - {resolve: all}
  - expect:
      - {can: {cast: Urza's Ruinous Blast}}
---
title: Cascade does not lift the restriction on a legendary sorcery
rules: ["205.4e"]
free_mana: true
players:
  - {name: Alice, hand: [Maelstrom Colossus], library: [Urza's Ruinous Blast]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Maelstrom Colossus}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears}
      - {card: Urza's Ruinous Blast, zone: library}
---
title: Birgi lets a creature boast twice, and no more
rules: ["702.142b"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Birgi, God of Storytelling', Fearless Liberator]}
  - {name: Bob}
script:
  - {attack: [Fearless Liberator]}
  - {activate: Fearless Liberator}
  - {activate: Fearless Liberator}
  - expect:
      - {cannot: {activate: Fearless Liberator}}
---
title: Stabilizer stops cycling and typecycling
rules: ["702.29f"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Fearless Pup, count: 2}, Stabilizer], hand: [Krosan Tusker, Eternal Dragon, 'Boseiju, Who Endures']}
  - {name: Bob}
script:
  - expect:
      - {cannot: {activate: Krosan Tusker}}
      - {cannot: {activate: Eternal Dragon}}
---
title: Haakon is cast from the graveyard
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, graveyard: ['Haakon, Stromgald Scourge']}
  - {name: Bob}
script:
  - {cast: 'Haakon, Stromgald Scourge'}
  - {resolve: all}
  - expect:
      - {card: 'Haakon, Stromgald Scourge'}
---
title: Haakon can't be cast from the hand
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, hand: ['Haakon, Stromgald Scourge']}
  - {name: Bob}
script:
  - expect:
      - {cannot: {cast: 'Haakon, Stromgald Scourge'}}
---
title: A bargained Beseech the Mirror casts the card
rules: ["608.2g"]
free_mana: true
players:
  - {name: Alice, hand: [Beseech the Mirror], battlefield: [Memnite], library: [Tendrils of Agony]}
  - {name: Bob}
script:
  - {cast: Beseech the Mirror, using: [bargain]}
  - {resolve: all, choices: [Tendrils of Agony, yes, Bob]}
  - expect:
      - {player: Bob, life: 16}
      - {player: Alice, hand: 0}
---
title: Beseech the Mirror puts a card that is too big into the hand
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, hand: [Beseech the Mirror], battlefield: [Memnite], library: [Serra Angel]}
  - {name: Bob}
script:
  - {cast: Beseech the Mirror, using: [bargain]}
  - {resolve: all}
  - expect:
      - {card: Serra Angel, zone: hand}
---
title: Beseech the Mirror puts the card into the hand unless bargained
rules: ["702.166c"]
free_mana: true
players:
  - {name: Alice, hand: [Beseech the Mirror], battlefield: [Memnite], library: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Beseech the Mirror, using: []}
  - {resolve: all}
  - expect:
      - {card: Grizzly Bears, zone: hand}
---
title: Breaching Dragonstorm can't cast a spell above its limit
rules: ["601.3e"]
free_mana: true
players:
  - {name: Alice, hand: [Breaching Dragonstorm], library: [Forest, 'Emrakul, the Aeons Torn']}
  - {name: Bob}
script:
  - {cast: Breaching Dragonstorm}
  - {resolve: all}
  - expect:
      - {card: 'Emrakul, the Aeons Torn', zone: hand}
