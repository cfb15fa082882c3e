"""The check of a threaded build."""

from dataclasses import replace

from msgspec import structs

from costlab.backends.agreement import ORDINARY, Witness, in_words
from costlab.backends.native import Native
from costlab.model.options import Options
from costlab.model.stages import Bufferized, Checked
from costlab.native.call import Executable
from costlab.native.compile import checked_build
from costlab.results.records import Difference
from costlab.support.notes import note
from costlab.support.steps import current_step

# Threads can miss each other, most of all while they are still starting.
_FEWEST_CALLS, _MOST_CALLS = 2, 16


def race_in(program: Bufferized, checked: Checked, options: Options) -> Difference | None:
    """Where its threads give something else than the same machine code does on one.

    What that gives is in turn held to the checked build, with a note if it departs.
    """
    threaded = Native(options.seed, options.threads, cleanup="none")
    if not (build := threaded.compile(program)).is_parallel:
        return None
    executable = Executable(checked_build(program, options.seed), current_step().variant)
    witness = Witness(executable, checked, options.seed, options.limits.memory)
    for sample in filter(None, map(witness.sample, witness.affordable(ORDINARY))):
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
    return None
