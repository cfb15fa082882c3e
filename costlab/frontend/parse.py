"""From a source to a verified module in the current context.

What repairs or diagnoses a source is imported late, since most sources need none of it.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from costlab.frontend import extras, foreign, sharding
from costlab.frontend.text.draft import EditedText
from costlab.ir import walk
from costlab.ir.bindings import Module, parse_module
from costlab.mlir import ir
from costlab.model.program import Fragment
from costlab.model.source import Source
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.notes import Note, collect_notes, note
from costlab.support.steps import Phase, announce

# Old spellings that today's parser accepts, and then drops without a word.
_SILENTLY_DROPPED = re.compile(r'nan_mode\s*=\s*"')


class Parsed(NamedTuple):
    source: Source
    module: Module
    """Its functions are `func.func` ops at the top level."""
    notes: tuple[Note, ...] = ()
    """The reader's notes, then what parsing changed."""
    uncostable: str | None = None
    """Why only its ops can be counted. The context then allows unregistered dialects."""
    fragment: Fragment | None = None


class _Attempt(NamedTuple):
    module: Module
    """None if there is an error."""
    error: Exception | None
    is_foreign: bool
    fragment: Fragment | None = None


def parse(source: Source) -> Parsed:
    if isinstance(source.content, bytes):
        draft, attempt = _read_binary(source)
    else:
        unlocated = extras.without_locations(EditedText(source.content, source.notes))
        draft, attempt = _read(unlocated, source, needs_function=True)
    module = attempt.module
    if draft.is_edited:
        extras.restore_positions(module, draft)
    with collect_notes() as notes:
        note("input", *draft.notes)
        uncostable = _why_uncostable(module, draft) if attempt.is_foreign else None
        note("input", *extras.flatten(module), *extras.drop_scripts(module))
    if uncostable:
        ir.Context.current.allow_unregistered_dialects = True
    return Parsed(source, module, tuple(dict.fromkeys(notes)), uncostable, attempt.fragment)


def parse_output(source: Source) -> Module:
    """What a tool has printed, with the locations that lead back to the user's file."""
    draft, attempt = _read(EditedText(str(source.content)), source, needs_function=False)
    if attempt.is_foreign and not ir.Context.current.allow_unregistered_dialects:
        with collect_notes():
            if uncostable := _why_uncostable(attempt.module, draft):
                raise Failure("unsupported", uncostable)
    return attempt.module


def upgraded_text(source: Source) -> tuple[str, tuple[str, ...]]:
    """The source in today's syntax, and notes on what changed. Valid IR comes back as it is."""
    if isinstance(source.content, bytes):
        draft, attempt = _read_binary(source)
        return str(attempt.module), draft.notes
    draft, _ = _read(EditedText(source.content, source.notes), source, needs_function=False)
    return draft.text, draft.notes


def as_bytecode(source: Source) -> Source:
    """Of a source that is not text, with a note on what its line numbers mean."""
    if source.is_onnx:
        from costlab.frontend.onnx.importer import imported

        return imported(source)
    lines = "read as bytecode; line numbers are those that it records"
    return replace(source, notes=(*source.notes, lines))


def _read_binary(source: Source) -> tuple[EditedText, _Attempt]:
    """With text only where it is needed to name foreign dialects."""
    source = as_bytecode(source)
    bytecode = source.content
    assert isinstance(bytecode, bytes)
    announce(Phase.PARSE, "bytecode")
    attempt = _attempt(bytecode)
    if attempt.error:
        from costlab.frontend import diagnose

        raise diagnose.bytecode_failure(attempt.error, bytecode, source.file)
    generic = {"large_elements_limit": 0, "print_generic_op_form": True}
    text = attempt.module.operation.get_asm(**generic) if attempt.is_foreign else ""
    return EditedText(text, source.notes), attempt


def _read(draft: EditedText, source: Source, needs_function: bool) -> tuple[EditedText, _Attempt]:
    """The least changed form of the text that parses."""
    if source.problem:
        raise Failure(source.status, source.problem)
    announce(Phase.PARSE)
    draft = sharding.without_sharding(draft)
    as_given = _attempt(draft.text)
    # An old op in generic form, such as "util.func", passes for a foreign one.
    may_be_old = as_given.error or as_given.is_foreign or _SILENTLY_DROPPED.search(draft.text)
    if not may_be_old:
        return _completed(draft, as_given, source, needs_function)

    from costlab.frontend import diagnose
    from costlab.frontend.upgrade import upgrade

    announce(Phase.PARSE, "older syntax")
    upgraded = upgrade(draft)
    attempt = as_given if upgraded.draft is draft else _attempt(upgraded.draft.text)
    result, attempt = _completed(upgraded.draft, attempt, source, needs_function)
    if attempt.error and (not as_given.error or not _bindings_are_current()):
        result, attempt = _completed(draft, as_given, source, needs_function)
    if attempt.error:
        raise diagnose.text_failure(attempt.error, result, source.file, upgraded.obstacles)
    return result, attempt


def _completed(
    draft: EditedText, attempt: _Attempt, source: Source, needs_function: bool
) -> tuple[EditedText, _Attempt]:
    """Without the scripts that do not parse, and with a function around loose ops."""
    if attempt.error and (shorter := extras.without_script_text(draft)) is not draft:
        draft, attempt = shorter, _attempt(shorter.text)
    if attempt.error or (needs_function and _has_only_loose_ops(attempt.module)):
        from costlab.frontend import fragments

        with foreign.allowed(True):
            function, fragment = fragments.wrapped(draft, source)
        if function is not draft and (attempt.error or not _attempt(function.text).error):
            return function, _attempt(function.text)._replace(fragment=fragment)
    return draft, attempt


def _attempt(content: str | bytes) -> _Attempt:
    for allow in (False, True):
        try:
            with foreign.allowed(allow):
                return _Attempt(parse_module(content), None, allow)
        except ir.MLIRError as caught:
            error = caught
            if not Phrase.UNKNOWN_DIALECT.search(str(error)):
                break
    return _Attempt(None, error, False)


def _has_only_loose_ops(module: Module) -> bool:
    ops = list(walk.children(module.operation))
    if walk.defined_functions(module):
        return False
    return any(
        "sym_name" not in op.attributes and not op.name.startswith(("builtin.module", "transform."))
        for op in ops
    )


def _bindings_are_current() -> bool:
    """The rules write today's syntax, so older bindings' complaints about it would mislead."""
    return foreign.is_known("linalg") and ir.Context.current.is_registered_operation("linalg.pack")


def _why_uncostable(module: Module, draft: EditedText) -> str | None:
    essential = foreign.dialects(draft.tokens, '"!')
    annotating = foreign.dialects(draft.tokens, "#")
    if annotating and not essential and foreign.drop_annotations(module, annotating):
        names = ", ".join(annotating)
        note("input", f"ignored annotations from dialects that this MLIR lacks: {names}")
        return None
    names = ", ".join(f"'{name}'" for name in essential or annotating)
    return (
        f"{foreign.first_use(module, essential or annotating)} uses a dialect that this MLIR "
        f"lacks{f' ({names})' if names else ''}, so only the program's ops can be counted; "
        "lower it to upstream dialects for the other costs"
    )
