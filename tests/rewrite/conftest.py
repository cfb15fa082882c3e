import textwrap

import pytest

from costlab.frontend.parse import parse
from costlab.model.source import Source
from costlab.rewrite.apply import apply
from costlab.rewrite.spec.resolve import resolve

    "from costlab.rewrite.spec.declare import pattern; from costlab.mlir import dialects, ir\n"
)


@pytest.fixture
def rewrite(context):
    """Applies a PATTERN to a program's text."""

    def run(pattern, text, **builds):
        source = Source("program.mlir", text)
        return apply(resolve(pattern, **builds), parse(source).module, source.file, source=source)

    return run


