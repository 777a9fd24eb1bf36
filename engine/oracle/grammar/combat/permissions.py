"""What creatures can't do, must do and may do in combat."""

import re
from functools import partial

from attrs import evolve

from engine.abilities.amounts import Stat
from engine.abilities.changes import Continuous, Duration
from engine.abilities.combat import (
    COMBATANT,
    EVASIONS,
    Action,
    Blockers,
    Cap,
    Company,
    ExtraBlocks,
    Ignore,
    InNextTurn,
    Must,
    Toll,
)
from engine.abilities.conditions import Compare
from engine.abilities.effects.costs import PayLife, PayMana
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CREATURE, ITSELF, PLAYER, HasKeyword, Is, Not, Relation, Where, all_of, conjuncts
from engine.abilities.node import Condition, Effect, Filter, Quantity, Selector, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can, Cant
from engine.abilities.selectors import CANDIDATE, THIS, YOU, All, Pronoun
from engine.oracle.grammar.combat.parties import description
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.continuous import Changes, Effects
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.citations.combat import CombatRule

_CREATURES = All(CREATURE)
_THOSE = "those abilities"
GOADED = (
    Must("attack", rule=CombatRule.GOAD),
    Must("attack", all_of(PLAYER, Not(Is(YOU))), CombatRule.GOAD),
)

vocabulary("combat action", {"attack[s]": "attack", "block[s]": "block"})
phrase("combat actions", "<combat action>")(lambda action: (action,))
vocabulary("combat actions", {"attack or block": ("attack", "block")})


@phrase("foes", "<parties>")
def _foes(parties: Selector) -> Filter | None:
    """A bare "greater power" is measured against the creature that they would meet, which the next phrase reads."""
    return (
        None if re.fullmatch("creatures with (greater|lesser) power", parties.words.lower()) else description(parties)
    )


vocabulary("stronger or weaker", {"greater": ">", "lesser": "<"})
phrase("foes", "creatures with <stronger or weaker> power")(
    lambda operator: Where(Compare(Stat("power", CANDIDATE), operator, Stat("power", COMBATANT)))
)

# Restrictions. A <barred deed> is one Cant.

phrase("barred deed", "attack [<foes>]")(lambda foes: Cant("attack", foes))
phrase("barred deed", "block [<foes>]")(lambda foes: Cant("block", foes))
phrase("barred deed", "be blocked [by <foes>]")(lambda foes: Cant("be blocked", foes))
phrase("barred deed", "be blocked except by <foes>")(lambda foes: Cant("be blocked", Not(foes)))
vocabulary("barred deed", {"crew vehicles": Cant("crew"), "transform": Cant("transform")})
series("barred deed options", "barred deed", "or")
phrase("barred deeds", "<barred deed>")(lambda deed: (deed,))


@phrase("barred deeds", "<barred deed options>")
def _none_of(deeds: tuple[Cant, ...]) -> Changes:
    """In "block or be blocked by Spirits" the noun serves both."""
    if deeds[0] == Cant("block") and deeds[-1].action == "be blocked":
        return Cant("block", deeds[-1].other), *deeds[1:]
    return deeds


def _means_the_source(changes: Changes) -> bool:
    """In a static ability, "can't block it" speaks of a creature that was only named in passing."""
    return any(getattr(change, "other", None) == Is(Pronoun()) for change in changes)


phrase("change", "can't <barred deeds>")(lambda deeds: None if _means_the_source(deeds) else deeds)
phrase("timed change", "can't <barred deeds> <duration>")(
    lambda deeds, duration: (deeds, duration) if _means_the_source(deeds) else None
)
phrase("continuous", "<bare plural> can't block it")(
    lambda blockers: Continuous(blockers, (Cant("block", Is(THIS)),)) if THIS in walk(blockers) else None
)
phrase("timed change", "can't be blocked <duration> except by <foes>")(
    lambda duration, foes: ((Cant("be blocked", Not(foes)),), duration)
)
phrase("timed change", "can't be blocked <duration> by <foes>")(
    lambda duration, foes: ((Cant("be blocked", foes),), duration)
)


@phrase("whole number", "<number>")
def _whole(number: Quantity) -> int | None:
    return number if isinstance(number, int) else None


