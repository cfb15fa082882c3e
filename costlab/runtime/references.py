"""Reference outputs: which result each is for, and how far the results are from them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from costlab.model.expected import Expected
from costlab.model.program import Program, Signature, ValueType
from costlab.model.request import Request
from costlab.results.records import Difference, Outputs
from costlab.runtime.arrays import from_npy, stored_in
from costlab.runtime.elements import Array, element, is_inexact, show
from costlab.runtime.files import ArrayFiles
from costlab.runtime.matching import Slots, TooMany, content_of, explained, match
from costlab.support.errors import Failure
from costlab.support.units import plural

_DTYPE_KINDS = {"float": "fV", "complex": "c", "integer": "iu", "bool": "b"}


class Agreement(NamedTuple):
    outputs: Outputs
    difference: Difference | None = None
    largest_error: float | None = None


def expected_of(
    requests: Sequence[Request], program: Program, files: ArrayFiles, tolerance: float
) -> tuple[Expected, list[str]]:
    """With notes. Only requests that name their outputs may leave some out."""
    outputs = _outputs(program.signature)
    names, types = list(outputs), list(outputs.values())
    count = len(program.signature.results) or len(names)
    own = [
        (program.result_names if kind == "result" else program.argument_names)[int(n) :][:1]
        for kind, n in map(str.split, names)
    ]
    aliases = tuple(
        (*(each[0] if each else ()), name.replace(" ", ""))
        for each, name in zip(own, names, strict=True)
    )
    slots = Slots("output", len(names), aliases)

    def read(request: Request, position: int) -> Array:
        return _reference(content_of(request, files), types[position])

    def miscount(given: int) -> Failure:
        return Failure(
            "invalid",
            f"--expect gives {plural(given, 'array')}, and @{program.name} has "
            f"{plural(count, 'output')}; give one for each, or name some as in --expect 0=FILE",
        )

    try:
        requested, notes = match(requests, slots, files, "--expect", read)
    except TooMany:
        raise miscount(len(requests)) from None
    left = [position for position in range(count) if position not in requested]
    if not requested or (left and any(each.target is None for each in requests)):
        raise miscount(len(requested))
    for position, request in requested.items():
        with explained(f"--expect {str(request).replace('@', '', 1)!r} for {names[position]}"):
            read(request, position)
    notes += [f"--expect gives nothing to check {slots.listed(left)} against"] if left else []
    arrays = {names[n]: content_of(requested[n], files) for n in sorted(requested)}
    return Expected(tolerance, arrays), notes


def agreement(expected: Expected, outputs: Mapping[str, Array], signature: Signature) -> Agreement:
    """The first difference beyond the tolerance, or else the first within it."""
    types = _outputs(signature)
    if any(name not in outputs for name in expected.arrays):  # It has freed that argument.
        return Agreement("unchecked")
    found = [
        _compare(name, _reference(content, types[name]), outputs[name], expected.tolerance)
        for name, content in expected.arrays.items()
    ]
    worst = max(found, key=lambda each: ("equal", "close", "differ").index(each.outputs))
    errors = [each.largest_error for each in found if each.largest_error is not None]
    return worst._replace(largest_error=max(errors, default=None))


def _outputs(signature: Signature) -> dict[str, ValueType]:
    arguments = enumerate(signature.arguments)
    return {f"result {n}": type for n, type in enumerate(signature.results)} | {
        f"argument {n}": type for n, type in arguments if type.kind == "memref"
    }


def _reference(content: bytes, type: ValueType) -> Array:
    """Floats keep their own precision, so that rounding them hides no error."""
    stored, wanted = stored_in(content), element(type.element)
    if stored.dtype.kind not in _DTYPE_KINDS[wanted.kind]:
        raise ValueError(f"it holds {stored.dtype} values, and the output is {type.text}")
    if not type.admits(stored.shape):
        raise ValueError(f"its shape is {list(stored.shape)}, and the output is {type.text}")
    return stored if stored.dtype.kind in "fc" else from_npy(content, type.element)


def _compare(name: str, wanted: Array, actual: Array, tolerance: float) -> Agreement:
    if wanted.shape != actual.shape:
        before, after = (f"of shape {list(each.shape)}" for each in (wanted, actual))
        found = Difference(output=name, before=before, after=after, inputs="ordinary", kind="shape")
        return Agreement("differ", found)
    wide = np.complex128 if actual.dtype.kind == "c" else np.float64
    with np.errstate(all="ignore"):
        want, have = wanted.astype(wide), actual.astype(wide)
        errors = np.abs(have - want)
        if is_inexact(actual):
            is_beyond = ~np.isclose(have, want, tolerance, tolerance, equal_nan=True)
            is_unequal = (have != want) | (np.signbit(have.real) != np.signbit(want.real))
            is_unequal &= ~(np.isnan(have) & np.isnan(want))
        else:
            is_beyond = is_unequal = actual != wanted
    largest = float(np.max(errors, initial=0, where=np.isfinite(errors)))
    if not is_unequal.any():
        return Agreement("equal", None, largest)
    is_close = not is_beyond.any()
    shown = np.asarray(is_unequal if is_close else is_beyond)
    index = tuple(map(int, np.unravel_index(shown.argmax(), shown.shape)))
    found = Difference(
        output=name,
        index=index,
        before=show(wanted[index]),
        after=show(actual[index]),
        inputs="ordinary",
        elements=int(shown.sum()),
        largest_error=largest,
        allowed=is_close,
        kind="values",
    )
    return Agreement("close" if is_close else "differ", found, largest)
