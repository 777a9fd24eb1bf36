import random

import pytest

from engine.cards import Library
from engine.terms.errors import InputError
from tests.card_data import card, fill


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("search") / "home")
    faces = [card("Zorbcrusher Ogre"), card("Zquash", type_line="Instant — Adventure")]
    fill(
        library,
        card("Zim-Dûl's Cellar", "Draw a card.", type_line="Instant", colors=["U", "B"], power=None, toughness=None),
        card("Zorbcrusher Ogre // Zquash", layout="adventure", card_faces=faces, colors=["R"], cmc=3),
        card("Zætheric Vase", "Zætheric Vase deals 9 damage.", type_line="Artifact", colors=[], cmc=1, power=None),
        card("Zebra of Protection: Red", "This creature deals 9 damage.", power="7", keywords=["Flying"], cmc=6),
        card("+2 Zmace"),
        card("_______"),
    )
    return library


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("zim-dul's cellar", "Zim-Dûl's Cellar"),
        ("ZIM DULS", "Zim-Dûl's Cellar"),
        ("zim-dul’s", "Zim-Dûl's Cellar"),
        ("zimduls", "Zim-Dûl's Cellar"),
        ("cellar zim", "Zim-Dûl's Cellar"),
        ("zquash", "Zquash"),
        ("zqaush", "Zquash"),
        ("zorbcr", "Zorbcrusher Ogre"),
        ("zorbcrsher orge", "Zorbcrusher Ogre"),
        ("zaetheric", "Zætheric Vase"),
        ("zebra of protection: red", "Zebra of Protection: Red"),
        ("+2 zmace", "+2 Zmace"),
        ("______", "_______"),
        ("lightnig blot", "Lightning Bolt"),
        ("treasure", "Treasure Token"),
        ("2/2 black Zombie creature", "Zombie Token"),
    ],
)
def test_the_first_hit(pool, typed, name):
    assert pool.search(typed)[0].name == name


@pytest.mark.parametrize(
    ("filters", "initials"),
    [
        ("t:instant", "Zim Zor"),
        ("-t:creature", "Zim Zæt"),
        ('o:"draw a card"', "Zim"),
        ('o:"~ deals 9"', "Zeb Zæt"),
        ("c:ub", "Zim"),
        ("c:dimir", "Zim"),
        ("c=u", "+2  Zeb"),
        ("c:c", "Zæt"),
        ("c:m", "Zim"),
        ("mv>=3", "Zeb Zor"),
        ("mv=1", "Zæt"),
        ("pow>tou", "Zeb"),
        ("kw:flying pow>6", "Zeb"),
        ("is:adventure", "Zor"),
        ("t:artifact or c:r mv:3", "Zor Zæt"),
        ("t:artifact or", "Zæt"),
        ("t:artifact o:", "Zæt"),
    ],
)
def test_filters(pool, filters, initials):
    ours = [hit.card.name for hit in pool.search(f"z {filters}") if hit.entry.oracle_ids]
    assert " ".join(sorted(name[:3] for name in ours)) == initials


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("mv>big", "number"),
        ("c:pink", "not a colour"),
        ("f:modern", "not a filter"),
        ("(t:elf", "brackets"),
        ("x" * 301, "at most"),
    ],
    ids=range(5),
)
def test_a_filter_that_cannot_be_read_says_why(pool, typed, cause):
    with pytest.raises(InputError, match=cause):
        pool.search(typed)


def test_an_unknown_name_gets_the_nearest(pool, library):
    assert 'Did you mean "Zquash"' in str(pool.unknown("Zqaush"))
    assert "cards update" in str(library.unknown("Zqaush"))


def test_any_typing_gives_hits_or_a_clear_error(pool):
    pieces = [
        "t:",
        "o:",
        "c",
        "id",
        "mv",
        "pow",
        "kw:",
        "is:",
        " or ",
        "AND",
        "NEAR",
        "zim",
        "2/2 ",
        "red ",
        " with ",
        "token",
    ]
    pieces += [*"   \"'-()*~%_\\<>=!:/{}[?.^07", "\0", "\ud800", "é", "ß", "²", "٣", "漢", "🂡", "1e999", "9" * 30]
    chance, outcomes = random.Random(4), set()
    for _ in range(3000):
        typed = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
        try:
            outcomes.add(bool(pool.search(typed, 3)))
        except InputError:
            outcomes.add("refused")
        pool.find(typed)
        assert not pool.problem, ascii(typed)
    assert outcomes == {True, False, "refused"}
