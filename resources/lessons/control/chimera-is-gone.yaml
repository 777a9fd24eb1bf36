format: 1
title: No Chimera, no exchange
rules: ["701.12a"]
source: Model-written lesson
lesson:
  question: With the Chimera's trigger on the stack, Alice returns it to her hand. Can she still take Lightning Bolt?
  topics: [control, exchange]
  difficulty: 2
notes: No. An exchange happens in full or not at all. Since it did not happen, she cannot choose new targets either.
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera], hand: [Unsummon], choices: [yes, Bob]}
  - {name: Bob, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Alice]}
  - cast: Unsummon
    targets: [Perplexing Chimera]
    note: Alice responds to her own trigger.
  - resolve: all
    note: There is nothing to give, so Bob keeps his Bolt.
  - expect:
      - {player: Alice, life: 17}
      - {player: Bob, life: 20}
      - {card: Perplexing Chimera, zone: hand, owner: Alice}
