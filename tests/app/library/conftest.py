from tests.card_data import library, server

__all__ = ["library", "server"]
