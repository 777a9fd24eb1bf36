# An instruction for each of several objects that is followed by its controller. Results are model-labelled, from the rules cited.
title: The active player replaces their creature first, whatever the order of the targets
rules: ["608.2f"]
free_mana: true
players:
  - {name: Alice, hand: [Divergent Transformations], battlefield: [Grizzly Bears], library: [Soul Warden]}
  - {name: Bob, battlefield: [Hill Giant], library: [Essence Warden]}
script:
  - {cast: Divergent Transformations, targets: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: [{player: Alice, life: 21}, {player: Bob, life: 20}]
