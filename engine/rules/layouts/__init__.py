"""The kinds of card that have rules of their own (310, 709 to 722, 730)."""
