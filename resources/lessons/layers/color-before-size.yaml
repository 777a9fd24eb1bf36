format: 1
title: An anthem follows a change of color
rules: ["613.1e", "613.4c", "611.3a"]
source: Model-written lesson
lesson:
  question: Bad Moon is on the battlefield when Deathlace turns Grizzly Bears black. Do they get the bonus?
  topics: [layers, color]
  difficulty: 1
notes: >-
  Yes. A static ability applies to whatever fits it at each moment, and color is settled before power and toughness.
free_mana: true
players:
  - {name: Alice, battlefield: [Bad Moon, Grizzly Bears], hand: [Deathlace]}
  - {name: Bob}
script:
  - {cast: Deathlace, targets: [Grizzly Bears]}
  - resolve: all
    note: Black in layer 5, so +1/+1 in layer 7.
  - expect:
      - {card: Grizzly Bears, colors: [B], pt: 3/3}
