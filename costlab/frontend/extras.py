"""What travels with a program but is no part of it: locations, scripts, outer modules."""

import re
from itertools import count

from costlab.frontend.text.draft import EditedText, replacing
from costlab.frontend.text.tokens import Tokens
from costlab.ir import walk
from costlab.ir.bindings import Module, position
from costlab.mlir import ir

SCRIPT_NOTE = "set aside the transform script; the program is costed as written"
_SCRIPTS = ("transform.sequence", "transform.named_sequence", "transform.with_pdl_patterns")


def without_locations(draft: EditedText) -> EditedText:
    """Drop each trailing `loc(...)`, so that MLIR gives each op its place in this file."""
    if not re.search(r"\bloc\(", draft.text):
        return draft
    tokens, words = draft.tokens, draft.tokens.words
    return draft.edited(
        replacing(tokens, index, tokens.after(index + 1))
        for index in tokens.find("loc")
        if words[index + 1] == "("
        and index + 1 in tokens.closer
        and words[index - 1] not in ("=", ",", "[", "(", "<", ":")
        and not _is_in_location(tokens, index)
    )


def _is_in_location(tokens: Tokens, index: int) -> bool:
    while (index := tokens.parents[index]) >= 0:
        if tokens.words[index - 1] == "loc":
            return True
    return False


def restore_positions(module: Module, draft: EditedText) -> None:
    """Point each op at where it stood before the text was edited."""
    for op in walk.descendants(module.operation):
        if (now := position(op.location)) and (then := draft.original_position(*now)) != now:
            try:
                op.location = ir.Location.file("-", *then)
            except AttributeError:
                return  # Older bindings cannot move an op. Its line is right all the same.


def without_script_text(draft: EditedText) -> EditedText:
    """Blank transform scripts, whose syntax changes faster than any program's."""
    tokens, edits, done = draft.tokens, [], 0
    spellings = [*_SCRIPTS, *(f'"{script}"' for script in _SCRIPTS)]
    for name in sorted(index for word in spellings for index in tokens.find(word)):
        if name >= done and tokens.is_op_name(name) and (end := _script_end(tokens, name)):
            edits.append(replacing(tokens, tokens.statement_start(name), end))
            done = end
    return draft.edited(edits, SCRIPT_NOTE)


def _script_end(tokens: Tokens, name: int) -> int | None:
    if tokens.words[name].startswith('"'):
        # Late, like all of the upgrader: valid IR does without it.
        from costlab.frontend.upgrade.call import Call
        from costlab.frontend.upgrade.cursor import NoMatch

        try:
            return Call(tokens, name).end
        except NoMatch:
            return None
    for index in tokens.siblings(name, tokens.closer.get(tokens.parents[name], tokens.count)):
        if tokens.words[index] == "{" and tokens.words[index - 1] != "attributes":
            return tokens.after(index)
    return None


def flatten(module: Module) -> list[str]:
    """Move everything in nested modules to the top level. Returns notes on what was renamed."""
    notes = []
    while nested := [op for op in walk.children(module.operation) if op.name == "builtin.module"]:
        taken = {
            walk.symbol_of(op)
            for op in walk.children(module.operation)
            if op.name != "builtin.module"
        }
        for inner in nested:
            members = list(walk.children(inner))
            own = set(map(walk.symbol_of, members))
            for member in members:
                if (
                    (name := walk.symbol_of(member))
                    and name in taken
                    and member.name != "builtin.module"
                ):
                    new = next(f"{name}_{n}" for n in count(1) if f"{name}_{n}" not in taken | own)
                    ir.SymbolTable.replace_all_symbol_uses(name, new, inner)
                    ir.SymbolTable.set_symbol_name(member, new)
                    notes.append(f"@{name} is in several modules; a later one is now @{new}")
                taken.add(walk.symbol_of(member))
            for member in members:
                member.move_before(inner)
            inner.erase()
    return notes


def drop_scripts(module: Module) -> list[str]:
    """Erase the transform scripts that stand beside functions."""
    scripts = [op for op in walk.children(module.operation) if op.name in _SCRIPTS]
    if not scripts or not walk.functions(module):
        return []
    for script in scripts:
        script.erase()
    if "transform.with_named_sequence" in module.operation.attributes:
        del module.operation.attributes["transform.with_named_sequence"]
    return [SCRIPT_NOTE]
