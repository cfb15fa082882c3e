"""Passes with their options, from and to the text of a pass pipeline."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

NAME = re.compile(r"[A-Za-z][\w.-]*")
_TOKEN = re.compile(r"""\s*+("[^"]*"|'[^']*'|[(){},]|[^\s(){},"']+)""")
_OPTION = re.compile(r"""(?:\{[^{}]*+\}|"[^"]*"|'[^']*'|\S)+""")
_MODULES = ("builtin.module", "module", "any")
_FUNCTIONS = ("builtin.func", "func", "util.func")
_DEEPEST = 100


@dataclass(frozen=True)
class PassCall:
    name: str
    options: tuple[str, ...] = ()
    """Each as `name` or `name=value`."""
    anchors: tuple[str, ...] = ()
    """The ops that it is nested on, outermost first and without modules."""
    flag: str | None = field(default=None, compare=False)
    """As it was given, if that was as a flag. Only the tool knows whether that is a pass."""

    def with_option(self, option: str) -> "PassCall":
        changed = replace(self, options=(*self.options, option), flag=None)
        return replace(changed, flag=changed.as_flag()) if self.flag else changed

    def as_flag(self) -> str:
        return self.flag or f"--{self.name}" + (f"={' '.join(self.options)}" * bool(self.options))

    def __str__(self) -> str:
        text = f"{self.name}{{{' '.join(self.options)}}}" if self.options else self.name
        return "(".join((*self.anchors, text)) + ")" * len(self.anchors)


def calls_in(pipeline: str) -> Iterator[PassCall]:
    """Raises `ValueError` for text that is no pipeline."""
    anchors: list[str] = []
    at = 0
    while found := _TOKEN.match(pipeline, at):
        token, at = found[1], found.end()
        following = _TOKEN.match(pipeline, at)
        if token == ",":
            continue
        if token == ")" and anchors:
            anchors.pop()
        elif not NAME.fullmatch(token):
            raise ValueError(f"a pass name is due at {token!r}")
        elif following and following[1] == "(":
            anchors.append("func.func" if token in _FUNCTIONS else token)
            at = following.end()
            if len(anchors) > _DEEPEST:
                raise ValueError(f"it is nested over {_DEEPEST} levels deep")
        else:
            options = ""
            if following and following[1] == "{":
                at = _closing_brace(pipeline, following.end(), token)
                options = pipeline[following.end() : at - 1]
            nested = tuple(anchor for anchor in anchors if anchor not in _MODULES)
            yield PassCall(token, options_in(options), nested)
    if pipeline[at:].strip():
        raise ValueError("no closing quotation")
    if anchors:
        raise ValueError(f"`{anchors[-1]}(` is never closed")


def options_in(text: str) -> tuple[str, ...]:
    return tuple(_OPTION.findall(text))


def _closing_brace(text: str, at: int, name: str) -> int:
    depth = 1
    while depth and (found := _TOKEN.match(text, at)):
        depth += {"{": 1, "}": -1}.get(found[1], 0)
        at = found.end()
    if depth:
        raise ValueError(f"`{name}{{` is never closed")
    return at
