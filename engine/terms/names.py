"""Names as people type them."""

import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "—": "-", "æ": "ae"})


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names compare: letter case, accents, curly quotes and spacing do not matter."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
