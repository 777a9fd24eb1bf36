import pytest

from app.window import patience
from app.window.starting import start
from engine.cards import Library
from tests.app.window.judge import Judge


@pytest.fixture(autouse=True)
def no_progress_dialogs(monkeypatch):
    """A slow machine must not change what is on the screen."""
    monkeypatch.setattr(patience, "QUIET_SECONDS", 600)


@pytest.fixture(scope="session")
def starter_library(tmp_path_factory):
    """Shared, because its search index takes longer to build than most tests take."""
    return Library.open(tmp_path_factory.mktemp("home"))


@pytest.fixture
def judge(qtbot, starter_library):
    judge = Judge(qtbot, starter_library)
    yield judge
    judge.leave()
    (starter_library.home / "settings.json").unlink(missing_ok=True)


@pytest.fixture
def another(qtbot):
    """Starts more windows, as `stackwise` does."""
    judges = []

    def begin(home, *paths):
        judges.append(Judge(qtbot, Library.open(home)))
        start(judges[-1].window, paths)
        judges[-1].settle()
        return judges[-1]

    yield begin
    for each in judges:
        each.leave()
