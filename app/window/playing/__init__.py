"""Play: stepping through the timeline, acting for the players, answering their questions, and overriding."""

from app.window.main import Window
from app.window.playing import overrides, stepping, variations
from app.window.playing.asking import Asking
from app.window.playing.judging import Judging
from app.window.playing.moves import Moves
from app.window.playing.tool import PlayTool


def install(window: Window) -> None:
    moves = Moves(window)
    judging = Judging(window, moves)
    window.tools += [Asking(window, moves, judging), PlayTool(window, moves, judging)]
    stepping.install(window, moves)
    variations.install(window, moves)
    overrides.install(window, judging)
