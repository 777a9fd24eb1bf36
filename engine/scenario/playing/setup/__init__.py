"""Building the starting state from a scenario's board."""
