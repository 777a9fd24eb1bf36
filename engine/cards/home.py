"""Where imported data lives."""

import os
from pathlib import Path


def default_home() -> Path:
    """STACKWISE_HOME, or the platform's folder for this program's data."""
    if home := os.environ.get("STACKWISE_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("stackwise", appauthor=False)
