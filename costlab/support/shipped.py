"""Where the patterns and benchmarks that come with costlab are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

PATTERNS = _ROOT / "patterns"
BENCHMARKS = _ROOT / "benchmarks"
ZOO = BENCHMARKS / "zoo"


def small_benchmarks() -> list[Path]:
    return [file for file in sorted(BENCHMARKS.rglob("*.mlir")) if file.parent != ZOO]


def zoo_models() -> dict[str, Path]:
    return {file.stem: file for file in sorted(ZOO.glob("*.mlir"))}
