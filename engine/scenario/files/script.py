"""Reads steps, answers and expectations."""

import re
from typing import Any, cast

from engine.scenario.files import values as v
from engine.scenario.files.naming import Scope
from engine.scenario.files.nodes import Items, Node, Text
from engine.scenario.files.values import Keys, fail, shown
from engine.scenario.format import Answer, Expectation, Ref, Step
from engine.terms.names import fold
from engine.terms.zones import Zone

_SPECIAL = "by x pay force"
VERBS = {
    verb: (*keys.split(), "choices", "note")
    for verb, keys in {
        "cast": "by targets modes x face_down using pay force",
        "play": "by force",
        "activate": "by ability targets modes x pay force",
        "turn_face_up": _SPECIAL,
        "suspend": _SPECIAL,
        "foretell": _SPECIAL,
        "plot": _SPECIAL,
        "unlock": _SPECIAL,
        "special": f"ability {_SPECIAL}",
        "attack": "by force",
        "block": "by force",
        "pass": "",
        "resolve": "",
        "go_to": "",
        "concede": "",
        "effect": "by targets x",
        "move": "to by",
        "trigger": "by ability targets modes x about amount",
        "miss": "ability",
        "remove": "",
        "adjust": "life counters tapped damage",
        "expect": "",
    }.items()
}
"""Each kind of step, with the further keys that it may have."""
ACTIONS = tuple(verb for verb, keys in VERBS.items() if "force" in keys)
"""What a player does, and the rules may refuse."""
OVERRIDES = ("effect", "move", "adjust", "remove", "trigger", "miss", "concede")
"""What needs no priority."""

_ANSWER_FORMS = (
    "answer",
    "modes",
    "order",
    "arrange",
    "chooser",
    "apply",
    "divide",
    "coin",
    "die",
    "by_hand",
    "override",
)
_ANSWER_FIELDS = {"line": "text", "about": "refs"}
_modes = v.list_of(v.ordinal)
_coin = v.word_of("result", "win", "lose", "heads", "tails")


def ability(node: Node) -> str | int:
    """Digits alone are a place in the list; `+1`, `0` and `"2"` are how a loyalty ability or other text starts."""
    if isinstance(node, Text) and not node.quoted and re.fullmatch(r"[1-9][0-9]{0,3}", node.text):
        return int(node.text)
    return v.text(node)


def power_and_toughness(node: Node) -> str:
    found = re.fullmatch(r"(-?[0-9]{1,12}) ?/ ?(-?[0-9]{1,12})", fold(v.text(node)))
    if not found:
        fail(node, f"expected power and toughness such as 3/3 but found {shown(v.text(node))}")
    return f"{found[1]}/{found[2]}"


