"""Every named pipeline passes costlab's output check against `plain` on every benchmark."""

import pytest

from costlab.frontend.text.reader import read
from costlab.model.case import Arguments
from costlab.model.options import Options
from costlab.pipeline.spec.named import NAMED
from costlab.runtime.specs import parse_specs
from costlab.support.shipped import BENCHMARKS
from costlab.tasks import run, stages
from costlab.tasks.load import load

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", sorted(BENCHMARKS.rglob("*.mlir")), ids=lambda path: path.stem)
def test_pipelines_agree_with_plain(path, context):
    (source,) = read([path])
    (program,), _ = load(source, ())
    distinct = {}  # Pipelines often arrive at the same IR, and it need be compiled only once.
    for pipeline in NAMED.values():
        bufferized = stages.bufferize(program, pipeline)
        assert not any("went on without" in note.text for note in bufferized.notes)
        distinct.setdefault((stages.digest_of(bufferized), pipeline.lower), bufferized)
    plain, *others = distinct.values()
    arguments = Arguments(tuple(parse_specs(program.inputs, program.signature)))
    checks = run.check(plain, others, arguments, Options(time=False))
    for other, checked in zip(others, checks, strict=True):
        allowed = ("equal", "close") if other.pipeline.name == "vector" else ("equal",)
        assert checked.outputs in allowed, (other.pipeline.name, checked.difference)
