"""The players on the starting board: who they are, their totals, and their past."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.panels.wording import abilities_problem, wording_fields
from app.window.commands import submenu
from app.window.main import Window
from app.window.study import Edit
from engine.abilities.designations import MAX_SPEED
from engine.scenario import editing
from engine.scenario.files import limits, own_card
from engine.scenario.format import Entry, Scenario
from engine.scenario.statuses import PLAYER_STATUSES

_THIS_TURN = {
    "lands": "Lands played",
    "drawn": "Cards drawn",
    "life_gained": "Life gained",
    "life_lost": "Life lost",
    "died": "Their creatures that died",
}
_GAUGES = {"speed": ("Speed", MAX_SPEED), "tempted": ("Times tempted by the Ring", 4)}


def install(window: Window) -> None:
    def has_room() -> bool:
        return len(window.study.scenario.players) < limits.MAX_PLAYERS

    add = window.commands.add(
        "Table", "Add a p&layer", lambda: window.study.edit("Add a player", editing.add_player), enabled=has_room
    )

    def add_entries(menu: QMenu, seat: int) -> None:
        if window.study.playing:
            return
        scenario, entry = window.study.scenario, partial(window.commands.entry, menu)
        player, order = scenario.players[seat], list(range(len(scenario.players)))
        order[seat - 1], order[seat] = order[seat], order[seat - 1]

        def edit(text: str, change: Edit, **keys: Any) -> None:
            entry(text, partial(window.study.edit, text, change), **keys)

        entry("Name, life, counters and mana…", partial(edit_player, window, seat))
        entry("Earlier this turn…", partial(_edit_past, window, seat))
        entry("Add an emblem…", partial(_add_emblem, window, seat))
        has_commander = any(isinstance(each, Entry) and each.commander for each in editing.entries(scenario).values())
        entry(
            "Commander damage…",
            partial(_edit_commander_damage, window, seat),
            why_not="" if has_commander else "Mark a card as a commander first.",
        )
        menu.addSeparator()
        edit("Their turn", partial(editing.set_turn, seat=seat), checked=editing.active_seat(scenario) == seat)
        edit("Monarch", partial(editing.set_player, seat=seat, monarch=not player.monarch), checked=player.monarch)
        for key, words in PLAYER_STATUSES.items():
            holds = getattr(player, key)
            edit(f"Has {words}", _setting(seat, key, not holds), checked=holds)
        for key, (title, most) in _GAUGES.items():
            inner = submenu(menu, title)
            for number in range(most + 1):
                change = partial(window.study.edit, title, _setting(seat, key, number))
                window.commands.entry(
                    inner, str(number or "None"), change, checked=min(getattr(player, key), most) == number
                )
        masters = submenu(menu, "Controlled this turn by")
        for name in (None, *(each.name for each in scenario.players if each is not player)):
            change = partial(window.study.edit, "Control", partial(editing.set_player, seat=seat, controlled_by=name))
            window.commands.entry(masters, name or "Nobody", change, checked=name == player.controlled_by)
        edit("Sit one place earlier", partial(editing.reorder_players, seats=order))
        menu.addSeparator()
        menu.addAction(add)
        if len(order) > limits.MIN_PLAYERS:
            edit(f"Remove {player.name}", partial(editing.remove_player, seat=seat))

    window.menus.player.append(add_entries)


def _setting(seat: int, key: str, value: object) -> Edit:
    return lambda scenario: editing.set_player(scenario, seat, **{key: value})


def edit_player(window: Window, seat: int) -> None:
    player = window.study.scenario.players[seat]
    form = Form(window, player.name)
    life, name = form.number("Life", player.life, signed=True), form.text("Name", player.name)
    mana = form.text("Mana pool", player.mana, "UUR")
    team = form.text("Two-Headed Giant team", player.team or "", "None")
    counters = form.counters(player.counters, for_player=True)

    def change(scenario: Scenario) -> Scenario:
        held = {kind: number for kind, number in counters().items() if number}
        scenario = editing.set_player(scenario, seat, life=life(), mana=mana(), team=team(), counters=held)
        return scenario if name() == player.name else editing.rename_player(scenario, seat, name())

    form.ask("Set", lambda: window.study.edit(player.name, change))


def _edit_past(window: Window, seat: int) -> None:
    player = window.study.scenario.players[seat]
    past = player.this_turn
    form = Form(
        window,
        f"{player.name}, earlier this turn",
        "If a card reads what is not given, the trace says what was assumed.",
    )
    spells = form.lines("Spells cast, one a line", "\n".join(past.spells or ()), "Not given")
    no_spells = form.flag("They have cast no spell", on=past.spells == ())
    fields: dict[str, Callable[[], object]] = {
        key: form.maybe_number(name, getattr(past, key)) for key, name in _THIS_TURN.items()
    }
    fields["attacked"] = form.choice("Attacked", {"Not given": None, "Yes": True, "No": False}, past.attacked)
    last_turn = form.maybe_number("Spells cast last turn", player.spells_last_turn)
    lost = form.flag("They lost life last turn", on=player.lost_life_last_turn)

    def spelled(name: str) -> str:
        if card := own_card(window.study.scenario, name) or window.library.find(name):
            return card.name
        raise window.library.unknown(name)

    def change(scenario: Scenario) -> Scenario:
        names = tuple(spelled(line.strip()) for line in spells().splitlines() if line.strip())
        given = {key: field() for key, field in fields.items()}
        scenario = editing.set_player(scenario, seat, spells_last_turn=last_turn(), lost_life_last_turn=lost())
        return editing.set_this_turn(scenario, seat, spells=names if names or no_spells() else None, **given)

    form.ask("Set", lambda: window.study.edit("Earlier this turn", change))


def _add_emblem(window: Window, seat: int) -> None:
    player = window.study.scenario.players[seat]
    form = Form(window, f"An emblem for {player.name}")
    text = wording_fields(form, abilities_problem, "", "Creatures you control get +1/+1.")
    form.ask(
        "Add",
        lambda: window.study.edit("Emblem", partial(editing.set_player, seat=seat, emblems=(*player.emblems, text()))),
    )


def _edit_commander_damage(window: Window, seat: int) -> None:
    study = window.study
    form = Form(window, f"Commander damage dealt to {study.scenario.players[seat].name}")
    references = study.references
    dealt = {
        id: damage for ref, damage in study.scenario.players[seat].commander_damage for id in references.named(ref)[:1]
    }
    fields = {
        spot: form.number(entry.card, dealt.get(study.played.spots[spot], 0))
        for spot, entry in editing.entries(study.scenario).items()
        if isinstance(entry, Entry) and entry.commander
    }

    def change(scenario: Scenario) -> Scenario:
        for spot, field in fields.items():
            scenario = editing.set_commander_damage(scenario, seat, spot, field())
        return scenario

    form.ask("Set", lambda: study.edit("Commander damage", change))
