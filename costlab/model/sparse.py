"""How a sparse tensor is stored: what its encoding says, and the buffers that follow from that."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

USUAL_DENSITY = 0.1
"""The share of a sparse argument's elements that are stored, unless the user gives another."""

_COMPRESSED = ("compressed", "loose_compressed")


@dataclass(frozen=True)
class Level:
    format: str
    dimension: int | None
    """None if its coordinate is not `d`, `d floordiv n` or `d mod n`."""
    floordiv: int = 1
    mod: int | None = None
    properties: frozenset[str] = frozenset()
    """Such as `nonunique` and `soa`."""


class Field(NamedTuple):
    """One of the buffers."""

    kind: Literal["positions", "coordinates", "values"]
    levels: range
    """Several, for coordinates that are stored side by side."""


@dataclass(frozen=True)
class Encoding:
    levels: tuple[Level, ...]
    position_type: str = "index"
    coordinate_type: str = "index"
    is_slice: bool = False
    fixes_values: bool = False
    """Whether it has `explicitVal` or `implicitVal`."""

    @property
    def fields(self) -> list[Field]:
        """In the order in which `sparse-tensor-codegen` passes them."""
        fields: list[Field] = []
        for number, level in enumerate(self.levels):
            own = range(number, number + 1)
            if level.format in _COMPRESSED:
                fields.append(Field("positions", own))
            if level.format == "singleton" and "soa" not in level.properties and fields:
                fields[-1] = Field("coordinates", range(fields[-1].levels.start, own.stop))
            elif level.format not in ("dense", "batch"):
                fields.append(Field("coordinates", own))
        return [*fields, Field("values", range(0))]

    @property
    def size_count(self) -> int:
        """Beside the buffers go the size of each level, and then how much of each buffer is in
        use. A slice adds its offsets and its strides."""
        return len(self.levels) * (3 if self.is_slice else 1) + len(self.fields)

    @property
    def can_be_passed(self) -> bool:
        """Whether costlab can pack and unpack such a tensor."""
        formats = ("dense", "singleton", *_COMPRESSED)
        is_plain = all(
            each.format in formats and each.dimension is not None for each in self.levels
        )
        return is_plain and not (self.is_slice or self.fixes_values)
