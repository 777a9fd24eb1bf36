from tests.card_data import library

__all__ = ["library"]
