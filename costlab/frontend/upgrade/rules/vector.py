"""Changes to the vector dialect."""

from dataclasses import replace

from costlab.frontend.upgrade.cursor import NoMatch, Shaped, array
from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp


@rule("vector.splat is now vector.broadcast", "vector.splat")
def splat(op: OldOp) -> None:
    op.rename("vector.broadcast")
    if not op.is_generic:
        op.value()
        op.skip_attributes()
        place = op.at
        op.insert(f" {Shaped.of(op.type()).element} to", before=place)


@rule("vector.extract states its result type", "vector.extract")
def extract_type(op: OldOp) -> None:
    op.value()
    depth = len(op.items("["))
    op.skip_attributes()
    place, vector = op.at, op.type()
    if op.word != "from":
        inner = replace(Shaped.of(vector), shape=Shaped.of(vector).shape[depth:])
        # Cut from the spelling, which knows the scalable sizes.
        result = f"vector<{vector.partition('<')[2].split('x', depth)[-1]}"
        op.insert(f" {result if inner.shape else inner.element} from", before=place)


@rule(
    "positions in vector.extract and vector.insert have no type", "vector.extract", "vector.insert"
)
def untyped_positions(op: OldOp) -> None:
    op.values()
    for first, end in op.tokens.items(op.group("[")):
        if op.tokens.words[first + 1] == ":":
            op.replace(first, end, op.tokens.words[first])


@rule("extractelement and insertelement are now extract and insert", "vector.*element")
def element_access(op: OldOp) -> None:
    inserts = op.name == "vector.insertelement"
    if not inserts and op.name != "vector.extractelement":
        return
    if op.is_generic:
        with op.call() as call:
            has_position = len(call.operands) == 2 + inserts
            if has_position:
                call.add(_as_index(op, call.operands.pop(), call.types.pop()), "index")
            call.attributes["static_position"] = array("i64", [-(2**63)] * has_position)
        op.rename(op.name.removesuffix("element"))
        return
    values, position = op.values(), op.items("[")
    op.skip_attributes()
    vector = op.type()
    if len(values) != 1 + inserts:
        raise NoMatch
    value, _, of_type = (part.strip() for part in "".join(position).partition(":"))
    place, element = (
        f"{values[-1]}[{value and _as_index(op, value, of_type)}]",
        Shaped.of(vector).element,
    )
    if inserts:
        op.rewrite(f"vector.insert {values[0]}, {place} : {element} into {vector}")
    else:
        op.rewrite(f"vector.extract {place} : {element} from {vector}")


def _as_index(op: OldOp, value: str, of_type: str) -> str:
    if of_type == "index":
        return value
    return op.define("position", f"arith.index_cast {value} : {of_type} to index")
