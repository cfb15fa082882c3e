"""Memory spaces of other projects, which MLIR refuses to parse without their dialect."""

import json
import re

from costlab.frontend import foreign
from costlab.frontend.upgrade.rule import rule
from costlab.frontend.upgrade.site import OldOp

_ATTRIBUTE = re.compile(r"#(\w+)(?:\.[\w$.]+)?")


@rule(
    "a memory space from a dialect that this MLIR lacks is read as a string",
    "memref",
    "memory_space",
    anywhere=True,
)
def foreign_space(op: OldOp) -> None:
    """As strings they are still told apart, by patterns and by the verifier."""
    if op.name == "memory_space":
        op.expect("=")
        _quote(op, op.at)
    elif items := op.tokens.items(op.group("<"))[1:]:
        _quote(op, items[-1][0])


def _quote(op: OldOp, written: int) -> None:
    tokens = op.tokens

    def end_of(first: int) -> int:
        return tokens.after(first + 1) if tokens.words[first + 1] == "<" else first + 1

    defined = tokens.aliases.get(tokens.words[written], written)
    found = _ATTRIBUTE.fullmatch(tokens.words[defined])
    is_alias = found and "." not in found[0] and end_of(defined) == defined + 1
    if found and not is_alias and not foreign.is_known(found[1]):
        name = tokens.spelling(defined, end_of(defined)).removeprefix("#")
        op.replace(written, end_of(written), json.dumps(name, ensure_ascii=False))