phrase("change", "can't be blocked by more than <whole number> creature[s] [each combat]")(
    lambda n: (Blockers(most=n),)
)
phrase("change", "can't be blocked except by <whole number> or more creatures")(lambda n: (Blockers(least=n),))
phrase("timed change", "can't be blocked <duration> except by <whole number> or more creatures")(
    lambda duration, n: ((Blockers(least=n),), duration)
)
phrase("change", "can't <combat actions> alone")(lambda actions: tuple(Company(each, 1) for each in actions))
phrase("change", "can only <combat action> alone")(lambda action: (Company(action, most=0),))
phrase("change", "can block only <foes>")(lambda foes: (Cant("block", Not(foes)),))


@phrase("change", "can't <combat action> unless <some> <combat action>")
def _needs_company(action: Action, some: Some, same: Action, *, also: bool = False) -> Changes | None:
    (operator, least), parts = some[0], conjuncts(some[1].filter)
    if action != same or operator != ">=" or not isinstance(least, int) or not (also or Not(ITSELF) in parts):
        return None
    return (Company(action, least, others=all_of(*(part for part in parts if part != Not(ITSELF)))),)


phrase("change", "can't <combat action> unless <some> also <combat action>")(partial(_needs_company, also=True))


@phrase("continuous", "no more than <whole number> creature[s] can <combat action> [<foes>] each combat")
def _cap(most: int, action: Action, defender: Filter | None) -> Continuous | None:
    return None if defender and action == "block" else Continuous(None, (Cap(action, most, defender),))


@phrase("continuous", "<one player> can't <combat action> [<foes>] with <bare plural>")
def _player_cannot(player: Selector, action: Action, foes: Filter | None, creatures: All = _CREATURES) -> Continuous:
    return Continuous(All(all_of(creatures.filter, Relation("controller", player))), (Cant(action, foes),))


phrase("continuous", "<one player> can't <combat action> <foes>")(
    lambda player, action, foes: None if isinstance(player, Pronoun) else _player_cannot(player, action, foes)
)


@phrase("statement", "<objects> can't <barred deeds> during <whose> next turn")
@phrase("statement", "<objects> <duty> during <whose> next turn if able")
def _next_turn(creatures: Selector, changes: Changes, whose: Selector) -> Effect | None:
    if any(isinstance(node, Pronoun) and node.plural for node in walk(whose)) or isinstance(whose, Pronoun):
        return None
    return Continuous(creatures, changes, Duration(last_turn=Pattern(("turn",), player=Is(whose))), InNextTurn())


phrase("statement", "during <whose> next turn , <objects> <duty> if able")(
    lambda whose, creatures, duty: _next_turn(creatures, duty, whose)
)


@phrase("static effects", "<continuous> <provided>")
def _provided(effect: Continuous, condition: Condition) -> Effects | None:
    """The condition must govern the whole predicate, and can't speak of each of several creatures."""
    actions = {getattr(change, "action", "") for change in effect.changes}
    of_combat = all(action.startswith(("attack", "block", "be blocked")) for action in actions)
    of_each = isinstance(effect.affected, All) and any(isinstance(node, Pronoun) for node in walk(condition))
    return (evolve(effect, condition=condition),) if of_combat and not of_each and not effect.condition else None


# Costs to attack and block.

phrase("toll", "pay[s] <mana>")(PayMana)
phrase("toll", "pay[s] <mana> for each <each>")(
    lambda mana, each: None if "attacking" in each.words else PayMana(mana, each)
)
phrase("toll", "pay[s] <number> life")(PayLife)
phrase("toll", "<action>", "<acts>")(lambda cost: cost if isinstance(cost, MoveTo) else None)
_EACH_OF_THEM = (
    "for each (of those creatures|creature they control that's attacking you"
    "|attacking creature they control|blocking creature they control)"
)


@phrase("change", "can't <barred deeds> unless (its controller|you) <toll>")
@phrase("change", f"can't <barred deeds> unless their controller <toll> {_EACH_OF_THEM}")
def _toll(deeds: tuple[Cant, ...], cost: Effect) -> Changes | None:
    tolls = [
        Toll("attack" if each.action == "attack" else "block", cost, each.other)
        for each in deeds
        if each.action in ("attack", "block")
    ]
    return tuple(tolls) if len(tolls) == len(deeds) else None


# Requirements.

phrase("duty", "attack[s] [<foes>]")(lambda foes: (Must("attack", foes),))
phrase("duty", "block[s] [<foes>]")(
    lambda foes: None if foes and foes.words.startswith("each") else (Must("block", foes),)
)
phrase("duty", "must be blocked [by <foes>]")(lambda foes: (Must("be blocked", foes),))
vocabulary("duty", {"attack[s] or block[s]": (Must("attack"), Must("block"))})
includes("change", "<duty> each combat if able")
phrase("change", "<duty> if able")(lambda duty: duty if duty[0].action == "be blocked" else None)
phrase("timed change", "<duty> [each combat] <duration> if able")(lambda duty, duration: (duty, duration))
phrase("change", "<duty> each combat if able and <duty> if able")(lambda first, second: first + second)
vocabulary("change", {"(is|are|'s) goaded": GOADED})


