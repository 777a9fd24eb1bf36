"""Paints a Scene, on the screen or into a picture."""

from app.table.drawing.marks import Marks
from app.table.drawing.scene import ScenePainter

__all__ = ["Marks", "ScenePainter"]
