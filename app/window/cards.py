"""The library in the window: search, the card inspector, the rules, downloads, tokens and custom cards."""

from functools import cached_property, partial

from attrs import evolve
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMenu

from app.library import CardEditor, CardInfo, LibraryDialog, RulesBrowser, TokenDialog
from app.panels.form import Form
from app.panels.search import SearchPanel
from app.panels.wording import abilities_problem, wording_fields
from app.phrasing import short
from app.table import Place
from app.window.main import Window
from app.window.patience import discard_when_closed
from app.window.setting_up.adding import add_card, usual_zone
from engine.explain.view import CardView
from engine.explain.viewing import printed_view
from engine.oracle import compile_card
from engine.scenario import editing
from engine.scenario.files import use_library_wording
from engine.scenario.format import Scenario, StandIn
from engine.terms.printed import PrintedCard
from engine.terms.zones import Zone


class Cards(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, commands = window, window.commands
        commands.add("Library", "&Find a card", lambda: self.search.take_keyboard(), "Ctrl+F")
        commands.add("Library", "Search the &rules", self._search_rules, "Ctrl+L")
        commands.separate("Library")
        commands.add("Library", "Add a &token…", self._add_token)
        commands.add("Library", "Make a &custom card…", self._make_card)
        commands.separate("Library")
        commands.add("Library", "&Download all cards, rulings and rules", self._download)
        commands.add("Library", "&Manage the library…", lambda: self.dialog.show())
        self.search, self.info, self.rules = SearchPanel(window), CardInfo(window.library), RulesBrowser(window.library)
        window.furniture.sources.addTab(self.search, "Search")
        window.add_panel("Card", self.info)
        window.add_panel("Rules", self.rules)
        self.search.offer.download_requested.connect(self._download)
        self.rules.download_requested.connect(self._download)
        self.info.rule_requested.connect(window.rule_requested)
        self.info.card_replaced.connect(self._use_library_wording)
        window.rule_requested.connect(self._open_rule)
        window.card_pointed.connect(self._inspect)
        window.table.selection_changed.connect(self._inspect_selection)
        window.library_changed.connect(self._library_changed)
        window.menus.card.append(self._add_card_entries)
        window.menus.zone.append(self._add_zone_entries)

    @cached_property
    def dialog(self) -> LibraryDialog:
        dialog = LibraryDialog(self._window.library, self._window)
        dialog.library_changed.connect(self._window.library_changed)
        return dialog

    def _download(self) -> None:
        self.dialog.start_download()

    def _library_changed(self) -> None:
        self.info.refresh()
        self.rules.refresh()
        for study in self._window.studies:
            self._window.attempt(study.reread_cards)

    def _open_rule(self, number: str) -> None:
        self._window.show_panel(self.rules)
        self.rules.open_rule(number)

    def _search_rules(self) -> None:
        self._window.show_panel(self.rules)
        self.rules.search.setFocus()
        self.rules.search.selectAll()

    def _inspect(self, card: PrintedCard | None) -> None:
        self._window.furniture.details.setCurrentWidget(self.info)
        self.info.show_card(card)

    def _inspect_selection(self, ids: tuple[int, ...]) -> None:
        if ids:
            self.info.show_card(self._window.study.printed(ids[-1]))

    def _use_library_wording(self, card: PrintedCard) -> None:
        def change(scenario: Scenario) -> Scenario:
            custom = tuple(each for each in scenario.cards if each.name != card.name)
            return use_library_wording(evolve(scenario, cards=custom), self._window.library, [card.name])

        if self._window.edit("Use the library’s wording", change):
            self.info.show_card(card)

    def _add_card_entries(self, menu: QMenu, card: CardView) -> None:
        entry, printed = partial(self._window.commands.entry, menu), self._window.study.printed(card.id)
        entry("Text and rulings", partial(self._window.show_panel, self.info))
        if printed is None or printed.layout == "token":
            return
        entry("Edit its wording…", partial(self._make_card, printed))
        for line in (line for line in card.lines if line.status == "unread"):
            entry(
                f"Stand-in for “{short(line.text, 36)}”…",
                partial(ask_for_stand_in, self._window, printed.name, line.text),
            )

    def _add_zone_entries(self, menu: QMenu, place: Place) -> None:
        if place.zone is Zone.BATTLEFIELD:
            self._window.commands.entry(menu, "Add a token…", partial(self._add_token, place.player or 0))

    def _add_token(self, seat: int = 0) -> None:
        window, dialog = self._window, TokenDialog(self._window)
        dialog.token_chosen.connect(
            lambda line: window.attempt(partial(add_card, window, line, seat, Zone.BATTLEFIELD))
        )
        _open(dialog)

    def _make_card(self, original: PrintedCard | None = None) -> None:
        """A new card goes onto the table. An edited one takes its original's place."""

        def change(card: PrintedCard, scenario: Scenario) -> Scenario:
            scenario = editing.define_card(scenario, card, original.name if original else None)
            zone = usual_zone(printed_view(compile_card(card).whole))
            return scenario if original else editing.add(scenario, card.name, 0, zone)

        editor = CardEditor(original, self._window)
        editor.card_made.connect(lambda card: self._window.edit("Custom card", partial(change, card)))
        _open(editor)


def install(window: Window) -> None:
    Cards(window)


def ask_for_stand_in(window: Window, card: str, line: str) -> None:
    about = f"“{line}” is not read. Give a wording to play in its place. Every picture will disclose it."
    form = Form(window, f"A stand-in for a line of {card}", about)
    wording = wording_fields(form, abilities_problem, line, "")

    def change(scenario: Scenario) -> Scenario:
        others = (each for each in scenario.stand_ins if (each.card, each.text) != (card, line))
        return evolve(scenario, stand_ins=(*others, StandIn(card, line, wording())))

    form.ask("Use this wording", lambda: window.study.edit("Stand-in", change))


def _open(dialog: QDialog) -> None:
    discard_when_closed(dialog)
    dialog.open()
