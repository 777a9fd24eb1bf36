"""What each selector, filter, amount and condition means on a board."""
