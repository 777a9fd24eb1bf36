"""A card, and how its lines were read, as markup."""

import re

from app.panels.page import link, marked_up
from engine.cards.reading import Reading, stats
from engine.terms.printed import PrintedFace


def face_heading(face: PrintedFace) -> str:
    kind = " · ".join(filter(None, (face.type_line, stats(face))))
    return f'<h1>{marked_up(face.name)} &nbsp;{marked_up(face.cost)}</h1><p class="muted">{marked_up(kind)}</p>'


def oracle_text(face: PrintedFace) -> str:
    parts = (re.split(r"(\([^()]*\))", line) for line in face.text.splitlines())
    lines = (
        (f'<i class="muted">{marked_up(s)}</i>' if at % 2 else marked_up(s) for at, s in enumerate(line))
        for line in parts
    )
    return "".join(f"<p>{''.join(line)}</p>" for line in lines)


def reading_markup(reading: Reading, *, toggle: str = "", is_open: bool = False) -> str:
    """The line and its verdict. With `toggle`, a link of that value opens and closes the outline."""
    if not reading.is_read:
        return f'<p class="tight">{_with_stop(reading)}</p><p class="bad">{marked_up(f"{{!}} {reading.verdict}")}</p>'
    verdict = f"✓ {reading.verdict}"
    if toggle and reading.outline:
        verdict += f" &nbsp;{link('outline', toggle, 'Hide' if is_open else 'Details')}"
    rows = "".join(
        f'<p class="small" style="margin: 0 0 0 {12 * (depth + 1)}px">{marked_up(words)}</p>'
        for depth, words in (reading.outline if is_open else ())
    )
    gap = '<p style="font-size: 4px; margin: 0">&nbsp;</p>'
    return f'<p class="tight">{marked_up(reading.text)}</p><p class="good tight">{verdict}</p>{rows}{gap}'


def _with_stop(reading: Reading) -> str:
    text, stop = reading.text, reading.stop
    if stop is None:
        return marked_up(text)
    before, word, after = map(marked_up, (text[: stop.start], text[stop.start : stop.end], text[stop.end :]))
    return f'{before}<span class="stop">{word}</span><span class="muted">{after}</span>'
