format: 1
title: Copying a legend
rules: ["704.5j", "707.2"]
source: Model-written lesson
lesson:
  question: >-
    Alice makes a Clone of her own tapped Isamaru, and wants an untapped one. What happens?
  topics: [copies, state-based-actions]
  difficulty: 1
notes: >-
  She keeps one and puts the other into the graveyard. The copy has the same name and is legendary too, and she
  controls both.
free_mana: true
players:
  - name: Alice
    battlefield: [{card: "Isamaru, Hound of Konda", id: original, tapped: true}]
    hand: [{card: Clone, id: clone}]
  - {name: Bob}
script:
  - cast: clone
  - resolve: all
    choices: [original, clone]
    note: Alice copies Isamaru, then keeps the untapped copy.
  - expect:
      - {card: original, zone: graveyard}
      - {card: clone, name: "Isamaru, Hound of Konda"}
