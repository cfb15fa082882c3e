"""Where costlab keeps, for one user, what it can derive again."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("COSTLAB_CACHE") or user_cache_path("costlab"))
