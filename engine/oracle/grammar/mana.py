"""Adding mana, what it may be spent on, and effects that alter it (106)."""

from collections.abc import Callable
from typing import Any

from attrs import evolve, frozen

from engine.abilities.amounts import THAT_MUCH, Arithmetic, Either, times
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Compare, negated
from engine.abilities.devotion import Devotion
from engine.abilities.effects.flow import Sequence, Together
from engine.abilities.effects.mana import (
    ANY_COLOR,
    AddMana,
    ChooseColorOf,
    KeepMana,
    LoseMana,
    Overlap,
    Palette,
    Produce,
    Rider,
    Spent,
    Unspent,
)
from engine.abilities.effects.stack import Spring
from engine.abilities.filters import SPELL, Is, Not, Relation, Status, Where, all_of, any_of
from engine.abilities.node import Change, Condition, Effect, Filter, Node, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Delay, Replace
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT, YOU, Pronoun
from engine.oracle.grammar.casting.spells import ACTIVATED
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import COLORS, MANA_TYPES, ManaCost

Row = tuple[str, ...]


@phrase("mana row", "<mana>")
def _row(mana: ManaCost) -> Row | None:
    return mana.symbols if set(mana.symbols) <= set(MANA_TYPES) else None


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
vocabulary("color or type", {"color": True, "type": False})
phrase("kind of mana", "of any <color or type> [that] <any object> could produce")(
    lambda colored, of: AddMana((), palette=Palette("could produce", of, colored))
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
action("double the amount of each type of unspent mana you have")(  # 701.10f
    lambda: Together(tuple(AddMana(((type,),), Unspent(YOU, type)) for type in MANA_TYPES))
)
action("lose all unspent mana")(LoseMana)


# A <use of mana> is a Filter for the spell or ability that is paid for.
@phrase("use of mana", "[to] cast [a|an] <noun>")
def _to_cast(noun: Noun) -> Filter | None:
    return noun.filter if noun.head == "spell" else None


@phrase("use of mana", "[to] activate [a|an] <noun>")
def _to_activate(noun: Noun) -> Filter | None:
    return all_of(noun.filter, ACTIVATED) if noun.head == "ability" else None


@phrase("use of mana", "to cast your commander")
def _for_commander() -> Filter:
    return all_of(SPELL, Status("commander"), Relation("owner", YOU))


includes("uses of mana", "<use of mana>")
phrase("uses of mana", "<use of mana> (or|and) <use of mana>")(any_of)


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
phrase("rider", "(this mana can't be spent|you can't spend this mana) <uses of mana>")(
    lambda use: _altering(only_for=Not(use))
)
phrase("rider", "spend this mana only <uses of mana> , and that spell <changes>")(
    lambda use, changes: _altering(only_for=use, rider=Rider(use, Continuous(EVENT_SUBJECT, changes)))
)
vocabulary("kept until", {"until end of turn": "turn", "until end of combat": "combat"})
phrase("rider", "<kept until> , (you|they) don't lose this mana as steps [and phases] end")(
    lambda until: _altering(kept=until)
)


@phrase("rider", "if that mana is spent on <any object> , (it|that spell) <changes> [<duration>]")
def _spell_changes(spell: Selector, changes: tuple[Change, ...], duration: Duration | None) -> object:
    return _altering(rider=Rider(fitting(spell), Continuous(EVENT_SUBJECT, changes, duration)))


@phrase("rider", "when (that mana is spent|you spend this mana) <uses of mana> , <plain sentence>")
def _spending_triggers(use: Filter, effect: Effect) -> object:
    """Its only pronouns can be for that spell."""
    trigger = Spring(Delay((), effect, words=effect.words), CastingRule.MANA_RIDER)
    return _altering(rider=Rider(use, substitute(trigger, lambda node: EVENT_SUBJECT if _is_spell(node) else None)))


def _is_spell(node: Node) -> bool:
    return isinstance(node, Pronoun) and node.words.lower() in ("that spell", "that spell or ability")


# Replacing the mana that is produced (106.12b).
phrase("tapping for mana", "<any object> is tapped for mana")(lambda it: Pattern(("tapped for mana",), fitting(it)))
phrase("tapping for mana", "<any object> is tapped for <bound> mana")(
    lambda it, bound: Pattern(("tapped for mana",), fitting(it), when=Compare(THAT_MUCH, *bound))
)
phrase("tapping for mana", "<any player> tap[s] <any object> for mana")(
    lambda player, it: Pattern(("tapped for mana",), fitting(it), fitting(player))
)
phrase("mana type", "<mana row>")(lambda row: row if len(row) == 1 else None)
vocabulary("mana type", {"colorless mana": ("C",), "[one] mana of a color of your choice": COLORS})
phrase("production", "<mana type> instead of any other type")(Produce)
phrase("production", "<mana type> instead of any other type and amount")(lambda types: Produce(types, just_one=True))
phrase("production", "<mana type> instead of <color> mana")(lambda types, old: Produce(types, replacing=(old,)))
vocabulary(
    "production",
    {"mana of the chosen color instead of any other color": Produce(replacing=COLORS, palette=Palette("chosen"))},
)
vocabulary("production", {"twice as much of that mana instead": Produce(times=2)})
phrase("production", "<number> times as much of that mana instead")(
    lambda factor: Produce(times=factor) if isinstance(factor, int) else None
)


@phrase("continuous", "if <tapping for mana> , it produces <production>")
def _producing(pattern: Pattern, edit: Effect) -> Continuous:
    return Continuous(None, (Replace(pattern, edit, rule=CastingRule.MANA_REPLACED),))


phrase("continuous", "<bare plural> tapped for mana produce <production>")(
    lambda sources, edit: _producing(Pattern(("tapped for mana",), fitting(sources)), edit)
)
phrase("yield", "<bare plural> produce <mana type>")(lambda sources, types: (sources, types))
series("yields", "yield", "and")


@phrase("continuous effects", "if tapped for mana , <yields> instead of any other type")
def _each_produces(yields: tuple[tuple[Selector, Row], ...]) -> tuple[Continuous, ...]:
    return tuple(_producing(Pattern(("tapped for mana",), fitting(each)), Produce(types)) for each, types in yields)


_PRODUCED_CHOSEN = Overlap(Palette("produced"), Palette("chosen"))
vocabulary(
    "happens", {"is tapped for mana of the chosen color": (Pattern(("tapped for mana",), when=_PRODUCED_CHOSEN),)}
)
phrase("producible", "<mana type>")(lambda types: Palette("named", types=types))
phrase("producible", "any type of mana <named object> could produce")(
    lambda it: Palette("could produce", as_possessive(it))
)
phrase("qualifier", "that could produce <producible>")(
    lambda types: Where(Overlap(Palette("could produce", CANDIDATE), types))
)


@phrase("sentences", "<sentences> if <condition> , add <number> mana of that type instead .")
def _more_of_that_type(effect: Effect, condition: Condition, number: Quantity) -> Effect | None:
    return evolve(effect, times=Either(condition, number, effect.times)) if isinstance(effect, AddMana) else None


@phrase("term", "your devotion to that color")
def _devotion_to_chosen() -> Quantity:
    """700.5."""
    devotion: Quantity = 0
    for color in COLORS:
        is_chosen = Overlap(Palette("chosen"), Palette("named", types=(color,)))
        devotion = Either(is_chosen, Devotion((color,), YOU), devotion)
    return devotion


includes("color of mana", "<color>")
vocabulary("color of mana", {"colorless": "C"})
phrase("continuous", "if you would lose unspent mana , that mana becomes <color of mana> instead")(
    lambda type: Continuous(None, (Replace(Pattern(("mana lost",), player=Is(YOU)), Produce((type,))),))
)
phrase("continuous", "<one player> don't lose unspent [<color>] mana as steps and phases end")(
    lambda players, color: Continuous(players, (KeepMana(color or ""),))
)
vocabulary("as any", {"as though it were mana of any color": "color", "(as though it were mana|) of any type": "type"})
phrase("continuous effects", "<one player> (may|can) spend mana <as any> [<uses of mana>]")(
    lambda players, kind, use: (Continuous(players, (Can(f"spend mana as any {kind}", use),)),)
)
phrase(
    "continuous effects", "<one player> may spend <color> mana as though it were mana of any color [<uses of mana>]"
)(lambda players, color, use: (Continuous(players, (Can(f"spend {{{color}}} as any color", use),)),))
phrase("use of mana", "to pay the activation costs of <self> 's abilities")(
    lambda this: all_of(ACTIVATED, Relation("source", this))
)

# Asking about mana.
phrase("each", "unspent [<color>] mana you have")(lambda color: Unspent(YOU, color or ""))
phrase("term", "the amount of unspent mana you have")(lambda: Unspent(YOU))
phrase("spent on", "spent to cast <known object>")(as_possessive)
phrase("term", "the amount of mana <spent on>")(Spent)
phrase("term", "the amount of <mana type> <spent on>")(lambda types, it: Spent(it, types[0]))
phrase("each", "mana <spent on>")(Spent)
phrase("each", "<mana row> <spent on>")(
    lambda row, it: Arithmetic(Spent(it, row[0]), "/ down", len(row)) if len(set(row)) == 1 else None
)
phrase("each", "color[s] of mana <spent on>")(lambda it: Spent(it, "colors"))
vocabulary("source of mana", {f"from (a|an) {word}": word for word in ("Treasure", "Cave", "Desert", "Artifact")})
phrase("term", "the amount of {s} <spent on>")(lambda it: Spent(it, "Snow"))
phrase("fact", "{s} was <spent on>")(lambda it: Compare(Spent(it, "Snow"), ">=", 1))
phrase("each", "mana <source of mana> <spent on>")(lambda source, it: Spent(it, source))
phrase("fact", "mana <source of mana> was <spent on>")(lambda source, it: Compare(Spent(it, source), ">=", 1))
phrase("fact", "<bound> [<color of mana>] mana was <spent on>")(
    lambda bound, type, it: Compare(Spent(it, type or ""), *bound)
)
phrase("fact", "<bound> mana of the same color was <spent on>")(
    lambda bound, it: Compare(Spent(it, "one color"), *bound)
)
phrase("fact", "no mana was <spent on>")(lambda it: Compare(Spent(it), "=", 0))
phrase("fact", "no colored mana was <spent on>")(lambda it: Compare(Spent(it, "colors"), "=", 0))


@phrase("fact", "<mana row> was <spent on>")
def _was_spent(row: Row, it: Selector) -> Condition | None:
    return Compare(Spent(it, row[0]), ">=", len(row)) if len(set(row)) == 1 else None


phrase("fact", "<mana row> wasn't <spent on>")(lambda row, it: (fact := _was_spent(row, it)) and negated(fact))
