format: 1
title: Doubling Season and planeswalkers
rules: ["306.5b", "614.16", "606.4"]
source: Model-written lesson
lesson:
  question: With Doubling Season out, Alice casts Jace Beleren and uses his +2. How much loyalty does he have?
  topics: [replacement, counters, planeswalkers]
  difficulty: 2
notes: >-
  Eight. The three counters that he enters with are doubled to six. The +2 is a cost rather than an effect, so it is
  not doubled.
free_mana: true
players:
  - {name: Alice, battlefield: [Doubling Season], hand: [Jace Beleren]}
  - {name: Bob}
script:
  - cast: Jace Beleren
  - resolve: all
    note: He enters with six.
  - activate: Jace Beleren
    ability: "+2"
    note: Paying the cost adds just two.
  - resolve: all
  - expect:
      - {card: Jace Beleren, counters: {loyalty: 8}}
