"""Finding cards as the judge types."""
