title: An ability that is gained finds only the cards that its own partner exiled
rules: ["607.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [Myr Welder], graveyard: [Bag of Holding, Synod Sanctum]}
  - {name: Bob, battlefield: [Forest]}
script:
  - {activate: Myr Welder, targets: [Synod Sanctum]}
  - resolve: all
  - {effect: Untap all creatures you control.}
  - {activate: Myr Welder, ability: "{2}, Sacrifice"}
  - resolve: all
  - expect: [{card: Synod Sanctum, zone: exile}]
---
title: Before attackers are declared means those of the first combat
rules: ["506.7d"]
free_mana: true
players:
  - {name: Alice, battlefield: [Stern Marshal, Grizzly Bears], hand: [Relentless Assault]}
  - {name: Bob}
script:
  - expect: [{can: {activate: Stern Marshal, targets: [Grizzly Bears]}}]
  - {attack: [Grizzly Bears]}
  - {go_to: main2}
  - {cast: Relentless Assault}
  - resolve: all
  - {pass: Alice}
  - {pass: Bob}
  - expect: [{cannot: {activate: Stern Marshal, targets: [Grizzly Bears]}}]
---
title: During combat after blockers never comes if nobody attacks
rules: ["506.7f"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Chaotic Strike]}
  - {name: Bob}
script:
  - {go_to: end_combat}
  - expect: [{cannot: {cast: Chaotic Strike}}]
---
title: Compleated can apply after the loyalty is doubled
rules: ["702.150a"]
players:
  - {name: Alice, battlefield: [Doubling Season, 2 Forest, 2 Island], hand: ["Tamiyo, Compleated Sage"]}
  - {name: Bob}
script:
  - {cast: "Tamiyo, Compleated Sage"}
  - {resolve: all, choices: [{apply: Doubling Season}]}
  - expect: [{card: "Tamiyo, Compleated Sage", counters: {loyalty: 8}}]
---
title: Compleated can apply before the loyalty is doubled
rules: ["702.150a"]
players:
  - {name: Alice, battlefield: [Doubling Season, 2 Forest, 2 Island], hand: ["Tamiyo, Compleated Sage"]}
  - {name: Bob}
script:
  - {cast: "Tamiyo, Compleated Sage"}
  - {resolve: all, choices: [{apply: "Tamiyo, Compleated Sage"}]}
  - expect: [{card: "Tamiyo, Compleated Sage", counters: {loyalty: 6}}]
  - {activate: "Tamiyo, Compleated Sage", ability: "+1", targets: []}
  - expect: [{card: "Tamiyo, Compleated Sage", counters: {loyalty: 7}}]
---
title: Mana for abilities of artifacts feeds a Signet but not a filter land
rules: ["106.6"]
players:
  - {name: Alice, battlefield: [Renowned Weaponsmith, Izzet Signet, Graven Cairns], hand: [Shock]}
  - {name: Bob, battlefield: [Renowned Weaponsmith, Shadowblood Ridge], hand: [Lightning Bolt]}
script:
  - expect: [{cannot: {cast: Lightning Bolt}}]
  - {cast: Shock, targets: [Bob]}
  - expect: [{card: Izzet Signet, tapped: true}]
---
title: An ability that still resolves with an illegal target
rules: ["608.2b"]
free_mana: true
players:
  - {name: Alice, hand: [Gilded Drake]}
  - {name: Bob, battlefield: [Grizzly Bears]}
script:
  - {cast: Gilded Drake}
  - {resolve: 1, choices: [Grizzly Bears]}
  - {move: Grizzly Bears, to: hand}
  - resolve: all
  - expect: [{card: Gilded Drake, zone: graveyard}]
---
title: Losing control looks back to an ability that is lost along with it
rules: ["603.10d"]
free_mana: true
cards: [{name: Fickle Ally, type: Creature — Human, pt: 2/2, text: "When you lose control of this creature, draw two cards."}]
players:
  - {name: Alice, battlefield: [Fickle Ally, {card: Overwhelming Splendor, attached_to: Bob}]}
  - {name: Bob}
