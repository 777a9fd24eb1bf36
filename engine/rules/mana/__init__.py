"""Making mana and paying with it (106, 605)."""
