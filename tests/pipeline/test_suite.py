"""Every named pipeline passes costlab's output check against `plain` on the benchmarks."""

import pytest

from costlab.check.differential import Differential
from costlab.check.reference import Reference
from costlab.check.search import Search
from costlab.frontend.text.reader import read
from costlab.model.case import Arguments
from costlab.native.call import Executable, Limits
from costlab.native.compile import checked_build
from costlab.pipeline.spec.named import PLAIN, PORTABLE, TUNED
from costlab.runtime.specs import parse_specs
from costlab.support.shipped import small_benchmarks
from costlab.tasks import stages
from costlab.tasks.load import load

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", small_benchmarks(), ids=lambda path: path.stem)
def test_pipelines_agree_with_plain(path, context):
    check_against_the_first(PORTABLE, path)


@pytest.mark.parametrize("path", small_benchmarks()[::9], ids=lambda path: path.stem)
def test_tuned_agrees_with_plain(path, context):
    check_against_the_first((PLAIN, TUNED), path)


def check_against_the_first(pipelines, path):
    (source,) = read([path])
    (program,), _ = load(source, ())
    distinct = {}  # Pipelines often arrive at the same IR, and it need be compiled only once.
    for pipeline in pipelines:
        bufferized = stages.bufferize(program, pipeline)
        assert not any("went on without" in note.text for note in bufferized.notes)
        distinct.setdefault((stages.digest_of(bufferized), pipeline.lower), bufferized)
    plain, *others = distinct.values()
    arguments = Arguments(tuple(parse_specs(program.inputs, program.signature)))
    reference = Reference(Executable(checked_build(plain, 0)), arguments, 0, Limits(2**33), True)
    for other in others:
        differential = Differential(reference, Executable(checked_build(other, 0)), may_alias=False)
        Search(differential, may_be_empty=False).run()
        outputs = differential.conclude()
        allowed = ("equal", "close") if other.pipeline.name in ("vector", "tuned") else ("equal",)
        assert outputs in allowed, (other.pipeline.name, differential.worst.difference)
