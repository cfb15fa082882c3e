"""How well this machine tells two programs apart, found by timing programs against themselves."""

from dataclasses import replace

from msgspec import Struct

from costlab.frontend.text.reader import read_text
from costlab.jobs import remote
from costlab.jobs.job import Job, Listener
from costlab.jobs.kernels import KERNELS, ROWS
from costlab.jobs.rows import row_of
from costlab.jobs.study import Study, carry_out
from costlab.model.case import Arguments
from costlab.model.options import Options
from costlab.results.records import Environment, Timing
from costlab.support.errors import UsageError

# Small enough that no run is ever called the same, so that each uses its whole budget.
_NO_THRESHOLD = 1e-9
# A difference of this many margins is found about nine times in ten.
_MARGINS_TO_FIND = 1.4


class KernelCalibration(Struct, frozen=True):
    kernel: str
    median_ns: float | None
    trials: int
    false_alarms: int
    resolution: float | None
    """The smallest difference, as a fraction, that one budget finds nine times in ten."""


class Calibration(Struct, frozen=True):
    environment: Environment
    threshold: float
    budget: float
    false_alarm_rate: float
    resolution: float | None
    """That of the hardest kernel."""
    kernels: list[KernelCalibration]
    warnings: list[str]


def calibrate(options: Options, trials: int, listener: Listener | None = None) -> Calibration:
    options = replace(options, always_time=True)
    kernels, warnings = [], set[str]()
    with Job("compare", options, listener) as job:
        job.listener.expect(len(KERNELS) * (trials + 1))
        for name, kernel in KERNELS.items():
            runs = [replace(options, seed=options.seed + n) for n in range(trials)]
            *timings, whole = _against_itself(
                job, kernel(ROWS), [*runs, replace(options, threshold=_NO_THRESHOLD)]
            )
            margin = whole.high / whole.ratio - 1 if whole.high and whole.ratio else None
            kernels.append(
                KernelCalibration(
                    kernel=name,
                    median_ns=whole.before.median_ns if whole.before else None,
                    trials=trials,
                    false_alarms=sum(each.verdict in ("faster", "slower") for each in timings),
                    resolution=None if margin is None else _MARGINS_TO_FIND * margin,
                )
            )
            warnings.update(whole.warnings)
    resolutions = [kernel.resolution for kernel in kernels]
    return Calibration(
        environment=job.environment,
        threshold=options.threshold,
        budget=options.budget,
        false_alarm_rate=sum(kernel.false_alarms for kernel in kernels) / (trials * len(kernels)),
        resolution=None if None in resolutions else max(filter(None, resolutions), default=0.0),
        kernels=kernels,
        warnings=sorted(warnings),
    )


def _against_itself(job: Job, text: str, runs: list[Options]) -> list[Timing]:
    [program], _ = job.executor.call(remote.load.load, next(read_text(text)), [])
    arguments = Arguments((None,) * len(program.signature.arguments))
    timings = []
    for options in runs:
        study = Study.of(program, program)
        carry_out([study], job.pipelines[0], arguments, job.executor, options)
        if not study.timing:
            raise UsageError(f"cannot time @{program.name}: {row_of(study).notes[0]}")
        timings.append(study.timing)
        job.listener.advance()
    return timings
