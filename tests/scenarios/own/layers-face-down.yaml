# Face-down spells and permanents. Results are model-labelled, from the rules cited.
title: Megamorph adds a counter only when its cost is paid
rules: ["702.37b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Aven Sunstriker, face_down: true}, {card: Sandstorm Charger, face_down: true}]}
  - {name: Bob, hand: [Break Open]}
script:
  - {turn_face_up: Aven Sunstriker}
  - {cast: Break Open, targets: [Sandstorm Charger]}
  - {resolve: all}
  - expect:
      - {card: Aven Sunstriker, pt: 2/2}
      - {card: Sandstorm Charger, pt: 3/4}
---
title: Hooded Hydra gets its counters as it is turned face up
rules: ["708.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Hooded Hydra, face_down: true}]}
  - {name: Bob}
script:
  - {turn_face_up: Hooded Hydra}
  - expect:
      - {card: Hooded Hydra, pt: 5/5}
      - {stack: 0}
---
title: Warbreak Trumpeter's trigger uses the X of its morph cost
rules: ["702.37f"]
players:
  - {name: Alice, battlefield: [{card: Warbreak Trumpeter, face_down: true}, 5 Mountain]}
  - {name: Bob}
script:
  - {turn_face_up: Warbreak Trumpeter, x: 2}
  - {resolve: all}
  - expect:
      - {token: true, count: 2}
      - {name: Mountain, tapped: true, count: 5}
---
title: A morph cost need not be mana
rules: ["702.37e"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Zombie Cutthroat, face_down: true}]}
  - {name: Bob}
script:
  - {turn_face_up: Zombie Cutthroat}
  - expect:
      - {player: Alice, life: 15}
      - {card: Zombie Cutthroat, pt: 3/4}
---
title: A disguised creature has ward until it is turned face up
rules: ["702.168a"]
free_mana: true
players:
  - {name: Alice, hand: [Dog Walker]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Dog Walker, face_down: true}
  - {resolve: all}
  - {cast: Shock, targets: [Dog Walker]}
  - {resolve: all, choices: [no]}
  - expect: [{card: Dog Walker, face_down: true, abilities: [ward]}]
  - {turn_face_up: Dog Walker}
  - {resolve: all}
  - expect:
      - {card: Dog Walker, not_abilities: [ward]}
      - {types: [Dog], tapped: true, count: 2}
---
title: A manifested creature card turns up for its mana cost, without entering
rules: ["701.40b", "708.8"]
free_mana: true
players:
  - {name: Alice, hand: [Soul Summons], library: [Elvish Visionary, Forest]}
  - {name: Bob}
script:
  - {cast: Soul Summons}
  - {resolve: all}
  - expect: [{card: Elvish Visionary, face_down: true, pt: 2/2}]
  - {turn_face_up: Elvish Visionary}
  - expect:
      - {card: Elvish Visionary, pt: 1/1}
      - {triggered: Elvish Visionary, count: 0}
---
title: A manifested instant stays face down
rules: ["701.40g"]
free_mana: true
players:
  - {name: Alice, hand: [Soul Summons], library: [Shock]}
  - {name: Bob, hand: [Break Open]}
script:
  - {cast: Soul Summons}
  - {resolve: all}
  - expect: [{cannot: {turn_face_up: Shock}}]
  - {cast: Break Open, targets: [Shock]}
  - {resolve: all}
  - expect: [{card: Shock, face_down: true}]
---
title: Cryptic Coat cloaks a card and is attached to it
rules: ["701.58a"]
free_mana: true
players:
  - {name: Alice, hand: [Cryptic Coat], library: [Forest]}
  - {name: Bob}
script:
  - {cast: Cryptic Coat}
  - {resolve: all}
  - expect: [{card: Forest, pt: 3/2, abilities: [ward]}]
---
title: Manifest dread buries the other card
rules: ["701.62a"]
free_mana: true
players:
  - {name: Alice, hand: [Manifest Dread], library: [Forest, Hill Giant]}
  - {name: Bob}
script:
  - {cast: Manifest Dread}
  - {resolve: all, choices: [Hill Giant]}
  - expect:
      - {card: Hill Giant, face_down: true}
      - {card: Forest, zone: graveyard}
