"""Building a keyword ability out of what it stands for."""

from attrs import evolve

from engine.abilities.ability import Keyword, Triggered
from engine.abilities.amounts import DefinedX
from engine.abilities.node import Ability, Node, Quantity, substitute, walk
from engine.abilities.selectors import THIS, Pronoun
from engine.oracle.binding import Unbound, bound
from engine.oracle.kernel import phrase
from engine.oracle.lines import NotRead, read_abilities


def keyword(name: str, *meaning: Ability | str, argument: Node | int | None = None) -> Keyword | None:
    """Each part of its meaning is an ability, or a line in Oracle wording. None if such a line is not read.

    With no meaning, the rules must look for the keyword by name.
    """
    parts: list[Ability] = []
    for part in meaning:
        try:
            parts += read_abilities(part) if isinstance(part, str) else [bound(part)]
        except (NotRead, Unbound):
            return None
    if isinstance(argument, Node) and any(isinstance(node, Pronoun) for node in walk(argument)):
        argument = None  # Only the parts know what its pronouns mean.
    return Keyword(tuple(evolve(part, keyword=part.keyword or name) for part in parts), argument, keyword=name)


def plain_keyword(name: str, *meaning: Ability | str) -> None:
    """Register a keyword that is just its name."""
    phrase("keyword", name)(lambda: keyword(name, *meaning))


def numbered_keyword(name: str, wording: str) -> None:
    """Register a keyword such as "bushido 2". Its wording has {n} for the number, and {s} ends a plural."""
    phrase("keyword", f"{name} <whole number>")(
        lambda n: keyword(name, wording.format(n=n, s="s" * (n != 1)), argument=n)
    )

    @phrase("keyword", f"{name} x , where x is <amount>")
    def _counted(amount: Quantity) -> Keyword | None:
        """The wording is read with a stand-in for what X is."""
        model = keyword(name, wording.format(n="X", s="s").removesuffix(".") + ", where X is your life total.")
        if model is None or not isinstance(model.parts[0], Triggered):
            return None
        if any(pattern.looks_back for pattern in model.parts[0].patterns):
            return None  # X would have to be counted before the event.
        own = substitute(DefinedX(amount), lambda node: THIS if isinstance(node, Pronoun) else None)
        effect = substitute(model.parts[0].effect, lambda node: own if isinstance(node, DefinedX) else None)
        return evolve(model, parts=(evolve(model.parts[0], effect=effect, text=""),))


def priced_keyword(name: str, wording: str) -> None:
    """Register a keyword such as "unearth {B}". Its wording has {cost} for the cost."""
    phrase("keyword", f"{name} <cost in words>")(lambda cost: keyword(name, wording.replace("{cost}", cost)))
