"""Every named pipeline passes costlab's output check against `plain` on every benchmark."""

from functools import cache

import pytest

from costlab.frontend.text.reader import read
from costlab.jobs import remote
from costlab.model.options import Settings
from costlab.pipeline.spec.named import NAMED
from costlab.runtime.specs import parse_specs
from costlab.support.shipped import BENCHMARKS
from costlab.tasks import run


@pytest.mark.parametrize("path", sorted(BENCHMARKS.rglob("*.mlir")), ids=lambda path: path.stem)
def test_pipelines_agree_with_plain(path, context, monkeypatch):
    # Compiling takes most of the time, and `plain` is one side of every check.
    monkeypatch.setattr(run, "checked_build", cache(run.checked_build))
    (source,) = read([path])
    (program,) = remote.load(source, ()).programs
    given = tuple(parse_specs(program.inputs, program.signature))
    plain, checked = None, set()
    for pipeline in NAMED.values():
        case = remote.Case((program,), pipeline, given, None)
        costed = remote.cost(case, derive=False)
        assert not any("went on without" in note for note in costed.notes)
        runnable = costed.sides[0].runnable
        # Pipelines often arrive at the same IR, and it need be compiled only once.
        code = costed.listing.program.buffer or pipeline.name, pipeline.lower
        if plain and code not in checked:
            result = run.check_case(case, [plain, runnable], Settings(time=False))
            allowed = ("equal", "close") if pipeline.name == "vector" else ("equal",)
            assert result.outputs in allowed, (pipeline.name, result.difference)
        plain = plain or runnable
        checked.add(code)
