"""From a source to a verified module in the current context."""

import re
from dataclasses import dataclass

from costlab.breadcrumbs import doing
from costlab.errors import Failure
from costlab.ir import diagnose, extras, foreign, fragments, walk
from costlab.ir.bindings import Module
from costlab.ir.draft import Draft
from costlab.ir.source import Source
from costlab.ir.upgrade import upgrade
from costlab.mlir import ir

# Old spellings that today's parser accepts, and then drops without a word.
_SILENTLY_DROPPED = re.compile(r'nan_mode\s*=\s*"')


@dataclass(frozen=True)
class Parsed:
    module: Module
    """Its functions are `func.func` ops at the top level."""
    notes: tuple[str, ...]
    """The reader's notes, then what parsing changed."""
    uncostable: str | None = None
    """Why only its ops can be counted. The context then allows unregistered dialects."""


@dataclass(frozen=True)
class _Reading:
    draft: Draft
    module: Module
    is_foreign: bool = False


def parse(source: Source) -> Parsed:
    if isinstance(source.content, bytes):
        parsed = _parse_bytecode(source.content, source)
    else:
        parsed = _parse_text(source.content, source)
    notes = [*parsed.notes, *extras.flatten(parsed.module), *extras.drop_scripts(parsed.module)]
    if parsed.uncostable:
        ir.Context.current.allow_unregistered_dialects = True
    return Parsed(parsed.module, tuple(dict.fromkeys(notes)), parsed.uncostable)


def upgraded_text(source: Source) -> tuple[str, tuple[str, ...]]:
    """The source in today's syntax, and notes on what changed. Valid IR comes back as it is."""
    if isinstance(source.content, bytes):
        parsed = _parse_bytecode(source.content, source)
        return str(parsed.module), parsed.notes
    draft = _read(Draft(source.content, source.notes), source, keep_loose_ops=True).draft
    return draft.text, draft.notes


def _parse_text(text: str, source: Source) -> Parsed:
    reading = _read(extras.without_locations(Draft(text, source.notes)), source)
    if reading.draft.is_edited:
        extras.restore_positions(reading.module, reading.draft)
    if reading.is_foreign:
        return _with_foreign_dialects(reading.module, reading.draft)
    return Parsed(reading.module, reading.draft.notes)


def _parse_bytecode(bytecode: bytes, source: Source) -> Parsed:
    doing("reading bytecode")
    module, is_foreign, error = _attempt(bytecode)
    if error:
        raise diagnose.bytecode_failure(error, bytecode, source.file)
    notes = (*source.notes, "read as bytecode; line numbers are those that it records")
    if is_foreign:
        text = module.operation.get_asm(large_elements_limit=0, print_generic_op_form=True)
        return _with_foreign_dialects(module, Draft(text, notes))
    return Parsed(module, notes)


def _read(draft: Draft, source: Source, keep_loose_ops: bool = False) -> _Reading:
    """The least changed form of the text that parses."""
    if source.problem:
        raise Failure(source.status, source.problem)
    doing("parsing")
    if "nan_mode" in draft.text and _SILENTLY_DROPPED.search(draft.text):
        draft = upgrade(draft).draft
    module, is_foreign, error = _attempt(draft.text)
    # An old op in generic form, such as "util.func", passes for a foreign one.
    if not error and not is_foreign and (keep_loose_ops or not _has_only_loose_ops(module)):
        return _Reading(draft, module)

    doing("upgrading older syntax")
    first = _Reading(draft, module, is_foreign)
    first_error = error
    upgraded = upgrade(draft)
    if upgraded.draft is not draft:
        draft = upgraded.draft
        module, is_foreign, error = _attempt(draft.text)
    if error and (shorter := extras.without_script_text(draft)) is not draft:
        draft = shorter
        module, is_foreign, error = _attempt(draft.text)
    if error or (_has_only_loose_ops(module) and not keep_loose_ops):
        with foreign.allowed(True):
            function = fragments.wrapped(draft, source.file)
        if function is not draft:
            draft = function
            module, is_foreign, error = _attempt(draft.text)
    if not error:
        return _Reading(draft, module, is_foreign)
    if not first_error:
        return first
    if not _bindings_are_current():
        error, draft = first_error, first.draft
    raise diagnose.text_failure(error, draft, source.file, upgraded.obstacles)


def _attempt(content: str | bytes) -> tuple[Module, bool, Exception | None]:
    """The module and whether it needs unknown dialects, or else the error."""
    for allow in (False, True):
        try:
            with foreign.allowed(allow):
                return ir.Module.parse(content), allow, None
        except ir.MLIRError as caught:
            error = caught
            if "regist" not in str(error) and "unknown" not in str(error):
                break
    return None, False, error


def _has_only_loose_ops(module: Module) -> bool:
    ops = list(walk.children(module.operation))
    if any(op.name == "func.func" and not walk.is_declaration(op) for op in ops):
        return False
    return any(
        "sym_name" not in op.attributes and not op.name.startswith(("builtin.module", "transform."))
        for op in ops
    )


def _bindings_are_current() -> bool:
    """The rules write today's syntax, so older bindings' complaints about it would mislead."""
    return foreign.is_known("linalg") and ir.Context.current.is_registered_operation("linalg.pack")


def _with_foreign_dialects(module: Module, draft: Draft) -> Parsed:
    essential, annotating = (
        foreign.dialects(draft.tokens, '"!'),
        foreign.dialects(draft.tokens, "#"),
    )
    if annotating and not essential and foreign.drop_annotations(module, annotating):
        note = f"ignored annotations from dialects that this MLIR lacks: {', '.join(annotating)}"
        return Parsed(module, (*draft.notes, note))
    names = ", ".join(f"'{name}'" for name in essential or annotating)
    why = (
        f"it uses a dialect that this MLIR lacks{f' ({names})' if names else ''}, so only its ops "
        "can be counted; lower it to upstream dialects for the other costs"
    )
    return Parsed(module, draft.notes, why)
