"""One function with all that it uses, in a form that travels between processes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from costlab.model.sparse import Encoding
from costlab.results.attribution import SourceLocation
from costlab.support.notes import Note

SourceLocations = Mapping[tuple[int, str | None], SourceLocation]
"""By an op's line and name. Under None is what holds for every op on the line."""
Names = tuple[tuple[str, ...], ...]
"""For each argument or result, all that the file calls it, with the most telling first."""


@dataclass(frozen=True)
class ValueType:
    """The type of an argument or result."""

    text: str
    kind: Literal["scalar", "tensor", "memref", "vector", "other"]
    element: str
    shape: tuple[int | None, ...] | None = ()
    """None stands for a dynamic dimension, or in place of the tuple for an unknown rank."""
    strides: tuple[int | None, ...] | None = None
    """Of a memref with a strided layout."""
    offset: int | None = 0
    limits: tuple[int, int] | None = None
    """Of a quantized type that does not use all of its storage, which is then its `element`."""
    sparse: Encoding | None = None

    @property
    def parts(self) -> tuple["ValueType", ...]:
        """What compiled code has in its place: for a sparse tensor, its buffers and its sizes."""
        if not (encoding := self.sparse):
            return (self,)
        elements = {"positions": encoding.position_type, "coordinates": encoding.coordinate_type}
        names = (elements.get(field.kind, self.element) for field in encoding.fields)
        count = encoding.size_count
        return (
            *(ValueType(f"tensor<?x{name}>", "tensor", name, (None,)) for name in names),
            ValueType(f"vector<{count}xindex>", "vector", "index", (count,)),
        )

    @property
    def is_buffer(self) -> bool:
        return self.kind in ("tensor", "memref")

    @property
    def is_static(self) -> bool:
        return self.shape is not None and None not in self.shape

    def admits(self, shape: tuple[int, ...]) -> bool:
        return self.shape is None or (
            len(self.shape) == len(shape)
            and all(want in (None, have) for want, have in zip(self.shape, shape, strict=True))
        )

    def shape_at(
        self, size: int | None, given: tuple[int, ...] | None
    ) -> tuple[int | None, ...] | None:
        """The shape once the user's `--sweep` size or `--input` shape is applied."""
        if size is None:
            return self.shape if given is None else given
        declared = self.shape if self.shape is not None else given and (None,) * len(given)
        return declared and tuple(size if fixed is None else fixed for fixed in declared)


@dataclass(frozen=True)
class Signature:
    arguments: tuple[ValueType, ...]
    results: tuple[ValueType, ...]

    @property
    def in_parts(self) -> "Signature":
        """That of the bufferized function."""
        sides = (self.arguments, self.results)
        return Signature(*(tuple(part for type in side for part in type.parts) for side in sides))

    def __str__(self) -> str:
        arguments = ", ".join(argument.text for argument in self.arguments)
        results = ", ".join(result.text for result in self.results)
        return f"({arguments}) -> ({results})"


@dataclass(frozen=True)
class Fragment:
    """What loose ops call their values, which is all that says which value is which."""

    arguments: tuple[str, ...]
    defined: Mapping[str, tuple[int, int]]
    """The op, as a negative index into the function's body, and the number of its result."""
    unused: tuple[str, ...] | None
    """What it returns; None where a terminator says that."""


@dataclass(frozen=True)
class Program:
    name: str
    """Of the entry function."""
    signature: Signature
    bytecode: bytes
    digest: str
    op_histogram: dict[str, int]
    """Taken at once, so that it is known whatever happens to the program later."""
    file: str
    chunk: int | None = None
    inputs: tuple[str, ...] = ()
    """The specs of its `// costlab: input` directives."""
    notes: tuple[Note, ...] = ()
    uncostable: str | None = None
    """Why only its ops can be counted."""
    has_weights: bool = False
    """Whether it may hold a `dense_resource`."""
    locations: SourceLocations = field(default_factory=dict)
    argument_names: Names = ()
    result_names: Names = ()
    fragment: Fragment | None = None
    """If it was written as loose ops, apart from the program that it is compared with."""
    guarded: bytes | None = None
    """The same with assertions on its arguments, which the output check needs and no cost may."""
