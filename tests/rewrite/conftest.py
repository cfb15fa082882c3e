import textwrap

import pytest

from costlab.ir.parse import parse
from costlab.ir.source import Source
from costlab.rewrite.apply import apply
from costlab.rewrite.spec import resolve

IMPORTS = "from costlab.rewrite.declare import pattern; from costlab.mlir import dialects, ir\n"


@pytest.fixture
def rewrite(context):
    """Applies a PATTERN to a program's text."""

    def run(pattern, text, **builds):
        source = Source("program.mlir", text)
        return apply(resolve(pattern, **builds), parse(source).module, source.file, source=source)

    return run


@pytest.fixture
def pattern_file(tmp_path):
    """Saves a pattern. Python gets its imports, all on line 1."""

    def save(text, name="mine.py"):
        text = textwrap.dedent(text).lstrip("\n")
        (tmp_path / name).write_text(IMPORTS + text if name.endswith(".py") else text)
        return str(tmp_path / name)

    return save
