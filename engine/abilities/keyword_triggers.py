"""What the triggered abilities of keywords say, for those that are built as trees rather than read from words."""

_ENTERS, _ATTACKS, _CAST = "When it enters,", "Whenever it attacks,", "When you cast it,"
_GROWS = "put a +1/+1 counter on it."
_HAUNTS = "exile it haunting target creature."

MEANINGS = {
    ("backup", "enters"): f"{_ENTERS} put that many +1/+1 counters on target creature. "
    "If that is another creature, it gains the abilities printed below backup until end of turn.",
    ("cascade", "cast"): f"{_CAST} exile cards from your library until one is a nonland card with lesser mana value, "
    "which you may cast without paying its mana cost.",
    ("champion", "enters"): f"{_ENTERS} sacrifice it unless you exile another such permanent you control.",
    ("champion", "leaves"): "When it leaves the battlefield, return the exiled card to the battlefield.",
    ("demonstrate", "cast"): f"{_CAST} you may copy it. If you do, an opponent of your choice copies it too.",
    ("evolve", "enters"): f"Whenever a creature you control enters, if its power or toughness is greater, {_GROWS}",
    ("exploit", "enters"): f"{_ENTERS} you may sacrifice a creature.",
    ("extort", "cast"): "Whenever you cast a spell, you may pay {W/B}. "
    "If you do, each opponent loses 1 life and you gain the total.",
    ("firebending", "attack"): f"{_ATTACKS} add that much {{R}}, which lasts until end of combat.",
    ("flanking", "blocked"): "Whenever a creature without flanking blocks it, that one gets -1/-1 until end of turn.",
    ("gift", "enters"): f"{_ENTERS} if the gift was promised, the chosen opponent gets it.",
    ("gravestorm", "cast"): f"{_CAST} copy it for each permanent put into a graveyard from the battlefield this turn.",
    ("haunt", "dies"): f"When it dies, {_HAUNTS}",
    ("haunt", "move"): f"When it is put into a graveyard as it resolves, {_HAUNTS}",
    ("impending", "end step"): "At the beginning of your end step, remove a time counter from it.",
    ("increment", "cast"): f"Whenever you cast a spell with more mana than its power or its toughness, {_GROWS}",
    ("melee", "attack"): f"{_ATTACKS} it gets +1/+1 until end of turn for each opponent you attacked this combat.",
    ("mentor", "attack"): f"{_ATTACKS} put a +1/+1 counter on target attacking creature with lesser power.",
    ("mobilize", "attack"): f"{_ATTACKS} create that many attacking Warriors, and sacrifice them at the next end step.",
    ("myriad", "attack"): f"{_ATTACKS} you may create a copy of it attacking each other opponent, until end of combat.",
    ("offspring", "enters"): f"{_ENTERS} if its offspring cost was paid, create a 1/1 token copy of it.",
    ("provoke", "attack"): f"{_ATTACKS} you may have target defending creature untap and block it if able.",
    ("ravenous", "enters"): f"{_ENTERS} if X is 5 or more, draw a card.",
    ("renown", "damage"): "When it deals combat damage to a player, if it isn't renowned, "
    "put that many +1/+1 counters on it and it becomes renowned.",
    ("ripple", "cast"): f"{_CAST} you may reveal that many cards from your library and cast those with its name.",
    ("soulbond", "enters"): "When it or another creature you control enters, you may pair it if both are unpaired.",
    ("squad", "enters"): f"{_ENTERS} create a token copy of it for each time its squad cost was paid.",
    ("storm", "cast"): f"{_CAST} copy it for each spell that was cast before it this turn.",
    ("training", "attack"): f"Whenever it attacks along with a creature of greater power, {_GROWS}",
}
"""By the keyword and the kind of event that it waits for."""
