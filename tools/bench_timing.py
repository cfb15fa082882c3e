"""How often the timing is right, beside the usual method: 10 runs a side and Mann-Whitney."""

import math
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import mannwhitneyu

from costlab.frontend.text.reader import read_text
from costlab.ir.bindings import own_context
from costlab.jobs.kernels import KERNELS, ROWS
from costlab.model.case import InputSpec
from costlab.model.options import Options
from costlab.model.stages import Bufferized, Resets
from costlab.native.abi import Frame
from costlab.native.code import Linked
from costlab.native.compile import TimedBuild, timed_build
from costlab.native.support import Batch, Packed, runtime
from costlab.pipeline.spec.named import NAMED
from costlab.results.records import Timing
from costlab.runtime.inputs import Inputs, generate
from costlab.tasks import stages
from costlab.tasks.load import load
from costlab.timing.sampler import Sampler
from costlab.timing.sequential import SequentialTest

_DEFAULT = Options()
_CASES = Path(__file__).parents[1] / "tests/jobs/cases"
_REWRITES = ("cse-empty-chain", "split-reduction-reassociates", "transpose-into-matmul")
_USUAL_RUN_NS = 10_000_000
_STIR_MEMORY = "import numpy\na = numpy.ones(1 << 23)\nwhile True: a *= 1.0"


@dataclass(frozen=True)
class Pair:
    builds: tuple[TimedBuild, TimedBuild]
    inputs: Inputs
    scale: float
    """What the times of "after" are multiplied by."""

    def by_costlab(self, budget: float, seed: int) -> Timing:
        programs = {side: Linked(build.code) for side, build in enumerate(self.builds)}
        sampler = Sampler(programs, self.builds[0].layout, self.inputs, Resets(), seed)
        test, timing = SequentialTest(_DEFAULT.threshold, budget), None
        while timing is None:
            start = time.monotonic()
            before, after = sampler.place_and_time([0, 1]).values()
            timing = test.add(before, [self.scale * ns for ns in after], time.monotonic() - start)
        return timing

    def by_mann_whitney(self) -> str:
        """One load of each side, with its own buffers; all runs of one, then all of the other."""
        runs, calls = [], 0
        for build in self.builds:
            loaded, frame = Linked(build.code).load(), Frame(build.layout, self.inputs)
            if not calls:
                few = Packed(frame.address, 4)
                calls = 1 + 4 * _USUAL_RUN_NS // min(
                    runtime().time([Batch(loaded.address, few.address, 1)] * 3)
                )
            arguments = Packed(frame.address, calls)
            runs.append(runtime().time([Batch(loaded.address, arguments.address, 1)] * 11)[1:])
        before, after = runs[0], [self.scale * ns for ns in runs[1]]
        if mannwhitneyu(before, after).pvalue >= 0.05:
            return "inconclusive"
        return "slower" if statistics.median(after) > statistics.median(before) else "faster"


def runnable_of(text: str) -> tuple[Bufferized, Inputs]:
    with own_context():
        [program], _ = load(next(read_text(text)), [])
        runnable = stages.bufferize(program, NAMED["plain"])
    specs = [
        InputSpec(tuple(size or 0 for size in type.shape or ()), type.element)
        for type in program.signature.arguments
    ]
    return runnable, Inputs(generate(specs, 0))


def with_more_work(kernels: list[str], percent: int) -> dict[str, Pair]:
    """Nothing adds 1% to a few nanoseconds, so for the scalar kernel the times are scaled."""
    pairs = {}
    for kernel in kernels:
        rows, scale = (ROWS, 1 + percent / 100) if kernel == "scalar" else (ROWS + percent, 1)
        pairs[f"{kernel} +{percent}%"] = _pair(KERNELS[kernel](ROWS), KERNELS[kernel](rows), scale)
    return pairs


def _real_rewrites() -> dict[str, Pair]:
    sides = ("before.mlir", "after.mlir")
    return {
        name: _pair((_CASES / name / sides[0]).read_text(), (_CASES / name / sides[1]).read_text())
        for name in _REWRITES
    }


