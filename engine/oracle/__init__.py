"""Oracle text to ability trees. Each module of `grammar` and `keywords` registers its phrases as it is imported."""

from engine.oracle.cards import compile_card
from engine.oracle.lines import compile_abilities, compile_effect
from engine.terms.modules import import_all

import_all(__name__)

__all__ = ["compile_abilities", "compile_card", "compile_effect"]
