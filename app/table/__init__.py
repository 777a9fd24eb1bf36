"""The table: cards, zones, arrows and dragging, drawn from one TableView."""

from app.table.input.dragging import Drag, DragSource, Drop
from app.table.scene import STACK, Place
from app.table.widget import TableWidget

__all__ = ["STACK", "Drag", "DragSource", "Drop", "Place", "TableWidget"]
