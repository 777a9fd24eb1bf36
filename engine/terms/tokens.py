"""Predefined tokens (111.10), each described in Oracle wording under the words that cards call it by."""

_SORCERY = "Activate only as a sorcery."
_NOT_FOR_SPELLS = '"{T}: Add {C}. This mana can\'t be spent to cast a nonartifact spell."'
_ARTIFACTS = {
    "Treasure": '"{T}, Sacrifice this token: Add one mana of any color."',
    "Food": '"{2}, {T}, Sacrifice this token: You gain 3 life."',
    "Gold": '"Sacrifice this token: Add one mana of any color."',
    "Clue": '"{2}, Sacrifice this token: Draw a card."',
    "Blood": '"{1}, {T}, Discard a card, Sacrifice this token: Draw a card."',
    "Powerstone": _NOT_FOR_SPELLS,
    "Vibranium": f"indestructible and {_NOT_FOR_SPELLS}",
    "Map": f'"{{1}}, {{T}}, Sacrifice this token: Target creature you control explores. {_SORCERY}"',
    "Junk": '"{T}, Sacrifice this token: Exile the top card of your library. '
    f'You may play that card this turn. {_SORCERY}"',
    "Lander": '"{2}, {T}, Sacrifice this token: Search your library for a basic land card, '
    'put it onto the battlefield tapped, then shuffle."',
    "Mutagen": f'"{{1}}, {{T}}, Sacrifice this token: Put a +1/+1 counter on target creature. {_SORCERY}"',
}
_ROLES = {
    "Cursed": '"Enchanted creature has base power and toughness 1/1."',
    "Monster": '"Enchanted creature gets +1/+1 and has trample."',
    "Royal": '"Enchanted creature gets +1/+1 and has ward {1}."',
    "Sorcerer": "\"Enchanted creature gets +1/+1 and has 'Whenever this creature attacks, scry 1.'\"",
    "Virtuous": '"Enchanted creature gets +1/+1 for each enchantment you control."',
    "Wicked": '"Enchanted creature gets +1/+1." and '
    '"When this token is put into a graveyard from the battlefield, each opponent loses 1 life."',
    "Young Hero": "\"Enchanted creature has 'Whenever this creature attacks, if its toughness is 3 or less, "
    "put a +1/+1 counter on it.'\"",
}

PREDEFINED = {
    **{name: f"colorless {name} artifact token with {text}" for name, text in _ARTIFACTS.items()},
    "Walker": "2/2 black Zombie creature token named Walker",
    "Shard": 'colorless Shard enchantment token with "{2}, Sacrifice this token: Scry 1, then draw a card."',
    **{
        f"{name} Role": f"colorless Aura Role enchantment token named {name} with enchant creature and {text}"
        for name, text in _ROLES.items()
    },
}
INCUBATOR = (
    'colorless Incubator artifact token with "{2}: Transform this token."',
    "0/0 colorless Phyrexian artifact creature token",
)
"""Its front and its back."""
