# Several attachments that go to one chosen permanent. Results are model-labelled, from the rules cited.
title: Attachments stay loose if no creature can take them all
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Fumble], battlefield: [White Knight]}
  - {name: Bob, battlefield: [Grizzly Bears, {card: Unholy Strength, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {cast: Fumble, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{attached_to: White Knight, count: 0}, {card: Bonesplitter, controller: Alice}]
---
title: Attachments go to the only creature that can take them all
rules: ["608.2d"]
free_mana: true
players:
  - {name: Alice, hand: [Fumble], battlefield: [White Knight]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant, {card: Unholy Strength, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {cast: Fumble, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{attached_to: Hill Giant, count: 2}]
