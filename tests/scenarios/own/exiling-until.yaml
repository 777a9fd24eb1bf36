title: The exiled card is the one that ended the exiling, and not a land with an Adventure
rules: ["608.2c"]
players:
  - name: Alice
    library: ["Lindblum, Industrial Regency", Craw Wurm, Forest]
    battlefield: [{card: Ryan Sinclair, counters: {+1/+1: 1}}]
  - {name: Bob}
script:
  - {attack: [Ryan Sinclair]}
  - resolve: all
  - expect:
      - {player: Alice, library: 3, exile: 0}
