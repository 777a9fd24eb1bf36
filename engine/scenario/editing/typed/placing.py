"""A typed command that adds cards: a zone, a count, a name, and then any words for their state."""

import re
from typing import Any

from attrs import define, field

from engine.cards.entry import TOKEN_LAYOUTS
from engine.scenario import editing
from engine.scenario.editing.cards import SPELL_FIELDS
from engine.scenario.editing.links import Target
from engine.scenario.editing.pieces import Board
from engine.scenario.editing.spot import Spot
from engine.scenario.editing.typed.words import Vocabulary
from engine.scenario.format import Scenario
from engine.scenario.statuses import CHOSEN_KINDS, FACE_DOWN_WAYS, STATUSES, TIES, ZONE_OF
from engine.terms.english import counted, listed
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedCard
from engine.terms.types import PERMANENT_TYPES, types_in
from engine.terms.zones import Zone

ZONE_WORDS = {zone.value: zone for zone in Zone} | {
    **dict.fromkeys(("bf", "play", "field"), Zone.BATTLEFIELD),
    **dict.fromkeys(("gy", "yard", "grave"), Zone.GRAVEYARD),
    **dict.fromkeys(("lib", "deck"), Zone.LIBRARY),
    **dict.fromkeys(("casts", "cast"), Zone.STACK),
    "command zone": Zone.COMMAND,
}
FLAG_WORDS = {
    "tapped": "tapped",
    "face down": "face_down",
    "summoning sick": "summoning_sick",
    "phased out": "phased_out",
    "token": "token",
    "commander": "commander",
    "kicked": "kicked",
    **{each.words.lower(): each.key for each in STATUSES},
    **dict.fromkeys(FACE_DOWN_WAYS.values(), "face_down_by"),
    "unprepared": "prepared",
    "unlocked": "unlocked",
}
_FLAGS = FLAG_WORDS | {
    "facedown": "face_down",
    "face-down": "face_down",
    "sick": "summoning_sick",
    "ring bearer": "ring_bearer",
}
_VALUES: dict[str, object] = {"kicked": 1, "unprepared": False} | {word: way for way, word in FACE_DOWN_WAYS.items()}
_TIES = {each.words: each.key for each in TIES}
_ZONE = "|".join(sorted(ZONE_WORDS, key=len, reverse=True))
_N = r"[0-9]{1,10}"
_KIND = r"[-+][0-9]/[-+][0-9]"
_START = re.compile(
    rf"(?:(?P<zone>{_ZONE}):?|(?P<count>{_N})[x×]?|(?P<flag>tapped|face[- ]?down)|has|controls)(?: |$)", re.I
)
_END = re.compile(
    rf"""(?:,|\ and)?\ (?:
        (?P<flag>{"|".join(map(re.escape, _FLAGS))})
        | cast\ from\ (?:the\ )?(?P<origin>{_ZONE.replace(" ", "[ ]")})
        | cast\ (?:using|with)\ (?P<using>[a-z-]+)
        | (?:at\ )?level\ (?P<level>{_N})
        | chosen\ (?P<what>{"|".join(CHOSEN_KINDS)})\ (?P<word>.+?)
        | (?P<activated>activated)(?:\ (?P<ability>[-+−]?[0-9]+|exhaust))?
        | (?:(?:in|on|to)\ (?:the\ )?)?(?P<zone>{_ZONE.replace(" ", "[ ]")})
        | [x×](?P<count>{_N})
        | x\ ?=\ ?(?P<x>{_N})
        | modes?\ (?P<modes>{_N}(?:[ ,]+{_N})*)
        | (?:with\ )?(?:(?P<damage>{_N})\ damage|damage\ (?P<damage_last>{_N}))
        | (?:with\ )?(?:(?P<counters>{_N}|an?)\ )?(?:(?P<size>{_KIND})(?:\ counters?)?|(?P<kind>[a-z]+)\ counters?)
        | (?:with\ )?(?:(?P<loyalty>{_N})\ loyalty|loyalty\ (?P<loyalty_last>{_N}))
        | (?P<attacking>attacking)
    )$""",
    re.I | re.X,
)
_LINK = re.compile(
    r",? (on|attached to|enchanting|equipping|targeting|attacking|blocking|owned by|exiled with|goaded by"
    rf"|{'|'.join(_TIES)}) (?=.)",
    re.I,
)
_PLACES = {
    Zone.BATTLEFIELD: "onto {}'s battlefield",
    Zone.STACK: "on the stack, cast by {}",
    Zone.LIBRARY: "on top of {}'s library",
    Zone.ATTRACTIONS: "on top of {}'s Attraction deck",
    Zone.STICKERS: "among {}'s sticker sheets",
    Zone.EXILE: "into {}'s exile",
    Zone.COMMAND: "into {}'s command zone",
}


