"""Typed commands that set something about a player or the game. Each returns the scenario and what it did."""

import re
from collections.abc import Callable

from attrs import evolve

from engine.abilities.designations import MAX_SPEED
from engine.scenario import editing
from engine.scenario.files import limits, values
from engine.scenario.files.nodes import Text
from engine.scenario.format import Scenario
from engine.scenario.statuses import PLAYER_STATUSES
from engine.terms.english import counted
from engine.terms.errors import InputError

Done = tuple[Scenario, str]
Setting = Callable[[Scenario, int, re.Match[str]], Done]
SETTINGS: list[tuple[re.Pattern[str], Setting]] = []
EXAMPLES: dict[str, str] = {
    "effect": "an effect already in force, in Oracle wording or by a spell's name",
    "already cast": "a spell cast earlier this turn: already cast bolt",
}
"""How each command starts, with what it does."""

_N = r"[0-9]{1,10}"
_PLAYER_COUNTERS = "poison|energy|experience|rad|ticket"
_STEPS = "|".join(word.replace("_", "[ _]") for word in values.STEP_WORDS)


def _setting(pattern: str, **examples: str) -> Callable[[Setting], Setting]:
    def register(setting: Setting) -> Setting:
        SETTINGS.append((re.compile(pattern, re.I), setting))
        EXAMPLES.update({word.replace("_", " "): meaning for word, meaning in examples.items()})
        return setting

    return register


