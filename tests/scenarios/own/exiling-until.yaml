title: The exiled nonland card can be cast, but not the Adventure of a land that was exiled before it
rules: ["608.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Black Widow, Super Spy"]}
  - {name: Bob, library: ["Lindblum, Industrial Regency", Shock, Forest]}
script:
  - {attack: ["Black Widow, Super Spy"]}
  - {go_to: main2, choices: [no]}
  - expect:
      - {player: Bob, exile: 2}
      - {can: {cast: Shock, by: Alice}}
      - {cannot: {cast: Mage Siege, by: Alice}}
