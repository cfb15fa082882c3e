"""Putting a rewrite under a condition."""

from dataclasses import replace

from costlab.model.conditions.parse import parse_condition
from costlab.model.options import RewriteOptions
from costlab.model.rewrites import RewriteSpec
from costlab.support.errors import UsageError

_CAN_BE_ASKED = ("python", "pdl", "pdll", "upstream")


def guarded(spec: RewriteSpec, options: RewriteOptions) -> RewriteSpec:
    if (when := options.when) is None:
        return spec
    parse_condition(when)
    require_a_pattern(spec, "--when")
    if options.opt:
        raise UsageError(
            "--when cannot see the IR inside another mlir-opt; drop --opt, or put the condition "
            "into that build's pattern"
        )
    return replace(spec, when=when)


def alone(spec: RewriteSpec, position: int) -> RewriteSpec:
    """It fires once, at the `position` of a labelled firing."""
    if spec.kind == "upstream":
        return replace(spec, when=None, only_attempt=position)
    return replace(spec, when=None, only_at=position)


def require_a_pattern(spec: RewriteSpec, who: str) -> None:
    if spec.kind not in _CAN_BE_ASKED:
        raise UsageError(
            f"{who} needs a Python, PDL or upstream: pattern, which can be stopped at each op, "
            f"and {spec.name} runs as a whole; `costlab list upstream` names canonicalize's "
            "patterns, and any other can be written in Python"
        )
