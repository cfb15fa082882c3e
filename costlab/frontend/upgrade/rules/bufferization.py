"""Changes to the ops that stand between tensors and buffers."""

from costlab.frontend.upgrade.cursor import NoMatch, Shaped
from costlab.frontend.upgrade.rule import renaming, rule
from costlab.frontend.upgrade.site import OldOp

_MATERIALIZE = "bufferization.materialize_in_destination"

to_memref = renaming({"bufferization.to_memref": "bufferization.to_buffer"})


@rule(
    "to_buffer and to_tensor state both types", "bufferization.to_buffer", "bufferization.to_tensor"
)
def both_types(op: OldOp) -> None:
    op.value()
    while op.word in ("restrict", "writable", "read_only"):
        op.take()
    op.skip_attributes()
    place, buffer = op.at, op.type()
    if op.word == "to":
        return
    if op.name.endswith("to_tensor"):
        op.insert(f" to {_tensor_of(buffer)}")
    else:
        op.insert(f" {_tensor_of(buffer)} to", before=place)


@rule("bufferization.copy_tensor is now materialize_in_destination", "bufferization.copy_tensor")
def copy_tensor(op: OldOp) -> None:
    if op.is_generic:
        op.rename(_MATERIALIZE)
        return
    source, destination, tensor = _pair(op, ",")
    op.rewrite(f"{_MATERIALIZE} {source} in {destination} : ({tensor}, {tensor}) -> {tensor}")


@rule("materialize_in_destination states a function type", _MATERIALIZE)
def function_type(op: OldOp) -> None:
    source, destination, tensor = _pair(op, "in")
    op.rewrite(f"{_MATERIALIZE} {source} in {destination} : ({tensor}, {tensor}) -> {tensor}")


@rule("memref.tensor_store is now materialize_in_destination", "memref.tensor_store")
def tensor_store(op: OldOp) -> None:
    if op.is_generic:
        with op.call() as call:
            call.attributes["writable"] = ""
        op.rename(_MATERIALIZE)
        return
    source, destination, buffer = _pair(op, ",")
    types = f"({_tensor_of(buffer)}, {buffer}) -> ()"
    op.rewrite(f"{_MATERIALIZE} {source} in writable {destination} : {types}")


@rule("memref.assume_alignment now returns the memref", "memref.assume_alignment")
def assume_alignment(op: OldOp) -> None:
    with op.call() as call:
        call.result_types = call.result_types or call.types[:1]


def _pair(op: OldOp, separator: str) -> tuple[str, str, str]:
    source = op.value()
    op.expect(separator)
    destination = op.value()
    op.skip_attributes()
    return source, destination, op.type()


def _tensor_of(buffer: str) -> str:
    if not buffer.startswith("memref"):
        raise NoMatch
    if buffer.startswith("memref<*x"):
        return f"tensor<*x{Shaped.of(buffer.replace('*x', '', 1)).element}>"
    memref = Shaped.of(buffer)
    return str(Shaped(memref.shape, memref.element))
