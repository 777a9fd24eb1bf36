"""Noted information (607.2e), and choices that are kept secret."""

from engine.abilities.amounts import Stat
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.mana import AddMana, Palette, SpentOnAbility
from engine.abilities.filters import Relation
from engine.abilities.noting import KeepSecret, NotedNumber, NoteMana, NoteNumber, RevealSecret
from engine.abilities.selectors import YOU
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase

action("note your life total")(lambda: NoteNumber(Stat("life", YOU)))
phrase("term", "the last noted life total for <self>")(lambda _: NotedNumber())
action("note the type of mana <spending>")(lambda spent: NoteMana() if spent is SpentOnAbility else None)
phrase("kind of mana", "of <self> 's last noted type")(lambda _: AddMana((), palette=Palette("noted")))

phrase("action", "secretly choose <one choice>")(lambda choice: in_order(choice, KeepSecret()))
phrase("action", "reveal the (player|creature type) you chose")(RevealSecret)
phrase("one state", "controlled by <one player>")(lambda player: Relation("controller", player))
