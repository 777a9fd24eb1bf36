"""The window's answers to "why?", "why not?" and "what else could happen?"."""

from app.why.commands import install

__all__ = ["install"]
