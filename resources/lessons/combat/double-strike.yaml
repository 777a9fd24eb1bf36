format: 1
title: Double strike does not get past a dead blocker
rules: ["702.4b", "510.4", "510.1c"]
source: Model-written lesson
lesson:
  question: Fencing Ace kills its blocker with first-strike damage. Does its second hit reach Bob?
  topics: [combat, double-strike]
  difficulty: 2
notes: No. The Ace is still blocked, and has no trample, so in the second damage step it deals no damage.
free_mana: true
turn: {number: 3}
players:
  - {name: Alice, battlefield: [Fencing Ace]}
  - {name: Bob, battlefield: [Savannah Lions]}
script:
  - attack: [Fencing Ace]
  - block: [{blocker: Savannah Lions, attacker: Fencing Ace}]
  - go_to: first_strike_damage
    note: The Lions die before they can deal damage.
  - go_to: end_combat
  - expect:
      - {card: Savannah Lions, zone: graveyard}
      - {card: Fencing Ace, zone: battlefield}
      - {player: Bob, life: 20}
