"""The inputs that the user fixed, by `--input` or by directives, and the files that they name."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from costlab.jobs.holding import Holder
from costlab.model.case import InputSpec
from costlab.model.program import Program
from costlab.results.records import GivenInput
from costlab.runtime.specs import parse_specs
from costlab.support.errors import Failure


class FixedInputs(NamedTuple):
    given: tuple[GivenInput, ...]
    specs: tuple[InputSpec | None, ...] | Failure
    """One for each argument."""


class InputReader:
    def read(
        self, programs: Sequence[Program], option: Sequence[str], holder: Holder
    ) -> FixedInputs:
        """All variants get the same, from the option or the first program that has directives."""
        carrier = next((program for program in programs if program.inputs), programs[0])
        # A directive names files from its own folder, and an option from the user's.
        folder = Path() if option else Path(carrier.file).parent
        texts = [text.strip() for text in option or carrier.inputs]
        texts = [f"@{folder / text[1:]}" if text.startswith("@") else text for text in texts]
        try:
            found = [f"@{self.find(text[1:])}" if text.startswith("@") else text for text in texts]
            specs = parse_specs(found, carrier.signature)
        except Failure as failure:
            return FixedInputs(tuple(GivenInput(spec=text) for text in texts), failure)
        given = []
        for position, text in enumerate(texts):
            digest = None
            if (spec := specs[position]) and spec.file:
                specs[position] = replace(spec, file=text[1:])
                digest = hashlib.sha256(spec.content).hexdigest()
                holder.add_array(digest, spec.content)
            given.append(GivenInput(spec=text, sha256=digest))
        return FixedInputs(tuple(given), tuple(specs))

    def find(self, file: str) -> Path:
        """Where the content of an `@file` is."""
        return Path(file)
