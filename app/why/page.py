"""An explanation as a page whose rules, events and cards can be followed."""

from html import escape

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtWidgets import QFrame, QTextBrowser

from app.window.main import Window
from engine.explain.answers import Explanation, Reason


class ExplanationPage(QTextBrowser):
    def __init__(self, window: Window) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._window = window
        self.explanation = Explanation("", ())
        self.document().setDocumentMargin(10)
        self.anchorClicked.connect(self._follow)

    def show_explanation(self, explanation: Explanation) -> None:
        self.explanation, theme = explanation, self._window.table.theme
        parts = [f"<p style='font-size:large; font-weight:600'>{escape(explanation.title)}</p>"]
        for section in explanation.sections:
            heading = f"<span style='color:{theme.muted}; font-weight:600'>{escape(section.heading)}</span>"
            parts.append(f"<p style='margin:10px 0 0 0'>{heading}{self._rule(section.rule)}</p>")
            parts += [f"<p style='margin:3px 0 0 0'>{self._line(each)}</p>" for each in section.reasons]
        self.setHtml("".join(parts))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and hasattr(self, "explanation"):
            self.show_explanation(self.explanation)

    def _line(self, reason: Reason) -> str:
        go = self._link(f"event:{reason.event}", "go&nbsp;there") if reason.event else ""
        return escape(reason.text) + self._rule(reason.rule) + go

    def _rule(self, rule: str) -> str:
        return self._link(f"rule:{rule}", escape(rule)) if rule else ""

    def _link(self, target: str, text: str) -> str:
        return f" <a href='{escape(target)}' style='color:{self._window.table.theme.accent}'>{text}</a>"

    def _follow(self, url: QUrl) -> None:
        if url.scheme() == "rule":
            self._window.rule_requested.emit(url.path())
        else:
            study = self._window.study
            self._window.table.select(())
            study.go_to(study.played.timeline.place_of(int(url.path())))
