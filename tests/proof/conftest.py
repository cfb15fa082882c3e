import pytest

from costlab.mlir import ir
from costlab.proof.refinement import prove

# Far more than any of these needs, so that a busy machine changes no answer.
SECONDS = 60


@pytest.fixture
def attempt(context):
    """Tries to prove that one `@f` refines another."""

    def run(before, after, seconds=SECONDS):
        modules = ir.Module.parse(before), ir.Module.parse(after)
        printed = list(map(str, modules))
        result = prove(modules[0], "f", modules[1], "f", seconds)
        assert list(map(str, modules)) == printed
        return result

    return run
