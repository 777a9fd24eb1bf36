"""What the two objects of an exchange of control must be like, and what follows if there is none (701.12)."""

from engine.abilities.filters import YOU_CONTROL, Not, Relation, all_of
from engine.abilities.selectors import YOU
from engine.oracle.kernel import vocabulary

vocabulary("qualifier", {"you neither own nor control": all_of(Not(Relation("owner", YOU)), Not(YOU_CONTROL))})
