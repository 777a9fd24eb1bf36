"""The cards of one scenario, compiled, with its stand-in wordings and the lines that the judge carries out."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from attrs import evolve

from engine.abilities.ability import Activated, SpellAbility, Triggered, Unread, flattened
from engine.abilities.effects.flow import ByHand
from engine.abilities.node import Ability, Node
from engine.cards import Library
from engine.cards.entry import name_key
from engine.model.characteristics import Characteristics, Definition
from engine.oracle import compile_abilities, compile_card, compile_effect
from engine.oracle.cards import assembled, cards_named, may_name_cards, melds_into
from engine.scenario.files.carrying import card_names, own_card
from engine.scenario.files.naming import Names
from engine.scenario.format import Answer, Scenario, Step
from engine.scenario.playing.outcome import UnreadLine
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedCard, PrintedFace

DEFAULT_CARD = PrintedCard("Wastes", (PrintedFace("Wastes", type_line="Basic Land", text="{T}: Add {C}."),))
"""The format fills a library that is left out with these, whatever the card pool holds."""
JUDGES_EFFECT = "The judge's effect"


class Cards:
    def __init__(self, scenario: Scenario, library: Names) -> None:
        self.scenario = scenario
        self.library = library
        self.hand_lines = hand_lines(scenario)
        self._by_name: dict[str, Definition] = {}
        self._by_card: dict[PrintedCard, Definition] = {}

    def printed(self, name: str) -> PrintedCard | None:
        """The scenario's own text wins, but a whole card's name beats another card's face."""
        own, key = own_card(self.scenario, name), name_key(name)
        if own and (name_key(own.name) == key or own in self.scenario.cards):
            return own
        found = DEFAULT_CARD if key == name_key(DEFAULT_CARD.name) else self.library.find(name)
        return found if found and (own is None or name_key(found.name) == key) else own

    def definition(self, name: str, line: int = 0) -> Definition:
        if name not in self._by_name:
            if (printed := self.printed(name)) is None:
                raise InputError(f'unknown card "{name}"', line=line)
            if printed not in self._by_card:
                self._by_card[printed] = self._amended(compile_card(printed))
                if (result := melds_into(printed)) and self.printed(result):
                    self._by_card[printed] = evolve(self._by_card[printed], melds_into=self.definition(result))
            self._by_name[name] = self._by_card[printed]
        return self._by_name[name]

    def meld_pair(self, definition: Definition) -> tuple[Definition, ...]:
        """The two cards of which it is the back faces, if it is."""
        printed = definition.printed
        entry = (
            self.library.entry(printed.name) if printed.layout == "meld" and isinstance(self.library, Library) else None
        )
        is_result = entry and entry.meld and entry.meld.result == printed.name
        return tuple(map(self.definition, entry.meld.parts)) if entry and entry.meld and is_result else ()

    @cached_property
    def token_cards(self) -> dict[str, Definition | None]:
        """The cards that a token or a copy may be made from (111.11, 707.13), with None for one that is unknown."""
        scenario = self.scenario
        definitions = dict.fromkeys(map(self.definition, card_names(scenario)))
        roots: list[Node] = [ability for each in definitions for face in each.faces for ability in face.abilities]
        roots += [ability for seat in scenario.players for text in seat.emblems for ability in compile_abilities(text)]
        wordings = (step.text for step in _all_steps(scenario) if step.verb == "effect")
        roots += map(compile_effect, filter(may_name_cards, wordings))
        names = cards_named(root for root in roots if not isinstance(root, Ability) or may_name_cards(root.text))
        return {name: self.definition(name) if self.printed(name) else None for name in names}

    def unread(self) -> list[UnreadLine]:
        """Every line that the engine cannot run, in the cards, the emblems and the judge's effects."""
        scenario = self.scenario
        definitions = dict.fromkeys(map(self.definition, card_names(scenario)))
        definitions |= dict.fromkeys(each.melds_into for each in list(definitions) if each.melds_into)
        definitions |= dict.fromkeys(filter(None, self.token_cards.values()))
        found = [(each.printed.name, line) for each in definitions for line in each.unread]
        unknown = (name for name, card in self.token_cards.items() if card is None)
        found += [(f"{name} token", Unread(f"No card named {name} is known", name)) for name in unknown]
        emblems = (compile_abilities(text) for seat in scenario.players for text in seat.emblems)
        found += [("Emblem", line) for each in emblems for line in Characteristics(abilities=each).all(Unread)]
        effects = (compile_effect(step.text) for step in _all_steps(scenario) if step.verb == "effect")
        found += [(JUDGES_EFFECT, effect) for effect in effects if isinstance(effect, Unread)]
        return list(dict.fromkeys(UnreadLine(name, each.line, each.stopped_at) for name, each in found))

    def _amended(self, definition: Definition) -> Definition:
        names = {fold(name) for name in (definition.printed.name, *(face.name for face in definition.faces))}
        stand_ins = {fold(each.text): each.wording for each in self.scenario.stand_ins if fold(each.card) in names}
        if not stand_ins and not self.hand_lines:
            return definition

        def amend(values: Characteristics) -> Characteristics:
            abilities = tuple(new for old in values.abilities for new in self._in_place_of(old, stand_ins))
            return evolve(values, abilities=abilities)

        amended = assembled(definition.printed, [amend(face) for face in definition.faces])
        return evolve(amended, whole=amend(definition.whole)) if "fuse" in definition.whole.keywords else amended

    def _in_place_of(self, ability: Ability, stand_ins: dict[str, str]) -> tuple[Ability, ...]:
        text = fold(text_of(ability))
        for start, wording in stand_ins.items():
            if text.startswith(start):
                return compile_abilities(wording)
        if isinstance(ability, SpellAbility | Activated | Triggered) and text.startswith(self.hand_lines):
            return (evolve(ability, effect=ByHand(ability.text, ability.effect)),)
        return (ability,)


def text_of(ability: Ability) -> str:
    return ability.line if isinstance(ability, Unread) else ability.text


def starts_with(values: Characteristics, ability: Ability, words: str) -> bool:
    """Whether `words` are the ability's keyword, or how its text starts, with its ability word or without."""
    wanted = fold(words)
    wholes = (whole for whole in values.working if any(part is ability for part in flattened(whole)))
    for text in (fold(text) for whole in wholes for text in (text_of(whole), whole.keyword)):
        for start in (text, text.partition(" - ")[2]):
            runs_on = wanted[-1:].isdigit() and start[len(wanted) :][:1].isdigit()
            if start.startswith(wanted) and not runs_on:
                return True
    return False


def hand_lines(scenario: Scenario) -> tuple[str, ...]:
    """The folded lines for which the scenario holds the judge's own steps."""
    return tuple(sorted({fold(each.text) for each in _all_answers(scenario) if each.form == "by_hand" and each.text}))


def unfinished_lines(scenario: Scenario) -> set[str]:
    """Those of them that the judge has begun, and no more."""
    return {fold(each.text) for each in _all_answers(scenario) if each.unfinished}


def _all_answers(scenario: Scenario) -> Iterator[Answer]:
    def within(answers: Iterable[Answer]) -> Iterator[Answer]:
        for answer in answers:
            yield answer
            yield from within(inner for step in answer.steps for inner in step.choices)

    yield from within(answer for seat in scenario.players for answer in seat.choices)
    yield from within(answer for step in (*scenario.effects, *scenario.script) for answer in step.choices)


def _all_steps(scenario: Scenario) -> Iterator[Step]:
    yield from (*scenario.effects, *scenario.script)
    yield from (step for answer in _all_answers(scenario) for step in answer.steps)
