"""What the mouse and the keyboard do on the table depends on the tools in use."""

from collections.abc import Collection

from attrs import frozen

from app.table import Drag, Drop
from engine.explain.view import TableView
from engine.terms.zones import TurnStep


@frozen
class Highlights:
    playable: Collection[int] = ()
    legal: Collection[int] = ()
    chosen: Collection[int] = ()


class Tool:
    """The window asks its active tools in turn. One that returns nothing leaves the matter to the next."""

    @property
    def is_active(self) -> bool:
        return True

    def shown(self, view: TableView) -> TableView:
        """Every active tool may add to what is drawn."""
        return view

    def highlights(self) -> Highlights | None:
        return None

    def explain(self, id: int) -> str:
        return ""

    def click(self, id: int) -> bool:
        return False

    def double_click(self, id: int) -> bool:
        return False

    def click_step(self, step: TurnStep) -> bool:
        return False

    def accepts(self, drag: Drag, drop: Drop) -> bool:
        return False

    def drop(self, drag: Drag, drop: Drop) -> None:
        """Only what it accepts."""

    def enter(self) -> bool:
        return False

    def escape(self) -> bool:
        return False
