title: A copy gets no bonus for the Dragon that was there when the original was cast
rules: ["707.10"]
free_mana: true
players:
  - {name: Alice, battlefield: [Shivan Dragon], hand: [Draconic Roar, Twincast]}
  - {name: Bob, battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Draconic Roar, targets: [Colossal Dreadmaw]}
  - {cast: Twincast, targets: [Draconic Roar]}
  - resolve: all
  - expect:
      - {player: Bob, life: 17}
---
title: A copy keeps the bonus for a Dragon card that was revealed
rules: ["707.10"]
free_mana: true
players:
  - {name: Alice, hand: [Shivan Dragon, Draconic Roar, Twincast]}
  - {name: Bob, battlefield: [Colossal Dreadmaw]}
script:
  - {cast: Draconic Roar, targets: [Colossal Dreadmaw], choices: [yes]}
  - {cast: Twincast, targets: [Draconic Roar]}
  - resolve: all
  - expect:
      - {player: Bob, life: 14}
---
title: A Dragon sacrificed for mana is gone by the time the spell is cast
rules: ["601.2i"]
players:
  - {name: Alice, battlefield: [Shivan Dragon, Phyrexian Altar, Forest], hand: [Scaleguard Sentinels]}
  - {name: Bob}
script:
  - {cast: Scaleguard Sentinels, pay: [Phyrexian Altar, Forest]}
  - resolve: all
  - expect:
      - {card: Scaleguard Sentinels, pt: 2/3}
---
title: What a spell could target is judged for its own controller, whoever gets the copies
rules: ["707.10d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Assassin's Trophy]}
  - {name: Bob, battlefield: [Ink-Treader Nephilim, Grizzly Bears]}
script:
  - {cast: Assassin's Trophy, targets: [Ink-Treader Nephilim]}
  - resolve: 1
  - expect:
      - {zone: stack, controller: Bob, targets: [Grizzly Bears], count: 1}
  - resolve: all
  - expect:
      - {card: Hill Giant}
      - {card: Grizzly Bears}
---
title: Radiate makes no copy for a creature with hexproof that the original could not target
rules: ["707.10d"]
free_mana: true
players:
  - {name: Alice, hand: [Shock]}
  - {name: Bob, battlefield: [Gladecover Scout], hand: [Radiate]}
script:
  - {cast: Shock, targets: [Bob]}
  - {cast: Radiate, targets: [Shock]}
  - resolve: all
  - expect:
      - {card: Gladecover Scout}
      - {player: Alice, life: 18}
---
title: Quicken lets a sorcery be suspended at instant speed, and is not used up by it
rules: ["702.62c"]
free_mana: true
players:
  - {name: Alice, hand: [Quicken, Rift Bolt, Divination]}
  - {name: Bob}
turn: {step: end}
script:
  - expect:
      - cannot: {suspend: Rift Bolt}
  - cast: Quicken
  - resolve: all
  - suspend: Rift Bolt
  - expect:
      - {card: Rift Bolt, zone: exile, counters: {time: 1}}
      - can: {cast: Divination}
