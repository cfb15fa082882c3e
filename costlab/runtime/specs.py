"""`--input` specs: `50x70xf32`, `4xi32=7`, `4xi32=1,2,3,4`, `8xi64=0..9`, `index=3`, `@x.npy`."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from costlab.model.case import InputSpec, Number
from costlab.model.program import Signature, ValueType
from costlab.support.errors import Failure

_SPEC = re.compile(
    r"(?P<shape>(?:\d+x)*)(?P<element>[a-z]+\d*(?:E\w+)?|complex<f\d+>)"
    r"(?::(?P<percent>\d+(?:\.\d+)?)%)?(?:=(?P<values>.+))?",
    re.DOTALL,
)
_RANGE = re.compile(r"(-?\d+)\.\.(-?\d+)")
_FORMS = "write one like 50x70xf32, 4xi32=7, 8xi64=0..9, index=3 or @x.npy"


def parse_specs(
    texts: Sequence[str], signature: Signature, folder: Path = Path()
) -> list[InputSpec | None]:
    """One entry for each argument; None where costlab is left to choose. Files are in `folder`."""
    arguments = signature.arguments
    if len(texts) > len(arguments):
        raise Failure(
            "invalid",
            f"{len(texts)} inputs were given for the {len(arguments)} arguments of {signature}; "
            "give one for each argument, in order",
        )
    specs: list[InputSpec | None] = [None] * len(arguments)
    for position, text in enumerate(texts):
        try:
            specs[position] = _parse(text.strip(), arguments[position], folder)
        except (ValueError, OSError) as error:
            raise Failure("invalid", f"input {text!r} for argument {position}: {error}") from None
    return specs


def _parse(text: str, type: ValueType, folder: Path) -> InputSpec:
    if text.startswith("@"):
        spec = _from_file(folder / text[1:], type)
    elif parts := _SPEC.fullmatch(re.sub(r"^(?:tensor|memref|vector)<(.*)>(?==|$)", r"\1", text)):
        spec = _with_values(
            tuple(map(int, parts["shape"].split("x")[:-1])), parts["element"], parts["values"]
        )
        if parts["percent"]:
            if not type.sparse or float(parts["percent"]) > 100:
                raise ValueError("a density is for a sparse argument, and at most 100%")
            spec = replace(spec, density=float(parts["percent"]) / 100)
    else:
        raise ValueError(f"that is not an input spec; {_FORMS}")
    fits = type.shape is None or (
        len(type.shape) == len(spec.shape)
        and all(want in (None, have) for want, have in zip(type.shape, spec.shape, strict=True))
    )
    if not fits or spec.element != type.element:
        given = InputSpec(spec.shape, spec.element)
        raise ValueError(f"the argument is {type.text}, which {given} does not fit")
    return spec


def _with_values(shape: tuple[int, ...], element: str, text: str | None) -> InputSpec:
    if text is None:
        return InputSpec(shape, element)
    integer = re.fullmatch(r"[su]?i(\d+)|index", element)
    between = _RANGE.fullmatch(text) if integer else None
    words = between.groups() if between else re.split(r"[\s,]+", text.strip("[] "))
    values = tuple(_number(word, element, bool(integer)) for word in words)
    bits = int(integer[1] or 64) if integer else 0
    for value in values:
        if isinstance(value, int) and not -(1 << bits >> 1) <= value < 1 << bits:
            raise ValueError(f"{value} does not fit in {element}")
    if between:
        low, high = sorted(map(int, words))
        return InputSpec(shape, element, between=(low, high))
    if len(values) not in (1, math.prod(shape)):
        raise ValueError(f"give one value or {math.prod(shape)}, not {len(values)}")
    return InputSpec(shape, element, values)


def _number(word: str, element: str, is_integer: bool) -> Number:
    try:
        if is_integer:
            return int(word == "true") if word in ("true", "false") else int(word, 0)
        return complex(word) if element.startswith("complex") else float(word)
    except ValueError:
        raise ValueError(f"{word!r} is not a value of type {element}") from None


def _from_file(file: Path, type: ValueType) -> InputSpec:
    # Imported here, as the user's own process reads specs too and should start quickly.
    from costlab.runtime.arrays import from_npy

    if not file.is_file():
        raise ValueError(f"there is no file {file}")
    content = file.read_bytes()
    shape = from_npy(content, type.element).shape
    return InputSpec(shape, type.element, file=str(file), content=content)
