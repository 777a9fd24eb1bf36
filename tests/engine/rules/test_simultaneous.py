"""What replaces one of several simultaneous events shares their moment, or the trace says that it does not."""

import pytest

import engine

CARDS = """
cards:
  - {name: Ox, type: Creature — Ox, pt: 2/4}
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Weed, type: Creature — Plant, pt: 1/1, text: "If damage would be dealt to Weed, put that many +1/+1 counters
      on it instead."}
  - {name: Lord, type: Enchantment, text: "If a creature would die, instead exile it and you gain 2 life."}
  - {name: Guard, type: Creature, pt: 0/9, text: All damage that would be dealt to you is dealt to Guard instead.}
"""


def played(alice, bob, script):
    players = f"players: [{{name: Alice, battlefield: [{alice}]}}, {{name: Bob, battlefield: [{bob}]}}]"
    playthrough = engine.play(engine.loads(f"{CARDS}{players}\nscript: [{script}]")[0])
    assert not playthrough.problems
    return list(playthrough.timeline.events())


def remarks(events):
    return [event.text for _, event in events if event.kind == "remark"]


def test_counters_in_place_of_damage_come_with_the_other_damage():
    events = played("Ox", "Weed", "{effect: Each creature you control deals 1 damage to each creature.}")
    (frame,) = [frame for frame, event in events if event.kind == "damage"]
    assert any(getattr(event, "counter", None) == "+1/+1" for event in frame.moment.events)
    assert not remarks(events)


@pytest.mark.parametrize(("creatures", "told"), [("Ox", 0), ("Ox, Cub", 1)])
def test_a_second_instruction_is_said_to_follow(creatures, told):
    events = played("Lord", creatures, "{effect: Destroy all creatures.}")
    assert sum("is taken to follow" in text for text in remarks(events)) == told


@pytest.mark.parametrize(("second", "told"), [("a", 0), ("b", 1)])
def test_damage_that_two_redirections_share(second, told):
    script = f"{{attack: [Ox, Cub]}}, {{go_to: main2, choices: [{{apply: a}}, {{apply: {second}}}]}}"
    events = played("Ox, Cub", "{card: Guard, id: a}, {card: Guard, id: b}", script)
    assert sum("older ruling" in text for text in remarks(events)) == told
