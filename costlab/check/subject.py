"""One side of a pair, and the builds of it that are run."""

from dataclasses import replace
from functools import cached_property

from costlab.check.written import Written
from costlab.ir import blobs
from costlab.ir.bindings import from_bytecode, own_context, to_bytecode
from costlab.ir.digest import digest
from costlab.model.program import Program
from costlab.model.stages import Bufferized
from costlab.native.call import Executable
from costlab.native.compile import checked_build
from costlab.support.errors import Failure
from costlab.support.notes import note
from costlab.support.steps import current_step, working_on


class Subject:
    def __init__(self, program: Program, costed: Bufferized, seed: int) -> None:
        self.program, self._costed, self._seed = program, costed, seed
        self._variant = current_step().variant
        self.written: Written | None = None
        try:
            written = Written.of(program)
            self.checked = self._load(unfolded := _lightened(written.bufferized(costed)))
            """The build whose outputs are compared."""
        except Failure as failure:
            self.counted = self.checked = self._load(costed)
            note("check", f"outputs are those of the pipeline's code, as by itself {failure}")
            return
        self.written = written
        is_shared = not costed.pipeline.lower and _digest(unfolded) == _digest(costed)
        self.counted = self.checked if is_shared else self._load(costed)
        """The pipeline's code, in which costs are counted."""

    @cached_property
    def cautious(self) -> Executable | None:
        """With nothing bufferized in place. None where that would change nothing, or too much."""
        ops = self.program.op_histogram
        # These make promises about buffers, which a rewrite can get wrong.
        if not self.written or any(name.startswith("bufferization.") for name in ops):
            return None
        with working_on(self._variant):
            try:
                copying = _lightened(self.written.bufferized(self._costed, in_place=False))
                is_new = copying.bytecode != self.checked.build.program.bytecode
                return self._load(copying) if is_new else None
            except Failure:
                return None

    def _load(self, program: Bufferized) -> Executable:
        return Executable(checked_build(program, self._seed), self._variant)


def _lightened(program: Bufferized) -> Bufferized:
    """With its weights set aside, as those of the pipeline's code are."""
    if not program.weights:
        return program
    with own_context():
        weights = blobs.set_aside(module := from_bytecode(program.bytecode), program.weights)
        return replace(program, bytecode=to_bytecode(module), weights=weights)


def _digest(program: Bufferized) -> str:
    with own_context(program.has_weights):
        return digest(from_bytecode(program.bytecode))
