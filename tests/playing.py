"""Short ways to write and play a scenario in a test."""

from engine.cards import Library
from engine.scenario.files import loads
from engine.scenario.playing import check, play

LIBRARY = Library.open()
CARDS = """
cards:
  - {name: Cub, cost: "{G}", type: Creature — Bear, pt: 2/2}
  - {name: Ox, cost: "{3}", type: Creature — Ox, pt: 2/4}
  - {name: King, cost: "{1}", type: Legendary Creature — Human, pt: 1/1}
  - {name: Zap, cost: "{R}", type: Instant, text: Zap deals 2 damage to any target.}
  - {name: Blast, cost: "{X}{R}", type: Instant, text: Blast deals X damage to any target.}
  - {name: Slay, cost: "{B}", type: Instant, text: Destroy target creature.}
  - {name: Twin, cost: "{B}", type: Instant, text: Destroy two target creatures.}
  - {name: Both, cost: "{G}", type: Instant, text: Tap target creature. Untap target creature.}
  - {name: Some, cost: "{U}", type: Instant, text: Tap up to two target creatures.}
  - {name: Edict, cost: "{B}", type: Instant, text: Target player sacrifices two creatures.}
  - {name: Offer, cost: "{B}", type: Instant, text: "You may sacrifice a creature. If you do, you gain 5 life."}
  - {name: Gift, cost: "{W}", type: Instant, text: You may gain 1 life.}
  - {name: Charm, cost: "{W}", type: Instant, text: "Choose one —\\n• You gain 1 life.\\n• Draw a card."}
  - {name: Muster, cost: "{W}", type: Instant, text: Create two 1/1 white Soldier creature tokens.}
  - {name: Mage, cost: "{1}", type: Creature — Wizard, pt: 1/1, text: "{T}: Mage deals 1 damage to any target."}
  - {name: Box, cost: "{1}", type: Artifact, text: "{T}: You gain 1 life.\\n{T}: Draw a card."}
  - {name: Prism, cost: "{1}", type: Artifact, text: "{T}: Add one mana of any color."}
  - {name: Walker, cost: "{1}", type: Planeswalker, loyalty: 4, text: "+1: You gain 1 life.\\n−2: Draw a card."}
  - {name: Warden, cost: "{W}", type: Enchantment, text: "Whenever a creature enters, you gain 1 life."}
  - {name: Scribe, cost: "{U}", type: Enchantment, text: "Whenever a creature enters, draw a card."}
  - {name: Biter, cost: "{1}", type: Creature — Rat, pt: 1/1, text: "When Biter enters, you may tap target creature."}
  - {name: Sprout, cost: "{G}", type: Creature — Plant, pt: 0/0, text: Sprout enters with two +1/+1 counters on it.}
  - {name: Gate, type: Land, text: Gate enters tapped.}
  - {name: Blank, cost: "{1}", type: Enchantment, text: All creatures lose all abilities.}
  - {name: Cloak, cost: "{G}", type: Enchantment — Aura, text: "Enchant creature\\nEnchanted creature gets +1/+1."}
  - {name: Riddle, cost: "{U}", type: Instant, text: "You gain 1 life.\\nFrobnicate the widget."}
  - {name: Idol, cost: "{1}", type: Artifact, text: "Whenever a widget frobs, frobnicate it."}
"""


def scenario(script="[]", alice="", bob="", more="free_mana: true"):
    """`alice` and `bob` are the further keys of each player."""
    players = f"players:\n  - {{name: Alice, {alice}}}\n  - {{name: Bob, {bob}}}"
    return loads(f"{more}\n{players}\nscript: {script}\n{CARDS}", "test.yaml", LIBRARY)[0]


def verdict(*args, **kwargs):
    return check(scenario(*args, **kwargs), LIBRARY)


def played(*args, ask=False, **kwargs):
    return play(scenario(*args, **kwargs), LIBRARY, ask=ask)


def holds(steps, expectations, *args, **kwargs):
    """Play the steps, and fail the test unless they run and the expectations hold."""
    result = verdict(f"[{steps}{', ' * bool(steps)}{{expect: [{expectations}]}}]", *args, **kwargs)
    assert result.status == "pass", f"{result.message}\n{result.detail}"


def sentences(playthrough):
    return [frame.sentence(event) for frame, event in playthrough.timeline.events()]
