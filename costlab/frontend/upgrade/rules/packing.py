"""`pack` and `unpack`, which moved to linalg and no longer allow whole tiles of padding."""

from dataclasses import dataclass

from costlab.frontend.upgrade.cursor import NoMatch, Shaped, integers
from costlab.frontend.upgrade.rule import renaming, rule
from costlab.frontend.upgrade.site import OldOp

moved = renaming(
    {"tensor.pack": "linalg.pack", "tensor.unpack": "linalg.unpack"},
    "tensor.pack and tensor.unpack moved to linalg",
)


@dataclass(frozen=True)
class _Packing:
    """Either op, whatever its form, when its packed type is larger than it need be."""

    source: str
    destination: str
    padding: str | None
    layout: str
    plain: Shaped
    packed: Shaped
    exact: Shaped

    @property
    def corner(self) -> str:
        """The offsets, sizes and strides of the exact part."""
        rank = len(self.exact.shape)
        return f"{[0] * rank} {list(self.exact.shape)} {[1] * rank}"


@rule("pack no longer adds whole tiles of padding, so a fill does", "linalg.pack")
def spare_tiles_in(op: OldOp) -> None:
    pack = _read(op)
    if not pack.padding:
        return
    value = f"{pack.padding} : {pack.packed.element}"
    empty = op.define("empty", f"tensor.empty() : {pack.exact}")
    tiles = op.define(
        "tiles",
        f"linalg.pack {pack.source} padding_value({value}) {pack.layout} into {empty} "
        f": {pack.plain} -> {pack.exact}",
    )
    outs = f"outs({pack.destination} : {pack.packed}) -> {pack.packed}"
    filled = op.define("filled", f"linalg.fill ins({value}) {outs}")
    types = f"{pack.exact} into {pack.packed}"
    op.rewrite(f"tensor.insert_slice {tiles} into {filled}{pack.corner} : {types}")


@rule("unpack no longer drops whole tiles of padding, so a slice does", "linalg.unpack")
def spare_tiles_out(op: OldOp) -> None:
    pack = _read(op)
    types = f"{pack.packed} to {pack.exact}"
    tiles = op.define("tiles", f"tensor.extract_slice {pack.source}{pack.corner} : {types}")
    types = f"{pack.exact} -> {pack.plain}"
    op.rewrite(f"linalg.unpack {tiles} {pack.layout} into {pack.destination} : {types}")


def _read(op: OldOp) -> _Packing:
    operands, lists, types = _generic_parts(op) if op.is_generic else _custom_parts(op)
    plain, packed = map(Shaped.of, types if op.name == "linalg.pack" else types[::-1])
    outer = [size for size in plain.shape if size is not None]
    axes, tiles = lists.get("inner_dims_pos", []), lists.get("inner_tiles", [])
    order = lists.get("outer_dims_perm") or list(range(len(plain.shape)))
    is_static = len(outer) == len(plain.shape) and None not in packed.shape
    if not is_static or sorted(order) != list(range(len(outer))) or len(axes) != len(tiles):
        raise NoMatch
    for axis, tile in zip(axes, tiles, strict=True):
        if tile <= 0 or axis not in order:
            raise NoMatch
        outer[axis] = -(-outer[axis] // tile)
    sizes = (*(outer[axis] for axis in order), *tiles)
    fits = all(size <= (room or 0) for size, room in zip(sizes, packed.shape, strict=False))
    if sizes == packed.shape or packed.shape[len(outer) :] != tuple(tiles) or not fits:
        raise NoMatch
    layout = f"outer_dims_perm = {order} inner_dims_pos = {axes} inner_tiles = {tiles}"
    padding = operands[2] if len(operands) > 2 else None
    exact = Shaped(sizes, packed.element)
    return _Packing(operands[0], operands[1], padding, layout, plain, packed, exact)


def _custom_parts(op: OldOp) -> tuple[list[str], dict[str, list[int]], list[str]]:
    source, lists = op.value(), {}
    padding = op.typed_values("padding_value")[0] if op.word == "padding_value" else []
    while not op.accept("into"):
        key = op.take()
        op.expect("=")
        lists[key] = integers(", ".join(op.items("[")))
    destination = op.value()
    op.skip_attributes()
    source_type = op.type()
    op.expect("->")
    return [source, destination, *padding], lists, [source_type, op.type()]


def _generic_parts(op: OldOp) -> tuple[list[str], dict[str, list[int]], list[str]]:
    call = op.read_call()
    if len(call.operands) < 2:
        raise NoMatch
    op.at = call.end
    call.rename_attributes({"static_inner_tiles": "inner_tiles"})
    keys = ("outer_dims_perm", "inner_dims_pos", "inner_tiles")
    lists = {key: integers(call.attributes.get(key, "")) for key in keys}
    return call.operands, lists, call.types[:2]
