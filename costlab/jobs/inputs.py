"""What the user fixed, by `--input`, `--expect` or directives, and the files that those name."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from costlab.jobs.holding import Holder
from costlab.model.case import Arguments
from costlab.model.expected import MeasureOptions
from costlab.model.options import Options
from costlab.model.program import Program
from costlab.model.request import Request
from costlab.results.records import Expectation, GivenInput
from costlab.runtime.files import ArrayFiles
from costlab.runtime.specs import specs_for
from costlab.support.errors import Failure
from costlab.support.notes import Note


class FixedInputs(NamedTuple):
    given: tuple[GivenInput, ...]
    arguments: Arguments | Failure
    notes: tuple[Note, ...] = ()
    expectation: Expectation | None = None


class InputReader:
    def read(self, programs: Sequence[Program], options: Options, holder: Holder) -> FixedInputs:
        """All variants get the same, from the option or the first program that has directives."""
        has_own = (program for program in programs if program.inputs and not options.inputs)
        carrier, files = next(has_own, programs[0]), ArrayFiles(self.find)
        # A directive names files from its own folder, and an option from the user's.
        folder = Path() if options.inputs else Path(carrier.file).parent
        requests = [Request.of(text).in_folder(folder) for text in options.inputs or carrier.inputs]
        expected, expectation = None, None
        try:
            names = carrier.argument_names
            specs, notes, plain = specs_for(requests, carrier.signature, names, files)
            if isinstance(options, MeasureOptions) and options.expect:
                from costlab.runtime.references import expected_of  # It loads NumPy.

                wanted = [Request.of_file(str(each)) for each in options.expect]
                expected, more = expected_of(wanted, carrier, files, options.tolerance)
                notes += more
                held = _held(wanted, files, holder)
                expectation = Expectation(files=held, tolerance=options.tolerance)
        except Failure as failure:
            return FixedInputs(tuple(GivenInput(spec=str(each)) for each in requests), failure)
        return FixedInputs(
            _held(plain, files, holder),
            Arguments(tuple(specs), names=programs[0].argument_names, expected=expected),
            tuple(Note("arguments", text) for text in notes),
            expectation,
        )

    def find(self, file: str) -> Path:
        """Where the content of an `@file` is."""
        return Path(file)


def _held(requests: Sequence[Request], files: ArrayFiles, holder: Holder) -> tuple[GivenInput, ...]:
    digests: dict[str | None, str] = {}
    for file in dict.fromkeys(each.file for each in requests if each.file):
        digests[file] = hashlib.sha256(content := files[file].content).hexdigest()
        holder.add_array(digests[file], content)
    return tuple(GivenInput(spec=str(each), sha256=digests.get(each.file)) for each in requests)
