"""Decides where everything on a table goes."""

from app.table.layout.grid import Arrangement
from app.table.layout.table import lay_out

__all__ = ["Arrangement", "lay_out"]
