format: 1
title: No spell, no exchange
rules: ["701.12a"]
source: Model-written lesson
lesson:
  question: Lightning Bolt is countered before the Chimera's trigger resolves. Can the Chimera still go to Bob?
  topics: [control, exchange]
  difficulty: 2
notes: No. Half of an exchange is never carried out, so Alice keeps the Chimera.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera], hand: [Cancel], choices: [yes]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - {cast: Cancel, targets: [Lightning Bolt]}
  - resolve: all
    note: Cancel resolves first, and the trigger finds nothing to take.
  - expect:
      - {card: Perplexing Chimera, controller: Alice}
      - {player: Alice, life: 20}