@define
class Placing:
    name: str
    """What is left of the command once all its other words are understood."""
    before: str = ""
    after: str = ""
    """The words on either side of the name, as typed."""
    zone: Zone | None = None
    count: int = 1
    fields: dict[str, Any] = field(factory=dict)
    links: list[tuple[str, list[tuple[Target, str]]]] = field(factory=list)
    said: list[str] = field(factory=list)

    def meant(self, name: str, known: Vocabulary) -> str:
        """A name that a token shares with a spell is the token's, wherever a token could be."""
        is_elsewhere = self.zone not in (None, Zone.BATTLEFIELD) or any(verb == "targeting" for verb, _ in self.links)
        return name if is_elsewhere else known.hidden_token(name) or name


def understand(words: str, known: Vocabulary) -> Placing:
    """Peels words off both ends, but never off a card's own name."""
    placing = Placing(words)
    while not (known.is_card(placing.name) or known.hidden_token(placing.name)):
        if not (_peel_start(placing, known) or _peel_end(placing, known)):
            break
    return placing


def place(placing: Placing, seat: int, known: Vocabulary) -> tuple[Scenario, str]:
    name, card = known.card(placing.meant(placing.name, known))
    verbs = {verb for verb, _ in placing.links}
    zone = placing.zone or _usual_zone(name, card, placing, verbs)
    fields = placing.fields | ({"token": True} if card.layout in TOKEN_LAYOUTS else {})
    if zone is Zone.COMMAND:
        fields["commander"] = True
    if zone is Zone.STACK and fields.keys() - {*SPELL_FIELDS, "token"}:
        raise InputError("a spell on the stack takes only targets, modes, X and how it was cast")
    if zone is Zone.STACK and fields.pop("token", False):
        raise InputError("a token exists only on the battlefield (111.7)")
    if zone is not Zone.STACK and "modes" in fields:
        raise InputError("only a spell on the stack has modes")
    needed = {
        ZONE_OF.get(key, Zone.BATTLEFIELD) for key in fields.keys() & {"tapped", "damage", "summoning_sick", *ZONE_OF}
    }
    if zone is not Zone.STACK and needed - {zone}:
        which = "a card in exile" if Zone.EXILE in needed - {zone} else "a permanent"
        raise InputError(f"only {which} can be {listed(placing.said)}")
    if "unlocked" in fields:
        doors = [face.name for face in card.faces if "Room" in face.type_line]
        if not doors:
            raise InputError(f"{name} has no doors")
        fields["unlocked"] = (name,) if name in doors else tuple(doors)
    if "face_down_by" in fields:
        fields["face_down"] = True
    first = len(Board(known.scenario).place(seat, zone))
    # Added last and only then moved to the top, so that the spots of what it is tied to stay true.
    scenario = editing.add(known.scenario, name, seat, zone, first, count=placing.count, **fields)
    spots = [Spot(None if zone is Zone.STACK else seat, zone, first + at) for at in range(placing.count)]
    for verb, targets in placing.links:
        scenario = _link(scenario, spots, verb, [target for target, _ in targets], known)
    if zone.is_deck:
        scenario = editing.move(scenario, spots, seat, zone, 0)
    what = f"{placing.count} × {name}" if placing.count > 1 else name
    where = _PLACES.get(zone, f"into {{}}'s {zone}").format(scenario.players[seat].name)
    return scenario, ", ".join([f"Put {what} {where}", *placing.said])


def _usual_zone(name: str, card: PrintedCard, placing: Placing, verbs: set[str]) -> Zone:
    if "targeting" in verbs or "modes" in placing.fields:
        return Zone.STACK
    if verbs & {"exiled with", "haunting"} or Zone.EXILE in map(ZONE_OF.get, placing.fields):
        return Zone.EXILE
    face = next((face for face in card.faces if face.name == name), card.faces[0])
    if Zone.STICKERS.admits(types_in(face.type_line)):
        return Zone.STICKERS
    is_permanent = PERMANENT_TYPES.intersection(types_in(face.type_line)) or placing.fields.keys() & {
        "face_down",
        "face_down_by",
    }
    return Zone.BATTLEFIELD if is_permanent else Zone.HAND


