"""What a file calls a function's arguments and results. Parsing keeps only their attributes."""

import re
from collections.abc import Iterable
from functools import lru_cache

from costlab.frontend.text.tokens import Tokens
from costlab.ir.bindings import Attribute, Operation, line_of
from costlab.ir.walk import body, symbol_name
from costlab.mlir import ir
from costlab.model.program import Names
from costlab.model.source import Source

_NAMING = re.compile(r"(?:\b|_)(?:name|arg_info|result_info|identifier|index_path)$")
_NAME_LOCATION = re.compile(r'loc\(\s*(?:"((?:[^"\\]|\\.)*)"(?!\s*:)|(#[\w$.]+))')
_ALIAS = re.compile(r'^\s*(#[\w$.]+)\s*=\s*loc\("((?:[^"\\\n]|\\.)*)"(?!:)', re.MULTILINE)
_PARENTHESIS = re.compile(r'"(?:[^"\\\n]|\\.)*"|//.*|([()])')


def argument_names(function: Operation, source: Source) -> Names:
    arguments = list(body(function).arguments)
    if isinstance(source.content, str):
        written = _as_written(source.content, symbol_name(function), line_of(function) or 1)
    else:
        written = tuple(_located(str(getattr(each, "location", "")), "") for each in arguments)
    if len(written) != len(arguments):  # costlab made the function, around loose ops.
        written = ((),) * len(arguments)
    named = _in_attributes(function, "arg_attrs", len(arguments))
    return tuple((*some, *more) for some, more in zip(named, written, strict=True))


def result_names(function: Operation) -> Names:
    count = len(function.attributes["function_type"].value.results)
    return _in_attributes(function, "res_attrs", count)


def set_names(function: Operation, arguments: Iterable[str], results: Iterable[str]) -> None:
    """For an importer that drops them."""
    for key, names in (("arg_attrs", arguments), ("res_attrs", results)):
        each = [ir.DictAttr.get({"costlab.name": ir.StringAttr.get(name)}) for name in names]
        function.attributes[key] = ir.ArrayAttr.get(each)


def _in_attributes(function: Operation, key: str, count: int) -> Names:
    if key not in function.attributes:
        return ((),) * count
    return tuple(
        tuple(filter(None, (_text(each.attr) for each in own if _NAMING.search(each.name))))
        for own in function.attributes[key]
    )


def _text(attribute: Attribute) -> str:
    """TensorFlow gives a path, of names and numbers."""
    if isinstance(attribute, ir.ArrayAttr):
        return ".".join(map(_text, attribute))
    return str(attribute.value) if isinstance(attribute, ir.StringAttr | ir.IntegerAttr) else ""


@lru_cache(maxsize=1)  # Each side asks.
def _as_written(text: str, function: str, line: int) -> Names:
    start = 0
    for _ in range(line - 1):
        start = text.find("\n", start) + 1
    # In the generic form, the arguments are those of the first block.
    opening = rf'(?:@"?{re.escape(function)}"?|\^[\w$.]+)\s*\((?=(?:\s|//.*)*%[\w$.-]+\s*:)'
    if not (found := re.compile(opening).search(text, start)):
        return ()
    depth, first = 0, found.end() - 1
    for each in _PARENTHESIS.finditer(text, first):
        if not (depth := depth + (each[1] == "(") - (each[1] == ")")):
            tokens = Tokens(text[first : each.end()])
            return tuple(
                (*_located(tokens.spelling(name, end), text), tokens.words[name])
                for name, end in tokens.items(0)
            )
    return ()


def _located(argument: str, text: str) -> tuple[str, ...]:
    found = _NAME_LOCATION.search(argument)
    name = found and (found[1] or _aliases(text).get(found[2]))
    return (name,) if name else ()


@lru_cache(maxsize=1)
def _aliases(text: str) -> dict[str, str]:
    return dict(_ALIAS.findall(text))
