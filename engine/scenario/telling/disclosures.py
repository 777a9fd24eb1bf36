"""What a reader must know before trusting a result."""

from engine.cards import Library
from engine.cards.edition import played_edition
from engine.scenario.files import changed_wordings
from engine.scenario.playing import Playthrough
from engine.terms.english import counted, listed

_MOST_LISTED = 4


def incompleteness(played: Playthrough) -> str:
    """Why the outcome cannot be relied on, or ""."""
    reasons = []
    if cards := dict.fromkeys(each.card for each in played.incomplete):
        reasons.append(f"Stackwise cannot run all of {listed(cards)}.")
    reasons += [
        f"Play stopped early: {each.message}." for each in played.problems if each.kind not in ("expectation", "unused")
    ]
    if played.open:
        reasons.append("A choice has not been made yet.")
    return " ".join(reasons)


def disclosures(played: Playthrough, library: Library) -> tuple[str, ...]:
    scenario, events = played.scenario, list(played.timeline.events())
    overrides = [frame.sentence(event) for frame, event in events if event.cause and event.cause.kind == "judge"]
    flags = dict.fromkeys(filter(None, map(library.rule_flag, dict.fromkeys(e.rule for _, e in events if e.rule))))
    return (
        *_some("Not run", [str(each) for each in played.unread]),
        *_some("Judge’s override", overrides),
        *_some("", played.assumptions),
        *_some("Left out", list(scenario.left_out)),
        *_some(
            "Not as the scenario expects",
            [each.message for each in played.problems if each.kind in ("expectation", "unused")],
        ),
        *(f"Stand-in wording for {each.card}: “{each.wording}”" for each in scenario.stand_ins),
        *(f"Custom card: {card.name}" for card in scenario.cards),
        *(f"Text differs from the card library’s: {card.name}" for card, _ in changed_wordings(scenario, library)),
        *(["Mana is free"] if scenario.free_mana else []),
        *flags,
        f"Rules of {played_edition().date}",
    )


def _some(label: str, items: list[str]) -> list[str]:
    """The first few in full, and the rest counted."""
    shown = [f"{label}: {item}" if label else item for item in items[:_MOST_LISTED]]
    rest = len(items) - _MOST_LISTED
    return shown + ([f"{label or 'Assumed'}: {counted(rest, 'other')}"] if rest > 0 else [])
