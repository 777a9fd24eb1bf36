"""Adding mana, and what it may be spent on (106)."""

from collections.abc import Callable
from typing import Any

from attrs import evolve, frozen

from engine.abilities.amounts import Either, Stat, times
from engine.abilities.changes import Continuous, Duration
from engine.abilities.designations import COMMANDER_CASTS
from engine.abilities.devotion import Devotion
from engine.abilities.effects.flow import Sequence
from engine.abilities.effects.mana import (
    ANY_COLOR,
    STAND_INS,
    AddMana,
    ChooseColorOf,
    LoseMana,
    NotGeneric,
    Overlap,
    Palette,
    Rider,
)
from engine.abilities.effects.stack import Spring
from engine.abilities.filters import SPELL, Is, Not, Relation, Status, all_of, any_of
from engine.abilities.node import Change, Effect, Filter, Node, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Delay, Replace
from engine.abilities.selectors import AFFECTED, EVENT_SUBJECT, YOU, Pronoun
from engine.oracle.grammar.casting.spells import ACTIVATED
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.riders import other_number
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import COLORS, MANA_TYPES, ManaCost

Row = tuple[str, ...]


@phrase("mana row", "<mana>")
def _row(mana: ManaCost) -> Row | None:
    return mana.symbols if set(mana.symbols) <= set(MANA_TYPES) else None


phrase("mana type", "<mana row>")(lambda row: row if len(row) == 1 else None)
vocabulary("mana type", {"colorless mana": ("C",), "[one] mana of a color of your choice": COLORS})
includes("color of mana", "<color>")
vocabulary("color of mana", {"colorless": "C"})


# A <kind of mana> follows "one mana", and is an AddMana of one.
vocabulary(
    "kind of mana",
    {
        "of any color [they choose]": AddMana(ANY_COLOR, mix="any"),
        "of any one color [they choose]": AddMana(ANY_COLOR),
        "in any combination of colors": AddMana(ANY_COLOR, mix="any"),
        "of different colors": AddMana(ANY_COLOR, mix="different"),
        "of (that|the chosen) color": AddMana((), palette=Palette("chosen")),
        "of any color in your commander's color identity": AddMana((), palette=Palette("commander")),
        "of any type that (land|permanent|artifact token|creature) produced": AddMana((), palette=Palette("produced")),
    },
)
series("mixed rows", "mana row", "and/or")
phrase("kind of mana", "in any combination of <mixed rows>")(lambda rows: AddMana(rows, mix="any"))
vocabulary("color or type", {"color": "color", "type": "type"})
phrase("kind of mana", "of any <color or type> [that] <any object> could produce")(
    lambda kind, of: AddMana((), palette=Palette("could produce", of, kind == "color"))
)
phrase("kind of mana", "of any color among <objects>", "of any of <its> colors")(
    lambda of: AddMana((), palette=Palette("colors of", of))
)


@phrase(
    "some mana", "<how much> [additional] mana <kind of mana>", "[an amount of] mana <kind of mana> equal to <amount>"
)
def _so_much(*parts: Any) -> AddMana:
    amount, kind = parts if isinstance(parts[1], AddMana) else parts[::-1]
    assert isinstance(kind, AddMana)
    return evolve(kind, times=amount, mix="" if amount == 1 else kind.mix)


series("mana rows", "mana row", "or")
phrase("some mana", "[<how much>] <mana row>")(lambda amount, row: AddMana((row,), 1 if amount is None else amount))
phrase("some mana", "<mana rows>")(AddMana)
phrase("some mana", "<number> <mana row> or <number> <mana row>")(
    lambda amount, row, same, other: AddMana((row, other), amount) if amount == same else None
)
phrase("some mana", "an amount of <mana row> equal to <amount>")(lambda row, amount: AddMana((row,), amount))
phrase("some mana", "<mana row> or one mana of the chosen color")(
    lambda row: AddMana((row,), palette=Palette("chosen"))
)


@action("add [an additional] <some mana> [for each <each>]")
def _add(mana: AddMana, each: Quantity | None) -> Effect | None:
    if each is None:
        return AddMana(mana.options, mana.times, mana.palette, mana.mix)
    is_one_type = len(mana.options) == 1 or (mana.palette is not None and mana.palette.kind == "chosen")
    if not is_one_type and mana.times != 1:
        return None
    return AddMana(mana.options, times(mana.times, each), mana.palette, "" if is_one_type else "any")


phrase("statement", "for each color among <bare plural> , add one mana of that color")(
    lambda among: AddMana((), palette=Palette("colors of", among), mix="each")
)
action("choose a color of <any object>")(ChooseColorOf)
action("lose all unspent mana")(LoseMana)


# A <use of mana> is a Filter for the spell or ability that is paid for.
@phrase("use of mana", "[to] cast [a|an] <noun>")
def _to_cast(noun: Noun) -> Filter | None:
    return noun.filter if noun.head == "spell" else None


@phrase("use of mana", "[to] cast [a|an] <noun> or [a|an] <noun>")
def _to_cast_either(*nouns: Noun) -> Filter | None:
    return any_of(*(each.filter for each in nouns)) if all(each.head == "spell" for each in nouns) else None


