"""Playing a scenario: setting up its board, running its script and checking its expectations."""

from engine.scenario.playing.checking import Verdict, check
from engine.scenario.playing.expecting.legality import why_not
from engine.scenario.playing.outcome import Asked, Problem, UnreadLine
from engine.scenario.playing.overriding import opening_for, overridden, with_hand_work
from engine.scenario.playing.playthrough import Playthrough, play
from engine.scenario.playing.recording import cut_at, declaration_for, reopened, step_for, with_answer, with_step
from engine.scenario.playing.references import References

__all__ = [
    "Asked",
    "Playthrough",
    "Problem",
    "References",
    "UnreadLine",
    "Verdict",
    "check",
    "cut_at",
    "declaration_for",
    "opening_for",
    "overridden",
    "play",
    "reopened",
    "step_for",
    "why_not",
    "with_answer",
    "with_hand_work",
    "with_step",
]
