"""No word is dropped: changing or removing a meaningful word must change a line's tree, or make the line unread.

python -m tests.tools.dropped_words [--sample N] [--seed N]
"""

import argparse
import random
import re

from attrs import evolve

from engine.oracle import compile_card
from engine.oracle.preparing import lines_of
from tests.tools.pool import listed_cards

CHANGES = {
    r"(?<![\w/{+-])\d+(?![\w/}])": lambda found: str(int(found[0]) + 1),
    r"\b(\d+)/(\d+)": lambda found: f"{int(found[1]) + 1}/{found[2]}",
    r"\btwo\b": "three",
    r"\bthree\b": "four",
    r"\banother target\b": "target",
    r"\banother\b(?! target)": "a",
    r"\bother (?!types|colors|creature types|land types)": "",
    r" you control\b": "",
    r" an opponent controls\b": "",
    r" you don't control\b": "",
    r"\b[Yy]ou may ": "",
    r" until end of turn\b": "",
    r"Until end of turn, ": "",
    r" this turn\b": "",
    r"\bnon(token|land|creature|basic) ": "",
    r"\bup to ": "",
    r" tapped\b": "",
    r" at random\b": "",
    r"\bcombat (?=damage)": "",
    r"\beach opponent\b": "each player",
    r"\btarget opponent\b": "target player",
    r"\bor less\b": "or greater",
    r"\byour graveyard\b": "a graveyard",
    r"\blegendary ": "",
    r" only once each turn": " only as a sorcery",
}
SAME_MEANING = re.compile(
    r"⟦ (until end of turn|this turn)⟧[^.]*\band\b"  # The duration at the end of the sentence serves both halves.
    r"|(this (card|creature) from|put into) ⟦your graveyard⟧"  # A card goes only to its owner's graveyard.
    r"|\binstead [^.]*⟦ until end of turn⟧|⟦ until end of turn⟧ instead"  # It lasts as what it replaces would.
    r"|\bthe ⟦other ⟧creature"  # "The creature" is then the last one named, which is the same.
    r"|Descend ⟦"
    r"|⟦you may ⟧\w+ any number"
)


def unexplained(card):
    return [text for text in unnoticed(card) if not SAME_MEANING.search(text)]


def unnoticed(card):
    """Each changed text that is read just as the card's own."""
    definition = compile_card(card)
    for place, face in enumerate(card.faces if definition.supported else ()):
        text = "\n".join(lines_of(face.text))
        for pattern, replacement in CHANGES.items():
            for found in re.finditer(pattern, text):
                new = replacement(found) if callable(replacement) else replacement
                faces = list(card.faces)
                faces[place] = evolve(face, text=text[: found.start()] + new + text[found.end() :])
                if compile_card(evolve(card, faces=tuple(faces))).faces == definition.faces:
                    yield f"{text[max(0, found.start() - 50) : found.start()]}⟦{found[0]}⟧{text[found.end() :][:40]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", type=int, default=10**6)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    cards = listed_cards()
    cards = random.Random(args.seed).sample(cards, min(args.sample, len(cards)))
    found = [f"{card.name}: {text}".replace("\n", " ") for card in cards for text in unnoticed(card)]
    others = [text for text in found if not SAME_MEANING.search(text)]
    print(*others, sep="\n")
    print(
        f"{len(found)} changes went unnoticed in {len(cards)} cards; the {len(others)} above are not plainly harmless"
    )


if __name__ == "__main__":
    main()
