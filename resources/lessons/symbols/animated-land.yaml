format: 1
title: A new Mutavault can make itself summoning sick
rules: ["107.5", "302.6"]
source: Model-written lesson
lesson:
  question: Alice plays Mutavault and animates it with a Forest. Can she still tap it for mana?
  topics: [tap-symbol, summoning-sickness]
  difficulty: 2
notes: >-
  No. It is now a creature that she has not controlled since her turn began, so none of its {T} abilities can be
  activated, mana abilities included.
players:
  - {name: Alice, battlefield: [Forest], hand: [Mutavault]}
  - {name: Bob}
script:
  - play: Mutavault
    note: As a plain land it could be tapped right away.
  - expect:
      - {can: {activate: Mutavault, ability: 1}}
  - {activate: Mutavault, ability: 2, pay: [Forest]}
  - resolve: all
    note: As a creature it has to wait.
  - expect:
      - {card: Mutavault, pt: 2/2, tapped: false}
      - {cannot: {activate: Mutavault, ability: 1}}
