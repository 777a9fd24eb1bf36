"""The cost after a keyword: "equip {2}" or "morph—Discard a card"."""

from engine.abilities.effects.costs import PayMana
from engine.oracle.kernel import includes, phrase

phrase("keyword cost", "<mana>")(lambda mana: (PayMana(mana),))
includes("keyword cost", "— <costs>")
phrase("cost in words", "<mana>")(str)
phrase("cost in words", "— <costs>")(lambda costs: ", ".join(cost.words for cost in costs))