def _pair(before: str, after: str, scale: float = 1) -> Pair:
    (one, inputs), (other, _) = runnable_of(before), runnable_of(after)
    return Pair((timed_build(one, 0), timed_build(other, 0)), inputs, scale)


def figures(trials: int = 20) -> Iterator[tuple[str, str, str, str]]:
    """`trials` for each kernel; a quarter as many for the slow 1% test."""
    every = list(KERNELS)
    quick = [kernel for kernel in every if kernel != "memory-bound"]
    for state in ("idle", "loaded"):
        with _other_core(state):
            usual, alike = _trials(with_more_work(every, 0), _DEFAULT.budget, trials)
            alarms = ("faster", "slower")
            ours = _share(_verdicts(alike), *alarms)
            yield (
                f"identical code called different, {state}",
                "at most 2%",
                ours,
                _share(usual, *alarms),
            )

            yield (
                f"an identical memory-bound kernel called `same`, {state}",
                "at least 90%",
                _share(_verdicts([alike[every.index("memory-bound")]]), "same"),
                "",
            )

            usual, large = _trials(with_more_work(quick, 3), _DEFAULT.budget, trials)
            ours = _share(_verdicts(large), "slower")
            yield (
                f"3% more work found in 3 s, {state}",
                "at least 90%",
                ours,
                _share(usual, "slower"),
            )

            usual, small = _trials(with_more_work(every, 1), 10, max(trials // 4, 2))
            # Fixed costs can leave the true difference just under the threshold.
            seen = sum(
                run.verdict == "same" and (run.low or 0) > 1 for runs in small for run in runs
            )
            ours = f"{_share(_verdicts(small), 'slower')}; {seen} more above 0 but `same`"
            yield (
                f"1% more work found in 10 s, {state}",
                "at least 80%",
                ours,
                _share(usual, "slower"),
            )

            _, unlike = _trials(_real_rewrites(), _DEFAULT.budget, trials // 2)
            covered = Counter[object](
                is_in for runs in large + small + unlike for is_in in _coverage(runs)
            )
            yield (
                f"the interval covers the long-run ratio, {state}",
                "at least 90%",
                _share(covered, True),
                "",
            )


def _trials(
    pairs: dict[str, Pair], budget: float, trials: int
) -> tuple[Counter[object], list[list[Timing]]]:
    """The usual method's verdicts, and costlab's timings for each kernel."""
    timings: dict[str, list[Timing]] = defaultdict(list)
    usual: Counter[object] = Counter()
    for seed in range(trials):  # Round-robin, so that each kernel's trials span the whole time.
        for kernel, pair in pairs.items():
            timings[kernel].append(pair.by_costlab(budget, seed))
            usual[pair.by_mann_whitney()] += 1
    for kernel, runs in timings.items():
        verdicts = dict(Counter(run.verdict for run in runs))
        ratio = statistics.geometric_mean(run.ratio or 1 for run in runs)
        seconds = statistics.fmean(run.seconds or 0 for run in runs)
        margin = statistics.median((run.high or 1) / (run.ratio or 1) - 1 for run in runs)
        print(
            f"  {kernel}: {ratio:.4f} ± {margin:.2%} in {seconds:.1f} s,",
            f"{verdicts}, covers {sum(_coverage(runs))}",
            file=sys.stderr,
        )
    return usual, list(timings.values())


def _verdicts(timings: list[list[Timing]]) -> Counter[object]:
    return Counter(run.verdict for runs in timings for run in runs)


def _coverage(runs: list[Timing]) -> Iterator[bool]:
    """The long-run ratio is that of all the other trials together."""
    for run in runs:
        truth = statistics.geometric_mean(other.ratio or 1 for other in runs if other is not run)
        yield (run.low or 0) <= truth <= (run.high or math.inf)


def _share(outcomes: Counter[object], *wanted: object) -> str:
    return f"{sum(outcomes[each] for each in wanted)} of {outcomes.total()}"


@contextmanager
def _other_core(condition: str) -> Iterator[None]:
    """Loaded means streaming through memory, which also disturbs the shared cache."""
    if condition == "idle":
        yield
        return
    with subprocess.Popen([sys.executable, "-c", _STIR_MEMORY]) as load:
        try:
            yield
        finally:
            load.kill()