@phrase("continuous", "all <noun> able to block <objects> do so")
def _lure(blockers: Noun, attacker: Selector, duration: Duration | None = None) -> Continuous:
    return Continuous(attacker, (Must("be blocked by all", blockers.filter),), duration)


phrase("statement", "all <noun> able to block <objects> <duration> do so")(_lure)


# Permissions.

includes("as though with", "as though (it|they) had <keyword name>")
includes("as though without", "as though (it|they) didn't have <keyword name>")
vocabulary("as though without", {"as though they didn't have those abilities": _THOSE})
phrase("despite", "<as though with>")({"haste": "as though it had haste"}.get)
phrase("despite", "<as though without>")({"defender": "despite defender"}.get)
phrase("change", "can attack [<foes>] <despite>")(lambda foes, how: (Can(f"attack {how}", foes),))
phrase("timed change", "can attack <duration> <despite>")(lambda span, how: ((Can(f"attack {how}"),), span))
vocabulary("extra blocks", {"an additional creature": ExtraBlocks(), "any number of creatures": ExtraBlocks(None)})
phrase("extra blocks", "(an additional <number>|up to <number> additional) creatures")(
    lambda first, second: ExtraBlocks(first or second)
)
phrase("change", "can block <extra blocks> [each combat]")(lambda extra: (extra,))
vocabulary("change", {"can block as though (it were|they were) untapped": (Can("block while tapped"),)})


@phrase("change", "can block <foes> <as though with>")
def _reaching(foes: Filter, keyword: str) -> Changes | None:
    evasion = {"reach": "flying", "shadow": "shadow"}.get(keyword)
    return (Can(f"block despite {evasion}", foes),) if evasion else None


def _lacking(creatures: Filter, keyword: str) -> str:
    """ "Those abilities" are the one keyword that the creatures were said to have."""
    named = [part.keyword for part in conjuncts(creatures) if isinstance(part, HasKeyword)]
    return named[0] if keyword == _THOSE and len(named) == 1 else keyword


@phrase("change", "can block <foes> <as though without>")
def _overlooking(foes: Filter, keyword: str) -> Changes | None:
    """Unless they are said to have it, it may be the blocker that is taken to lack it."""
    keyword = _lacking(foes, keyword)
    is_theirs = keyword in EVASIONS and HasKeyword(keyword) in conjuncts(foes)
    return (Can(f"overlook {keyword}", foes),) if is_theirs else None


@phrase("continuous", "<objects> can be blocked <as though without>")
def _without_landwalk(attackers: Selector, keyword: str) -> Continuous | None:
    keyword = _lacking(description(attackers), keyword)
    return Continuous(attackers, (Ignore(keyword),)) if keyword.endswith("walk") else None


# Assigning combat damage.

_BY_TOUGHNESS = "combat damage equal to (its|their) toughness rather than (its|their) power"
_UNBLOCKED = "(its|his|her|their) combat damage"
_AS_THOUGH = "as though (it|he|she|they) weren't blocked"
vocabulary(
    "change",
    {
        f"assign[s] {_BY_TOUGHNESS}": (Can("assign by toughness"),),
        "assign[s] no combat damage": (Cant("assign combat damage"),),
    },
)


@phrase("continuous", f"you may have <objects> assign {_UNBLOCKED} {_AS_THOUGH}")
@phrase("continuous", f"for <group> , you may have that creature assign {_UNBLOCKED} {_AS_THOUGH}")
def _slipping_past(attackers: Selector) -> Continuous:
    return Continuous(attackers, (Can("assign as though unblocked"),))


phrase("timed change", f"assign[s] {_UNBLOCKED} <duration> {_AS_THOUGH}")(
    lambda duration: ((Can("assign only as though unblocked"),), duration)
)


@phrase("continuous", "all damage is dealt [to <parties>] as though its source had <keyword name>")
def _dealt_as_though(to: Selector | None, keyword: str) -> Continuous | None:
    change = Can(f"deal damage as though it had {keyword}", description(to) if to else None)
    return Continuous(None, (change,)) if keyword in ("infect", "wither") else None
