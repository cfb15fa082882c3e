from dataclasses import replace

import pytest

from costlab.frontend.text.reader import read_text
from costlab.model.stages import Compilation
from costlab.pipeline.spec.named import PLAIN
from costlab.tasks import stages
from costlab.tasks.load import load


@pytest.fixture
def prepared(context):
    """From IR to what the builds take."""

    def prepare(text, by_kernel=True, is_cached=False):
        [program], _ = load(next(read_text(text)), [])
        bufferized = stages.bufferize(program, PLAIN)
        return replace(bufferized, compilation=Compilation(by_kernel, is_cached))

    return prepare


@pytest.fixture
def outputs():
    """What a checked build returns for these arrays."""
    from costlab.native.call import Executable, Finished, Limits
    from costlab.runtime.inputs import Inputs

    def call(build, *arrays):
        outcome = Executable(build).call(Inputs(list(arrays)), Limits(2**30))
        assert isinstance(outcome, Finished), outcome.reason
        return list(outcome.outputs.values())

    return call
