"""How a continuous effect from a spell or ability begins (611.2), with all that is settled at that moment."""

from collections.abc import Callable
from itertools import combinations
from typing import Any, cast

from attrs import evolve

from engine.abilities.amounts import CountersOn, DefinedX
from engine.abilities.casting import ForNextSpell, Way
from engine.abilities.changes import (
    GRANTER,
    AddAbilities,
    AddOneOf,
    BorrowAbilities,
    ChangeText,
    ChangeTypes,
    ChosenWord,
    Continuous,
    Either,
    Look,
    Modification,
    ModifyPT,
    RemoveAbilities,
    SetColors,
    SetPT,
)
from engine.abilities.effects.continuous import EnterModified
from engine.abilities.node import Amount, Change, Condition, Layer, Node, Selector, rewrite_children, substitute, walk
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import CANDIDATE, THIS, All, Fixed, Related, Remembered
from engine.model.characteristics import FACE_DOWN
from engine.model.events.base import Event
from engine.model.events.continuous import EffectSettled
from engine.model.events.face_down import FACE_DOWN_AS
from engine.model.events.zones import Move
from engine.model.questions import Word
from engine.model.state import Lasting
from engine.rules.game import Proc, finished
from engine.rules.layers.changes import bonus, borrowed, stays
from engine.rules.layers.chosen import Undecided, with_choices, with_word
from engine.rules.layers.copiable import with_exceptions
from engine.rules.layers.footprint import footprint
from engine.rules.layers.in_force import MODIFIED_BY
from engine.rules.layers.lasting import goes_on
from engine.rules.moving import with_mark
from engine.rules.permissions import heeds
from engine.rules.run import KEPT_OUT, Run, proposes, runs
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.layers import CopyRule, LayerRule
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.registry import Registry
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES
from engine.terms.zones import Zone

decides: Registry[type, Callable[[Any, Run], Change | Proc[Change | None] | None]] = Registry()
"""For a change that needs a choice as its effect begins. None if it then does nothing."""

heeds(GRANTER.name, Either, Look, ChosenWord)

_RULE_OF_LAYER = {Layer.COPY: CopyRule.VALUES, Layer.CONTROL: LayerRule.CONTROL, Layer.TEXT: LayerRule.TEXT}
_COLORS = tuple(COLOR_NAMES[color] for color in COLORS)
_WORDS = {
    "color": _COLORS,
    "colors": tuple(" and ".join(some) for size in range(1, 6) for some in combinations(_COLORS, size)),
    "basic land type": tuple(BASIC_LAND_TYPES),
    "land type": tuple(sorted(LAND_TYPES)),
    "creature type": tuple(sorted(CREATURE_TYPES)),
}


@proposes(Continuous)
def _begin(effect: Continuous, run: Run) -> Proc[list[Event]]:
    """Its objects are settled now, unless it only changes the rules (611.2c), and so are its numbers (608.2h)."""
    ids = run.but_the_kept_out((yield from run.pick(effect.affected))) if effect.affected else ()
    effect = _with_its_player_settled(effect, run.scope)
    if effect.duration and effect.duration.as_long_as and _is_over(effect.duration.as_long_as, run):
        text = f"The effect of {run.game.name(run.context.source)} does nothing, since its duration is already over"
        yield from run.game.note(text, LayerRule.AS_LONG_AS, run.context.source)
        return []
    entering = isinstance(run.event, Move) and run.event.to is Zone.BATTLEFIELD and ids == (run.event.result,)
    if entering and _describes(effect):
        yield from finished(_enter_modified(EnterModified(effect.changes), run))
        return []
    open_ended = effect.affected is None or isinstance(effect.affected, All)
    of_rules = tuple(change for change in effect.changes if open_ended and _is_a_rule(change))
    parts = [evolve(effect, changes=of_rules)] if of_rules else []
    if ids and (decided := (yield from _decided([each for each in effect.changes if each not in of_rules], run))):
        denied = _denied(ids, decided, run.game.world)
        for group in [(id,) for id in ids] if denied or footprint(effect, False).varies else [ids]:
            changes = tuple(settled(change, run.scope.about(group[0])) for change in decided)
            changes = tuple(_without(denied.get(group[0], ()), change) for change in changes)
            parts.append(evolve(effect, affected=Fixed(group), changes=changes))
    if entering:
        yield from _begin_ahead(parts, run)
        return []
    return [_began(part, effect, run) for part in parts]


