"""An answer as a scenario holds it, and as the trace says it."""

from collections.abc import Sequence
from typing import Any

from engine.model.questions import Divide, HandWork, Item, ManaSources, Order, Pick, Question, Retarget, Select, YesNo
from engine.rules.world import World
from engine.scenario.files.limits import NAME_LENGTH
from engine.scenario.format import Answer, Ref
from engine.scenario.playing.answering.fitting import JUDGE, KEEP, items_named
from engine.scenario.playing.references import References, printed_name, shown
from engine.scenario.playing.wording import described
from engine.terms.english import listed


def written(question: Question[Any], value: Any, references: References) -> Answer:
    """The answer that gives just this value. That of a HandWork is the judge's steps."""
    match question:
        case YesNo():
            return Answer("value", (Ref("yes" if value else "no"),))
        case Pick(topic="chooser"):
            return Answer("chooser", (references.to(value[0]),))
        case Pick(most=1) if len(value) == 1:
            return Answer("value", (references.to(value[0]),))
        case Pick() | ManaSources():
            return Answer("list", tuple(map(references.to, value)))
        case Retarget():
            changes = zip(question.current, value, strict=True)
            return Answer("list", tuple(Ref(KEEP) if old == new else references.to(new) for old, new in changes))
        case Select(topic="apply"):
            return Answer("apply", (_item(value[0], question.items, references),))
        case Select():
            return Answer("modes", numbers=tuple(place + 1 for place in value))
        case Order():
            refs = tuple(_item(place, question.items, references) for place in value)
            return Answer("arrange" if question.is_minor else "order", refs)
        case Divide():
            return Answer("divide", tuple(map(references.to, question.among)), tuple(value))
        case HandWork():
            return Answer("by_hand", steps=tuple(value or ()), text=question.line)
        case Question(topic="coin"):
            return Answer("coin", (Ref(value),))
        case Question(topic="die"):
            return Answer("die", numbers=(value,))
    return Answer("value", (Ref(str(value)),))


def _item(place: int, items: Sequence[Item], references: References) -> Ref:
    """By its source if that is enough, else by how its text starts."""
    item = items[place]
    source = None if item.source is None else references.world.known(item.source)
    text = item.text if len(item.text) <= NAME_LENGTH else item.text[:NAME_LENGTH].rpartition(" ")[0]
    names = (
        [references.labels.get(source.object.card), source.values.name, printed_name(source.object)] if source else []
    )
    ways = [Ref(name) for name in (*names, JUDGE) if name]
    ways += [references.to(source.id)] if source and source.id in references.state.objects else []
    ways += [Ref(text, nth) for nth in (None, *range(1, len(items) + 1)) if text]
    exact = (ref for ref in ways if items_named(ref, items, references) == [place])
    return next(exact, ways[0])


def spoken(question: Question[Any], value: Any, world: World) -> str:
    def item(each: Item) -> str:
        return f"“{each.text}”" if each.source is None else world.name(each.source)

    match question:
        case YesNo():
            return "yes" if value else "no"
        case Pick() | Retarget():
            return listed(map(world.name, value))
        case Select():
            return listed(item(question.items[place]) for place in value)
        case Order():
            return ", then ".join(item(question.items[place]) for place in value)
        case Divide():
            return listed(f"{share} to {world.name(id)}" for id, share in zip(question.among, value, strict=True))
    return str(value)


def unused(answer: Answer) -> str:
    if answer.form != "override":
        return f"no question took the answer {quoted(answer)}"
    about = f" about {listed(map(shown, answer.refs))}" if answer.refs else ""
    return (
        f"the override {quoted(answer)} was not made, as the event that it follows ({answer.event}{about}) never came"
    )


def quoted(answer: Answer) -> str:
    """Roughly as it was typed, for a message."""
    if answer.form == "override":
        return f"“{'; '.join(map(described, answer.steps))}”"
    parts = [shown(ref) for ref in answer.refs] or [str(number) for number in answer.numbers]
    if answer.form == "divide":
        parts = [f"{part}: {share}" for part, share in zip(parts, answer.numbers, strict=True)]
    words = ", ".join(parts) or answer.text
    typed = {"value": words, "list": f"[{words}]"}.get(answer.form, f"{{{answer.form}: {words}}}")
    return f"“{typed}”" + (f" for {answer.by}" if answer.by else "")
