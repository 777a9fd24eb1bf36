"""Installs Set up, with what it sets about the whole game and its zones."""

import re
from functools import partial
from random import Random

from attrs import evolve
from PySide6.QtWidgets import QMenu, QWidget

from app.panels.board import BoardPanel
from app.panels.caption import BAR_HEIGHT, Caption
from app.panels.form import Form
from app.panels.parts import action_button, column, fill, row
from app.panels.typed_line import TypedLine
from app.panels.wording import effect_problem, wording_fields
from app.table import Place
from app.window.commands import submenu
from app.window.main import Window
from app.window.setting_up import players
from app.window.setting_up.adding import Adding
from app.window.setting_up.cards import CardCommands, named_spots
from app.window.setting_up.tool import SetUpTool
from engine.scenario import editing
from engine.scenario.editing.links import Target
from engine.scenario.editing.typed.past import spell_wording
from engine.scenario.editing.typed.words import Vocabulary
from engine.scenario.format import Scenario
from engine.terms.english import capitalized, counted
from engine.terms.zones import Zone

_HOW = "Drag cards from the search to any zone, or right-click a card, a player or a zone. Nothing triggers."


def install(window: Window) -> None:
    commands, line = window.commands, TypedLine(window)
    window.tools += [SetUpTool(window), Adding(window)]
    window.line_requested.connect(line.begin)
    commands.add("Table", "&Type cards and commands…", line.begin, "Ctrl+K")
    CardCommands(window)
    players.install(window)
    commands.add("Table", "Add an &effect in force…", partial(_add_effect, window))
    commands.add("Table", "&Notes and details…", partial(_edit_details, window))
    for time in (None, "day", "night"):
        commands.add(
            "Table/Day and night",
            f"It is {time or 'neither'}",
            partial(window.edit, "Day and night", partial(evolve, day_night=time)),
            checked=partial(lambda time: window.study.scenario.day_night == time, time),
        )
    for title in ("Table", "Judge"):
        commands.separate(title)
        commands.live_menu(f"{title}/Selected card", partial(_add_selected, window))
        commands.live_menu(f"{title}/Players", partial(_add_players, window))
    window.menus.zone.append(partial(_add_zone_entries, window))
    window.furniture.course.insertTab(0, BoardPanel(window), "Board")
    _add_bar(window)


def _add_bar(window: Window) -> None:
    caption, commands = Caption(), window.commands
    buttons = row(
        action_button(commands["Type cards and commands"], "Type a line  Ctrl+K"),
        action_button(commands["Add a player"]),
        action_button(commands["Undo"]),
        None,
        action_button(commands["Play"], "Play ▶", "primary"),
    )
    bar = fill(QWidget(), column(caption, None, buttons, spacing=0))
    bar.setFixedHeight(BAR_HEIGHT)
    window.furniture.bar.addWidget(bar)

    def follow() -> None:
        study = window.study
        steps = len(study.played.scenario.script)
        kept = f"The script ({counted(steps, 'step')}) is kept, and replayed after each change. " if steps else ""
        caption.tell("Set up the starting board", kept + _HOW)
        bar.setVisible(not study.playing and not study.question)

    window.moved.connect(follow)


def _add_selected(window: Window, menu: QMenu) -> None:
    for id in window.table.selection[:1]:
        window.fill_menu(menu, id)
    if menu.isEmpty():
        window.commands.entry(menu, "No card is selected", lambda: None, why_not="Click one on the table.")


def _add_players(window: Window, menu: QMenu) -> None:
    for seat, player in enumerate(window.study.scenario.players):
        own = submenu(menu, player.name)
        window.fill_menu(own, seat)
        for zone in (zone for zone in Zone if zone is not Zone.STACK):
            window.fill_menu(submenu(own, capitalized(zone)), Place(zone, seat))


def _add_zone_entries(window: Window, menu: QMenu, place: Place) -> None:
    study, entry = window.study, partial(window.commands.entry, menu)
    name = study.scenario.players[editing.active_seat(study.scenario) if place.player is None else place.player].name
    entry("Add a card…", partial(window.line_requested.emit, f"{name} {place.zone} "))
    if place.player is not None:
        entry("Show all of it", partial(window.table.open_zone, place))
    spots = [spot for spot in study.played.spots if (spot.zone, spot.seat) == (place.zone, place.player)]
    if spots and not study.playing:
        if place.zone.is_deck:
            shuffled = Random().sample(spots, len(spots))
            shuffle = partial(editing.move, spots=shuffled, seat=place.player or 0, zone=place.zone)
            entry("Shuffle", partial(study.edit, "Shuffle", shuffle))
        entry("Empty it", partial(study.edit, f"Empty the {place.zone}", partial(editing.remove, spots=spots)))


def _add_effect(window: Window) -> None:
    study = window.study
    about = (
        "It was applied before play starts, and lasts as long as it says. Type it, or the name of an instant or a "
        "sorcery. For a delayed trigger: “Sacrifice target creature at the beginning of the next end step.”"
    )
    form = Form(window, "An effect in force", about)
    wording = partial(spell_wording, known=Vocabulary(study.scenario, study.library))
    hint = "Target creature gets +3/+3 until end of turn."
    text = wording_fields(form, lambda typed: effect_problem(wording(typed)), "", hint)
    seats = {player.name: seat for seat, player in enumerate(study.scenario.players)}
    by = form.choice("“You” means", seats, editing.active_seat(study.scenario))
    cards = (card for card in window.table.view.cards() if card.zone not in (Zone.LIBRARY, Zone.STACK))
    options: dict[str, Target | None] = {"None": None, **seats, **named_spots(window, cards)}
    selected = [study.spot_of(id) for id in window.table.selection] + [None, None]
    targets = [form.choice(name, options, selected[at]) for at, name in enumerate(("Target", "Second target"))]
    x = form.maybe_number("X", None)

    def change(scenario: Scenario) -> Scenario:
        chosen = [target for field in targets if (target := field()) is not None]
        return editing.add_effect(scenario, wording(text()), by(), chosen, x())

    form.ask("Add", lambda: study.edit("Effect in force", change))


def _edit_details(window: Window) -> None:
    scenario, form = window.study.scenario, Form(window, "Notes and details")
    notes, source = form.lines("Notes", scenario.notes, height=140), form.text("Source", scenario.source)
    rules = form.text("Rules it is about", ", ".join(scenario.rules), "613.8, 305.7")
    seed = form.number("Seed for shuffles", scenario.seed)
    form.setMinimumWidth(600)

    def change() -> None:
        numbers = tuple(re.findall(r"[^\s,;]+", rules()))
        window.study.commit("Notes", evolve(scenario, notes=notes(), source=source(), rules=numbers, seed=seed()))

    form.ask("Keep", change)
