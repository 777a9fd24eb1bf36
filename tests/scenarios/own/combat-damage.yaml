format: 1
title: First strike kills before the blow comes back, and double strike hits twice
rules: ["510.4", "702.7b", "702.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Youthful Knight, Fencing Ace]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {attack: [Youthful Knight, Fencing Ace]}
  - {block: [{blocker: Grizzly Bears, attacker: Youthful Knight}]}
  - {go_to: main2}
  - expect: [{card: Youthful Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}, {player: Bob, life: 18}]
---
format: 1
title: Gaining first strike after first-strike damage does not cost a creature its damage
rules: ["702.7c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Youthful Knight, Hill Giant]}
  - {name: Bob}
script:
  - {attack: [Youthful Knight, Hill Giant]}
  - {go_to: first_strike_damage}
  - {effect: Target creature gains first strike until end of turn., targets: [Hill Giant]}
  - {effect: Target creature loses first strike until end of turn., targets: [Youthful Knight]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}]
---
format: 1
title: Another attacker's damage counts toward lethal for a trampler
rules: ["702.19b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Llanowar Elves, War Mammoth]}
  - {name: Bob, battlefield: [Grizzly Bears, High Ground]}
script:
  - {attack: [War Mammoth, Llanowar Elves]}
  - {block: [{blocker: Grizzly Bears, attacker: War Mammoth}, {blocker: Grizzly Bears, attacker: Llanowar Elves}]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
format: 1
title: Trample over planeswalkers spills onto the player
rules: ["702.19c"]
free_mana: true
cards: [{name: Walker Crusher, type: Creature — Dinosaur, pt: 7/7, text: Trample over planeswalkers}]
players:
  - {name: Alice, battlefield: [Llanowar Elves, Walker Crusher]}
  - {name: Bob, battlefield: [Jace Beleren]}
script:
  - {attack: [{attacker: Walker Crusher, defender: Jace Beleren}, {attacker: Llanowar Elves, defender: Jace Beleren}]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15}, {card: Jace Beleren, zone: graveyard}]
---
format: 1
title: Damage is assigned by toughness, or as though unblocked
rules: ["510.1a", "510.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Doran, the Siege Tower", Thorn Elemental]}
  - {name: Bob, battlefield: [Wall of Wood]}
script:
  - {attack: ["Doran, the Siege Tower", Thorn Elemental]}
  - {block: [{blocker: Wall of Wood, attacker: Thorn Elemental}]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 8}, {card: Thorn Elemental, damage: 3}]
---
format: 1
title: Damage is prevented, then turned into results, which are replaced in their turn
rules: ["120.4d", "702.80a", "702.15b"]
free_mana: true
cards: [{name: Withering Leech, type: Creature — Leech, pt: 3/3, text: "Wither, lifelink"}]
players:
  - {name: Alice, battlefield: [Boon Reflection, Withering Leech]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {attack: [Withering Leech]}
  - {block: [{blocker: Grizzly Bears, attacker: Withering Leech}]}
  - {effect: Prevent the next 2 damage that would be dealt to target creature this turn., by: Bob, targets: [Grizzly Bears]}
  - {go_to: main2}
  - expect: [{player: Alice, life: 22}, {card: Grizzly Bears, counters: {-1/-1: 1}, damage: 0}, {card: Withering Leech, damage: 2}]
---
format: 1
title: Worship holds against two attackers at once
rules: ["120.4c"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Hill Giant]}
  - {name: Bob, life: 4, battlefield: [Worship, Wall of Wood]}
script:
  - {attack: [Hill Giant, Hill Giant]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 1}]
