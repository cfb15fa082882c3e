"""Where the patterns and benchmarks that come with costlab are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

PATTERNS = _ROOT / "patterns"
BENCHMARKS = _ROOT / "benchmarks"
