"""Instructions about combat, fighting and regeneration."""

from engine.abilities.effects.combat import EnterAttacking
from engine.oracle.kernel import vocabulary

vocabulary("arrival", {"attacking": EnterAttacking()})
