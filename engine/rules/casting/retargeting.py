"""Changing targets, and choosing new ones (115.7)."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve, frozen

from engine.abilities.effects.stack import ChangeTargets
from engine.abilities.filters import InZone
from engine.abilities.selectors import Fixed, Target
from engine.model.context import Context
from engine.model.events.stack import SHARES, Retargeted
from engine.model.questions import Retarget
from engine.model.refusal import Refusal
from engine.rules.casting.announcing import became_targets
from engine.rules.casting.resolution import context_of, effect_of
from engine.rules.casting.targets import targets_for, why_illegal
from engine.rules.chance import shuffled
from engine.rules.game import Proc
from engine.rules.reading.jointly import joint_check
from engine.rules.reading.selectors import everything
from engine.rules.run import Run, hinders, runs
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.english import listed
from engine.terms.zones import Zone

_ON_STACK = InZone(Zone.STACK)


@frozen
class _Aim:
    """A spell's or ability's targets, each with the word "target" that it was chosen for."""

    world: World
    stacked: int
    context: Context
    words: tuple[Target, ...]
    current: tuple[int, ...]

    @classmethod
    def of(cls, world: World, stacked: int) -> "_Aim":
        context = context_of(world[stacked])
        words = targets_for(stacked, effect_of(world[stacked]), context)
        pairs = [(word, id) for word in words for id in context.targets.get(word.slot, ())]
        return cls(world, stacked, context, tuple(word for word, _ in pairs), tuple(id for _, id in pairs))

    def at(self, new: tuple[int, ...]) -> Context:
        """The context with these targets. A division stays as it was (115.7f)."""
        slots = {word.slot: self._of_word(word, new) for word in self.words}
        context = evolve(self.context, targets=self.context.targets.update(slots))
        if shares := context.objects.get(SHARES):
            divided = [word for word in self.words if set(self._of_word(word, self.current)) == set(shares)][-1:]
            moves = {old: id for word, old, id in zip(self.words, self.current, new, strict=True) if word in divided}
            context = context.with_objects(SHARES, tuple(moves.get(id, id) for id in shares))
        return context

    def _of_word(self, word: Target, ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(id for each, id in zip(self.words, ids, strict=True) if each is word)

    def candidates(self, place: int) -> list[int]:
        """Where other targets may change too, one that clashes with them now is still a candidate (115.7e)."""
        found = everything(self.words[place].filter, Scope(self.world, self.context))
        return [id for id in self.legal(place, found) if id != self.current[place]]

    def legal(self, place: int, ids: Iterable[int]) -> list[int]:
        word = evolve(self.words[place], other=False)
        return [id for id in ids if not why_illegal(self.world, self.stacked, word, self.context, id)]

    def why_not(self, how: str, new: tuple[int, ...]) -> Refusal | None:
        changed = sum(old != id for old, id in zip(self.current, new, strict=True))
        if changed != {"all": len(new), "one": 1}.get(how, changed):
            return Refusal(CastingRule.CHANGE_TARGETS, f"{'every' if how == 'all' else 'just one'} target must change")
        context = self.at(new)
        for word, old, id in zip(self.words, self.current, new, strict=True):
            if context.targets[word.slot].count(id) > 1:
                return Refusal(CastingRule.SAME_TARGET, "one word “target” can't name the same thing twice")
            refusal = why_illegal(self.world, self.stacked, word, context, id)
            if refusal and (id != old or not why_illegal(self.world, self.stacked, word, self.context, id)):
                return refusal
            check = joint_check(word.filter, Scope(self.world, context), CastingRule.CHANGE_TARGETS)
            if id != old and check and (refusal := check(context.targets[word.slot])):
                return refusal
        return None


@hinders(ChangeTargets)
def _has_no_targets(effect: ChangeTargets, run: Run) -> Refusal | None:
    stacked = (run.game.state.objects[id] for id in run.scope.present(effect.of) if id in run.game.state.stack)
    if any(each.context and each.context.all_targets for each in stacked):
        return None
    return Refusal(CastingRule.NEW_TARGETS, "it has no targets")


@runs(ChangeTargets)
def _change_targets(effect: ChangeTargets, run: Run) -> Proc[None]:
    changed = False
    for id in (yield from run.pick(effect.of, only=_ON_STACK)):
        if (aim := _Aim.of(run.game.world, id)).current:
            changed |= yield from _retarget(effect, run, aim)
    run.set(did=changed)


def _retarget(effect: ChangeTargets, run: Run, aim: _Aim) -> Proc[bool]:
    game, name = run.game, run.game.name(aim.stacked)
    rule = CastingRule.NEW_TARGETS if effect.how == "any" else CastingRule.CHANGE_TARGETS
    wanted = run.scope.present(effect.to) if effect.to else None
    options = tuple(
        (*(old,) * (effect.how != "all"), *(id for id in aim.candidates(place) if wanted is None or id in wanted))
        for place, old in enumerate(aim.current)
    )
    prompt = f"Choose {'a new target' if len(options) == 1 else 'new targets'} for {name}."
    if effect.at_random:
        prompt = f"What does chance pick for {name} to target?"
        options = tuple(tuple(shuffled(game, aim.legal(place, ids) or ids)) for place, ids in enumerate(options))
    question = Retarget(
        player=run.actor,
        prompt=prompt,
        rule=rule,
        topic="may" if isinstance(effect.of, Fixed) else "retarget",  # For a copy, nothing else asks whether to.
        source=aim.stacked,
        current=aim.current,
        options=options,
        check=partial(aim.why_not, effect.how),
    )
    if effect.how != "any" and question.default == aim.current:
        reason = f"{listed(map(game.name, wanted))} can't take its place" if wanted else "there is no other legal one"
        yield from game.note(f"No target of {name} changes, because {reason}", rule, aim.stacked)
        return False
    new = yield from game.ask(question)
    if new == aim.current:
        return False
    context = aim.at(new)
    gained = became_targets(
        aim.stacked, game.world.controller(aim.stacked), (id for id in new if id not in aim.current)
    )
    yield from game.commit(
        [Retargeted(rule=rule, subject=aim.stacked, player=run.actor, context=context, earlier=aim.current), *gained]
    )
    return True
