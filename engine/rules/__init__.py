"""The procedures of the rulebook. Each module registers what it carries out as it is imported."""

from importlib import import_module

from engine.terms.modules import import_all

import_module(f"{__name__}.run")  # It and `pipeline` need each other, and load only from this end.
import_all(__name__)
