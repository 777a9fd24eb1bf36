"""The procedures of the rulebook. Each module registers what it carries out as it is imported."""

from engine.terms.modules import import_all

import_all(__name__)
