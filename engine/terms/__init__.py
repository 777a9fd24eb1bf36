"""The game's vocabulary: mana, colours, types, zones, steps and rule numbers."""
