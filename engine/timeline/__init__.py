"""A played game as a list of frames that can be stepped through, searched and observed."""

from engine.timeline.timeline import Frame, Observer, Timeline

__all__ = ["Frame", "Observer", "Timeline"]
