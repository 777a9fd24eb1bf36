"""What players, permanents and the game itself can be designated as, and emblems and phasing."""
