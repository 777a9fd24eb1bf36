"""Takes hands, libraries and the faces of face-down cards out of a ruling, and their names out of all its words."""

import re
from collections.abc import Iterable

from attrs import evolve

from app.export.content import Panel, Ruling
from engine.explain.view import CardView, PlayerView
from engine.terms.zones import Zone

_STAND_IN = "[hidden card]"
_DISCLOSURE = "Private information is hidden"


class _Censor:
    def __init__(self, secret: set[str], public: set[str]) -> None:
        self._secret = {_folded(name) for name in secret}
        # Public names are matched too, so that a secret one inside a longer public one is left alone.
        names = sorted(secret | public, key=len, reverse=True)
        either = "|".join(re.sub("['’]", "['’]", re.escape(name)) for name in names)
        self._pattern = re.compile(rf"(?<!\w)({either})(?:e?s)?(?!\w)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: _STAND_IN if _folded(found[1]) in self._secret else found[0], text)

    def each(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self, texts))


def _folded(name: str) -> str:
    return name.casefold().replace("’", "'")


def without_private(ruling: Ruling) -> Ruling:
    """A name stays in the title only if some panel shows that card openly, and in a panel only if that one does."""
    cards = [card for panel in ruling.panels for card in panel.view.cards()]
    public = _public_names(cards)
    secret = (_private_names(cards) | _spellings(ruling.secrets)) - public
    censor = _Censor(secret, public)
    return evolve(
        ruling,
        title=censor(ruling.title),
        question=censor(ruling.question),
        panels=tuple(
            evolve(_panel(panel, secret), variation=_variation(ruling, panel, censor)) for panel in ruling.panels
        ),
        # A ruling about a hidden card would give it away even without its name.
        quotes=tuple(
            each for each in ruling.quotes if censor(each.text) == each.text and censor(each.source) == each.source
        ),
        disclosures=(*censor.each(ruling.disclosures), _DISCLOSURE),
        incomplete=censor(ruling.incomplete),
        secrets=frozenset(),
    )


def _variation(ruling: Ruling, panel: Panel, censor: _Censor) -> str:
    name = panel.variation
    return name if censor(name) == name else f"Variation {ruling.variations.index(name) + 1}"


def _is_private(card: CardView) -> bool:
    return card.zone.is_hidden or card.face_down


def _spellings(names: Iterable[str]) -> set[str]:
    """Each name, its halves, and the short form by which a legend goes."""
    parts = {part for name in names for part in (name, *name.split(" // "))}
    return (parts | {part.partition(",")[0] for part in parts}) - {""}


def _private_names(cards: Iterable[CardView]) -> set[str]:
    return _spellings(name for card in cards if _is_private(card) for name in (card.name, card.printed_name))


def _public_names(cards: Iterable[CardView]) -> set[str]:
    shown = (card for card in cards if not _is_private(card) and not card.is_ability)
    return _spellings(name for card in shown for name in (card.name, card.printed_name))


def _panel(panel: Panel, always_secret: set[str]) -> Panel:
    view, cards = panel.view, panel.view.cards()
    public = _public_names(cards)
    # "Draws Island" is a secret even when another Island is on the battlefield.
    touched = _private_names(card for card in cards if card.id in view.touched)
    censor = _Censor(always_secret | (_private_names(cards) - public) | touched, public)
    view = evolve(
        view,
        players=tuple(_player(player, censor) for player in view.players),
        stack=tuple(_card(card, censor) for card in view.stack),
        waiting_triggers=censor.each(view.waiting_triggers),
        badges=censor.each(view.badges),
        annotations=tuple(evolve(mark, text=censor(mark.text)) for mark in view.annotations),
    )
    sentences = tuple(evolve(sentence, text=censor(sentence.text)) for sentence in panel.sentences)
    return evolve(panel, view=view, sentences=sentences, notes=censor.each(panel.notes))


def _player(player: PlayerView, censor: _Censor) -> PlayerView:
    def hide(cards: tuple[CardView, ...]) -> tuple[CardView, ...]:
        return tuple(_card(card, censor) for card in cards)

    return evolve(
        player,
        badges=censor.each(player.badges),
        battlefield=hide(player.battlefield),
        hand=hide(player.hand),
        library=hide(player.library),
        graveyard=hide(player.graveyard),
        exile=hide(player.exile),
        command=hide(player.command),
        sideboard=hide(player.sideboard),
        attractions=hide(player.attractions),
    )


def _card(card: CardView, censor: _Censor) -> CardView:
    if _is_private(card) and card.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        return CardView(card.id, "Hidden card", card.zone, card.owner, card.controller, face_down=card.face_down)
    card = evolve(card, badges=censor.each(card.badges))
    if card.face_down:
        return evolve(
            card,
            name="",
            printed_name="",
            mana_colors="",
            lines=tuple(line for line in card.lines if line.status == "gained"),
        )
    if card.is_ability:
        lines = tuple(evolve(line, text=censor(line.text)) for line in card.lines)
        return evolve(card, name=censor(card.name), printed_name="", lines=lines)
    return card