script:
  - {effect: Gain control of target creature., by: Bob, targets: [Fickle Ally]}
  - resolve: all
  - expect: [{player: Alice, hand: 2}, {player: Bob, hand: 0}, {triggered: Fickle Ally, count: 1}]
---
title: Life and creatures can't pay for spells and abilities, but can pay for anything else
rules: ["118.3"]
players:
  - {name: Alice, battlefield: [Polluted Delta, Blood Pet, Mana Confluence, Lotus Petal], hand: [Mental Misstep, Watery Grave, Dismember]}
  - {name: Bob, battlefield: [Angel of Jubilation]}
script:
  - expect: [{cannot: {activate: Polluted Delta}}, {cannot: {cast: Dismember}}, {cannot: {activate: Blood Pet}}]
  - expect: [{cannot: {activate: Mana Confluence}}, {can: {activate: Lotus Petal}}]
  - {play: Watery Grave, choices: [yes]}
  - expect: [{player: Alice, life: 18}]
  - {effect: Sacrifice a creature.}
  - expect: [{card: Blood Pet, zone: graveyard}]
---
title: Life can still pay for a mana ability that is spared
rules: ["118.3"]
players:
  - {name: Alice, battlefield: [Polluted Delta, Mana Confluence], hand: [Opt]}
  - {name: Bob, battlefield: [Karn's Sylex]}
script:
  - expect: [{cannot: {activate: Polluted Delta}}]
  - {cast: Opt}
  - expect: [{player: Alice, life: 19}]
---
title: Each of two effects turns every token into three
rules: ["614.5"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Academy Manufactor]}
  - {name: Bob}
script:
  - {effect: Investigate.}
  - expect: [{name: Food, count: 3}, {name: Clue, count: 3}, {name: Treasure, count: 3}]
---
title: A creature card can't enter from a graveyard or a library
rules: ["614.17"]
free_mana: true
players:
  - {name: Alice, battlefield: [Young Wolf], hand: [Natural Order], library: [Craw Wurm]}
  - {name: Bob, battlefield: [Grafdigger's Cage]}
script:
  - {cast: Natural Order}
  - {resolve: all, choices: [Craw Wurm]}
  - expect: [{card: Young Wolf, zone: graveyard}, {card: Craw Wurm, zone: library}]
---
title: Cards that an effect discards go on the library in their owner's order, but not one that is a cost
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [Library of Leng, Wild Mongrel], hand: [Forest, Opt, Shock]}
  - {name: Bob}
script:
  - {activate: Wild Mongrel, choices: [Forest]}
  - resolve: all
  - {effect: Discard your hand., choices: [yes, yes, {order: [Opt, Shock]}]}
  - {effect: Draw a card.}
  - expect: [{card: Forest, zone: graveyard}, {card: Opt, zone: hand}, {card: Shock, zone: library}]
---
title: A card that an opponent's ability discards enters instead, and was still discarded
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Liliana of the Veil, Megrim, Authority of the Consuls], hand: [Loxodon Smiter]}
  - {name: Bob, hand: [Obstinate Baloth]}
script:
  - {activate: Liliana of the Veil, ability: "+1"}
  - resolve: all
  - expect: [{card: Obstinate Baloth, controller: Bob, tapped: true}, {player: Bob, life: 22}]
  - expect: [{card: Loxodon Smiter, zone: graveyard}]
---
title: A discarded card enters with counters
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Mind Rot]}
  - {name: Bob, hand: [Dodecapod, Guerrilla Tactics]}
script:
  - {cast: Mind Rot, targets: [Bob]}
  - {resolve: all, choices: [Alice]}
  - expect: [{card: Dodecapod, pt: 5/5, controller: Bob}, {player: Alice, life: 16}]
---
title: An alternative cost of two cards needs both
rules: ["118.9"]
players:
  - {name: Alice, hand: [Shock, Foil, Island], battlefield: [Mountain]}
  - {name: Bob, hand: [Foil, Island, Forest]}
