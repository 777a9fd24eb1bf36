"""Readers for the files that other people publish."""
