"""The keywords that the rules themselves give: those of counters (122.1b), and the ward of a face-down creature."""

from functools import cache, partial

from engine.abilities.intrinsic import FACE_DOWN_WARD, KEYWORD_COUNTERS, given_by_rule
from engine.oracle.lines import compile_abilities

for _wording in (*KEYWORD_COUNTERS, FACE_DOWN_WARD):
    given_by_rule(_wording)(cache(partial(compile_abilities, _wording.capitalize())))
