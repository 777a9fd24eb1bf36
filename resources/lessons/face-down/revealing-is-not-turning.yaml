format: 1
title: Revealing a morph is not turning it face up
rules: ["708.9"]
source: Model-written lesson
lesson:
  question: A face-down Willbender is revealed, and then returned to Alice's hand. Does either trigger it?
  topics: [face-down, triggers]
  difficulty: 2
notes: >-
  Neither does. Revealing only shows the card. A face-down permanent is also shown as it leaves the battlefield, but
  it is never turned face up there.
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Willbender, face_down: true}], hand: [Unsummon]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - effect: Reveal target face-down permanent.
    targets: [Willbender]
    note: Everyone sees the card, and it stays face down.
  - expect:
      - {card: Willbender, face_down: true}
  - {cast: Unsummon, targets: [Willbender]}
  - resolve: all
    note: It leaves without triggering, and the Bolt hits Alice.
  - expect:
      - {triggered: Willbender, count: 0}
      - {card: Willbender, zone: hand, name: Willbender}
      - {player: Alice, life: 17}
