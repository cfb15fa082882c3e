"""Ops, types and attributes of dialects that the bindings lack."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from costlab.frontend.text.tokens import Tokens
from costlab.ir import walk
from costlab.ir.bindings import Module, Operation, line_of
from costlab.mlir import ir
from costlab.support.positions import place

_QUALIFIED = re.compile(r'["#!]?([A-Za-z_]\w*)\.[\w$.]+"?')


@contextmanager
def allowed(allow: bool) -> Iterator[None]:
    context = ir.Context.current
    before, context.allow_unregistered_dialects = context.allow_unregistered_dialects, allow
    try:
        yield
    finally:
        context.allow_unregistered_dialects = before


def is_known(dialect: str) -> bool:
    try:
        ir.Context.current.get_dialect_descriptor(dialect)
    except ValueError:
        return False
    return True


def dialects(tokens: Tokens, sigils: str) -> list[str]:
    """The unknown dialects of the generic ops (`"`), types (`!`) or attributes (`#`) here."""
    named = {
        found[1]
        for word in tokens.vocabulary()
        if word[0] in sigils
        and (found := _QUALIFIED.fullmatch(word))
        and (word[0] != '"' or any(map(tokens.is_op_name, tokens.find(word))))
    }
    return sorted(dialect for dialect in named if not is_known(dialect))


def drop_annotations(module: Module, unknown: list[str]) -> bool:
    """Remove attributes that only annotate. Returns whether nothing foreign is left."""
    mention = re.compile(rf"#(?:{'|'.join(unknown)})[.<]")
    for op in [module.operation, *walk.descendants(module.operation)]:
        for name in _attribute_names(op):
            # A name with a dialect prefix is discardable: no op's meaning rests on it.
            annotates = "." in name or name in ("arg_attrs", "res_attrs")
            annotates |= op.name == "func.func" and name != "function_type"
            if annotates and mention.search(str(op.attributes[name])):
                del op.attributes[name]
    text = module.operation.get_asm(large_elements_limit=0, print_generic_op_form=True)
    return not mention.search(text)


def first_use(module: Module, unknown: list[str]) -> str:
    """As in `FILE:3: test.foo`. An op of such a dialect is named before one that mentions it."""
    ops = walk.descendants(module.operation)
    mention = re.compile(rf"[#!](?:{'|'.join(unknown)})[.<]")
    own = (op for op in ops if op.name.partition(".")[0] in unknown)
    mentioning = (op for op in ops if mention.search(_header(op)))
    op = next(chain(own, mentioning), module.operation)
    return f"{place(line_of(op))}: {op.name}"


def _header(op: Operation) -> str:
    return str(op.get_asm(large_elements_limit=0, use_local_scope=True, skip_regions=True))


def _attribute_names(op: Operation) -> list[str]:
    return [op.attributes[index].name for index in range(len(op.attributes))]
