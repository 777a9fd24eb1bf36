# More optional keys of format 1. Later releases must open and play it, so never change it.
format: 1
title: The initiative and a completed dungeon
players:
  - name: Alice
    initiative: true
    completed_dungeon: true
    battlefield: [Gloom Stalker]
  - name: Bob
script:
  - expect: [{card: Gloom Stalker, abilities: [double strike]}]
