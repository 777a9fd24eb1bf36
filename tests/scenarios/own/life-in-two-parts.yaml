title: Life that is gained under two conditions is gained once
players:
  - {name: Alice, mana: "{G}{W}{W}", battlefield: [Ajani's Pridemate], hand: [Dawnglow Infusion]}
  - {name: Bob}
script:
  - {cast: Dawnglow Infusion, x: 2}
  - resolve: all
  - expect: [{player: Alice, life: 24}, {triggered: Ajani's Pridemate, count: 1}]
