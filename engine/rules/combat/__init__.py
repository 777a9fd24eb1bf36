"""Combat (506 to 511) and damage (120)."""
