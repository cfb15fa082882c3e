"""Results as text, in any format. Each format imports only what it needs."""

from collections.abc import Sequence

from costlab.results.records import Result
from costlab.results.store import encode, merge
from costlab.support.errors import UsageError

FORMATS = ("table", "markdown", "json", "csv")
EXPORTS = ("gbench", "lnt", "bmf", "github-action")


def render(result: Result, format: str, *, colour: bool = False) -> str:
    """The whole report, ending in a newline. Only `table` has colours."""
    return render_all([result], format, colour=colour)


def render_all(
    results: Sequence[Result], format: str, *, colour: bool = False, only: str | None = None
) -> str:
    """Several results as one report. `only` keeps an export to `exact` figures or to `time`."""
    if format in EXPORTS:
        from costlab.report.formats.exports import export

        return export(results, format, only)
    match format:
        case "table":
            from costlab.report.content.layout import Space, compose
            from costlab.report.formats.terminal import to_text

            space = Space(items=4, wide=False)
            return "\n\n".join(to_text(compose(one, space), colour=colour) for one in results)
        case "markdown":
            from costlab.report.formats.markdown import to_markdown

            return to_markdown(results)
        case "json":
            return encode(merge(results))
        case "csv":
            from costlab.report.formats.flat import to_csv

            return to_csv(results)
    raise UsageError(f"there is no format {format!r}. Use: {', '.join(FORMATS + EXPORTS)}.")
