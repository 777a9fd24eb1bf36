"""Dealing damage."""

from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.flow import Together
from engine.abilities.node import Effect, Quantity, Selector
from engine.oracle.kernel import phrase

Hit = tuple[Quantity, Selector]

phrase("hit", "<how much> damage to <recipients>", "damage equal to <amount> to <recipients>")(lambda *hit: hit)
phrase("hit", "damage to <recipients> equal to <amount>")(lambda to, amount: (amount, to))
phrase("statement", "<objects> deal[s] <hit>")(lambda source, hit: DealDamage(source, *hit))


@phrase("statement", "<objects> deal[s] <hit> and <hit>")
def _two_hits(source: Selector, first: Hit, second: Hit) -> Effect:
    return Together((DealDamage(source, *first), DealDamage(source, *second)))
