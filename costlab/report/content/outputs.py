"""What the output check found, and what that rests on, in words."""

from itertools import groupby

from costlab.report.content.names import where
from costlab.results.records import Coverage, Difference, Expectation, Row
from costlab.support.units import plural, series

_OUTPUTS = {
    "equal": "Outputs are equal, bit for bit{}.",
    "close": "Outputs are close{}: they differ by rounding only.",
    "special": "Outputs differ only on special values (NaN, infinities, -0.0, extreme integers).",
    "differ": "Outputs differ.",
    "unchecked": "Outputs are unchecked.",
}
_PROVED = 'Proved: "after" does all that "before" does, for all values and sizes.'
_AGAINST_REFERENCE = {
    "equal": "Outputs are equal to the reference, bit for bit.",
    "close": "Outputs are close to the reference: each float is within {rule}.",
    "differ": "Outputs differ from the reference, where a float may be off by {rule}.",
    "unchecked": "Outputs are unchecked: the reference was not compared with anything.",
}
# The others are corners of an op that did run: a tie, or a loop's number of trips.
_BRANCHES = ("true", "false", "case", "the default")
_PLACES_SHOWN = 4


def output_check(row: Row) -> str:
    if row.expectation:
        return _against_reference(row, row.expectation)
    if row.before is None:
        return "It was counted, but not run."
    sentences: list[str | None] = [_finding(row)]
    if row.difference:
        sentences += [_first_difference(row.difference), _allowance(row)]
    if row.proof == "proved":
        sentences.append(_PROVED)
    elif row.coverage and row.verdict != "wrong":
        sentences += [_never_reached(row.coverage), _skipped(row.coverage)]
    if row.proof == "unknown" and row.proof_obstacle and row.outputs != "close":
        sentences.append(f"It is not proved, because {row.proof_obstacle}.")
    return " ".join(filter(None, sentences))


def how_it_is_wrong(row: Row) -> str:
    """A clause for the headline of a row that is `wrong`."""
    if row.expectation:
        seeded = _what_was_seeded(row.expectation)
        return "the outputs differ from the reference" + (f", but {seeded}" if seeded else "")
    if row.difference and row.difference.aliased:
        return "the outputs differ if arguments alias"
    if row.difference and row.difference.kind == "stops":
        return '"after" fails where "before" does not'
    if row.difference and row.difference.kind == "race":
        return '"after" has a race'
    return "the outputs differ" + (" on special values" if row.outputs == "special" else "")


def reservation(row: Row) -> str | None:
    """A clause that the headline of any other verdict must not be read without."""
    if row.difference and row.difference.aliased:
        return "outputs differ if arguments alias"
    if row.coverage is None or row.proof == "proved":
        return None
    lines = {
        (each.side, each.origin.line)
        for each in row.coverage.unreached
        if each.outcome.startswith(_BRANCHES)
    }
    return f"no input took a branch on {plural(len(lines), 'line')}" if lines else None


def about_reference(row: Row) -> str:
    """A clause for the headline of a program that has one."""
    words = {"equal": "are equal to", "close": "are close to"}.get(row.outputs or "")
    return f"the outputs {words or 'were not checked against'} the reference"


def _against_reference(row: Row, expectation: Expectation) -> str:
    rule = f"{expectation.tolerance:g} + {expectation.tolerance:g} * |expected|"
    sentences = [_AGAINST_REFERENCE[row.outputs or "unchecked"].format(rule=rule)]
    if found := row.difference:
        at = found.output + (f" at {list(found.index)}" if found.index else "")
        text = f"First difference: {at} is {found.after}, and expected to be {found.before}"
        text += f"; {plural(found.elements, 'element')} in all" if found.elements else ""
        error = expectation.largest_error
        sentences.append(text + (f"; largest error {error:.3g}." if error else "."))
    if row.outputs == "differ" and (seeded := _what_was_seeded(expectation)):
        sentences.append(f"As {seeded}, no reference from elsewhere can match.")
        sentences += ["Give its inputs with --input."] if expectation.seeded_arguments else []
        sentences += ["Export it with its weights."] if expectation.seeded_weights else []
    return " ".join(sentences)


def _what_was_seeded(expectation: Expectation) -> str | None:
    positions = list(map(str, expectation.seeded_arguments))
    parts = [f"argument{'s' * (len(positions) > 1)} {series(positions, 3)}"] if positions else []
    parts += ["the weights"] if expectation.seeded_weights else []
    return f"costlab seeded {', and '.join(parts)}" if parts else None


def _finding(row: Row) -> str:
    if row.difference and row.difference.aliased:
        arguments = series(list(map(str, row.difference.aliased)))
        return f"Outputs differ only if arguments {arguments} alias."
    if row.difference and row.difference.kind == "race":
        return "Outputs can differ on threads."
    extent = ""
    if coverage := row.coverage:
        extent = f", on {plural(coverage.inputs, 'input')}"
        extent += " that took every branch" if coverage.goals and not coverage.unreached else ""
    return _OUTPUTS[row.outputs or "unchecked"].format(extent)


def _first_difference(found: Difference) -> str:
    opening = f"First difference (inputs: {found.inputs})"
    if found.output == "the call":
        return f'{opening}: "before" finishes, and "after" {found.after}.'
    at = found.output + (f" at {list(found.index)}" if found.index else "")
    text = f"{opening}: {at} is {found.before} before and {found.after} after"
    if found.elements:
        text += f"; {plural(found.elements, 'element')} in all"
    if found.largest_error:
        text += f"; largest error {found.largest_error:.3g}"
    return text + "."


def _allowance(row: Row) -> str | None:
    if row.outputs != "special" or not (row.difference and row.difference.allowed):
        return None
    if row.difference.aliased:
        return "If callers may pass them so, use --may-alias, which makes this wrong."
    if row.backend == "iree":
        return "That is IREE's doing, or the program's own flags allow it."
    return "The program's own flags allow this."


def _never_reached(coverage: Coverage) -> str | None:
    ordered = sorted(coverage.unreached, key=lambda each: not each.outcome.startswith(_BRANCHES))
    places = [
        f"{side} {where(origin)} {origin.op} ({', '.join(each.outcome for each in goals)})"
        for (side, origin), goals in groupby(ordered, key=lambda each: (each.side, each.origin))
    ]
    return f"Never reached: {series(places, limit=_PLACES_SHOWN)}." if places else None


def _skipped(coverage: Coverage) -> str | None:
    reasons = [f"{count:,} as {reason}" for reason, count in coverage.skipped.items()]
    return f"Other inputs were skipped: {series(reasons)}." if reasons else None