---
format: 1
title: One source's lifelink is one gain, however it splits its damage
rules: ["702.15e", "119.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Ajani's Pridemate, Child of Night, Colossal Dreadmaw, {card: Lifelink, attached_to: Colossal Dreadmaw}]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {attack: [Child of Night, Colossal Dreadmaw]}
  - {block: [{blocker: Grizzly Bears, attacker: Colossal Dreadmaw}]}
  - {go_to: main2}
  - expect: [{player: Alice, life: 28}, {triggered: Ajani's Pridemate, count: 2}]
---
format: 1
title: Infect poisons in place of life loss, and toxic on top of it
rules: ["120.3b", "120.3g", "702.70a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Glistener Elf, Tyrranax Atrocity, Virulent Sliver]}
  - {name: Bob}
script:
  - {attack: [Glistener Elf, Tyrranax Atrocity, Virulent Sliver]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 15, counters: {poison: 5}}]
---
format: 1
title: Indestructible shrugs off deathtouch and destruction, but not zero toughness
rules: ["702.12b", "704.5h"]
free_mana: true
players:
  - {name: Alice, battlefield: [Typhoid Rats], hand: [Murder, Disfigure]}
  - {name: Bob, battlefield: [Darksteel Myr]}
script:
  - {attack: [Typhoid Rats]}
  - {block: [{blocker: Darksteel Myr, attacker: Typhoid Rats}]}
  - {go_to: main2}
  - {cast: Murder, targets: [Darksteel Myr]}
  - {resolve: all}
  - expect: [{card: Darksteel Myr, damage: 1}]
  - {cast: Disfigure, targets: [Darksteel Myr]}
  - {resolve: all}
  - expect: [{card: Darksteel Myr, zone: graveyard}]
---
format: 1
title: Regeneration taps, heals and removes from combat, once
rules: ["701.19a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Drudge Skeletons]}
  - {name: Bob, hand: [2 Shock]}
script:
  - {attack: [Drudge Skeletons]}
  - {activate: Drudge Skeletons}
  - {resolve: all}
  - {cast: Shock, targets: [Drudge Skeletons]}
  - {resolve: all}
  - expect: [{card: Drudge Skeletons, damage: 0, attacking: false, tapped: true}]
  - {cast: Shock, targets: [Drudge Skeletons]}
  - {resolve: all}
  - expect: [{card: Drudge Skeletons, zone: graveyard}]
---
format: 1
title: Terror and Incinerate get past a regeneration shield
rules: ["701.19c"]
free_mana: true
players:
  - {name: Alice, battlefield: [River Boa, Uthden Troll]}
  - {name: Bob, hand: [Terror, Incinerate]}
script:
  - {activate: River Boa}
  - {activate: Uthden Troll}
  - {resolve: all}
  - {cast: Terror, targets: [River Boa]}
  - {cast: Incinerate, targets: [Uthden Troll]}
  - {resolve: all}
  - expect: [{player: Alice, battlefield: 0}]
---
format: 1
title: A shield wears down across two sources
rules: ["615.7"]
free_mana: true
players:
  - {name: Alice, hand: [2 Shock]}
  - {name: Bob}
script:
  - {effect: Prevent the next 3 damage that would be dealt to you this turn., by: Bob}
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 19}]
---
format: 1
title: The shielded player chooses which simultaneous damage is prevented
rules: ["615.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Child of Night]}
  - {name: Bob}
script:
  - {attack: [Hill Giant, Child of Night]}
  - {effect: Prevent the next 2 damage that would be dealt to you this turn., by: Bob}
  - {go_to: main2, choices: [{divide: {Child of Night: 2}}]}
  - expect: [{player: Bob, life: 17}, {player: Alice, life: 20}]
---
format: 1
title: A static shield applies to each damage event apart
rules: ["615.10"]
free_mana: true
players:
  - {name: Alice, hand: [Pyroclasm]}
  - {name: Bob, battlefield: [Daunting Defender, Ancestor's Prophet, Hill Giant]}
script:
  - {cast: Pyroclasm}
  - {resolve: all}
  - expect: [{card: Daunting Defender, damage: 1}, {card: Ancestor's Prophet, damage: 1}, {card: Hill Giant, damage: 2}]
---
format: 1
title: Each creature gets a shield of its own as the ability resolves
rules: ["615.11"]
free_mana: true
players:
  - {name: Alice, battlefield: [Wojek Apothecary, Savannah Lions, Hill Giant], hand: [Youthful Knight, Tremor]}
  - {name: Bob}
script:
  - {activate: Wojek Apothecary, targets: [Savannah Lions]}
  - {resolve: all}
  - {move: Youthful Knight, to: battlefield}
  - {cast: Tremor}
  - {resolve: all}
  - expect: [{card: Savannah Lions, damage: 0}, {card: Wojek Apothecary, damage: 0}, {card: Hill Giant, damage: 1}, {card: Youthful Knight, zone: graveyard}]
---
format: 1
title: A Circle of Protection stops only the next damage from the chosen source
rules: ["615.8", "609.7a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Prodigal Pyromancer], hand: [Lightning Bolt]}
  - {name: Bob, battlefield: ["Circle of Protection: Red"]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - {activate: "Circle of Protection: Red"}
  - {resolve: all, choices: [Lightning Bolt]}
  - expect: [{player: Bob, life: 19}]
---
format: 1
title: Deflecting Palm sends what it prevents to the source's controller
rules: ["615.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob, hand: [Deflecting Palm]}
script:
  - {attack: [Hill Giant, Grizzly Bears]}
  - {cast: Deflecting Palm}
  - {resolve: all, choices: [Hill Giant]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 18}, {player: Alice, life: 17}]
---
format: 1
title: Damage that can't be prevented leaves a shield whole, but a Phantom still loses its counter
rules: ["615.12"]
free_mana: true
players:
  - {name: Alice, hand: [Skullcrack, Shock]}
  - {name: Bob, battlefield: [Phantom Centaur], hand: [Healing Salve]}
script:
  - {cast: Skullcrack, targets: [Bob]}
  - {resolve: all}
  - {cast: Healing Salve, modes: [1], targets: [Bob]}
  - {cast: Shock, targets: [Phantom Centaur]}
  - {resolve: all}
  - expect: [{player: Bob, life: 17}, {card: Phantom Centaur, zone: graveyard}]
---
format: 1
title: A Phantom blocked twice loses one counter
rules: ["615.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Phantom Centaur]}
  - {name: Bob, battlefield: [2 Hill Giant]}
script:
  - {attack: [Phantom Centaur]}
  - {block: [{blocker: Hill Giant, attacker: Phantom Centaur}, {blocker: Hill Giant, attacker: Phantom Centaur}]}
  - {go_to: main2}
  - expect: [{card: Phantom Centaur, counters: {+1/+1: 2}, damage: 0}]
---
format: 1
title: Vigor turns damage into counters
rules: ["615.5"]
free_mana: true
turn: {player: Bob}
players:
  - {name: Alice, battlefield: [Vigor, Grizzly Bears]}
  - {name: Bob, hand: [Pyroclasm]}
script:
  - {cast: Pyroclasm}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, counters: {+1/+1: 2}, damage: 0}, {card: Vigor, damage: 2}]
---
format: 1
title: Fog and Maze of Ith
rules: ["615.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears], hand: [Shock]}
  - {name: Bob, battlefield: [Maze of Ith], hand: [Fog]}
script:
  - {attack: [Hill Giant, Grizzly Bears]}
  - {activate: Maze of Ith, targets: [Hill Giant]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 18}, {card: Hill Giant, tapped: false}]
  - {cast: Fog}
  - {resolve: all}
  - {cast: Shock, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 16}]
---
format: 1
title: Pariah redirects all damage, and it is still combat damage
rules: ["614.9"]
free_mana: true
players:
  - {name: Alice, battlefield: [Child of Night]}
  - {name: Bob, battlefield: [Wall of Wood, {card: Pariah, attached_to: Wall of Wood}]}
script:
  - {attack: [Child of Night]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}, {card: Wall of Wood, damage: 2}, {player: Alice, life: 22}]
---
format: 1
title: An en-Kor passes on one damage for each activation
rules: ["614.9", "615.7"]
free_mana: true
players:
  - {name: Alice, battlefield: [Warrior en-Kor, Wall of Wood]}
  - {name: Bob, hand: [Shock]}
script:
  - {cast: Shock, targets: [Warrior en-Kor]}
  - {activate: Warrior en-Kor, targets: [Wall of Wood]}
  - {resolve: all}
  - expect: [{card: Warrior en-Kor, damage: 1}, {card: Wall of Wood, damage: 1}]
---
format: 1
title: The damaged player orders doubling and adding
rules: ["616.1"]
free_mana: true
players:
  - {name: Alice, battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"], hand: [Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob]}
  - {resolve: all, choices: [{apply: Furnace of Rath}]}
  - expect: [{player: Bob, life: 14}]
---
format: 1
title: Protection sheds an Aura and prevents untargeted damage
rules: ["702.16c", "702.16e"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Firebreathing, attached_to: Grizzly Bears}], hand: [Gods Willing, Pyroclasm]}
  - {name: Bob}
script:
  - {cast: Gods Willing, targets: [Grizzly Bears]}
  - {resolve: all, choices: [red]}
  - {cast: Pyroclasm}
  - {resolve: all}
  - expect: [{card: Grizzly Bears, damage: 0}, {card: Firebreathing, zone: graveyard}]
---
format: 1
title: A fight needs both creatures
rules: ["701.14a", "701.14b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears], hand: [2 Prey Upon]}
  - {name: Bob, battlefield: [Walking Corpse, Wall of Wood]}
script:
  - {cast: Prey Upon, targets: [Hill Giant, Walking Corpse]}
  - {resolve: all}
  - expect: [{card: Hill Giant, damage: 2}, {card: Walking Corpse, zone: graveyard}]
  - {cast: Prey Upon, targets: [Grizzly Bears, Wall of Wood]}
  - {move: Grizzly Bears, to: hand}
  - {resolve: all}
  - expect: [{card: Wall of Wood, damage: 0}]
---
format: 1
title: Divided damage, excess damage and a kicked amount
rules: ["601.2d", "120.4a"]
free_mana: true
players:
  - {name: Alice, hand: [Arc Lightning, Flame Spill, Burst Lightning]}
  - {name: Bob, battlefield: [Hill Giant]}
script:
  - {cast: Arc Lightning, targets: [Hill Giant, Bob], choices: [{divide: {Hill Giant: 2, Bob: 1}}]}
  - {resolve: all}
  - {cast: Flame Spill, targets: [Hill Giant]}
  - {resolve: all}
  - {cast: Burst Lightning, using: [kicker], targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 12}]
---
format: 1
title: Each creature deals damage to itself
rules: ["120.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant], hand: [Wave of Reckoning]}
  - {name: Bob, battlefield: [Giant Spider]}
script:
  - {cast: Wave of Reckoning}
  - {resolve: all}
  - expect: [{card: Hill Giant, zone: graveyard}, {card: Giant Spider, damage: 2}]
---
format: 1
title: Two blockers are one event for a creature that is dealt damage
rules: ["603.2c", "120.4b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Boros Reckoner]}
  - {name: Bob, battlefield: [2 Savannah Lions]}
script:
  - {attack: [Boros Reckoner]}
  - {block: [{blocker: Savannah Lions, attacker: Boros Reckoner}, {blocker: Savannah Lions, attacker: Boros Reckoner}]}
  - {go_to: main2, choices: [Bob]}
  - expect: [{player: Bob, life: 16}, {triggered: Boros Reckoner, count: 1}]
---
format: 1
title: Setting and exchanging life totals is gaining and losing life
rules: ["119.5", "701.12c"]
free_mana: true
players:
  - {name: Alice, life: 5, battlefield: [Ajani's Pridemate, Soul Conduit], hand: [Blessed Wind]}
  - {name: Bob}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - {resolve: all}
  - expect: [{player: Alice, life: 20}, {player: Bob, life: 5}, {card: Ajani's Pridemate, pt: 3/3}]
  - {cast: Blessed Wind, targets: [Bob]}
  - {resolve: all}
  - expect: [{player: Bob, life: 20}]
---
format: 1
title: An exchange that would raise a life total that can't rise does not happen
rules: ["119.7"]
free_mana: true
players:
  - {name: Alice, life: 5, battlefield: [Soul Conduit]}
  - {name: Bob, battlefield: [Leyline of Punishment]}
script:
  - {activate: Soul Conduit, targets: [Alice, Bob]}
  - {resolve: all}
  - expect: [{player: Alice, life: 5}, {player: Bob, life: 20}]
---
format: 1
title: Doubling and halving a life total
rules: ["119.5", "701.10d"]
free_mana: true
players:
  - {name: Alice, life: 7, battlefield: [Virtus the Veiled], hand: [Beacon of Immortality]}
  - {name: Bob}
script:
  - {cast: Beacon of Immortality, targets: [Alice]}
  - {resolve: all}
  - {attack: [Virtus the Veiled]}
  - {go_to: main2}
  - expect: [{player: Alice, life: 14}, {player: Bob, life: 9}]
---
format: 1
title: A Ward spares itself and no other white Aura
rules: ["702.16n"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], hand: [White Ward]}
  - {name: Bob}
script:
  - {cast: White Ward, targets: [Grizzly Bears]}
  - {resolve: all}
  - {resolve: all}
  - expect: [{card: White Ward}, {card: Holy Strength, zone: graveyard}]
---
format: 1
title: Protection from a player covers all that they control
rules: ["702.16k"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: True-Name Nemesis, choices: [Bob]}], hand: [Giant Growth]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Shock]}
script:
  - expect: [{cannot: {cast: Shock, targets: [True-Name Nemesis]}}, {can: {cast: Giant Growth, targets: [True-Name Nemesis]}}]
  - {attack: [True-Name Nemesis]}
  - expect: [{cannot: {block: [{blocker: Hill Giant, attacker: True-Name Nemesis}]}}]
---
format: 1
title: Protection from colorless is one of the choices
rules: ["702.16a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Giver of Runes, Grizzly Bears]}
  - {name: Bob, battlefield: [Rod of Ruin]}
script:
  - {activate: Giver of Runes, targets: [Grizzly Bears]}
  - {resolve: all, choices: [colorless]}
  - expect: [{cannot: {activate: Rod of Ruin, targets: [Grizzly Bears]}}]
---
format: 1
title: Excess damage counts what was marked before
rules: ["120.10"]
free_mana: true
players:
  - {name: Alice, hand: [Hell to Pay]}
  - {name: Bob, battlefield: [{card: Hill Giant, damage: 1}]}
script:
  - {cast: Hell to Pay, x: 5, targets: [Hill Giant]}
  - {resolve: all}
  - expect: [{name: Treasure, count: 3}]
---
format: 1
title: Worship counts lifelink from the same combat damage
rules: ["120.4c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Colossal Dreadmaw, Wall of Wood, Llanowar Elves]}
  - {name: Bob, life: 2, battlefield: [Worship, Vampire Nighthawk]}
script:
  - {attack: [Colossal Dreadmaw, Llanowar Elves]}
  - {block: [{blocker: Vampire Nighthawk, attacker: Llanowar Elves}]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 1}]
---
format: 1
title: That creature is the one that dealt the damage
rules: ["603.2"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Marchesa's Decree, No Mercy]}
script:
  - {attack: [Hill Giant]}
  - {go_to: main2}
  - expect: [{player: Alice, life: 19}, {card: Hill Giant, zone: graveyard}]
---
format: 1
title: Each of several sources deals its own power
rules: ["120.2b"]
free_mana: true
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears], hand: [Band Together]}
  - {name: Bob, battlefield: [Indomitable Ancients]}
script:
  - {cast: Band Together, targets: [Hill Giant, Grizzly Bears, Indomitable Ancients]}
  - {resolve: all}
  - expect: [{card: Indomitable Ancients, damage: 5}]
---
format: 1
title: A life total is exchanged with a toughness
rules: ["701.12g"]
free_mana: true
players:
  - {name: Alice, life: 4, battlefield: [Tree of Redemption]}
  - {name: Bob}
script:
  - {activate: Tree of Redemption}
  - {resolve: all}
  - expect: [{player: Alice, life: 13}, {card: Tree of Redemption, pt: 0/4}]
---
format: 1
title: A shield turns a spell on its own controller
rules: ["614.9"]
free_mana: true
players:
  - {name: Alice, hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [Aegis of Honor]}
script:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {activate: Aegis of Honor}
  - {resolve: all}
  - expect: [{player: Alice, life: 17}, {player: Bob, life: 20}]
---
format: 1
title: A permanent spell that is chosen as a source stays chosen
rules: ["609.7a"]
free_mana: true
players:
  - {name: Alice, hand: [Raging Goblin]}
  - {name: Bob, battlefield: ["Circle of Protection: Red"]}
script:
  - {cast: Raging Goblin}
  - {activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {attack: [Raging Goblin]}
  - {go_to: main2}
  - expect: [{player: Bob, life: 20}]
