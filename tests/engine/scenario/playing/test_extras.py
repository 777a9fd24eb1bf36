import pytest

from tests.playing import verdict


@pytest.mark.parametrize(
    ("seat", "complaint"),
    [
        ("attractions: [Island]", "does not belong"),
        ("stickers: [Island]", "does not belong"),
        ("battlefield: [{card: Island, lights: [6]}]", "not an Attraction"),
        ("sideboard: [{card: Island, companion: true}]", "no companion ability"),
        ("hand: [{card: Lurrus of the Dream-Den, companion: true}]", "only in a sideboard"),
        ("sideboard: [{card: Lurrus of the Dream-Den, count: 2, companion: true}]", "only one companion"),
        ("battlefield: [{card: Island, stickers: [Mana, Mana]}], stickers: [Giant Mana Cake]", "no unused sticker"),
        ("hand: [{card: Island, stickers: [Mana]}], stickers: [Giant Mana Cake]", "has no stickers"),
    ],
)
def test_what_no_game_could_have_is_refused(seat, complaint):
    result = verdict(alice=seat)
    assert result.status == "error"
    assert complaint in result.message
