"""Changes to structured control flow."""

from costlab.frontend.upgrade.rule import renaming, rule
from costlab.frontend.upgrade.site import OldOp

forall = renaming(
    {
        "scf.foreach_thread": "scf.forall",
        "scf.foreach_thread.perform_concurrently": "scf.forall.in_parallel",
    },
    "scf.foreach_thread is now scf.forall",
)


@rule("scf.reduce is now the one terminator of scf.parallel", "scf.parallel")
def reduce_terminator(op: OldOp) -> None:
    tokens, words = op.tokens, op.tokens.words
    if op.is_generic:
        return
    while op.word not in ("{", ""):
        op.at = tokens.after(op.at)
    body = op.group("{")
    statements = list(tokens.siblings(body + 1, op.at - 1))
    values, types, regions = [], [], []
    for name in (index for index in statements if words[index] == "scf.reduce"):
        op.at = name + 1
        if op.word != "(" or words[name + 3 : name + 5] != [")", ":"]:
            return
        values += op.items("(")
        op.expect(":")
        types.append(op.type())
        regions.append(tokens.spelling(op.group("{"), op.at))
        op.replace(name, op.at, "")
    for name in (index for index in statements if words[index] == "scf.yield"):
        op.replace(name, name + 1, "")
    if values:
        terminator = f"scf.reduce({', '.join(values)} : {', '.join(types)}) {', '.join(regions)} "
        op.replace(tokens.closer[body], tokens.after(body), f"{terminator}}}")
