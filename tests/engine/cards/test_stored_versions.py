import shutil

from engine.cards import Library
from tests.shared import ROOT


def test_a_library_of_version_1_opens_whole(tmp_path):
    shutil.copy(ROOT / "tests/samples/library-1.sqlite", tmp_path / "library.sqlite")
    library = Library.open(tmp_path)
    assert (library.problem, library.imported_count) == ("", 2)
    assert library.find("Right").name == "Left // Right"
    assert library.search("sample sen")[0].card.faces[0].text == "Vigilance"
    assert [each.text for each in library.rulings("Sample Sentry")] == ["A sample ruling."]
