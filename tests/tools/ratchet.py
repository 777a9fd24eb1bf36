"""Coverage only goes up. tests/unsupported.txt lists the tournament cards that may be unsupported.

python -m tests.tools.ratchet             prints the figures, and drops from the list the cards that now work
python -m tests.tools.ratchet --correct "why"     also records the cards that were lost, as a correction
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from engine.oracle import compile_card
from tests.shared import ROOT
from tests.tools.pool import listed_cards

LIST = ROOT / "tests" / "unsupported.txt"


def recorded():
    """Each name, with the reason if it was once supported."""
    lines = LIST.read_text(encoding="utf-8").splitlines() if LIST.exists() else []
    return dict(line.partition("\t")[::2] for line in lines)


def is_supported(card):
    return compile_card(card).supported


def losses(cards):
    allowed = recorded()
    return [card.name for card in cards if card.name not in allowed and not is_supported(card)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--correct", metavar="WHY")
    why, cards, allowed = parser.parse_args().correct, listed_cards(), recorded()
    with ProcessPoolExecutor() as pool:
        unsupported = {
            card.name
            for card, works in zip(cards, pool.map(is_supported, cards, chunksize=500), strict=True)
            if not works
        }
    for label, listed in (("tournament", cards), ("popular", listed_cards(popular=True))):
        working = sum(card.name not in unsupported for card in listed)
        print(f"{working:,} of {len(listed):,} {label} cards are supported ({working / len(listed):.1%})")
    if (lost := sorted(unsupported - allowed.keys())) and allowed and not why:
        raise SystemExit(f"No longer supported: {'; '.join(lost)}")
    lines = (f"{name}\t{allowed.get(name, why or '')}".rstrip() for name in sorted(unsupported))
    LIST.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
