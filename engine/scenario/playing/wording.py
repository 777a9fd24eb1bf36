"""A step of a script in a few words, for a list or for the name of a variation."""

from collections.abc import Iterator

from engine.scenario.format import Ref, Step, ThisTurn
from engine.terms.english import capitalized, counted, listed, third_person

_DOES = {
    "cast": "cast {}",
    "play": "play {}",
    "activate": "activate {}",
    "turn_face_up": "turn {} face up",
    "suspend": "suspend {}",
    "foretell": "foretell {}",
    "plot": "plot {}",
    "unlock": "unlock {}",
    "special": "take a special action with {}",
    "pass": "pass",
    "concede": "concede",
}
_JUDGE_DOES = {
    "trigger": "puts an ability of {} on the stack",
    "miss": "drops {} as missed",
    "remove": "takes {} off the stack",
}


def described(step: Step) -> str:
    subject = _name(step.subject)
    aimed = f", targeting {listed(map(_name, step.targets))}" if step.targets else ""
    match step.verb:
        case "resolve":
            return {None: "Resolve all", 1: "Resolve top"}.get(step.times, f"Resolve {step.times}")
        case "go_to":
            return f"Go to the {step.step.spoken if step.step else 'next step'}"
        case "attack" | "block":
            return f"{capitalized(step.verb)} with {listed(_name(creature) for creature, _ in step.pairs)}"
        case "effect":
            return f"The judge applies “{step.text}”{aimed}"
        case "move":
            return f"The judge moves {subject} to {'' if step.to == 'exile' else 'the '}{step.to}"
        case "adjust":
            return f"The judge {listed(_adjustments(step, subject))}"
        case "expect":
            return "Check the expectations"
        case verb if verb in _JUDGE_DOES:
            return f"The judge {_JUDGE_DOES[verb].format(subject)}"
    verb, _, rest = _DOES[step.verb].format(subject).partition(" ")
    return f"{f'{step.by} {third_person(verb)}' if step.by else capitalized(verb)} {rest}".strip() + aimed


def earlier_this_turn(past: ThisTurn) -> Iterator[str]:
    """Each part of a player's past that is given."""
    if past.spells is not None:
        yield f"cast {listed(past.spells) if past.spells else 'no spell'}"
    if past.lands is not None:
        yield f"played {counted(past.lands, 'land')}"
    if past.drawn is not None:
        yield f"drew {counted(past.drawn, 'card')}"
    if past.died is not None:
        yield f"had {counted(past.died, 'creature')} die"
    for number, verb in ((past.life_gained, "gained"), (past.life_lost, "lost")):
        if number is not None:
            yield f"{verb} {number} life"
    if past.attacked is not None:
        yield "attacked" if past.attacked else "did not attack"


def _adjustments(step: Step, subject: str) -> Iterator[str]:
    if step.life is not None:
        yield f"sets {subject}’s life to {step.life}"
    if step.tapped is not None:
        yield f"{'taps' if step.tapped else 'untaps'} {subject}"
    if step.damage is not None:
        yield f"sets the damage on {subject} to {step.damage}"
    if step.counters:
        yield f"leaves {subject} with {listed(counted(n, f'{kind} counter') for kind, n in step.counters.items())}"


def _name(ref: Ref | None) -> str:
    return ref.name if ref else "any permanent"
