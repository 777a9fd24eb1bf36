"""Binding "it", "that player", "another" and "that much" to what they mean, and giving each target a slot.

A pronoun means the nearest mention before it that could be meant. Where there is none, or it is in doubt, the line is
not read.
"""

from engine.oracle.binding.antecedents import asks_about_it
from engine.oracle.binding.binder import Binder, bound, referents
from engine.oracle.binding.mentions import Mention, Unbound

__all__ = ["Binder", "Mention", "Unbound", "asks_about_it", "bound", "referents"]
