"""Piles (700.3), votes (701.38), secret choices and villainous choices (701.55)."""

from collections.abc import Iterator
from functools import partial

from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits, Junction, negated
from engine.abilities.effects.deciding import (
    CHOSE_HIGHEST,
    CHOSE_LOWEST,
    CHOSEN_PILE,
    HIGHEST,
    LEADERS,
    LOWEST,
    MOST_VOTED,
    MOST_VOTES,
    OTHER_PILE,
    OnePile,
    SecretNumbers,
    Separate,
    Vote,
    VotesReceived,
    votes_for,
)
from engine.abilities.effects.face_down import Manifest
from engine.abilities.effects.flow import By, Choose, ChooseNumber, in_order
from engine.abilities.effects.processes import VillainousChoice
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import Is, IsPlayer
from engine.abilities.node import Condition, Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import CANDIDATE, YOU, Both, Choice
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import has_target, is_about_players
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, includes, lexical, phrase, vocabulary
from engine.oracle.words import Words
from engine.terms.zones import Zone

action("separate <objects> into two piles")(Separate)
action("separate <objects> into a face-down pile and a face-up pile")(Separate)
action("choose one of (those|the) piles")(lambda: Choose(OnePile()))
vocabulary("one reference", {"that pile": CHOSEN_PILE, "the other pile": OTHER_PILE, "one pile": OnePile()})
phrase("one reference", "the pile of an opponent's choice")(lambda: OnePile(Choice(IsPlayer(YOU), words="an opponent")))


phrase("one reference", "all (permanents|creatures|cards) (in|from) the pile of <holder> choice")(OnePile)


@action("exile <what moves> in a face-down pile , shuffle that pile , then <action>")
def _shuffled_pile(what: Selector, then: Effect) -> Effect | None:
    """Cards that enter together have no order, so the shuffle only hides which is which."""
    return in_order(MoveTo(what, Zone.EXILE, "exile", face_down=True), then) if isinstance(then, Manifest) else None


@lexical("ballot")
def _ballot(words: Words, at: int) -> Iterator[Reading]:
    """A word with no rules meaning (701.38b), known by the words around it."""
    lower = words.lower
    if "votes" in lower and lower[at].isalpha():
        offered = lower[lower.index("votes") + 1 :][:4]
        if offered[::2] == ["for", "or"] and lower[at] in offered[1::2]:
            yield lower[at], at + 1


phrase("candidates", "<ballot> or <ballot>")(lambda *offered: Vote(offered))


@phrase("candidates", "(a|an) <noun>")
def _one_of_them(noun: Noun, *, optional: bool = False) -> Effect | None:
    return Vote(among=noun.filter, optional=optional) if noun.is_located or is_about_players(noun.filter) else None


phrase("candidates", "up to one <noun>")(partial(_one_of_them, optional=True))

# Nothing is hidden from the judge, so all that <revealing them> does is to end the secret.
vocabulary("secrets", {"(those|the) (votes|choices|numbers)": True})
includes("revealing them", "(,|.) then <secrets> are revealed", ", then all players reveal <secrets> simultaneously")
phrase(
    "statement",
    "starting with you , each player votes for <candidates>",
    "each player secretly votes for <candidates> <revealing them>",
)(lambda vote, *_: Vote(vote.words_offered, vote.among, vote.optional))
phrase("each", "vote <one player> received")(VotesReceived)
vocabulary("standing", {"received no votes": Compare(VotesReceived(CANDIDATE), "=", 0)})
vocabulary("fact", {"no creature got votes": Compare(MOST_VOTES, "=", 0)})
phrase("each", "<ballot> vote[s]")(votes_for)
phrase("fact", "<ballot> gets more votes or the vote is tied")(lambda word: Compare(votes_for(word), "=", MOST_VOTES))


@phrase("fact", "<ballot> gets more votes")
def _wins_the_vote(word: str) -> Condition:
    return Junction("all", (Compare(votes_for(word), "=", MOST_VOTES), Compare(LEADERS, "=", 1)))


phrase("one reference", "each (permanent|card|creature) with the most votes or tied for most votes")(lambda: MOST_VOTED)
vocabulary("event", {"players finish voting": (Pattern(("vote",)),)})
vocabulary(
    "extra vote", {"get[s] an additional vote": "vote again", "may vote an additional time": "vote again if they wish"}
)
phrase("continuous", "while voting , <one player> <extra vote>")(lambda who, extra: Continuous(who, (Can(extra),)))


@phrase("acts", "secretly chooses <objects> <revealing them>")
def _secret_choice(what: Selector, _: bool) -> Effect | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    return Choose(what) if all(isinstance(part, Choice) for part in parts) else None


@phrase("secret numbers", "<players> secretly choose[s] <one choice> <revealing them>")
def _secret_numbers(players: Selector, choice: Effect, _: bool) -> Effect | None:
    return SecretNumbers(players, choice.least, choice.most) if isinstance(choice, ChooseNumber) else None


includes("statement", "<secret numbers>")
phrase("statement", "<secret numbers> and determine the <greatest> [and <greatest>] number[s] revealed this way")(
    lambda numbers, *_: numbers
)


@lexical("extreme number")
def _extreme_number(words: Words, at: int) -> Iterator[Reading]:
    """Those who chose it. "That number" is the one that was named last."""
    lower = words.lower
    named = [word for word in lower[: at + 2] if word in ("highest", "lowest")]
    for wording in (["the", *named[-1:], "number"], ["that", "number"]) if named and "secretly" in lower else ():
        if list(lower[at : at + len(wording)]) == wording:
            yield CHOSE_HIGHEST if named[-1] == "highest" else CHOSE_LOWEST, at + len(wording)


phrase("term", "<extreme number>")(lambda choosers: HIGHEST if choosers == CHOSE_HIGHEST else LOWEST)
phrase("standing", "chose <extreme number>")(lambda choosers: Fits(CANDIDATE, Is(choosers)))
phrase("standing", "didn't choose <extreme number>")(lambda choosers: negated(Fits(CANDIDATE, Is(choosers))))


@phrase("villainous option", "<clauses>")
def _option(effect: Effect) -> Effect | None:
    """Its "you" is the controller, whoever chose it."""
    return None if has_target(effect) else By(YOU, effect)


action("face a villainous choice — <villainous option> , or <villainous option>")(
    lambda *options: VillainousChoice(options)
)
