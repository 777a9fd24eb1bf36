title: Feather does not exile a spell that its caster does not own
rules: ["400.3", "614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Feather, the Redeemed", Grizzly Bears]}
  - {name: Bob, graveyard: [Giant Growth]}
script:
  - {effect: You may cast target instant card from an opponent's graveyard without paying its mana cost., targets: [Giant Growth], choices: [yes, Grizzly Bears]}
  - resolve: all
  - expect: [{card: Giant Growth, zone: graveyard}]
---
title: Feather exiles its controller's own spell
free_mana: true
players:
  - {name: Alice, battlefield: ["Feather, the Redeemed"], hand: [Giant Growth]}
  - {name: Bob}
script:
  - {cast: Giant Growth, targets: ["Feather, the Redeemed"]}
  - resolve: all
  - expect: [{card: Giant Growth, zone: exile}]
  - go_to: cleanup
  - expect: [{card: Giant Growth, zone: hand}]