def _with_its_player_settled(effect: Continuous, scope: Scope) -> Continuous:
    """A rule for an object's controller stays with whoever that is now (608.2h)."""
    permitted = [change.player for change in effect.changes if isinstance(change, Way)]
    described: list[Node] = [change.pattern for change in effect.changes if isinstance(change, Replace)]
    if isinstance(effect.affected, All):
        described.append(effect.affected)
    targets = [Remembered(slot) for slot in scope.context.targets]
    of_targets = [node for part in described for node in walk(part) if isinstance(node, Related) and node.to in targets]
    named = [
        player
        for player in (*permitted, *of_targets)
        if isinstance(player, Related) and player.relation == "controller" and CANDIDATE not in walk(player)
    ]
    if not named:
        return effect
    return substitute(effect, lambda node: Fixed(scope.select(named[0])) if node == named[0] else None)


def _denied(ids: tuple[int, ...], changes: list[Change], world: World) -> dict[int, tuple[str, ...]]:
    """The keywords that each object can't have. It does not get them even once it can (113.11)."""
    denied: dict[int, tuple[str, ...]] = {}
    if world.layering and any(isinstance(change, AddAbilities | BorrowAbilities) for change in changes):
        for each in (each for each in world.layering.modifying if each.footprint.forbids):
            effect, scope = each.effect, Scope(world, each.context)
            bans = (change for change in effect.changes if isinstance(change, RemoveAbilities) and change.for_good)
            keywords = tuple(word for ban in bans for word in ban.keywords or ())
            if effect.affected and scope.holds(effect.condition):
                denied |= {id: denied.get(id, ()) + keywords for id in ids if scope.among(effect.affected, id)}
    return denied


def _without(keywords: tuple[str, ...], change: Change) -> Change:
    if keywords and isinstance(change, AddAbilities):
        return evolve(change, abilities=tuple(each for each in change.abilities if stays(each, keywords)))
    return change


def _begin_ahead(parts: list[Continuous], run: Run) -> Proc[None]:
    """An effect on a permanent that is about to enter is there from its first moment (614.12)."""
    game, name = run.game, run.scope.board.name(run.context.source)
    for part in parts:
        game.add_effect(part, evolve(run.context, controller=run.you))
        yield from game.note(f"The effect “{part.words}” of {name} applies as it enters", LayerRule.BEGINS)


def _rule_of(part: Continuous, whole: Continuous) -> str:
    if isinstance(whole.affected, All):
        return LayerRule.LOCKED_IN
    return _RULE_OF_LAYER.get(min(change.layer for change in part.changes), LayerRule.BEGINS)


def _is_over(condition: Condition, run: Run) -> bool:
    """It is false, or was at some time since the ability was put on the stack (611.2b)."""
    world, context, state = run.game.world, run.context, run.game.state
    if not goes_on(condition, world, context):
        return True
    if (since := run.stacked_at) is None or any(isinstance(node, CountersOn) for node in walk(condition)):
        return False
    changes = (*state.this_turn("tap"), *state.this_turn("gain control"))
    meanwhile = (past for past in changes if since < past.event.index < (run.game.cause.event or 0))
    looks = (it for past in meanwhile for it in past.seen if it.id == context.source)
    return any(not goes_on(condition, world.including(it), context) for it in looks)


def _describes(effect: Continuous) -> bool:
    return effect.duration is None and all(each.layer is not Layer.COPY for each in effect.changes)


def _is_a_rule(change: Change) -> bool:
    return not isinstance(change, Modification) and change.layer is Layer.RULES


def _began(part: Continuous, whole: Continuous, run: Run) -> Event:
    sizes = (each for each in part.changes if isinstance(each, ModifyPT | SetPT) and each not in whole.changes)
    details = [_size(each) for each in sizes]
    if (lasts := whole.duration.words if whole.duration else "").lower() not in whole.words.lower():
        details.append(lasts[0].lower() + lasts[1:])
    context = evolve(run.context, controller=run.you)
    if any(isinstance(change, Delay) for change in part.changes):  # 603.7c: it expects a permanent, and finds none.
        lost = {id: run.game.new_id() for id in context.objects.get(KEPT_OUT, ())}
        context = evolve(context, moved=context.moved.update(lost))
    lasting = Lasting(part, context, 0)
    return EffectSettled(rule=_rule_of(part, whole), other=run.context.source, lasting=lasting, details=tuple(details))


