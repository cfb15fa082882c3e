"""The passes of `passes:PIPELINE`, whether written as a textual pipeline or as flags."""

import re

from costlab.pipeline.spec.parse import PassCall, read_passes
from costlab.support.errors import UsageError


def split_passes(text: str) -> list[PassCall]:
    text = re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE).strip()
    if re.match(r"[\w-]+=", text):  # A flag that has lost its dashes.
        text = f"--{text.lstrip('-')}"
    try:
        passes = read_passes(text)
    except UsageError as error:
        raise UsageError(str(error).replace("--pipeline", "the pipeline after passes:")) from None
    if not passes:
        raise UsageError("passes: needs a pipeline, as in passes:canonicalize,cse")
    return passes


def as_flags(passes: list[PassCall]) -> list[str]:
    """Arguments for mlir-opt. Flags where possible, since it nests those by itself."""
    if any(call.anchor for call in passes):
        return [f"--pass-pipeline=builtin.module({','.join(map(str, passes))})"]
    return [f"--{call.name}={' '.join(call.options)}".removesuffix("=") for call in passes]
