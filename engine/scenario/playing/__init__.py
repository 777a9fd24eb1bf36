"""Playing a scenario: setting up its board, running its script and checking its expectations."""

from engine.scenario.playing.checking import Verdict, check
from engine.scenario.playing.outcome import Asked, Problem, UnreadLine
from engine.scenario.playing.playthrough import Playthrough, play

__all__ = ["Asked", "Playthrough", "Problem", "UnreadLine", "Verdict", "check", "play"]
