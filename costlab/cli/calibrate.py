from typing import Any

import click
import msgspec

from costlab.cli.options import WORKER_OPTIONS, options_of
from costlab.cli.progress import Progress
from costlab.jobs.calibrate import Calibration, calibrate
from costlab.model.options import Options
from costlab.support import units


@click.command("calibrate")
@click.option(
    "--trials", type=click.IntRange(1), default=4, show_default=True, help="For each kernel."
)
@options_of(Options, "threshold", "budget", *WORKER_OPTIONS)
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def command(trials: int, format: str, **options: Any) -> None:
    """Find how small a difference this machine can resolve.

    Five kinds of kernel are each timed against an identical copy.
    """
    with Progress() as progress:
        found = calibrate(Options.of(**options), trials, progress)
    click.echo(
        msgspec.json.format(msgspec.json.encode(found)) if format == "json" else _table(found)
    )


def _table(found: Calibration) -> str:
    def percent(fraction: float | None) -> str:
        return "unknown" if fraction is None else f"{fraction:.2%}"

    alarms = sum(kernel.false_alarms for kernel in found.kernels)
    trials = sum(kernel.trials for kernel in found.kernels)
    rows = [("kernel", "time", "false alarms", "resolves")] + [
        (
            k.kernel,
            units.duration(k.median_ns),
            f"{k.false_alarms} of {k.trials}",
            percent(k.resolution),
        )
        for k in found.kernels
    ]
    return "\n".join(
        [
            f"Identical code was called faster or slower in {alarms} of {trials} trials.",
            f"In {found.budget:g} s it finds a difference of {percent(found.resolution)} "
            "nine times in ten.",
            "",
            *(
                f"{name:<14}{time:>9}{wrong:>14}{resolves:>10}"
                for name, time, wrong, resolves in rows
            ),
            *([""] if found.warnings else []),
            *(f"Warning: {warning}." for warning in found.warnings),
        ]
    )