script:
  - {cast: Shock, targets: [Bob]}
  - expect: [{cannot: {cast: Foil, by: Alice}}]
  - {cast: Foil, by: Bob, using: [alternative], targets: [Shock]}
  - expect: [{player: Bob, hand: 0, graveyard: 2}]
---
title: Blue mana pays for the abilities that were gained, whose exiled cards stay apart
rules: ["607.5"]
players:
  - {name: Alice, battlefield: [Quicksilver Elemental, 6 Island], library: [20 Grizzly Bears], hand: [Shock]}
  - {name: Bob, battlefield: [Arc-Slogger, Sisters of Stone Death]}
script:
  - expect: [{cannot: {cast: Shock}}]
  - {activate: Quicksilver Elemental, targets: [Arc-Slogger]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: "{R}", targets: [Bob]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: "{U}", targets: [Sisters of Stone Death]}
  - resolve: all
  - {activate: Quicksilver Elemental, ability: "{2}{B}"}
  - resolve: all
  - expect: [{player: Bob, life: 18}, {player: Alice, exile: 10}]
---
title: Any number of spells are cast one after another
rules: ["608.2g"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Etali, Primal Storm"], library: [Shock]}
  - {name: Bob, library: [Divination]}
script:
  - {attack: ["Etali, Primal Storm"]}
  - {resolve: 1, choices: [Shock, Bob, Divination]}
  - expect: [{stack: [Divination, Shock]}]
---
title: Only cards drawn this turn can be put back, and each costs life to keep
rules: ["121.1"]
free_mana: true
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, battlefield: [Sylvan Library], hand: [Opt], library: [Shock, Forest, Island, Swamp]}
  - {name: Bob}
script:
  - {go_to: draw}
  - {resolve: all, choices: [yes, [Shock, Forest]]}
  - expect: [{player: Alice, hand: 4, life: 12}]
---
title: A spell on which no mana can be spent is paid for by creatures and cards
rules: ["601.2h"]
players:
  - {name: Alice, battlefield: [7 Swamp], hand: ["Hogaak, Arisen Necropolis"], graveyard: [5 Island]}
  - {name: Bob}
script:
  - expect: [{cannot: {cast: "Hogaak, Arisen Necropolis"}}]
  - {effect: Create two 2/2 black Zombie creature tokens.}
  - {cast: "Hogaak, Arisen Necropolis"}
  - expect: [{player: Alice, graveyard: 0}, {card: Swamp, tapped: false, count: 7}]
---
title: A limit by the caster's own lands
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, battlefield: [2 Island], hand: [Divination, Mana Leak, Think Twice]}
  - {name: Bob, battlefield: ["Lavinia, Azorius Renegade", 5 Plains]}
script:
  - expect: [{cannot: {cast: Divination}}, {can: {cast: Think Twice}}]
---
title: One effect exiles what would die and what would be discarded, but not a token
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Anafenza, the Foremost"]}
  - {name: Bob, battlefield: [Blood Artist, Grizzly Bears, {card: Hill Giant, token: true}], hand: [Craw Wurm, Opt]}
script:
  - {effect: Each opponent discards their hand.}
  - {effect: Destroy all creatures., choices: [Alice, Alice]}
  - resolve: all
  - expect: [{player: Bob, exile: 3, graveyard: 1, life: 22}]
---
title: Everyone may pay an alternative cost that looks at the spell
rules: ["118.9"]
players:
  - {name: Alice, battlefield: [Dream Halls], hand: [Air Elemental, Shock]}
  - {name: Bob, hand: [Unsummon, Opt]}
script:
  - expect: [{cannot: {cast: Air Elemental}}]
  - {cast: Opt, by: Bob, using: [alternative]}
  - expect: [{card: Unsummon, zone: graveyard}]
