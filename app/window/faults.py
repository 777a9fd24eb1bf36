"""A fault of the program's own: the scenario is kept, and offered as text for a bug report."""

import sys
import traceback
from types import TracebackType

from PySide6.QtWidgets import QApplication

from app.panels.form import Form
from app.phrasing import sentence
from app.window.main import Window
from engine.scenario.files import dumps, with_card_text
from engine.scenario.format import Scenario
from engine.terms.pulse import Stopped

_TITLE = "Stackwise met a fault of its own"


def release() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("stackwise")
    except PackageNotFoundError:
        return "from source"


def show_fault(window: Window, message: str, detail: str, scenario: Scenario) -> None:
    if any(form.isVisible() and form.windowTitle() == _TITLE for form in window.findChildren(Form)):
        return
    remarks = "".join(f"# {line}\n" for line in (f"Stackwise {release()}", *detail.splitlines()))
    form = Form(window, _TITLE, f"{sentence(message)} Your scenario is safe. This text makes a whole bug report.")
    report = form.lines("", remarks + dumps(with_card_text(scenario, window.library)), height=260)
    form.resize(680, 0)
    form.ask("Copy the report", lambda: QApplication.clipboard().setText(report()), cancel="Close")


def catch_faults(window: Window) -> None:
    """Whatever no other code catches is shown like this, and the window carries on."""

    def show(kind: type[BaseException], fault: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(fault, Stopped):
            detail = "".join(traceback.format_exception(fault))
            print(detail, file=sys.stderr)
            show_fault(window, f"{kind.__name__}: {fault}", detail, window.study.played.scenario)

    sys.excepthook = show
