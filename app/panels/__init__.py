"""The widgets around the table."""