@_setting(rf"life (?P<a>[-+]?{_N})|(?:at )?(?P<b>{_N}) life", life="a life total: life 7, or life -3 to lose 3")
def _life(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    player, typed = scenario.players[seat], found["a"] or found["b"]
    life = int(typed) + (player.life if typed[0] in "+-" else 0)
    return editing.set_player(scenario, seat, life=life), f"{player.name} has {life} life"


@_setting(
    rf"({_PLAYER_COUNTERS}) ({_N})|({_N}) ({_PLAYER_COUNTERS})(?: counters?)?",
    poison="poison counters: poison 3",
    energy="energy counters: energy 2",
)
def _counters(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    kind, count = (found[1] or found[4]).lower(), int(found[2] or found[3])
    said = f"{scenario.players[seat].name} has {counted(count, f'{kind} counter')}"
    return editing.set_player_counter(scenario, seat, kind, count), said


@_setting(r"mana ([wubrgc{} ]+|none)", mana="a mana pool: mana UU")
def _mana(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    scenario = editing.set_player(scenario, seat, mana=re.sub(r"(?i)none|[{}]", "", found[1]))
    player = scenario.players[seat]
    return scenario, f"{player.name} has {player.mana or 'no mana'} in their mana pool"


@_setting(r"(?:is )?(?:the )?monarch", monarch="who is the monarch: bob monarch")
def _monarch(scenario: Scenario, seat: int, _: re.Match[str]) -> Done:
    return editing.set_player(scenario, seat, monarch=True), f"{scenario.players[seat].name} is the monarch"


@_setting(rf"speed ({_N})|max speed", speed="a player's speed: speed 3")
def _speed(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    speed = int(found[1] or MAX_SPEED)
    return editing.set_player(scenario, seat, speed=speed), f"{scenario.players[seat].name} has speed {speed}"


@_setting(rf"tempted ({_N})", tempted="how often the Ring has tempted a player: tempted 2")
def _tempted(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    said = f"The Ring has tempted {scenario.players[seat].name} {counted(int(found[1]), 'time')}"
    return editing.set_player(scenario, seat, tempted=int(found[1])), said


@_setting(
    r"(?:has )?(?:the |an )?(?:(?P<citys_blessing>(?:city['’]?s )?blessing)|(?P<enduring_story>enduring story)"
    r"|(?P<initiative>initiative)|(?P<completed_dungeon>completed (?:a )?dungeon))",
    blessing="the city's blessing",
)
def _player_status(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    key = next(key for key in PLAYER_STATUSES if found[key])
    return editing.set_player(
        scenario, seat, **{key: True}
    ), f"{scenario.players[seat].name} has {PLAYER_STATUSES[key]}"


@_setting(r"lost life last turn")
def _lost_last_turn(scenario: Scenario, seat: int, _: re.Match[str]) -> Done:
    said = f"{scenario.players[seat].name} lost life last turn"
    return editing.set_player(scenario, seat, lost_life_last_turn=True), said


@_setting(rf"(?:cast )?({_N}) spells? last turn")
def _last_turn(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    said = f"{scenario.players[seat].name} cast {counted(int(found[1]), 'spell')} last turn"
    return editing.set_player(scenario, seat, spells_last_turn=int(found[1])), said


@_setting(
    rf"played (?P<lands>{_N}) lands?|drew (?P<drawn>{_N})(?: cards?)?|gained (?P<life_gained>{_N})(?: life)?"
    rf"|lost (?P<life_lost>{_N})(?: life)?|(?P<died>{_N}) (?:creatures? )?died|attacked",
    played="lands played this turn: played 1 land",
    drew="cards drawn this turn: drew 2",
    gained="life gained this turn: gained 3",
)
def _this_turn(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    given = {key: int(number) for key, number in found.groupdict().items() if number} or {"attacked": True}
    return editing.set_this_turn(
        scenario, seat, **given
    ), f"Earlier this turn, for {scenario.players[seat].name}: {found[0]}"


@_setting(r"emblem:? (?!of )(.+)", emblem="an emblem, in Oracle wording")
def _emblem(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    player, text = scenario.players[seat], found[1].strip('"“”')
    said = f'{player.name} has an emblem with "{text}"'
    return editing.set_player(scenario, seat, emblems=(*player.emblems, text)), said


@_setting(r"(?:rename|name:|is called) (?:to )?(.+)", rename="a player's name: bob rename Nicol")
def _rename(scenario: Scenario, seat: int, found: re.Match[str]) -> Done:
    return editing.rename_player(scenario, seat, found[1]), f"{scenario.players[seat].name} is called {found[1]}"


@_setting(rf"players ({_N})|({_N}) players", players="the number of players: players 4")
def _players(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    wanted = int(found[1] or found[2])
    if not limits.MIN_PLAYERS <= wanted <= limits.MAX_PLAYERS:
        raise InputError(f"a game has {limits.MIN_PLAYERS} to {limits.MAX_PLAYERS} players")
    while len(scenario.players) < wanted:
        scenario = editing.add_player(scenario)
    while len(scenario.players) > wanted:
        scenario = editing.remove_player(scenario, len(scenario.players) - 1)
    return scenario, f"There are {wanted} players"


@_setting(r"(?:add )?player (.+)", player="one more player: player Carol")
def _player(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    return editing.add_player(scenario, found[1]), f"{found[1]} joins the game"


@_setting(r"turn|active", turn="whose turn it is, or its number: bob turn, turn 3")
def _active(scenario: Scenario, seat: int, _: re.Match[str]) -> Done:
    return editing.set_turn(scenario, seat=seat), f"It is {scenario.players[seat].name}'s turn"


@_setting(rf"turn ({_N})")
def _turn(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    return editing.set_turn(scenario, number=int(found[1])), f"It is turn {int(found[1])}"


@_setting(rf"step ({_STEPS})|({_STEPS}) (?:step|phase)|(upkeep|main ?[12]|cleanup)", step="the step: step upkeep")
def _step(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    step = values.turn_step(Text(0, found[1] or found[2] or found[3]))
    return editing.set_turn(scenario, step=step), f"Play starts in the {step.spoken}"


@_setting(r"it(?: is|'s) (day|night)", it_is_day="day or night", it_is_night="day or night")
def _day_or_night(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    scenario = evolve(scenario, day_night="day" if found[1].lower() == "day" else "night")
    return scenario, f"It is {scenario.day_night}"


@_setting(r"free mana(?: (on|off))?", free_mana="the mana part of every cost counts as paid")
def _free_mana(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    free = (found[1] or "").lower() != "off"
    return evolve(scenario, free_mana=free), "Mana is free" if free else "Mana must be paid"


@_setting(r"title:? (.+)", title="the scenario's title")
def _title(scenario: Scenario, _: int, found: re.Match[str]) -> Done:
    return evolve(scenario, title=found[1]), f'The title is "{found[1]}"'
