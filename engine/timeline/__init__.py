"""The moments of a game, and the observers that are told of each."""
