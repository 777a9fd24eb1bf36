"""A ruling as Markdown, which also serves as the picture's alt text."""

import re
from collections.abc import Iterator

from app.export.content import Panel, Ruling
from app.export.focus import shown_ids, shown_zones, situation
from app.table.card.face import corner, state_words, title
from app.table.layout.piles import Pile, Piler
from app.table.layout.seat import facts
from app.theme.text import printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|^[-+=]|(?<=:)/(?=/)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_CHANGES = {"gained": "gained", "lost": "lost", "unread": "not run"}


def escape(text: str) -> str:
    """One line that reads as typed."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split())))


def to_markdown(ruling: Ruling) -> str:
    return "\n\n".join(filter(None, _paragraphs(ruling))) + "\n"


def _paragraphs(ruling: Ruling) -> Iterator[str]:
    yield f"# {escape(ruling.title)}" if ruling.title else ""
    yield escape(ruling.question)
    if ruling.incomplete:
        yield f"**Incomplete.** {escape(ruling.incomplete)}"
    for number, panel in ruling.numbered():
        if number:
            yield f"## Step {number}" + f" ({escape(panel.variation)})" * bool(panel.variation)
        for sentence in panel.sentences:
            text = escape(sentence.text)
            yield (text if sentence.is_aside else f"**{text}**") + f" (rule {escape(sentence.rule)})" * bool(
                sentence.rule
            )
        yield "\n".join(f"- {line}" for line in _board(panel))
        yield from map(escape, panel.notes)
    for quote in ruling.quotes:
        yield f"> {escape(quote.text)}\n>\n> — {escape(quote.source)}"
    yield "---"
    yield " · ".join((*map(escape, ruling.disclosures), "Made with Stackwise"))


def _board(panel: Panel) -> Iterator[str]:
    view, shown, piler = panel.view, shown_ids(panel), Piler(panel.view)
    yield escape(situation(panel))
    for player in view.players:
        state = [f"{player.life} life", *facts(player), player.mana and f"mana pool {player.mana}"]
        state += ["has priority" * (view.priority == player.id)]
        lines = [f"**{escape(player.name)}**: {escape(', '.join(filter(None, state)))}"]
        for zone, cards in shown_zones(player, shown).items():
            lines += [f"{zone.capitalize()}: {_pile(pile, piler)}" for pile in piler.zone(zone, cards)]
        yield "\n  - ".join(lines)
    if view.stack:
        yield "\n  - ".join(["**Stack**, top first:", *(_pile(pile, piler) for pile in piler.singles(view.stack))])
    yield from (f"Trigger waiting: {escape(text)}" for text in view.waiting_triggers)
    for mark in view.annotations:
        if mark.kind == "note":
            yield escape(f"Note{'' if mark.on is None else f' on {piler.name(mark.on)}'}: {mark.text}")


def _pile(pile: Pile, piler: Piler) -> str:
    card = pile.card
    details = [pile.caption and f"controlled by {pile.caption}", corner(card)]
    details += [card.type_line * ("type_line" in card.changed)]
    details += state_words(card, pile.notes)
    details += [f"blocks {piler.name(attacker)}" for attacker in card.blocking]
    details += [f"{_CHANGES[line.status]}: “{line.text}”" for line in card.lines if line.status in _CHANGES]
    name = title(card) + f" ×{len(pile.ids)}" * (len(pile.ids) > 1)
    return escape(f"{name} ({'; '.join(filter(None, details))})" if any(details) else name)
