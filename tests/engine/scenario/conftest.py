import pytest

from engine.cards import Library


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """A library of just the starter cards."""
    return Library.open(tmp_path_factory.mktemp("starter"))
