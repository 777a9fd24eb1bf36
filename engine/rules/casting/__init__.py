"""Casting spells, activating abilities, targets and resolution (601, 602, 608)."""