@phrase("use of mana", "[to] activate [a|an] <noun>")
def _to_activate(noun: Noun) -> Filter | None:
    return all_of(noun.filter, ACTIVATED) if noun.head == "ability" else None


@phrase("use of mana", "to cast your commander")
def _for_commander() -> Filter:
    return all_of(SPELL, Status("commander"), Relation("owner", YOU))


includes("uses of mana", "<use of mana>")
series("several uses of mana", "use of mana", "(or|and)")
phrase("uses of mana", "<several uses of mana>")(lambda uses: any_of(*uses))


def _altering(**fields: Any) -> Callable[[Effect], Effect | None]:
    return _Alteration(tuple(fields.items()))


@frozen
class _Alteration:
    """Alters every instruction that adds mana, of which there must be one."""

    fields: tuple[tuple[str, Any], ...]

    def __call__(self, effect: Effect) -> Effect | None:
        changes = dict(self.fields)
        altered = substitute(
            Sequence((effect,)), lambda node: evolve(node, **changes) if isinstance(node, AddMana) else None
        )
        return altered.parts[0] if any(isinstance(node, AddMana) for node in walk(effect)) else None


phrase("rider", "spend this mana only <uses of mana>")(lambda use: _altering(only_for=use))
# A <barred use> is a Filter for what is left to spend it on.
phrase("barred use", "<uses of mana>")(Not)
vocabulary("barred use", {"to pay generic mana costs": NotGeneric()})
phrase("rider", "(this mana can't be spent|you can't spend this mana) <barred use>")(
    lambda left: _altering(only_for=left)
)
phrase("rider", "spend this mana only <uses of mana> , and that spell <changes>")(
    lambda use, changes: _altering(only_for=use, rider=Rider(use, Continuous(EVENT_SUBJECT, changes)))
)
vocabulary("kept until", {"until end of turn": "turn", "until end of combat": "combat"})
phrase("rider", "<kept until> , (you|they) don't lose this mana as steps [and phases] end")(
    lambda until: _altering(kept=until)
)


_IS_SPENT = "((that|this) mana is spent|you spend this mana)"


@phrase("rider", f"if {_IS_SPENT} on <any object> , (it|that spell) <changes> [<duration>]")
def _spell_changes(spell: Selector, changes: tuple[Change, ...], duration: Duration | None) -> object:
    return _altering(rider=Rider(fitting(spell), Continuous(EVENT_SUBJECT, changes, duration)))


@phrase("rider", f"if {_IS_SPENT} (on|to cast) <any object> , (it|that creature) enters <way of entering>")
def _it_enters_so(spell: Selector, edit: Effect) -> Callable[[Effect], Effect | None]:
    """106.6."""
    on_entering = Continuous(
        EVENT_SUBJECT, (Replace(Pattern(("enters",), Is(AFFECTED)), substitute(edit, _of_that_spell)),)
    )
    rider = Rider(fitting(spell), on_entering)
    return lambda effect: evolve(effect, rider=rider) if isinstance(effect, AddMana) else None


@phrase("rider", f"when {_IS_SPENT} <uses of mana> , <sentence>")
def _spending_triggers(use: Filter, effect: Effect) -> object:
    """Its only pronouns can be for that spell."""
    trigger = Spring(Delay((), effect, words=effect.words), CastingRule.MANA_RIDER)
    return _altering(rider=Rider(use, substitute(trigger, _of_that_spell)))


def _of_that_spell(node: Node) -> Node | None:
    if isinstance(node, Stat) and node.name == COMMANDER_CASTS and isinstance(node.of, Pronoun) and not node.of.player:
        return evolve(node, of=EVENT_SUBJECT)
    is_spell = isinstance(node, Pronoun) and node.words.lower() in ("that spell", "that spell or ability")
    return EVENT_SUBJECT if is_spell else None


phrase("alteration", "add <number> mana of that type instead")(
    lambda number: other_number(AddMana, "times", number, only=_is_of_one_type)
)


def _is_of_one_type(mana: AddMana) -> bool:
    return not mana.mix and all(len(row) == 1 for row in mana.options)


@phrase("term", "your devotion to that color")
def _devotion_to_chosen() -> Quantity:
    """700.5."""
    devotion: Quantity = 0
    for color in COLORS:
        is_chosen = Overlap(Palette("chosen"), Palette("named", types=(color,)))
        devotion = Either(is_chosen, Devotion((color,), YOU), devotion)
    return devotion


# <spent as> is what some mana may stand in for.
phrase("spent as", "as though it were mana of any <color or type>")(lambda kind: f"any {kind}")
phrase("spent as", "as though it were <color> mana")(lambda color: f"{{{color}}}")
vocabulary("spent as", {"of any type": "any type"})


@phrase("continuous effects", "<one player> (may|can) spend [<color>] mana <spent as> [<uses of mana>]")
def _spent_as(players: Selector, color: str | None, other: str, use: Filter | None) -> tuple[Continuous] | None:
    """609.4b."""
    action = f"spend {f'{{{color}}}' if color else 'mana'} as {other}"
    is_played = action in STAND_INS if color else other.startswith("any")
    return (Continuous(players, (Can(action, use),)),) if is_played else None


phrase("use of mana", "to pay the activation costs of <self> 's abilities")(
    lambda this: all_of(ACTIVATED, Relation("source", this))
)
