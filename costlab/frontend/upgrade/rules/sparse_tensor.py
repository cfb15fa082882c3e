"""Changes to sparse_tensor's encoding and ops."""

import re

from costlab.frontend.upgrade.cursor import Cursor
from costlab.frontend.upgrade.rule import CannotUpgrade, renaming, rule
from costlab.frontend.upgrade.site import OldOp

_KEYS = {
    "dimLevelType": "lvlTypes",
    "dimOrdering": "dimToLvl",
    "slice": "dimSlices",
    "pointerBitWidth": "posWidth",
    "indexBitWidth": "crdWidth",
}
_FORMATS = {"compressed-hi": "loose_compressed", "compressed24": "structured[2, 4]"}
_PROPERTIES = {"nu": "nonunique", "no": "nonordered"}
_LEVEL_TYPE = re.compile(r'"(dense|singleton|compressed(?:24|-hi)?)((?:-n[uo])*)"')
_BUFFERS = {
    "sparse_tensor.pointers": "sparse_tensor.positions",
    "sparse_tensor.indices": "sparse_tensor.coordinates",
}

insert = renaming({"sparse_tensor.insert": "tensor.insert"})
release = renaming({"sparse_tensor.release": "bufferization.dealloc_tensor"})
indices_buffer = renaming({"sparse_tensor.indices_buffer": "sparse_tensor.coordinates_buffer"})


@rule("a sparse encoding is now written as a map", "#sparse_tensor.encoding", anywhere=True)
def encoding(op: OldOp) -> None:
    tokens = op.tokens
    entries = tokens.items(Cursor(tokens, op.group("<") + 1).group("{"))
    given = {_KEYS.get(key := tokens.words[first], key): first + 2 for first, _ in entries}
    if "lvlTypes" not in given:
        return
    formats = [_format(each) for each in Cursor(tokens, given["lvlTypes"]).items("[")]
    dimensions = coordinates = [f"d{number}" for number in range(len(formats))]
    if "higherOrdering" in given:
        dimensions, coordinates = _map(op, given["higherOrdering"])
    if "dimToLvl" in given and "higherOrdering" in given:
        names, order = _map(op, given["dimToLvl"])
        by_name = dict(zip(names, coordinates, strict=False))
        coordinates = [by_name.get(name, name) for name in order]
    elif "dimToLvl" in given:
        dimensions, coordinates = _map(op, given["dimToLvl"])
    if len(coordinates) != len(formats):
        raise CannotUpgrade("the sparse encoding's map must have one result for each level type")
    if "dimSlices" in given:
        slices = zip(dimensions, Cursor(tokens, given["dimSlices"]).items("["), strict=False)
        dimensions = [f"{name} : #sparse_tensor<slice{each}>" for name, each in slices]

    levels = (f"{each} : {format}" for each, format in zip(coordinates, formats, strict=True))
    widths = (
        f", {key} = {tokens.words[given[key]]}" for key in ("posWidth", "crdWidth") if key in given
    )
    mapping = f"({', '.join(dimensions)}) -> ({', '.join(levels)})"
    op.rewrite(f"{op.name}<{{ map = {mapping}{''.join(widths)} }}>")


@rule("sparse_tensor's pointers and indices are now positions and coordinates", *_BUFFERS)
def buffers(op: OldOp) -> None:
    tensor = op.value()
    if op.accept(","):  # In LLVM 15 the level was an operand.
        defined = op.tokens.definition(op.value(), op.index)
        if defined is None or op.tokens.words[defined] != "arith.constant":
            raise CannotUpgrade(f"the level of {op.name} must now be a constant")
        level = op.tokens.words[defined + 1]
    else:
        inside = Cursor(op.tokens, op.group("{") + 1)
        inside.expect("dimension")
        inside.expect("=")
        level = inside.take()
    op.rewrite(f"{_BUFFERS[op.name]} {tensor} {{level = {level} : index}}")


def _format(level_type: str) -> str:
    if (found := _LEVEL_TYPE.fullmatch(level_type.replace("_", "-"))) is None:
        raise CannotUpgrade(f"{level_type} is not a level type of a sparse encoding")
    properties = ", ".join(_PROPERTIES[each] for each in found[2].split("-")[1:])
    return _FORMATS.get(found[1], found[1]) + (properties and f"({properties})")


def _map(op: OldOp, at: int) -> tuple[list[str], list[str]]:
    """The dimensions and results of an affine map, or of an alias of one."""
    cursor = Cursor(op.tokens, op.tokens.aliases.get(op.tokens.words[at], at))
    cursor.expect("affine_map")
    cursor.expect("<")
    dimensions = cursor.items("(")
    if cursor.word == "[":
        raise CannotUpgrade("a sparse encoding whose map has symbols cannot be lowered")
    cursor.expect("->")
    return dimensions, cursor.items("(")
