"""The passes of `passes:PIPELINE`, whether written as a textual pipeline or as flags."""

import re
import shlex

from costlab.errors import UsageError

_MODULE = "builtin.module("


def split_passes(text: str) -> list[str]:
    """The top-level passes in textual form, such as `["cse", "func.func(inline{a=1})"]`."""
    text = re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE).replace("\\\n", " ").strip()
    passes = _from_flags(text) if text.startswith("-") else _from_pipeline(text)
    if not passes:
        raise UsageError("passes: needs a pipeline, as in passes:canonicalize,cse")
    return passes


def as_flags(passes: list[str]) -> list[str]:
    """Arguments for mlir-opt. Flags where possible, since it nests those by itself."""
    parts = [re.fullmatch(r"([\w-]+)(?:\{(.*)\})?", each, re.DOTALL) for each in passes]
    if not all(parts):
        return [f"--pass-pipeline={_MODULE}{','.join(passes)})"]
    return [f"--{part[1]}={part[2]}" if part[2] else f"--{part[1]}" for part in parts if part]


def _from_flags(text: str) -> list[str]:
    try:
        words = iter(shlex.split(text))
    except ValueError as error:
        raise UsageError(f"cannot read the flags '{text}': {error}") from None
    passes = []
    for word in words:
        name, _, options = word.lstrip("-").partition("=")
        if name == "pass-pipeline":
            passes += _from_pipeline(options or next(words, ""))
        else:
            passes.append(f"{name}{{{options}}}" if options else name)
    return passes


def _from_pipeline(text: str) -> list[str]:
    pieces, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character in "({") - (character in ")}")
        if character == "," and depth == 0:
            pieces.append(text[start:index])
            start = index + 1
    if depth:
        raise UsageError(f"the brackets in the pipeline '{text}' do not balance")
    passes = [" ".join(piece.split()) for piece in [*pieces, text[start:]] if piece.strip()]
    if len(passes) == 1 and passes[0].startswith(_MODULE):
        return _from_pipeline(passes[0][len(_MODULE) : -1])
    # `name=options` is a flag that has lost its dashes.
    return [re.sub(r"^([\w-]+)=(.*)", r"\1{\2}", each) for each in passes]
