import pytest

from engine.cards.custom import typed_face
from engine.terms.errors import InputError
from engine.terms.printed import PrintedFace


@pytest.mark.parametrize("type_line", ["legendary creature - elf druid", "Legendary Creature Elf Druid"])
@pytest.mark.parametrize("cost", ["10 w/u g", "{10}{W/U}{g}"])
def test_fields_are_taken_as_people_type_them(cost, type_line):
    face = typed_face(" New  Elf ", cost, type_line, "Reach\r\n\r\n Haste", "* / 1+*", "g")
    kind = "Legendary Creature — Elf Druid"
    assert face == PrintedFace("New Elf", "{10}{W/U}{G}", kind, "Reach\nHaste", "*", "1+*", colors="G")


def test_the_corner_follows_the_type():
    assert typed_face("A", "", "Planeswalker", "", "4").loyalty == "4"
    assert typed_face("A", "", "Battle — Siege", "", "5").defense == "5"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (("", "", "Instant", ""), "name"),
        (("A", "2Q", "Instant", ""), "not a mana cost"),
        (("A", "", "Elf", ""), "card type"),
        (("A", "", "Creature", "", "3"), "power and toughness"),
        (("A", "", "Planeswalker", ""), "loyalty"),
        (("A", "", "Instant", "", "", "pink"), "WUBRG"),
    ],
)
def test_a_mistake_is_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        typed_face(*fields)
