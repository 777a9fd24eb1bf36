"""Piles (700.3), votes (701.38) and villainous choices (701.55)."""

from collections.abc import Iterator

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Junction
from engine.abilities.effects.deciding import (
    CHOSEN_PILE,
    LEADERS,
    MOST_VOTED,
    MOST_VOTES,
    OTHER_PILE,
    OnePile,
    Separate,
    Vote,
    votes_for,
)
from engine.abilities.effects.flow import By, Choose
from engine.abilities.effects.processes import VillainousChoice
from engine.abilities.filters import IsPlayer
from engine.abilities.node import Condition, Effect
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import YOU, Choice
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import has_target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.words import Words

action("separate <objects> into two piles")(Separate)
action("separate <objects> into a face-down pile and a face-up pile")(Separate)
action("choose one of (those|the) piles")(lambda: Choose(OnePile()))
vocabulary("one reference", {"that pile": CHOSEN_PILE, "the other pile": OTHER_PILE, "one pile": OnePile()})
phrase("one reference", "the pile of an opponent's choice")(lambda: OnePile(Choice(IsPlayer(YOU), words="an opponent")))


phrase("one reference", "all (permanents|creatures|cards) (in|from) the pile of <holder> choice")(OnePile)


@lexical("ballot")
def _ballot(words: Words, at: int) -> Iterator[Reading]:
    """A word with no rules meaning (701.38b), known by the words around it."""
    lower = words.lower
    if "votes" in lower and lower[at].isalpha():
        offered = lower[lower.index("votes") + 1 :][:4]
        if offered[::2] == ["for", "or"] and lower[at] in offered[1::2]:
            yield lower[at], at + 1


vocabulary("voting", {"starting with you, each player votes for": True})
phrase("statement", "<voting> <ballot> or <ballot>")(lambda _, *offered: Vote(offered))
phrase("statement", "each player secretly votes for <ballot> or <ballot> , then those votes are revealed")(
    lambda *offered: Vote(offered)
)


@phrase("statement", "<voting> (a|an) <noun>")
def _vote_for_object(_: bool, noun: Noun) -> Effect | None:
    return Vote(among=noun.filter) if noun.is_located else None


phrase("each", "<ballot> vote[s]")(votes_for)
phrase("fact", "<ballot> gets more votes or the vote is tied")(lambda word: Compare(votes_for(word), "=", MOST_VOTES))


@phrase("fact", "<ballot> gets more votes")
def _wins_the_vote(word: str) -> Condition:
    return Junction("all", (Compare(votes_for(word), "=", MOST_VOTES), Compare(LEADERS, "=", 1)))


phrase("one reference", "each (permanent|card|creature) with the most votes or tied for most votes")(lambda: MOST_VOTED)
vocabulary("event", {"players finish voting": (Pattern(("vote",)),)})
for _wording, _action in {
    "get an additional vote": "vote again",
    "may vote an additional time": "vote again if they wish",
}.items():
    vocabulary("ability", {f"while voting, you {_wording}.": Static(Continuous(YOU, (Can(_action),)))})


@phrase("villainous option", "<clauses>")
def _option(effect: Effect) -> Effect | None:
    """Its "you" is the controller, whoever chose it."""
    return None if has_target(effect) else By(YOU, effect)


action("face a villainous choice — <villainous option> , or <villainous option>")(
    lambda *options: VillainousChoice(options)
)
