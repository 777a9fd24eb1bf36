"""What a picture says, as plain values. All of its text is plain text, never markup."""

from attrs import frozen

from engine.explain.view import TableView


@frozen
class Sentence:
    text: str
    rule: str = ""
    is_aside: bool = False
    """A lesser event or a reason, set smaller."""


@frozen
class Panel:
    """One moment."""

    view: TableView
    sentences: tuple[Sentence, ...] = ()
    focus: frozenset[int] | None = None
    """The objects that matter; None is every permanent. The stack, and whatever is touched or pointed at, is added."""
    notes: tuple[str, ...] = ()
    variation: str = ""
    """Named variations are set side by side, below the panels that have no name."""


@frozen
class Quote:
    text: str
    source: str
    """Such as "Official ruling, 2014-02-01" or "Rule 115.7a"."""


@frozen
class Ruling:
    """One panel is a single moment; more are a numbered storyboard."""

    title: str
    panels: tuple[Panel, ...]
    question: str = ""
    quotes: tuple[Quote, ...] = ()
    disclosures: tuple[str, ...] = ()
    """The footer: lines not run, overrides, assumed answers, free mana, changed text, the rules edition."""
    incomplete: str = ""
    """Why the outcome cannot be relied on. It is shown at the top, under the heading "Incomplete"."""
    secrets: frozenset[str] = frozenset()
    """Names to hide with the private zones, beyond those of the cards that the panels have there."""

    def numbered(self) -> list[tuple[int, Panel]]:
        """The shared panels, then each variation's, which all count on from the shared ones. A lone panel is 0."""
        shared = sum(not panel.variation for panel in self.panels)
        return [
            (number if len(self.panels) > 1 else 0, panel)
            for name in ("", *self.variations)
            for number, panel in enumerate(
                (each for each in self.panels if each.variation == name), shared + 1 if name else 1
            )
        ]

    @property
    def variations(self) -> list[str]:
        return list(dict.fromkeys(panel.variation for panel in self.panels if panel.variation))