---
title: A Flagbearer must be a target of a spell if it can be, but not of a trigger
rules: ["601.2c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Shock, Lava Spike, Flametongue Kavu, Prey Upon]}
  - {name: Bob, battlefield: [Standard Bearer, Hill Giant]}
script:
  - expect: [{cannot: {cast: Shock, targets: [Bob]}}, {can: {cast: Lava Spike, targets: [Bob]}}]
  - expect: [{cannot: {cast: Prey Upon, targets: [Grizzly Bears, Hill Giant]}}]
  - expect: [{can: {cast: Prey Upon, targets: [Grizzly Bears, Standard Bearer]}}]
  - {cast: Flametongue Kavu}
  - {resolve: all, choices: [Hill Giant]}
  - {cast: Shock}
  - resolve: all
  - expect: [{player: Bob, battlefield: 0}]
---
title: Each permanent type can be played from the graveyard once
rules: ["601.3"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Muldrotha, the Gravetide", Exploration], graveyard: [2 Forest, Memnite, Grizzly Bears, Sol Ring, Hill Giant]}
  - {name: Bob}
script:
  - {play: Forest}
  - {cast: Grizzly Bears}
  - resolve: all
  - expect: [{cannot: {cast: Hill Giant}}, {cannot: {play: Forest}}]
  - {cast: Memnite}
  - resolve: all
  - expect: [{cannot: {cast: Sol Ring}}]
---
title: Two spells, in your own turn only
rules: ["601.3"]
players:
  - {name: Alice, battlefield: [Fires of Invention, Island], hand: [3 Shock]}
  - {name: Bob}
script:
  - {cast: Shock, targets: [Bob], using: [alternative]}
  - {cast: Shock, targets: [Bob], using: [alternative]}
  - expect: [{cannot: {cast: Shock}}]
  - {go_to: {turn: 2, step: upkeep}}
  - expect: [{cannot: {cast: Shock}}]
---
title: A loyalty ability on another player's turn
rules: ["606.3"]
free_mana: true
players:
  - {name: Alice}
  - {name: Bob, battlefield: ["Teferi, Master of Time", Jace Beleren]}
script:
  - expect: [{cannot: {activate: Jace Beleren, ability: "+2"}}]
  - {activate: "Teferi, Master of Time", ability: "+1"}
  - expect: [{cannot: {activate: "Teferi, Master of Time", ability: "+1"}}]
---
title: The number of cards is replaced before any one draw, and only once
rules: ["121.2a"]
free_mana: true
players:
  - {name: Alice, battlefield: [Quantum Riddler, Thought Reflection]}
  - {name: Bob}
script:
  - {effect: Draw two cards.}
  - expect: [{player: Alice, hand: 6}]
---
title: Only an instruction to draw several cards is replaced
rules: ["121.2a"]
free_mana: true
players:
  - {name: Alice, hand: [Divination, Opt]}
  - {name: Bob, battlefield: [Alms Collector]}
script:
  - {cast: Divination}
  - resolve: all
  - {cast: Opt}
  - resolve: all
  - expect: [{player: Alice, hand: 2}, {player: Bob, hand: 1}]
---
title: What a spell damaged is exiled if it dies later in the turn
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, hand: [Torch the Tower]}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {cast: Torch the Tower, targets: [Hill Giant]}
  - resolve: all
  - {effect: Destroy all creatures.}
  - expect: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]
---
title: A card that you controlled reaches its owner's graveyard
rules: ["614.1a"]
free_mana: true
players:
  - {name: Alice, battlefield: ["Valgavoth, Terror Eater", {card: Hill Giant, owner: Bob}]}
  - {name: Bob, battlefield: [Grizzly Bears], hand: [Opt]}
script:
  - {effect: Each opponent discards a card.}
  - {effect: Destroy all non-Demon creatures.}
  - expect: [{card: Hill Giant, zone: graveyard}, {player: Bob, exile: 2}]
---
title: An object that becomes a copy does not return what its own ability exiled
rules: ["607.5"]
free_mana: true
players:
  - {name: Alice, hand: [Fiend Hunter, Cytoshape]}
  - {name: Bob, battlefield: [Tidehollow Sculler, Hill Giant]}
