"""The phrases of Oracle English, by topic, each beside the function that builds its node."""
