"""Targets that another player chooses (601.7), or that chance does."""

from attrs import evolve

from engine.abilities.conditions import Did
from engine.abilities.effects.flow import Choose, in_order
from engine.abilities.effects.stack import ChangeTargets
from engine.abilities.filters import OPPONENT, IsPlayer, Not, Relation, Status, Where, all_of, conjuncts
from engine.abilities.node import Ability, Effect, Filter, Node, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import ACTOR, CHOOSER, EVENT_PLAYER, YOU, All, Choice, Group, Pronoun, Target
from engine.abilities.spells import WhenTargeted
from engine.oracle.grammar.casting.spells import is_on_stack
from engine.oracle.grammar.events import is_several, narrowed
from engine.oracle.grammar.references import fitting, is_about_players
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import includes, phrase, vocabulary

_AN_OPPONENT = Choice(OPPONENT)


@phrase("plain target", "<group>")
def _plain_target(group: Group) -> Target | None:
    return group if isinstance(group, Target) and not group.chooser and not group.at_random else None


@phrase("of whose choice", "of <whose> choice")
def _chooser(player: Selector) -> Selector | None:
    if isinstance(player, Group):
        return _AN_OPPONENT if player == All(OPPONENT) and player.words.startswith("an ") else None
    return player


includes("after the chooser", "<whose side>")
vocabulary("after the chooser", {"they control": Relation("controller", CHOOSER)})
phrase("after the chooser", "that <some player> controls")(lambda player: Relation("controller", player))


@phrase("one reference", "<plain target> <of whose choice> [<after the chooser>]")
def _chosen_by(target: Target, player: Selector, more: Filter | None) -> Target | None:
    if more == Relation("controller", CHOOSER) and player != _AN_OPPONENT:
        return None
    if isinstance(player, Pronoun) and player.words == "their":
        # It is the player who controls the target, if the words name one; else whoever is told to act.
        player = next((evolve(each) for each in walk(target) if isinstance(each, Pronoun) and each.player), ACTOR)
    return evolve(target, filter=all_of(target.filter, more), chooser=None if player == YOU else player)


phrase("one reference", "target <noun> <of whose choice> from <zone>")(
    lambda noun, player, zone: None if noun.is_located else _chosen_by(Target(noun.filter), player, zone)
)


@phrase("random target", "<plain target> chosen at random")
def _at_random(target: Target) -> Target | None:
    return evolve(target, at_random=True, at=-1) if target.least == target.most else None


phrase("one reference", "<random target>")(lambda target: None if is_about_players(target.filter) else target)
phrase("one player", "<random target>")(lambda target: target if is_about_players(target.filter) else None)
action("reselect <its> target[s] at random")(lambda of: ChangeTargets(of, "any", at_random=True))


# In an ability by which one player targets another, the two go by these words.
_FIRST, _SECOND = (Pronoun(player=True, verb=f"{word} player") for word in ("first", "second"))
vocabulary("one player", {"the first player": _FIRST, "the second player": _SECOND})
vocabulary("whether done", {"if the first player does": Did()})


@phrase("triggered", "<trigger> , that player chooses <plain target> and is their opponent . <sentences>")
def _first_and_second(patterns: Patterns, target: Target, effect: Effect) -> Ability | None:
    def first(node: Node) -> Node | None:
        return EVENT_PLAYER if isinstance(node, Pronoun) and node.player else None

    description = all_of(substitute(target.filter, first), IsPlayer(EVENT_PLAYER))
    second = evolve(target, filter=description, chooser=EVENT_PLAYER)
    named = substitute(in_order(Choose(second), effect), lambda node: second if node == _SECOND else first(node))
    return triggered(patterns, None, named) if all(each.player for each in patterns) else None


@phrase("action", "choose <plain target> as you activate this ability")
def _as_you_activate(target: Target) -> Effect:
    """What it says of the player is not asked again on resolution."""
    parts = (WhenTargeted(part) if isinstance(part, Where) else part for part in conjuncts(target.filter))
    return Choose(evolve(target, filter=all_of(*parts)))


@phrase("event", "<indefinite object> is put onto the stack")
def _stacked(what: All) -> Patterns | None:
    subject = narrowed(fitting(what), Not(Status("mana ability")))
    patterns = tuple(Pattern((kind,), subject) for kind in ("cast", "copy", "activate", "trigger stacked"))
    return patterns if is_on_stack(what.filter) and not is_several(what) else None
