import pytest

from costlab.frontend.parse import parse
from costlab.model.options import RewriteOptions
from costlab.model.source import Source
from costlab.rewrite.apply import Baseline
from costlab.rewrite.spec.resolve import resolve_all


@pytest.fixture
def rewrite(context):
    """Applies a PATTERN to a program's text, and gives the variant."""

    def run(pattern, text, **options):
        rewrites = resolve_all(pattern, RewriteOptions(**options))
        parsed = parse(Source("program.mlir", text))
        return Baseline(parsed, parsed.module, rewrites.base).rewritten(rewrites.variants[0])

    return run
