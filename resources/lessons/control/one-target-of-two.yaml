format: 1
title: Changing one target and leaving the other illegal
rules: ["115.7d", "608.2b"]
source: Model-written lesson
lesson:
  question: Alice takes Skulduggery, moves the +1/+1 to her Giant and leaves the -1/-1 on her own Bears. What happens?
  topics: [control, targets]
  difficulty: 3
notes: >-
  The Giant grows and the Bears are untouched. One legal target is enough for the spell to resolve, and it does
  nothing to the illegal one.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera, Hill Giant, Grizzly Bears]}
  - {name: Bob, battlefield: [Runeclaw Bear], hand: [Skulduggery]}
script:
  - {cast: Skulduggery, targets: [Runeclaw Bear, Grizzly Bears]}
  - resolve: all
    choices: [yes, [Hill Giant, keep]]
    note: The Bears are no longer a creature that an opponent controls.
  - expect:
      - {card: Hill Giant, pt: 4/4}
      - {card: Grizzly Bears, pt: 2/2}
      - {card: Runeclaw Bear, pt: 2/2}
