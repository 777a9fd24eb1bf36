"""Instructions with a word that is chosen on resolution (608.2d): a color, a keyword, or a side for each player."""

from engine.abilities.amounts import Count
from engine.abilities.changes import AddOneOf, ChosenWord, Continuous, Duration, Look, RemoveAbilities
from engine.abilities.changes import Either as OneOfLooks
from engine.abilities.conditions import Compare, Fits, Junction
from engine.abilities.effects.deciding import FRIENDS, ChooseSides
from engine.abilities.effects.flow import Choose, ChooseWord, in_order
from engine.abilities.effects.library import Show, Whole, cards_in
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import OPPONENT, PLAYER, HasChosen, HasColor, InZone, Is, Not, all_of
from engine.abilities.node import Ability, Condition, Effect, Filter, Selector
from engine.abilities.selectors import YOU, All, Both, Choice, Related, Remembered, Target
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.zones import Fields
from engine.oracle.kernel.templates import phrase, vocabulary
from engine.terms.mana import COLOR_NAMES, COLORS
from engine.terms.zones import Zone

_CHOOSE_A_COLOR = ChooseWord("color", COLORS, words="a color")


@phrase("of a chosen color", "all <core noun> of the color of your choice")
def _of_a_color(noun: Noun) -> All | None:
    return All(all_of(noun.filter, HasChosen("color"))) if noun.is_located else None


action("destroy <of a chosen color>")(lambda them: in_order(_CHOOSE_A_COLOR, MoveTo(them, Zone.GRAVEYARD, "destroy")))
action("return <of a chosen color> <destination>")(
    lambda them, fields: in_order(_CHOOSE_A_COLOR, MoveTo(them, **fields))
)
vocabulary("word choice", {"any card name": ChooseWord("name", ())})


@action("look at an opponent's hand")
def _look_at_some_hand() -> Effect:
    opponent = Choice(OPPONENT, slot="looked at", words="an opponent")
    return in_order(Choose(opponent), Show(Whole(cards_in(Zone.HAND, Remembered(opponent.slot))), "look"))


@phrase("sentences", "choose <granted options> . <objects> gain[s] that ability <duration> .")
def _that_ability(options: tuple[tuple[Ability, ...], ...], affected: Selector, duration: Duration) -> Effect:
    choice = AddOneOf(tuple((each[0].text.lower(), each) for each in options), ChosenWord("", now=True))
    return Continuous(affected, (choice,), duration)


phrase("change", "lose[s] [your choice of] <keyword options>")(
    lambda names: (OneOfLooks(tuple(Look((RemoveAbilities((name,)),), words=name) for name in names)),)
)
phrase("plain sentence", "for each player , choose friend or foe")(ChooseSides)
vocabulary(
    "one player", {"each friend": All(all_of(PLAYER, Is(FRIENDS))), "each foe": All(all_of(PLAYER, Not(Is(FRIENDS))))}
)


@phrase(
    "plain sentence", "for each color , return up to one target <core noun> of that color from <zone> <destination>"
)
def _one_of_each_color(noun: Noun, zone: Filter, fields: Fields) -> Effect:
    """One card may be the target for several colors (601.2c)."""
    targets = (
        Target(
            all_of(noun.filter, HasColor(color), zone), 0, words=f"up to one target {COLOR_NAMES[color]} card", at=place
        )
        for place, color in enumerate(COLORS)
    )
    return MoveTo(Both(tuple(targets)), **fields)


# Cards above another in a graveyard (404.2).
@phrase("fact", "<self> is in your graveyard with <some> [<directly>] above it")
def _buried_under(this: Selector, some: Some, directly: bool | None) -> Condition:
    return Junction("all", (Fits(this, cards_in(Zone.GRAVEYARD, YOU), now=True), _above(some, this, directly)))


@phrase("fact", "<some> are above <self>")
def _above(some: Some, this: Selector, directly: bool | None = None) -> Condition:
    bound, noun = some
    above = Related("card directly above" if directly else "card above", this)
    return Compare(Count(All(all_of(noun.filter, InZone(Zone.GRAVEYARD), Is(above)))), *bound)


vocabulary("directly", {"directly": True})
