"""A module's ops as plain data, read from MLIR's generic form.

The bindings hide some properties of ops, and older ones cannot open an affine set. Two ops that
differed only there would pass for the same. The generic form shows everything, and is several
times faster to read.
"""

import re
from collections.abc import Container, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from costlab.ir.bindings import Module, Operation, position
from costlab.ir.walk import children, descendants, symbol_of
from costlab.proof.obstacles import Obstacle
from costlab.proof.types import Type, parse_type

_LARGEST_PRINTED_CONSTANT = 64
_ELIDED = "__elided__"
# A cache that only some passes fill.
_MEMOIZED_MAPS = "linalg.memoized_indexing_maps"

_OP = re.compile(r'(?:(%\w+)(:\d+)? = )?"([^"]+)"\(([^)]*)\)(?:\[([^\]]*)\])?(.*)')
_LABEL = re.compile(r"(\^\w+)(?:\((.*)\))?:(?:\s*//.*)?")
_PUNCTUATION = re.compile(r'"(?:[^"\\]|\\.)*"|->|[<>]=|[()\[\]{}<>,: ]')
_SYMBOL = re.compile(r'@(?:"((?:[^"\\]|\\.)*)"|([\w$.-]+))')


@dataclass(eq=False, slots=True)
class Value:
    type: Type


@dataclass(eq=False, slots=True)
class Block:
    label: str
    arguments: list[Value] = field(default_factory=list)
    ops: list["Op"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Op:
    """It holds none of the bindings' ops, which LLVM 19's confuse if they outlive a module."""

    name: str
    operands: list[Value]
    successors: list[str]
    results: list[Value] = field(default_factory=list)
    attributes: Mapping[str, str] = field(default_factory=dict)
    """Properties too. A unit attribute is the empty string."""
    regions: list[list[Block]] = field(default_factory=list)
    large_constants: tuple[Hashable, ...] = ()
    """The attributes that were too large to print. Equal ones are one object in a context."""
    position: tuple[int, int] | None = None

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    @property
    def body(self) -> Block:
        return self.regions[0][0]

    def symbols(self) -> list[str]:
        """The names that it refers to."""
        return symbols_in(" ".join(self.attributes.values()))

    def nested(self) -> Iterator["Op"]:
        for region in self.regions:
            for block in region:
                for op in block.ops:
                    yield op
                    yield from op.nested()


class Symbols:
    """A module's functions and globals, each read on first use."""

    def __init__(self, module: Module, located: Container[str] = ()) -> None:
        """Positions are slow to read, so only the ops named in `located` get theirs."""
        self._module = module
        self._located = located
        self._indices = {symbol_of(op): n for n, op in enumerate(children(module.operation))}
        self._ops: dict[str, Op] = {}

    def __getitem__(self, name: str) -> Op:
        if name not in self._indices:
            raise Obstacle(f"@{name} is not in the module")
        if name not in self._ops:
            root = self._module.body.operations[self._indices[name]].operation
            self._ops[name] = _Reader(root, self._located).read()
        return self._ops[name]


def split(text: str, separator: str = ",") -> list[str]:
    """At the separators that are outside all brackets and strings."""
    parts, start, depth = [], 0, 0
    for token in _PUNCTUATION.finditer(text):
        if token[0] == separator and depth == 0:
            parts.append(text[start : token.start()].strip())
            start = token.end()
        elif token[0] in ("(", "[", "{", "<"):
            depth += 1
        elif token[0] in (")", "]", "}", ">"):
            depth -= 1
    last = text[start:].strip()
    return [*parts, last] if parts or last else []


def symbols_in(attribute: str) -> list[str]:
    return [quoted or bare for quoted, bare in _SYMBOL.findall(attribute)]


def integer(attribute: str) -> int:
    """Of `4 : index`."""
    return int(attribute.partition(":")[0])


def integers(attribute: str) -> list[int]:
    """Of `array<i32: 1, 2>`."""
    return [int(number) for number in split(attribute.partition(":")[2].removesuffix(">"))]


class _Reader:
    def __init__(self, root: Operation, located: Container[str]) -> None:
        text = root.get_asm(
            print_generic_op_form=True,
            use_local_scope=True,
            large_elements_limit=_LARGEST_PRINTED_CONSTANT,
        )
        self._located = located
        self._lines = (line.strip() for line in text.split("\n"))
        self._sources = iter([root, *descendants(root)])
        self._values: dict[str, Value] = {}

    def read(self) -> Op:
        try:
            return self._op(next(self._lines))
        except (ValueError, IndexError, StopIteration):
            # A dialect may print an attribute or type in any way, even over several lines.
            raise Obstacle("an op's generic form could not be read") from None

    def _op(self, line: str) -> Op:
        parsed = _OP.fullmatch(line)
        if parsed is None:
            raise ValueError(line)
        result, is_group, name, operands, successors, rest = parsed.groups()
        try:
            values = [self._values[operand] for operand in operands.split(", ") if operand]
        except KeyError:
            raise Obstacle("a value is used above its definition") from None
        op = Op(name, values, successors.split(", ") if successors else [])
        source = next(self._sources)

        properties = ""
        if rest.endswith("({"):
            properties, rest = rest.removesuffix("({"), self._regions(op)
        op.attributes, types = _attributes_and_results(properties + rest)
        if _ELIDED in properties + rest:
            op.large_constants = _large_constants(op, source)
        if name in self._located:
            op.position = position(source.location)
        for number, type in enumerate(types):
            op.results.append(self._define(f"{result}#{number}" if is_group else result, type))
        return op

    def _regions(self, op: Op) -> str:
        """Returns what follows the last of them."""
        while True:
            blocks, end = self._region()
            op.regions.append(blocks)
            if end.startswith("})"):
                return end.removeprefix("})")

    def _region(self) -> tuple[list[Block], str]:
        blocks: list[Block] = []
        outer_values = len(self._values)
        while not (line := next(self._lines)).startswith("}"):
            if label := _LABEL.fullmatch(line):
                declared = (argument.split(": ", 1) for argument in split(label[2] or ""))
                arguments = [self._define(name, parse_type(type)) for name, type in declared]
                blocks.append(Block(label[1], arguments))
                continue
            if not blocks:
                blocks.append(Block("^bb0"))
            blocks[-1].ops.append(self._op(line))
        # The next region uses the same names again.
        while len(self._values) > outer_values:
            self._values.popitem()
        return blocks, line

    def _define(self, name: str, type: Type) -> Value:
        self._values[name] = Value(type)
        return self._values[name]


def _large_constants(op: Op, source: Operation) -> tuple[Hashable, ...]:
    names = [name for name, text in op.attributes.items() if _ELIDED in text]
    try:
        return tuple(source.attributes[name] for name in names)
    except (KeyError, TypeError):
        raise Obstacle(f"the bindings cannot read a constant of {op.name}") from None


@lru_cache(maxsize=4096)
def _attributes_and_results(text: str) -> tuple[Mapping[str, str], list[Type]]:
    """Of `<{properties}> {attributes} : (operands) -> results`."""
    dictionaries, signature = split(text, ":")
    entries: list[str] = []
    for dictionary in split(dictionaries, " "):
        entries += split(dictionary.removeprefix("<").removesuffix(">")[1:-1])
    pairs = (entry.partition(" = ") for entry in entries)
    attributes = {name: value for name, _, value in pairs if name != _MEMOIZED_MAPS}

    results = split(signature, "->")[1]
    types = split(results[1:-1]) if results.startswith("(") else [results]
    return attributes, [parse_type(type) for type in types]