---
title: Ixidron turns creatures face down, but not a double-faced one
rules: ["708.2a", "712.16"]
free_mana: true
players:
  - {name: Alice, hand: [Ixidron]}
  - {name: Bob, battlefield: [Serra Angel, Delver of Secrets]}
script:
  - {cast: Ixidron}
  - {resolve: all}
  - expect:
      - {card: Serra Angel, pt: 2/2, abilities: none}
      - {card: Delver of Secrets, face_down: false}
      - {card: Ixidron, pt: 1/1}
      - {cannot: {turn_face_up: Serra Angel}}
---
title: Master of the Veil lets a morph be turned up again
rules: ["708.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Master of the Veil, face_down: true}, Echo Tracer]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {turn_face_up: Master of the Veil, choices: [Echo Tracer]}
  - {resolve: all, choices: [yes]}
  - {turn_face_up: Echo Tracer, choices: [Hill Giant]}
  - {resolve: all}
  - expect: [{card: Hill Giant, zone: hand}]
---
title: Mischievous Quanar copies a spell under split second
rules: ["116.2b", "707.10"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Mischievous Quanar, face_down: true}]}
  - {name: Bob, hand: [Sudden Shock]}
script:
  - {cast: Sudden Shock, targets: [Alice]}
  - {turn_face_up: Mischievous Quanar}
  - {resolve: all, choices: [Bob]}
  - expect:
      - {player: Alice, life: 18}
      - {player: Bob, life: 18}
---
title: Secret Plans sees another permanent turn face up
rules: ["708.8"]
free_mana: true
players:
  - {name: Alice, battlefield: [Secret Plans, {card: Monastery Flock, face_down: true}]}
  - {name: Bob}
script:
  - expect: [{card: Monastery Flock, pt: 2/3}]
  - {turn_face_up: Monastery Flock}
  - {resolve: all}
  - expect: [{player: Alice, hand: 1}]
---
title: A face-down creature that becomes a copy turns up for the copied morph cost
rules: ["707.3", "708.10"]
players:
  - {name: Alice, battlefield: [{card: Grinning Demon, face_down: true}, Branchsnap Lorian, Forest]}
  - {name: Bob}
script:
  - {effect: Target face-down creature becomes a copy of target creature., targets: [Grinning Demon, Branchsnap Lorian]}
  - expect: [{card: Grinning Demon, pt: 2/2, name: ''}]
  - {turn_face_up: Grinning Demon}
  - expect: [{card: Grinning Demon, name: Branchsnap Lorian, pt: 4/1}]
---
title: A face-down copy of a creature without morph can't be turned up
rules: ["707.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Grinning Demon, face_down: true}, Wandering Ones]}
  - {name: Bob, hand: [Break Open]}
script:
  - {effect: Target face-down creature becomes a copy of target creature., targets: [Grinning Demon, Wandering Ones]}
  - expect: [{cannot: {turn_face_up: Grinning Demon}}]
  - {cast: Break Open, targets: [Grinning Demon]}
  - {resolve: all}
  - expect: [{card: Grinning Demon, name: Wandering Ones}]
---
title: Yedora's Forest is a creature again once it is turned face up
rules: ["708.2", "708.8"]
free_mana: true
players:
  - {name: Alice, battlefield: ['Yedora, Grave Gardener', Monastery Flock], hand: [Murder]}
  - {name: Bob}
script:
  - {cast: Murder, targets: [Monastery Flock]}
  - {resolve: all, choices: [yes]}
  - expect: [{card: Monastery Flock, face_down: true, types: [Forest], not_types: [Creature], could_produce: [G]}]
  - {turn_face_up: Monastery Flock}
  - expect: [{card: Monastery Flock, pt: 0/5, not_types: [Land]}]
---
title: Cyber Conversion lists what the face-down creature is
rules: ["708.2"]
free_mana: true
players:
  - {name: Alice, hand: [Cyber Conversion]}
  - {name: Bob, battlefield: [Serra Angel]}
script:
  - {cast: Cyber Conversion, targets: [Serra Angel]}
  - {resolve: all}
  - expect: [{card: Serra Angel, face_down: true, types: [Artifact, Cyberman], pt: 2/2}]
