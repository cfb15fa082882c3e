"""`--input` specs: `50x70xf32`, `4xi32=1,2,3,4`, `index=3`, `ids=0..9`, `2=@x.npy`, `@all.npz`."""

import math
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from costlab.model.case import InputSpec, Number
from costlab.model.program import Names, Signature, ValueType
from costlab.model.request import TYPE, Request
from costlab.runtime.files import ArrayFiles
from costlab.runtime.matching import Slots, TooMany, content_of, explained, match
from costlab.support.errors import Failure

_PERCENT = r"(?P<percent>\d+(?:\.\d+)?)%"
_SPEC = re.compile(rf"{TYPE.pattern}(?::{_PERCENT})?(?:=(?P<values>.+))?", re.DOTALL)
_RANGE = re.compile(r"([^\s,]+?)\.\.([^\s,.][^\s,]*)")
_FORMS = "write one like 50x70xf32, 4xi32=7, 8xi64=0..9, index=3, @x.npy or NAME=0.5..1.5"
_LARGEST = {"f16": 65504.0, "bf16": 3.39e38, "f32": 3.4028235e38}


class Given(NamedTuple):
    specs: list[InputSpec | None]
    """One for each argument; None where costlab is left to choose."""
    notes: list[str]
    requests: list[Request]
    """By position and key alone, so that they hold for the program however it is printed."""


def parse_specs(
    texts: Sequence[str], signature: Signature, folder: Path = Path(), names: Names = ()
) -> list[InputSpec | None]:
    """Files are in `folder`."""
    requests = [Request.of(text).in_folder(folder) for text in texts]
    return specs_for(requests, signature, names, ArrayFiles()).specs


def specs_for(
    requests: Sequence[Request], signature: Signature, names: Names, files: ArrayFiles
) -> Given:
    types = signature.arguments
    slots = Slots("argument", len(types), names)

    def parse(request: Request, position: int) -> InputSpec:
        return _parse(request, types[position], files)

    try:
        matched = match(requests, slots, files, "input", parse)
    except TooMany:
        raise Failure(
            "invalid",
            f"{sum(each.target is None for each in requests)} inputs were given for the "
            f"{len(types)} arguments of {signature}; give one for each argument, in order",
        ) from None
    specs: list[InputSpec | None] = [None] * len(types)
    for position, request in matched.requests.items():
        with explained(f"input {str(request)!r} for argument {slots.label(position)}"):
            specs[position] = parse(request, position)
    has_archive = any(
        request.key and request not in requests for request in matched.requests.values()
    )
    if has_archive and (left := [n for n, spec in enumerate(specs) if spec is None]):
        matched.notes.append(
            f"nothing was given for {slots.listed(left)}, so seeded values stand in"
        )
    plain = [
        matched.requests[position]._replace(target=None if position == n else str(position))
        for n, position in enumerate(sorted(matched.requests))
    ]
    return Given(specs, matched.notes, list(map(_standing_alone, plain)))


def _standing_alone(request: Request) -> Request:
    """Values with neither a type nor a target need the `=` before them."""
    is_bare = request.target is None and request.file is None and not _typed(request.values)
    return request._replace(values="=" + request.values.removeprefix("=")) if is_bare else request


def _typed(text: str) -> re.Match[str] | None:
    return _SPEC.fullmatch(re.sub(r"^(?:tensor|memref|vector)<(.*)>(?==|$)", r"\1", text))


def _parse(request: Request, type: ValueType, files: ArrayFiles) -> InputSpec:
    text = request.values
    if request.file is not None:
        spec = _from_file(request, type, files)
    elif parts := _typed(text):
        spec = _with_values(
            tuple(map(int, parts["shape"].split("x")[:-1])), parts["element"], parts["values"]
        )
        spec = _with_density(spec, type, parts["percent"]) if parts["percent"] else spec
    elif (values := text.removeprefix("=")) and (request.target or values != text):
        density = re.fullmatch(f":?{_PERCENT}", values)
        if not type.is_static:
            example = "".join(f"{size or 64}x" for size in type.shape or (64,)) + type.element
            example += f":{density['percent']}%" if density else f"={values}"
            raise ValueError(
                f"the argument is {type.text}, so give its shape too, "
                f"as in {request._replace(values=example)}"
            )
        shape = tuple(size or 0 for size in type.shape or ())
        spec = _with_values(shape, type.element, None if density else values)
        spec = _with_density(spec, type, density["percent"]) if density else spec
    else:
        raise ValueError(f"that is not an input spec; {_FORMS}")
    if not type.admits(spec.shape) or spec.element != type.element:
        given = InputSpec(spec.shape, spec.element)
        raise ValueError(f"the argument is {type.text}, which {given} does not fit")
    return spec


def _with_density(spec: InputSpec, type: ValueType, percent: str) -> InputSpec:
    if not type.sparse or float(percent) > 100:
        raise ValueError("a density is for a sparse argument, and at most 100%")
    return replace(spec, density=float(percent) / 100)


def _with_values(shape: tuple[int, ...], element: str, text: str | None) -> InputSpec:
    if text is None:
        return InputSpec(shape, element)
    if text in ("mask", "inverse-mask"):
        return InputSpec(shape, element, mask="mask" if text == "mask" else "inverse-mask")
    integer = re.fullmatch(r"[su]?i(\d+)|index", element)
    between = None if element.startswith("complex") else _RANGE.fullmatch(text)
    words = between.groups() if between else re.split(r"[\s,]+", text.strip("[] "))
    if between and integer:  # The ends are decimal even with a leading zero.
        words = [re.sub(r"^(-?)0+(?=\d)", r"\1", word) for word in words]
    values = tuple(_number(word, element, bool(integer)) for word in words)
    bits = int(integer[1] or 64) if integer else 0
    for value in values:
        if isinstance(value, int) and not -(1 << bits >> 1) <= value < 1 << bits:
            raise ValueError(f"{value} does not fit in {element}")
        if between and not abs(value) <= _LARGEST.get(element, sys.float_info.max):
            raise ValueError(f"a range's ends must be finite in {element}, and {value} is not")
    if between:
        low, high = sorted(value.real for value in values)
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
        hint = f"; for a file, write @{word}" if re.search(r"\.(np[yz]|safetensors)", word) else ""
        raise ValueError(f"{word!r} is not a value of type {element}{hint}") from None


def _from_file(request: Request, type: ValueType, files: ArrayFiles) -> InputSpec:
    # Imported here, as the user's own process reads specs too and should start quickly.
    from costlab.runtime.arrays import from_npy

    content = content_of(request, files)
    shape, file = from_npy(content, type.element).shape, str(request._replace(target=None))[1:]
    return InputSpec(shape, type.element, file=file, content=content)
