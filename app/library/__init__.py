"""The library in the window: rules, card information, downloads, custom cards and tokens."""

from app.library.card_editor import CardEditor
from app.library.card_info import CardInfo
from app.library.rules_browser import RulesBrowser
from app.library.token_dialog import TokenDialog
from app.library.updating import DownloadOffer, LibraryDialog

__all__ = ["CardEditor", "CardInfo", "DownloadOffer", "LibraryDialog", "RulesBrowser", "TokenDialog"]
