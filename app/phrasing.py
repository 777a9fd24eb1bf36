"""Plain text made fit for a notice, a menu or a tooltip."""

from html import escape

from engine.terms.english import capitalized


def sentence(text: str) -> str:
    """A cause as a sentence. One that starts with a file's name keeps its case."""
    text = text if "/" in text.partition(" ")[0] else capitalized(text)
    return text if text.endswith((".", "?", ".”", '."')) else f"{text}."


def short(text: str, most: int = 64) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def literal(text: str) -> str:
    """For a menu, a tab or a button, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """A tooltip that wraps, and is never read as markup."""
    return text and f"<p style='white-space:pre-wrap'>{escape(text)}</p>"
