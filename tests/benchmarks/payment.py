"""Time to decide whether a spell can be paid for, and to pay: `python -m tests.benchmarks.payment`.

It needs a library with the whole pool. Times are of the processor, for the best of three runs, without the set-up.
"""

import time

import engine

DUALS = (
    "Tundra, Underground Sea, Badlands, Taiga, Savannah, Scrubland, Volcanic Island, Bayou, Plateau, Tropical Island"
)
FILTERS = "Sunken Ruins, Cascade Bluffs, Graven Cairns, Mystic Gate, Izzet Signet, Orzhov Signet, Boros Signet"
BOARDS = {
    "3 basic lands": ("3 Forest", "Centaur Courser"),
    "10 dual lands, five colors twice": (DUALS, "Progenitus"),
    "40 lands": (f"{DUALS}, 20 Forest, 10 City of Brass", "Draco"),
    "7 filters and signets from 2 lands": (f"{FILTERS}, Mountain, Island", "Cruel Ultimatum"),
    "7 filters and signets, a color missing": (f"{FILTERS}, 6 Mountain", "Progenitus"),
    "triggers and replacements": (f"{DUALS}, Mana Flare, Mana Reflection", "Progenitus"),
    "an altar, with too little to sacrifice": ("Ashnod's Altar, 3 Memnite, 2 Llanowar Elves, 2 Lotus Petal", "Draco"),
}


def seconds(battlefield, spell, script):
    players = f"[{{name: Alice, battlefield: [{battlefield}], hand: [{spell}]}}, {{name: Bob}}]"
    (scenario,) = engine.loads(f"players: {players}\nscript: {script}")
    times = []
    for _ in range(3):
        start = time.process_time()
        played = engine.play(scenario)
        times.append(time.process_time() - start)
    return min(times), not played.problems


def main():
    for title, (battlefield, spell) in BOARDS.items():
        setting_up, _ = seconds(battlefield, spell, "[]")
        casting, is_paid = seconds(battlefield, spell, f"[{{cast: {spell}}}]")
        print(f"{title}: {'paid' if is_paid else 'refused'} in {1000 * (casting - setting_up):.0f} ms")


if __name__ == "__main__":
    main()
