"""The patterns that ship with costlab, found by looking in their folder."""

import ast
from pathlib import Path

from costlab.support.shipped import PATTERNS

SUFFIXES = (".py", ".mlir", ".pdll", ".passes")


def shipped_patterns() -> dict[str, Path]:
    """By name, which is the file's stem with dashes."""
    files = (file for file in PATTERNS.iterdir() if file.suffix in SUFFIXES)
    return dict(sorted((file.stem.replace("_", "-"), file) for file in files))


def summary(file: Path) -> str:
    """The first line of a pattern's or a benchmark's docstring or opening comment."""
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".py":
        text = ast.get_docstring(ast.parse(text)) or ""
    return text.partition("\n")[0].lstrip("/# ")