def _size(change: ModifyPT | SetPT) -> str:
    if isinstance(change, ModifyPT):
        return f"as {change.power:+}/{change.toughness:+}"
    return "as " + "/".join(str(number) for number in (change.power, change.toughness) if number is not None)


def _decided(changes: list[Change], run: Run) -> Proc[list[Change]]:
    decided: list[Change] = []
    for change in changes:
        if isinstance(change, Either):
            looks = {look.words.removeprefix("a ").removeprefix("an "): look for look in change.options}
            decided += looks[(yield from _ask(run, "Choose one.", tuple(looks)))].changes
            continue
        decide = decides.get(change.__class__)
        if outcome := (yield from finished(decide(change, run))) if decide else change:
            decided.append(outcome)
    return decided


def settled(change: Change, scope: Scope) -> Change:
    def settle(node: Node) -> object:
        if isinstance(node, Amount):
            return scope.amount(node)
        return Fixed(scope.select(node)) if isinstance(node, Selector) else node

    if isinstance(change, ModifyPT):
        return ModifyPT(*bonus(change, scope))
    if isinstance(change, BorrowAbilities):
        return AddAbilities(borrowed(change, scope, f"at {scope.state.event_count}"))
    if isinstance(change, ForNextSpell):
        return substitute(change, lambda node: scope.count(node) if isinstance(node, DefinedX) else None)
    return change if change.layer is Layer.RULES else rewrite_children(change, settle)


def _ask(run: Run, prompt: str, options: tuple[str, ...], rule: str = "") -> Proc[str]:
    rule = rule or run.choice_rule
    return run.game.ask(Word(player=run.actor, prompt=prompt, rule=rule, source=run.context.source, options=options))


@decides(AddOneOf, ChangeTypes, SetColors)
def _choose_word(change: Undecided, run: Run) -> Proc[Change | None]:
    if change.chosen is None or not change.chosen.now:
        return next(with_choices([change], run.scope), None)
    kind = change.chosen.kind
    options = tuple(dict(change.options)) if isinstance(change, AddOneOf) else _WORDS[kind]
    what = {"": "an ability", "colors": "one or more colors"}.get(kind, f"a {kind}")
    word = yield from _ask(run, f"Choose {what}.", options)
    yield from run.game.note(f"{run.game.name(run.actor)} chooses {word}", run.choice_rule, run.context.source)
    return with_word(change, word)


@decides(ChangeText)
def _choose_words(change: ChangeText, run: Run) -> Proc[Change | None]:
    rule, words = LayerRule.CHANGED_WORD, tuple(word for kind in change.kinds for word in _WORDS[kind])
    old = yield from _ask(run, "Choose the word to replace.", words, rule)
    alike = next(_WORDS[kind] for kind in change.kinds if old in _WORDS[kind])
    others = tuple(word for word in alike if word not in (old, change.never))
    new = yield from _ask(run, f"Choose the word to replace “{old}” with.", others, rule)
    yield from run.game.note(f"{run.game.name(run.actor)} chooses to replace “{old}” with “{new}”", rule)
    return evolve(change, old=old, new=new)


@runs(EnterModified)
def _enter_modified(edit: EnterModified, run: Run) -> Proc[None]:
    event = run.event
    assert isinstance(event, Move)
    scope = run.scope if event.subject is None else run.scope.about(event.subject)
    changes = tuple(settled(change, scope) for change in (yield from _decided(list(edit.changes), run)))
    if event.becomes.face_down:  # 708.2
        run.event = with_mark(event, FACE_DOWN_AS, with_exceptions(FACE_DOWN, changes, scope, event.becomes, edit))
        return
    if run.context.source == event.result and any(isinstance(change, SetPT) for change in changes):  # 707.2
        values = with_exceptions(event.becomes.printed, changes, scope, event.becomes, edit)
        run.event = evolve(event, becomes=evolve(event.becomes, values=values))
        return
    earlier = cast(tuple[Continuous, ...], event.becomes.marks.get(MODIFIED_BY, ()))
    words = f"how {run.game.name(run.context.source)} put it onto the battlefield"
    run.event = with_mark(event, MODIFIED_BY, (*earlier, Continuous(THIS, changes, words=words)))
