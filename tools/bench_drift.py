"""Whether the interval's allowance for drift holds on rewrites that it was not fitted on."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator

import costlab
from costlab.results.records import Timing
from costlab.support.shipped import BENCHMARKS
from costlab.timing.intervals import DRIFT

_BENCHMARKS_BY_REWRITE = {
    "extract-slice-of-fill": ("fill_one_slice", "fill_overlapping_slices", "fill_strided_slice"),
    "fuse-elementwise": ("producer_under_broadcast", "elementwise_chain_generic", "layer_norm"),
    "pad-of-pad": ("pad_twice", "pad_twice_dynamic"),
    "forward-copy": ("copy_then_read", "copy_packs_strided_operand"),
    "eliminate-empty-tensors": ("insert_computed_tile", "insert_tiles_in_loop"),
}
_ROUNDS = 12
# Of a smaller difference, the spread between runs says more about noise than about drift.
_LARGE = math.log(1.05)


def figures() -> Iterator[tuple[str, str, str, str]]:
    runs: dict[str, list[Timing]] = defaultdict(list)
    for seed in range(_ROUNDS):  # Round-robin, so that each pair's runs span the whole time.
        for rewrite, names in _BENCHMARKS_BY_REWRITE.items():
            paths = [next(BENCHMARKS.glob(f"*/{name}.mlir")) for name in names]
            for row in costlab.evaluate(rewrite, *paths, seed=seed).results:
                if row.time and row.time.low:
                    runs[row.name].append(row.time)
    errors = [pair for timings in runs.values() for pair in _errors(timings)]
    covered = sum(error <= _margin(run) for run, error in errors)
    by_noise = sum(error <= _noise(run) for run, error in errors)
    yield (
        f"The interval covers the long-run ratio, for {len(runs)} pairs",
        "at least 90%",
        f"{covered} of {len(errors)}",
        f"without the allowance for drift: {by_noise}",
    )
    logs = {name: list(map(_log_ratio, timings)) for name, timings in runs.items()}
    drifts = {
        name: statistics.stdev(each) / size
        for name, each in logs.items()
        if (size := abs(statistics.fmean(each))) > _LARGE
    }
    worst = max(drifts, key=drifts.__getitem__)
    yield (
        f"How much a log ratio varies between runs, for the {len(drifts)} pairs beyond 5%",
        f"well under {DRIFT:.0%} of itself",
        f"median {statistics.median(drifts.values()):.1%}",
        f"most: {drifts[worst]:.1%} ({worst})",
    )
    torn = sum({"faster", "slower"} <= {run.verdict for run in each} for each in runs.values())
    yield "Pairs called faster in one run and slower in another", "none", str(torn), ""


def _errors(timings: list[Timing]) -> Iterator[tuple[Timing, float]]:
    """The long-run ratio is that of all the other runs together."""
    for run in timings:
        others = statistics.fmean(_log_ratio(other) for other in timings if other is not run)
        yield run, abs(_log_ratio(run) - others)


def _log_ratio(run: Timing) -> float:
    assert run.ratio
    return math.log(run.ratio)


def _margin(run: Timing) -> float:
    assert run.high
    return math.log(run.high) - _log_ratio(run)


def _noise(run: Timing) -> float:
    return math.sqrt(max(_margin(run) ** 2 - (DRIFT * min(abs(_log_ratio(run)), 1)) ** 2, 0))
