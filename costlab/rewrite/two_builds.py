"""Which of `canonicalize`'s patterns set two builds apart on one program."""

from costlab.ir.symbols import entry_points, isolate
from costlab.rewrite.apply import Variant, canonicalizes
from costlab.support.errors import Failure
from costlab.support.notes import note


def fired_in_one_build(
    variant: Variant, name: str
) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """Those that fire only in `--base-opt`, and only in `--opt`. None if that is not known."""
    baseline = variant.baseline
    base, module, source = baseline.base, baseline.given, baseline.source
    if not (base and base.opt and base.opt.role == "base-opt"):
        return None
    if not (canonicalizes(base) or canonicalizes(variant.spec)):
        return None
    from costlab.rewrite.upstream.own_build import OwnBuildAblation

    if entry_points(module)[1:]:
        module, source = isolate(module, name), None
    try:
        before, after = (
            set(OwnBuildAblation(spec.opt, module, source, spec).fired())
            for spec in (base, variant.spec)
            if spec.opt
        )
    except Failure as failure:
        note("rewrite", f"which patterns fire in each build is unknown: {failure}")
        return None
    return tuple(sorted(before - after)), tuple(sorted(after - before))
