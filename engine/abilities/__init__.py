"""The ability tree: what a card's text says, as frozen values."""
