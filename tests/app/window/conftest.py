import pytest

from app.window import patience
from tests.app.window.judge import Judge


@pytest.fixture(autouse=True)
def no_progress_dialogs(monkeypatch):
    """A slow machine must not change what is on the screen."""
    monkeypatch.setattr(patience, "QUIET_SECONDS", 600)


@pytest.fixture
def judge(qtbot, tmp_path):
    judge = Judge(qtbot, tmp_path / "home")
    yield judge
    judge.leave()
