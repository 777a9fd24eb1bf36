format: 1
title: Blood Moon beats Urborg in either order
rules: ["613.8a", "613.8b", "305.7"]
source: Model-written lesson
lesson:
  question: Bob has Blood Moon. Alice then plays Urborg. Is her Forest a Swamp?
  topics: [layers, dependency, lands]
  difficulty: 3
notes: >-
  No. Blood Moon would take away Urborg's ability, so Urborg's effect depends on it and waits, whatever the
  timestamps. By then Urborg is a Mountain with nothing left to apply.
free_mana: true
players:
  - {name: Alice, battlefield: [Forest], hand: ["Urborg, Tomb of Yawgmoth"]}
  - {name: Bob, battlefield: [Blood Moon]}
script:
  - play: Urborg, Tomb of Yawgmoth
    note: Dependency overrides timestamps.
  - expect:
      - {card: Forest, not_types: [Swamp], could_produce: [G]}
      - {card: "Urborg, Tomb of Yawgmoth", types: [Legendary, Mountain], could_produce: [R]}