def _link(scenario: Scenario, spots: list[Spot], verb: str, targets: list[Target], known: Vocabulary) -> Scenario:
    cards = [target for target in targets if isinstance(target, Spot)]
    match verb, targets:
        case "attacking", _:
            return editing.attack(scenario, spots, next(iter(targets), None), known.library)
        case "blocking", _ if cards == targets:
            return editing.block(scenario, spots, cards)
        case "owned by", [int(seat)]:
            return editing.set_owner(scenario, spots, seat)
        case "exiled with", [Spot() as source]:
            return editing.set_exiled_with(scenario, spots, source)
        case "goaded by", _ if not cards:
            return editing.set_goaded_by(scenario, spots, [seat for seat in targets if isinstance(seat, int)])
        case _, [Spot() as other] if verb in _TIES:
            return editing.tie(scenario, spots, other, key=_TIES[verb])
        case "targeting", _:
            return editing.set_targets(scenario, spots, targets)
        case "attached to", [target]:
            return editing.attach(scenario, spots, target)
    raise InputError(f'"{verb}" does not go with what follows it')


def _peel_start(placing: Placing, known: Vocabulary) -> bool:
    found = _START.match(placing.name)
    if not found:
        return False
    rest = placing.name[found.end() :]
    if not found["count"] and not known.is_card(rest) and known.starts_a_name(placing.name):
        return False
    _note(placing, found.groupdict())
    placing.before, placing.name = placing.before + found[0], rest
    return True


def _peel_end(placing: Placing, known: Vocabulary) -> bool:
    words = placing.name
    if (found := _END.search(words)) and not _is_part_of_name(words, found.start(), known):
        _note(placing, found.groupdict())
    elif not (found := _peel_link(placing, known)):
        return False
    placing.name, placing.after = words[: found.start()], words[found.start() :] + placing.after
    return True


def _is_part_of_name(words: str, cut: int, known: Vocabulary) -> bool:
    if words.count('"', 0, cut) % 2:
        return True
    return not known.is_card(words[:cut]) and known.ends_a_name(words)


def _peel_link(placing: Placing, known: Vocabulary) -> re.Match[str] | None:
    for found in reversed(list(_LINK.finditer(placing.name))):
        verb, rest = found[1].lower(), placing.name[found.end() :]
        if _is_part_of_name(placing.name, found.start(), known):
            continue
        if targets := known.all_on_table(rest):
            verb = "attached to" if verb in ("on", "enchanting", "equipping") else verb
            placing.links.append((verb, targets))
            placing.said.insert(0, f"{verb} {listed(name for _, name in targets)}")
            return found
        if verb != "on" or known.is_card(placing.name[: found.start()]):
            raise InputError(f'nothing on the table is called "{rest}"')
    return None


def _note(placing: Placing, given: dict[str, str | None]) -> None:
    fields, said = placing.fields, ""
    if zone := given["zone"]:
        placing.zone = ZONE_WORDS[fold(zone)]
    elif count := given["count"]:
        placing.count = int(count)
    elif flag := given["flag"]:
        key = _FLAGS[fold(flag)]
        fields[key] = _VALUES.get(fold(flag), True)
        words = fold(flag) if fold(flag) in FLAG_WORDS else key.replace("_", " ")
        said = {"token": "as a token", "commander": "as a commander"}.get(key, words)
    elif origin := given.get("origin"):
        fields["cast_from"] = ZONE_WORDS[fold(origin)]
        said = f"cast from the {fields['cast_from']}"
    elif using := given.get("using"):
        fields["cast_using"], said = (using.lower(), *fields.get("cast_using", ())), f"cast using {using}"
    elif level := given.get("level"):
        fields["level"], said = int(level), f"at level {level}"
    elif what := given.get("what"):
        fields.setdefault("chosen", {})[what.lower()] = given["word"]
        said = f"with {given['word']} as the chosen {what}"
    elif given.get("activated"):
        fields["activated"], said = (given["ability"] or 1, *fields.get("activated", ())), "activated this turn"
    elif x := given.get("x"):
        fields["x"], said = int(x), f"with X = {x}"
    elif modes := given.get("modes"):
        fields["modes"] = tuple(map(int, re.findall(_N, modes)))
        said = f"with mode {listed(map(str, fields['modes']))}"
    elif damage := given.get("damage") or given.get("damage_last"):
        fields["damage"], said = int(damage), f"with {damage} damage"
    elif given.get("attacking"):
        placing.links.append(("attacking", []))
        said = "attacking"
    elif "counters" in given:
        kind = (given["size"] or given["kind"] or "loyalty").lower()
        typed = given["counters"] or given["loyalty"] or given["loyalty_last"] or ""
        number = int(typed) if typed.isdigit() else 1
        fields.setdefault("counters", {})[kind] = number
        said = f"with {counted(number, f'{kind} counter')}"
    if said:
        placing.said.insert(0, said)
