"""Looking for races: in a threaded build, and in parallel loops that run in order."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from costlab.backends.agreement import ORDINARY, Witness, in_words
from costlab.backends.native import Native, NativeBuild
from costlab.check.reference import Sample
from costlab.model.options import Options
from costlab.model.stages import Bufferized, Checked
from costlab.native.call import Executable
from costlab.native.compile import checked_build, watched_build
from costlab.native.instruments.sharing import SharingWatch
from costlab.results.records import Difference
from costlab.support.notes import note
from costlab.support.steps import current_step

# Threads can miss each other, most of all while they are still starting.
_FEWEST_CALLS, _MOST_CALLS = 2, 16


def race_in(program: Bufferized, checked: Checked, options: Options) -> Difference | None:
    """Where its threads give something else than the same machine code does on one, or could.

    What that gives is in turn held to the checked build, with a note if it departs.
    """
    threaded = Native(options.seed, options.threads, cleanup="none")
    if not (build := threaded.compile(program)).is_parallel:
        return None
    witness, samples = _witnessed(program, checked, options)
    for sample in samples:
        alone = replace(threaded, threads=1).call(build, sample.inputs)
        if found := witness.departure(sample, alone):
            note(
                "miscompiled",
                f"even on one thread, the threaded build of @{program.name} computes something "
                f"else ({in_words(found)}); times are of that code",
            )
        for _ in range(max(min(witness.affordable_runs, _MOST_CALLS), _FEWEST_CALLS)):
            found = witness.difference(sample, alone, threaded.call(build, sample.inputs))
            if found and not found.allowed:
                return structs.replace(found, inputs=f"ordinary, on {options.threads} threads")
    return _unlucky_race(program, samples, options.seed) if _can_be_watched(program) else None


def watched_race_in(program: Bufferized, checked: Checked, options: Options) -> Difference | None:
    """Without threads."""
    if not _can_be_watched(program):
        return None
    return _unlucky_race(program, _witnessed(program, checked, options)[1], options.seed)


def _witnessed(
    program: Bufferized, checked: Checked, options: Options
) -> tuple[Witness, list[Sample]]:
    executable = Executable(checked_build(program, options.seed), current_step().variant)
    witness = Witness(executable, checked, options.seed, options.limits.memory)
    return witness, list(filter(None, map(witness.sample, witness.affordable(ORDINARY))))


def _can_be_watched(program: Bufferized) -> bool:
    """Only the program's own loops, and not a model's, which would take too long to compile."""
    if program.has_parallel_loops and program.compilation.by_kernel:
        note("check", "parallel loops were not watched for races; --compile whole does that")
    return program.has_parallel_loops and not program.compilation.by_kernel


def _unlucky_race(program: Bufferized, samples: Sequence[Sample], seed: int) -> Difference | None:
    """One that no call showed: a short loop is over before a second thread has woken."""
    watch = SharingWatch()
    build = NativeBuild(watched_build(program, seed, watch))
    for sample in samples:
        Native(seed, cleanup="none").call(build, sample.inputs)
        if race := watch.race():
            return Difference(
                output="the call", before="finishes", after=race, inputs="ordinary", kind="race"
            )
    return None


def race_in_words(race: Difference) -> str:
    return race.after if race.kind == "race" else f"has a race ({in_words(race)})"
