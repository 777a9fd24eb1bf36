"""Gaining and losing life."""

from engine.abilities.amounts import times
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase

includes("life", "<how much> life", "life equal to <amount>")
phrase("life", "<number> life for each <each>")(times)
action("gain <life>")(GainLife)
action("lose <life>")(LoseLife)
