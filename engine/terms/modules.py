"""Loading the packages whose modules register phrases or rules as they are imported."""

import importlib
import pkgutil


def import_all(package: str) -> None:
    """Import every module under `package`, in alphabetical order."""
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
