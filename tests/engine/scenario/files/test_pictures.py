import io

import pytest
from attrs import evolve
from PIL import Image

from engine.scenario.files import embed, limits, load, loads, png
from engine.terms.errors import InputError

(SCENARIO,) = loads("title: Lim-Dûl — “a test”\nnotes: |\n  two\n  lines\nplayers: [Alice, Bob]")


def picture(kind="PNG"):
    Image.new("RGB", (8, 8), "teal").save(out := io.BytesIO(), kind)
    return out.getvalue()


@pytest.fixture
def opened(tmp_path):
    def opened(data):
        (path := tmp_path / "picture.png").write_bytes(data)
        return load(path)

    return opened


def test_a_picture_carries_its_scenario_and_keeps_its_pixels(opened):
    data = embed(picture(), SCENARIO)
    assert opened(data) == [SCENARIO]
    image = Image.open(io.BytesIO(data))
    assert image.getpixel((0, 0)) == (0, 128, 128)
    assert "Lim-Dûl" in image.text["stackwise"]


def test_a_second_scenario_replaces_the_first(opened):
    other = evolve(SCENARIO, title="Other")
    assert opened(embed(embed(picture(), SCENARIO), other)) == [other]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP"])
def test_a_stripped_picture_says_so(kind, opened):
    with pytest.raises(InputError, match=r"picture.png: .*Chat services strip it"):
        opened(picture(kind))


def test_a_damaged_picture_says_so(opened):
    data = embed(picture(), SCENARIO)
    with pytest.raises(InputError, match="damaged"):
        opened(data[:70] + bytes([data[70] ^ 1]) + data[71:])
    with pytest.raises(InputError, match="cut short"):
        opened(data[:70])


def test_carried_text_has_the_limit_of_any_text(opened):
    with pytest.raises(InputError, match="limit of 4 MB"):
        opened(png.with_text(picture(), " " * (limits.TEXT_BYTES * 2)))