script:
  - {cast: Fiend Hunter}
  - {resolve: all, choices: [Hill Giant]}
  - {cast: Cytoshape, targets: [Fiend Hunter]}
  - {resolve: all, choices: [Tidehollow Sculler]}
  - {move: Fiend Hunter, to: graveyard}
  - resolve: all
  - expect: [{card: Hill Giant, zone: exile}]
---
title: A creature enters with counters and a type, which outlast their source
rules: ["614.1c"]
free_mana: true
players:
  - {name: Alice, battlefield: [Master Biomancer], hand: [Grizzly Bears]}
  - {name: Bob}
script:
  - {cast: Grizzly Bears}
  - resolve: all
  - {move: Master Biomancer, to: hand}
  - expect: [{card: Grizzly Bears, pt: 4/4, types: [Bear, Mutant]}]
---
title: Only your own earlier spells of that kind are counted
rules: ["608.2i"]
free_mana: true
players:
  - {name: Alice, battlefield: [Thousand-Year Storm], hand: [Memnite, Opt, Lava Spike, Think Twice]}
  - {name: Bob, hand: [Opt]}
script:
  - {cast: Memnite}
  - resolve: all
  - {cast: Opt, by: Alice}
  - {cast: Opt, by: Bob}
  - resolve: all
  - {cast: Lava Spike, targets: [Bob]}
  - {cast: Think Twice}
  - resolve: all
  - expect: [{player: Bob, life: 14}]
---
title: Payment taps an artifact while it still makes mana, and sacrifices the outlet last
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Krark-Clan Ironworks, Mox Opal, Ornithopter], hand: [Platinum Angel]}
  - {name: Bob}
script:
  - {cast: Platinum Angel}
---
title: Payment sacrifices the outlet itself last
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Skirk Prospector, 2 Goblin Piker, Mountain], hand: [Hill Giant]}
  - {name: Bob}
script:
  - {cast: Hill Giant}
---
title: Cards that a replacement effect sends to a library are arranged by their owner
rules: ["401.4"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Wheel of Sun and Moon, attached_to: Alice}, Grizzly Bears, Hill Giant], library: []}
  - {name: Bob}
script:
  - {effect: Destroy all creatures., choices: [{order: [Hill Giant, Grizzly Bears]}]}
  - {effect: Draw a card.}
  - expect: [{card: Hill Giant, zone: hand}]
---
title: Sacrifices for mana and for alternative costs are forbidden too
rules: ["118.3"]
players:
  - {name: Alice, battlefield: [Lotus Petal, 4 Island, Grizzly Bears], hand: [Shock, Village Rites, Elder Deep-Fiend]}
  - {name: Bob, battlefield: ["Yasharn, Implacable Earth"]}
script:
  - expect: [{cannot: {cast: Shock}}, {cannot: {cast: Elder Deep-Fiend, using: [emerge]}}]
---
title: The number of cards in the draw step can be replaced
rules: ["121.2a"]
free_mana: true
turn: {number: 3, step: upkeep}
players:
  - {name: Alice, battlefield: [Quantum Riddler]}
  - {name: Bob}
script:
  - {go_to: main1}
  - expect: [{player: Alice, hand: 2}]
---
title: The untap symbol can't be paid by what can't become untapped
rules: ["614.17b"]
free_mana: true
players:
  - {name: Alice, battlefield: [{card: Pili-Pala, tapped: true}]}
  - {name: Bob, battlefield: [{card: Blossombind, attached_to: Pili-Pala}]}
script:
  - expect: [{cannot: {activate: Pili-Pala}}]
---
title: Payment does not sacrifice one creature to two outlets
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Phyrexian Tower, Llanowar Elves, "Ashnod's Altar", Ornithopter], hand: [Sengir Vampire]}
  - {name: Bob}
script:
  - {cast: Sengir Vampire}
---
title: Payment taps other creatures for an ability before its source
rules: ["601.2g"]
players:
  - {name: Alice, battlefield: [Grand Architect, 2 Merfolk of the Pearl Trident], hand: [Wurmcoil Engine]}
  - {name: Bob}
script:
  - {cast: Wurmcoil Engine}
