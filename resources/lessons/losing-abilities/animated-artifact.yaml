format: 1
title: An animated artifact loses its abilities too
rules: ["613.1d", "613.1f", "613.7"]
source: Model-written lesson
lesson:
  question: >-
    March of the Machines animates Bob's Mind Stone, and a newer Overwhelming Splendor curses him. What is the
    Stone?
  topics: [abilities, layers]
  difficulty: 2
notes: >-
  A 1/1 artifact creature with no abilities. Types are settled before abilities and sizes, so the curse sees a
  creature. Both effects set its size, and the newer one wins.
players:
  - {name: Alice, battlefield: [March of the Machines, {card: Overwhelming Splendor, attached_to: Bob}]}
  - {name: Bob, battlefield: [Mind Stone]}
script:
  - expect:
      - {card: Mind Stone, types: [Artifact, Creature], pt: 1/1, abilities: none}
  - effect: Destroy target enchantment.
    targets: [March of the Machines]
    note: For contrast, take the March away. The Stone is no creature, and makes mana again.
  - expect:
      - {card: Mind Stone, not_types: [Creature], abilities: ["{T}: Add {C}"]}
