"""What the output check found, and what that rests on, in words."""

from costlab.results.records import Difference, Row
from costlab.support.units import plural

_OUTPUTS = {
    "equal": "Outputs are equal, bit for bit.",
    "close": "Outputs are close: they differ by rounding only.",
    "special": "Outputs differ only on special values (NaN, infinities, -0.0, extreme integers).",
    "differ": "Outputs differ.",
    "unchecked": "Outputs are unchecked.",
}


def output_check(row: Row) -> str:
    if row.before is None:
        return "It was counted, but not run."
    text = _OUTPUTS[row.outputs or "unchecked"]
    if row.difference:
        text += " " + _first_difference(row.difference)
        if row.outputs == "special" and row.difference.allowed:
            text += " The program's own flags allow this."
    return text


def how_it_is_wrong(row: Row) -> str:
    """A clause for the headline of a row that is `wrong`."""
    return "the outputs differ" + (" on special values" if row.outputs == "special" else "")


def reservation(row: Row) -> str | None:
    """A clause that the headline of any other verdict must not be read without."""
    if row.difference and row.difference.aliased:
        return "outputs differ if arguments alias"
    if row.coverage and row.coverage.unreached and row.proof != "proved":
        return f"{plural(len(row.coverage.unreached), 'path')} never taken"
    return None


def _first_difference(found: Difference) -> str:
    at = found.output + (f" at {list(found.index)}" if found.index else "")
    text = f"First difference (inputs: {found.inputs}): {at} is {found.before} before"
    text += f" and {found.after} after"
    if found.elements:
        text += f"; {plural(found.elements, 'element')} in all"
    if found.largest_error:
        text += f"; largest error {found.largest_error:.3g}"
    return text + "."
