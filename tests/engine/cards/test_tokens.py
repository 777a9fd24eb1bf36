import pytest

from engine.cards.tokens import describe_token, line_for, ready_made_tokens
from engine.terms.errors import InputError
from engine.terms.printed import PrintedFace


@pytest.mark.parametrize(
    ("line", "face"),
    [
        ("2/2 black Zombie creature", PrintedFace("Zombie Token", "", "Creature — Zombie", "", "2", "2", colors="B")),
        (
            "a 1/1 red and white soldier token with first strike and haste",
            PrintedFace("Soldier Token", "", "Creature — Soldier", "First strike, haste", "1", "1", colors="WR"),
        ),
        (
            "legendary colorless artifact named Old Rock with “{T}: Add {C}”",
            PrintedFace("Old Rock", "", "Legendary Artifact", "{T}: Add {C}.", colors=""),
        ),
    ],
)
def test_a_line_describes_a_token(line, face):
    assert describe_token(line).faces == (face,)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("black Zombie", "card type"), ("black Zombie creature", "power and toughness"), ('1/1 Rat with "Oops', "quote")],
)
def test_a_line_that_describes_none_says_why(line, cause):
    with pytest.raises(InputError, match=cause):
        describe_token(line)


def test_each_ready_made_token_is_found_by_its_line(library):
    tokens = [entry.card for entry in ready_made_tokens()]
    assert [library.find(line_for(token)) for token in tokens] == tokens
