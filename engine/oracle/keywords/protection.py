"""Protection (702.16)."""

from attrs import evolve

from engine.abilities.ability import Keyword, own
from engine.abilities.amounts import Stat
from engine.abilities.changes import GRANTER, AddAbilities, AddOneOf, ChosenWord, Continuous
from engine.abilities.conditions import Compare
from engine.abilities.effects.damage import Prevent
from engine.abilities.filters import (
    PLAYER,
    HasColor,
    HasType,
    Is,
    Not,
    Relation,
    Where,
    all_of,
    any_of,
)
from engine.abilities.node import Change, Filter, Node, Selector, rewrite_children, substitute
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant, Replace
from engine.abilities.selectors import AFFECTED, CANDIDATE, CHOSEN_PLAYER, YOU, All, Related
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import with_text
from engine.terms.citations.combat import DamageRule
from engine.terms.mana import COLOR_NAMES, COLORS


def protection(quality: Filter) -> tuple[Change, ...]:
    """Protection from a player is from their abilities, whoever has the source (702.16k)."""
    aiming = quality if isinstance(quality, Relation) else Relation("source", All(quality))
    return (
        Cant("be targeted", aiming, DamageRule.PROTECTION_TARGET),
        Cant("be attached", quality, DamageRule.PROTECTION_ATTACH),
        Cant("be blocked", quality, DamageRule.PROTECTION_BLOCK),
        Replace(Pattern(("damage",), Is(AFFECTED), other=quality), Prevent(), rule=DamageRule.PROTECTION_DAMAGE),
    )


includes("quality", "<adjective>")
phrase("quality", "<kind>")(lambda kind: None if kind.plural is False else kind.filter)
vocabulary("quality", {"everything": Not(PLAYER), "(all colors|each color)": any_of(*map(HasColor, COLORS))})
phrase("quality", "<noun>")(lambda noun: noun.filter if noun.head == "spell" and noun.plural else None)
phrase("quality", "mana value <bound>")(lambda bound: Where(Compare(Stat("mana value", CANDIDATE), *bound)))
includes("from quality", "from <quality>")
series("from qualities", "from quality", "and")
phrase("protection", "protection <from quality>")(lambda quality: (quality,))
includes("protection", "protection <from qualities>")


@phrase("keyword", "<protection>")
def _protection(qualities: tuple[Filter, ...]) -> Keyword | None:
    return keyword("protection", *(own(*protection(each)) for each in qualities), argument=any_of(*qualities))


@phrase("continuous", "<self> has protection from the chosen player")
def _from_the_chosen_player(this: Selector) -> Continuous | None:
    ability = _protection((Relation("controller", CHOSEN_PLAYER),))
    gained = ability and with_text(ability, "Protection from the chosen player")
    return Continuous(this, (AddAbilities((gained,), stated=True),)) if gained else None


@phrase("undecided", "<protection> or from the color of your choice")
def _or_a_color(qualities: tuple[Filter, ...]) -> tuple[Change, ...] | None:
    options = {qualities[0].words.lower(): qualities} | {COLOR_NAMES[color]: (HasColor(color),) for color in COLORS}
    keywords = {word: it for word, each in options.items() if (it := _protection(each))}
    gained = tuple((word, (with_text(it, f"Protection from {word}"),)) for word, it in keywords.items())
    return (AddOneOf(gained, ChosenWord("", now=True)),) if len(qualities) == 1 else None


vocabulary("spared", {"(~|this aura)": Is(GRANTER)})
vocabulary("spared", {"auras": all_of(HasType("Aura"), Is(Related("attachment", CANDIDATE)))})  # No new one may join.


@phrase("spared", "<bare plural> that are already attached to it")
def _already_attached(attachments: All) -> Filter:
    """702.16p. "You" controls the Aura, and perhaps not what has the protection."""
    wanted = substitute(attachments, lambda node: Related("controller", GRANTER) if node == YOU else None)
    return all_of(wanted.filter, Is(Related("attached no later", GRANTER)))


@phrase("static sentences", "<static sentences> this effect doesn't remove <spared> .")
def _sparing(earlier: tuple[Continuous, ...], spared: Filter) -> tuple[Continuous, ...] | None:
    """702.16n."""

    def lenient(node: Node) -> Node:
        if isinstance(node, Cant) and node.action == "be attached":
            return evolve(node, other=all_of(node.other, Not(spared)))
        new = rewrite_children(node, lenient)
        return evolve(new, names_granter=True) if isinstance(new, AddAbilities) and new is not node else new

    last = rewrite_children(earlier[-1], lenient)
    return None if last is earlier[-1] else (*earlier[:-1], last)