class ScriptReader:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.step_keys: Keys = {
            "by": scope.player,
            "targets": scope.refs,
            "modes": _modes,
            "x": v.amount,
            "face_down": v.flag,
            "using": lambda node: tuple(word.lower() for word in v.words(node)),
            "pay": scope.refs,
            "ability": ability,
            "to": v.zone,
            "force": v.flag,
            "life": v.signed,
            "counters": v.counters,
            "tapped": v.flag,
            "damage": v.amount,
            "about": scope.refs,
            "amount": v.amount,
            "choices": self.answers,
            "note": v.text,
        }
        self.answer_keys: dict[str, Keys] = {
            "by_hand": {"line": v.text, "unfinished": v.flag},
            "override": {"event": v.name, "about": scope.refs, "nth": v.ordinal},
        }
        self.expectation_keys: dict[str, Keys] = {
            "player": {
                "player": scope.player,
                "life": v.signed,
                "mana": v.mana,
                "counters": v.counters,
                **dict.fromkeys(("lost", "won"), v.flag),
                **dict.fromkeys((zone.value for zone in Zone if zone is not Zone.STACK), v.amount),
            },
            "stack": {"stack": lambda node: v.amount(node) if v.is_number(node) else scope.refs(node)},
            "triggered": {"triggered": scope.ref, "count": v.amount},
            "can": {"can": lambda node: self.step(node, ACTIONS)},
            "cannot": {"cannot": lambda node: self.step(node, ACTIONS)},
            "game": {"game": v.word_of("result", "draw")},
            "filter": {
                "zone": v.zone,
                "card": v.name,
                "name": v.text,
                **dict.fromkeys(("controller", "owner"), scope.player),
                "pt": power_and_toughness,
                **dict.fromkeys(("count", "mana_value", "damage"), v.amount),
                "colors": v.letters("WUBRG"),
                "could_produce": v.letters("WUBRGC"),
                **dict.fromkeys(("types", "not_types", "not_abilities"), v.words),
                "abilities": lambda node: "none" if fold(v.loose_text(node) or "") == "none" else v.words(node),
                **dict.fromkeys(("tapped", "face_down", "token", "attacking"), v.flag),
                "counters": v.counters,
                "attached_to": scope.ref,
                "targets": scope.refs,
            },
        }

    def steps(self, node: Node, verbs: tuple[str, ...] = tuple(VERBS)) -> tuple[Step, ...]:
        return tuple(self.step(item, verbs) for item in v.items(node))

    def step(self, node: Node, allowed: tuple[str, ...]) -> Step:
        verbs = list(dict.fromkeys(key for key in v.keys_of(node) if key in VERBS))
        if not verbs:
            v.keyed(node, "a step", [*allowed, *self.step_keys])
            fail(node, f"a step needs one of {', '.join(allowed)}")
        verb = verbs[0]
        if len(verbs) > 1:
            fail(node, f"one step has both {shown(verb)} and {shown(verbs[1])}; start each step with its own dash")
        if verb not in allowed:
            fail(node, f"{shown(verb)} cannot be used here; expected one of {', '.join(allowed)}")
        given = v.keyed(node, f"the step {shown(verb)}", (verb, *VERBS[verb]))
        if v.is_empty(given[verb]):
            fail(node, f"{shown(verb)} needs a value")
        fields = v.read_keys(given, self.step_keys) | self._main_value(verb, given[verb])
        if verb == "move" and "to" not in fields:
            fail(node, '"move" needs "to", a zone')
        if verb == "adjust" and not fields.keys() & {"life", "counters", "tapped", "damage"}:
            fail(node, '"adjust" needs life, counters, tapped or damage')
        return Step(verb, **fields, line=node.line)

    def _main_value(self, verb: str, node: Node) -> dict[str, Any]:
        word = fold(node.text) if isinstance(node, Text) else None
        match verb:
            case "pass" | "concede":
                return {"by": self.scope.player(node)}
            case "resolve":
                if word != "all" and not v.is_number(node):
                    fail(node, '"resolve" takes a number or "all"')
                return {"times": None if word == "all" else v.amount(node)}
            case "go_to" if word is not None:
                return {"step": v.turn_step(node)}
            case "go_to":
                return v.record(node, '"go_to"', {"turn": v.ordinal, "step": v.turn_step}, "step")
            case "attack":
                return {"pairs": tuple(map(self._attack, self.scope.named_items(node)))}
            case "block":
                return {"pairs": v.list_of(self._block)(node)}
            case "effect":
                return {"text": v.text(node)}
            case "expect":
                return {"expectations": v.list_of(self.expectation)(node)}
            case "activate" if word == "any":
                return {}
        return {"subject": self.scope.ref(node)}

    def _attack(self, node: Node) -> tuple[Ref, Ref | None]:
        if not {"attacker", "defender"} & set(v.keys_of(node)):
            return self.scope.ref(node), None
        given = v.record(node, "an attack", dict.fromkeys(("attacker", "defender"), self.scope.ref), "attacker")
        return given["attacker"], given.get("defender")

    def _block(self, node: Node) -> tuple[Ref, Ref | None]:
        keys = ("blocker", "attacker")
        given = v.record(node, "a block", dict.fromkeys(keys, self.scope.ref), *keys)
        return given["blocker"], given["attacker"]

    def answers(self, node: Node) -> tuple[Answer, ...]:
        return tuple(map(self._answer, self.scope.named_items(node)))

    def _answer(self, node: Node, by: str | None = None) -> Answer:
        if isinstance(node, Items):
            return Answer("list", self.scope.refs(node), by=by, line=node.line)
        keys = v.keys_of(node)
        forms = [key for key in keys if key in _ANSWER_FORMS]
        words = v.loose_text(node)
        if not forms and ("ref" in keys or isinstance(node, Text) or self._is_loose_answer(words)):
            return Answer("value", (self.scope.ref(node),), by=by, line=node.line)
        further = {key: read for form in forms for key, read in self.answer_keys.get(form, {}).items()}
        given = v.keyed(node, "an answer", (*_ANSWER_FORMS, "by", *further))
        if len(forms) != 1:
            fail(node, f"an answer needs exactly one of {', '.join(_ANSWER_FORMS)}")
        by = self.scope.player(given["by"]) if "by" in given else by
        if forms == ["answer"]:
            return self._answer(given["answer"], by)
        fields = self._answer_fields(forms[0], given[forms[0]])
        fields |= {_ANSWER_FIELDS.get(key, key): value for key, value in v.read_keys(given, further).items()}
        return Answer(cast(Any, forms[0]), **fields, by=by, line=node.line)

    def _is_loose_answer(self, words: str | None) -> bool:
        """An unquoted mana symbol or a name with a colon, as opposed to a mistyped key."""
        if not words:
            return False
        return words.startswith("{") or fold(words) in self.scope.present or self.scope.is_card(words)

    def _answer_fields(self, form: str, node: Node) -> dict[str, Any]:
        match form:
            case "modes":
                return {"numbers": _modes(node)}
            case "order" | "arrange":
                return {"refs": self.scope.refs(node)}
            case "apply" | "chooser":
                return {"refs": (self.scope.ref(node),)}
            case "divide":
                shares = self.shares(node)
                return {"refs": tuple(ref for ref, _ in shares), "numbers": tuple(share for _, share in shares)}
            case "coin":
                return {"refs": (Ref(_coin(node)),)}
            case "die":
                return {"numbers": (v.ordinal(node),)}
        return {"steps": self.steps(node, OVERRIDES)}

    def shares(self, node: Node) -> tuple[tuple[Ref, int], ...]:
        """`{REF: N}`. A name may be repeated, for two objects of that name."""
        return tuple((self.scope.ref(key), share) for key, share in v.tally(node))

    def expectation(self, node: Node) -> Expectation:
        form = next((key for key in v.keys_of(node) if key in self.expectation_keys and key != "filter"), "filter")
        keys = self.expectation_keys[form]
        given = v.keyed(
            node, "an expectation", [*keys, *(list(self.expectation_keys)[:-1] if form == "filter" else ())]
        )
        for key, value in given.items():
            if v.is_empty(value) or key not in keys:
                fail(value, f"{shown(key)} needs a value of its own")
        if not given or list(given) == ["player"]:
            fail(node, "this expectation has nothing to check")
        return Expectation(cast(Any, form), {key: keys[key](value) for key, value in given.items()}, line=node.line)
