title: Another permanent in an equip cost is other than the Equipment, not the target
rules: [702.6a]
players:
  - {name: Alice, battlefield: [Shredder's Armor, Grizzly Bears]}
  - {name: Bob}
script:
  - {activate: Shredder's Armor, targets: [Grizzly Bears]}
  - expect: [{card: Shredder's Armor}, {card: Grizzly Bears, zone: graveyard}]
