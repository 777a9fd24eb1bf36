"""Copy picture, Copy as text and Export. What composes them is imported when first used, for a quick start."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from app.window.main import Window
from engine.scenario.files import dumps, with_card_text


def install(window: Window) -> None:
    add = window.commands.add
    copy = add("Share", "Copy &picture", lambda: _copy_picture(window), "Ctrl+Shift+C")
    add("Share", "Copy as &text", lambda: _copy_text(window), "Ctrl+Alt+C")
    add("Share", "Copy &scenario", lambda: _copy_scenario(window))
    window.add_button(add("Share", "&Export…", lambda: _export(window), "Ctrl+E"))
    window.add_button(copy, primary=True)
    window.commands.separate("Share")


def _export(window: Window) -> None:
    from app.sharing.export_dialog import ExportDialog

    ExportDialog(window).open()


def _copy_picture(window: Window) -> None:
    from app.export.formats import Options, to_image, to_png
    from app.export.telling import Line, one_moment

    study, options = window.study, Options(window.table.theme)
    ruling = one_moment(Line(study.played, study.line), study.shown_place, window.library)
    image, data = to_image(ruling, options), QMimeData()
    data.setData("image/png", to_png(image, with_card_text(study.scenario, window.library)))
    data.setImageData(image)
    QGuiApplication.clipboard().setMimeData(data)
    window.say("The picture is copied.")


def _copy_text(window: Window) -> None:
    from app.export.formats import export
    from app.export.telling import Line, storyboard

    ruling = storyboard(Line(window.study.played, window.study.line), window.library)
    QGuiApplication.clipboard().setText(export(ruling, "md").decode())
    window.say("The ruling is copied as Markdown.")


def _copy_scenario(window: Window) -> None:
    QGuiApplication.clipboard().setText(dumps(with_card_text(window.study.scenario, window.library)))
    window.say("The scenario is copied. It pastes back into Stackwise.")
