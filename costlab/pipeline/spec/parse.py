"""Reading a textual pass pipeline, or a line of mlir-opt flags, as it was pasted."""

import re
import shlex
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from costlab.model.known_passes import among
from costlab.support.errors import UsageError

_LONGEST = 100_000
_TYPOGRAPHY = str.maketrans(
    {"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'", "\u2013": "-", "\u2014": "--"}
    | dict.fromkeys("\u200b\ufeff")
)
_MARGIN = re.compile(r"^[ \t]*(?:```.*|(?:> ?)*(?://|#)? *RUN:|(?:> )*\$ |> )", re.MULTILINE)
_COMMENT = re.compile(r"^\s*#.*", re.MULTILINE)
_CONTINUATION = re.compile(r"\\[ \t]*\r?\n|(?<!\S)\\(?=\s)")
_FLAG = re.compile(r"(?:^|\s)['\"]?--?[a-z]")
_TOKEN = re.compile(r"""\s*("[^"]*"|'[^']*'|[(){},]|[^\s(){},"']+)""")
_NAME = re.compile(r"[A-Za-z][\w.-]*")
_OPTION = re.compile(r"""(?:\{[^}]*\}|"[^"]*"|'[^']*'|\S)+""")

# mlir-opt's own flags, which are not passes.
_TAKES_A_VALUE = ("o", "load-dialect-plugin", "load-pass-plugin", "irdl-file")
_NOT_PASSES = (
    *_TAKES_A_VALUE,
    "allow-unregistered-dialect",
    "color",
    "debug*",
    "dump-pass-pipeline",
    "emit-bytecode*",
    "mlir-*",
    "no-implicit-module",
    "print-ir-*",
    "split-input-file",
    "verify-*",
)


@dataclass(frozen=True)
class PassCall:
    name: str
    options: tuple[str, ...] = ()
    """Each as `name` or `name=value`."""
    anchor: str | None = None
    """The op that it is nested on, if that is not the module."""

    def __str__(self) -> str:
        text = f"{self.name}{{{' '.join(self.options)}}}" if self.options else self.name
        return f"{self.anchor}({text})" if self.anchor else text


def read_passes(text: str, option: str = "--pipeline") -> list[PassCall]:
    """`option` is what to call the text in an error."""
    if len(text) > _LONGEST:
        raise UsageError(f"{option} is longer than {_LONGEST:,} characters")
    text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    text = _COMMENT.sub("", _MARGIN.sub("", text))
    text = _CONTINUATION.sub(" ", text).strip().strip("`").strip()
    if text[:1] in "\"'" and text.count(text[:1]) == 2 and text.endswith(text[:1]):
        text = text[1:-1]
    if re.match(r"[\w-]+=", text):  # A flag that has lost its dashes.
        text = f"--{text.lstrip('-')}"
    try:
        return list(_from_command(text) if _FLAG.search(text) else _from_pipeline(text))
    except ValueError as error:
        raise UsageError(
            f"{option} cannot be read: {str(error)[0].lower()}{str(error)[1:]}"
        ) from None


def as_flags(passes: list[PassCall]) -> list[str]:
    """Arguments for mlir-opt. Flags where possible, since it nests those by itself."""
    if any(call.anchor for call in passes):
        return [f"--pass-pipeline=builtin.module({','.join(map(str, passes))})"]
    return [f"--{call.name}={' '.join(call.options)}".removesuffix("=") for call in passes]


def _from_command(text: str) -> Iterator[PassCall]:
    lexer = shlex.shlex(text, posix=True, punctuation_chars="|;&")
    lexer.whitespace_split = True
    command: list[str] = []
    for word in [*lexer, "|"]:
        if word.strip("|;&"):
            command.append(word)
            continue
        # Other programs in a pipe, such as mlir-runner or FileCheck, have flags of their own.
        if command and re.search(r"^-|^%|opt\b|\.mlir$", command[0]):
            yield from _from_flags(iter(command))
        command = []


def _from_flags(words: Iterator[str]) -> Iterator[PassCall]:
    for word in words:
        if not word.startswith("-") or not word.strip("-"):
            continue
        # Pasted without its quotes, an argument has come apart at its spaces.
        while sum(map(word.count, "({")) > sum(map(word.count, ")}")):
            if (more := next(words, None)) is None:
                break
            word += f" {more}"
        name, has_value, value = word.lstrip("-").partition("=")
        if name in ("pass-pipeline", "p"):
            yield from _from_pipeline(value if has_value else next(words, ""))
        elif among(name, _NOT_PASSES):
            if name in _TAKES_A_VALUE and not has_value:
                next(words, None)
        elif _NAME.fullmatch(name):
            braced = value.startswith("{") and value.endswith("}")
            yield PassCall(name, _options(value[1:-1] if braced else value))
        else:
            yield from _from_pipeline(word.lstrip("-"))


def _from_pipeline(text: str) -> Iterator[PassCall]:
    anchors: list[str] = []
    at = 0
    while found := _TOKEN.match(text, at):
        token, at = found[1], found.end()
        following = _TOKEN.match(text, at)
        if token == ",":
            continue
        if token == ")" and anchors:
            anchors.pop()
        elif not _NAME.fullmatch(token):
            raise ValueError(f"a pass name is due at {token!r}")
        elif following and following[1] == "(":
            anchors.append(token)
            at = following.end()
        else:
            options = ""
            if following and following[1] == "{":
                at = _closing_brace(text, following.end(), token)
                options = text[following.end() : at - 1]
            yield PassCall(token, _options(options), _anchor(anchors))
    if text[at:].strip():
        raise ValueError("no closing quotation")
    if anchors:
        raise ValueError(f"`{anchors[-1]}(` is never closed")


def _closing_brace(text: str, at: int, name: str) -> int:
    depth = 1
    while depth and (found := _TOKEN.match(text, at)):
        depth += {"{": 1, "}": -1}.get(found[1], 0)
        at = found.end()
    if depth:
        raise ValueError(f"`{name}{{` is never closed")
    return at


def _options(text: str) -> tuple[str, ...]:
    return tuple(_OPTION.findall(text))


def _anchor(anchors: list[str]) -> str | None:
    innermost = anchors[-1] if anchors else "any"
    if innermost in ("builtin.module", "module", "any"):
        return None
    return "func.func" if innermost in ("builtin.func", "func", "util.func") else innermost
