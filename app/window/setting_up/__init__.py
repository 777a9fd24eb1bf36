"""Set up: building the starting board."""
