format: 1
title: Switching power and toughness always comes last
rules: ["613.4c", "613.4d"]
source: Model-written lesson
lesson:
  question: A 1/4 Horned Turtle has its power and toughness switched, and then gets +2/+0. How big is it?
  topics: [layers, power-toughness]
  difficulty: 2
notes: "4/3. The switch is applied after every other change, even newer ones: 1/4 becomes 3/4, and that is switched."
free_mana: true
players:
  - {name: Alice, battlefield: [Horned Turtle], hand: [About Face, Bull Rush]}
  - {name: Bob}
script:
  - {cast: About Face, targets: [Horned Turtle]}
  - resolve: all
    note: For now it is 4/1.
  - {cast: Bull Rush, targets: [Horned Turtle]}
  - resolve: all
    note: The bonus goes in underneath the switch.
  - expect:
      - {card: Horned Turtle, pt: 4/3}
