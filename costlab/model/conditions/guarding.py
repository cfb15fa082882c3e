"""Putting a rewrite under a condition."""

from dataclasses import replace

from costlab.model.conditions.parse import parse_condition
from costlab.model.rewrites import RewriteSpec
from costlab.support.errors import UsageError

_CAN_BE_ASKED = ("python", "pdl", "pdll")


def guarded(spec: RewriteSpec, when: str | None) -> RewriteSpec:
    if when is None:
        return spec
    parse_condition(when)
    require_a_pattern(spec, "--when")
    return replace(spec, when=when)


def require_a_pattern(spec: RewriteSpec, who: str) -> None:
    if spec.kind not in _CAN_BE_ASKED:
        raise UsageError(
            f"{who} needs a Python or PDL pattern, which can be stopped at each op; "
            f"{spec.name} runs in C++ as a whole, so write its pattern in one of those"
        )
