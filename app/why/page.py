"""An explanation as a page whose rules and events can be followed."""

from app.panels.page import Page, link, marked_up
from app.window.main import Window
from engine.explain.answers import Explanation, Reason


class ExplanationPage(Page):
    def __init__(self, window: Window, name: str) -> None:
        super().__init__(name, self._markup)
        self._window = window
        self._explanation = Explanation("", ())
        self.document().setDocumentMargin(10)
        self.followed.connect(self._go)

    def show_explanation(self, explanation: Explanation) -> None:
        self._explanation = explanation
        self.redraw()

    def _markup(self) -> str:
        parts = [f"<h1>{marked_up(self._explanation.title)}</h1>"]
        for section in self._explanation.sections:
            heading = f'<b class="muted">{marked_up(section.heading)}</b>{_rule(section.rule)}'
            parts.append(f'<p style="margin: 10px 0 0 0">{heading}</p>')
            parts += [f'<p style="margin: 3px 0 0 0">{_line(each)}</p>' for each in section.reasons]
        return "".join(parts)

    def _go(self, kind: str, value: str) -> None:
        if kind == "rule":
            self._window.rule_requested.emit(value)
        else:
            study = self._window.study
            self._window.table.select(())
            study.go_to(study.played.timeline.place_of(int(value)))


def _line(reason: Reason) -> str:
    go = f" {link('event', str(reason.event), 'go&nbsp;there')}" if reason.event else ""
    return marked_up(reason.text) + _rule(reason.rule) + go


def _rule(rule: str) -> str:
    return f" {link('rule', rule, marked_up(rule))}" if rule else ""
