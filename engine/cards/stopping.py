"""Where in a line reading stopped, and what could stand there."""

from attrs import frozen
from rapidfuzz import fuzz

from engine.oracle.kernel import Parser
from engine.oracle.lines import MAX_LINE
from engine.oracle.preparing import normalized, own_names
from engine.oracle.words import plain, split
from engine.terms.printed import PrintedFace


@frozen
class Stop:
    start: int
    end: int
    """The same as `start` if the line is only unfinished."""
    suggestions: tuple[str, ...]
    """Those most like the word that is there come first."""


def find_stop(line: str, stopped_at: str, face: PrintedFace) -> Stop | None:
    """None if another word in that place would not help, as when a line has two readings."""
    if len(line) > MAX_LINE:
        return None
    parser = Parser(normalized(line, own_names(face)))
    is_spell = "Instant" in face.type_line or "Sorcery" in face.type_line
    if parser.whole("instructions" if is_spell else "line") or parser.stopped_at != stopped_at:
        return None
    unread = parser.words.written[parser.furthest :]
    if not unread:
        return Stop(len(line), len(line), tuple(parser.next_words()))
    # Normalizing drops words from the front, so the word is counted from the end.
    words = split(plain(line))
    spans = [span for word, span in zip(words.written, words.spans, strict=True) if word == stopped_at]
    if len(spans) < (repeats := unread.count(stopped_at)):
        return None
    typed = stopped_at.lower()
    likest = sorted(parser.next_words(), key=lambda word: (not word.startswith(typed), -fuzz.ratio(word, typed)))
    return Stop(*spans[-repeats], tuple(likest))
