"""Turns the mouse and the keyboard into the table's signals."""
