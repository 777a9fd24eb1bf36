"""The command line. Each command imports what it needs, so that the others start fast and need no Qt."""

from app.cli.program import main

__all__ = ["main"]
