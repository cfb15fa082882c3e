"""Results as evidence to paste into a pull request, within GitHub's limit on a comment."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from costlab.report.content import detail, examples, provenance
from costlab.report.content.document import lines_of, printable
from costlab.report.content.layout import Space, compose
from costlab.report.content.names import Names
from costlab.report.content.tables import graded
from costlab.report.formats.markdown_text import Writer, clip, fenced, folded, inline
from costlab.results.keys import across, grouped
from costlab.results.records import Result, Row
from costlab.results.summary import is_pair, worst_first
from costlab.support.units import plural, series

# GitHub allows 65,536 characters. Counting bytes is stricter, and the rest is for the
# words that say what was left out, and for the author's own.
LIMIT = 62_000
_SMALLEST_SHARE = 4_000
_DIFF_LINES = 80
_FOLDED_PROGRAMS = 12
# Rows in a table, entries in a list and characters in a text, from generous to bare.
_CUTS = ((200, 30, 2000), (100, 10, 1000), (50, 5, 500), (20, 3, 300), (8, 2, 200), (3, 1, 80))
_LANGUAGES = {".py": "python", ".mlir": "mlir"}
_LINE = Writer(200, "")


def to_markdown(results: Sequence[Result]) -> str:
    shown = results[: LIMIT // _SMALLEST_SHARE]
    parts = [
        _fit(result, LIMIT // len(shown), f"{number}-" if len(shown) > 1 else "")
        for number, result in enumerate(shown, 1)
    ]
    if len(results) > len(shown):
        parts.append(f"Left out: {plural(len(results) - len(shown), 'more result')}.")
    return "\n\n---\n\n".join(parts) + "\n"


def _fit(result: Result, limit: int, footnote_prefix: str) -> str:
    closing = "\n\n".join(
        filter(None, [*_to_repeat(result, limit // 3), _closing(result, limit // 4)])
    )
    for max_rows, room, longest in _CUTS:
        blocks = compose(result, Space(room, max_rows))
        body = "\n\n".join(Writer(longest, footnote_prefix).blocks(blocks))
        if (spare := limit - _size(body) - _size(closing)) >= 0:
            break
    else:
        body = "\n\n".join(Writer(200, footnote_prefix).blocks(blocks[:1]))
        body, spare = body + "\n\nLeft out: all details, which `--format json` has.", 0
    return "\n\n".join(filter(None, [body, *_details(result, spare), closing]))


def _to_repeat(result: Result, spare: int) -> Iterator[str]:
    """The rewrite's source and the smallest programs. A file is shown whole, or not at all."""
    names, sections = Names(result.results), []
    for pattern, file in examples.pattern_files(result).items():
        sections.append(
            ("a rewrite's source", folded(f"The source of {pattern.name}", _file(file)))
        )
    for example in examples.smallest(result):
        parts = [part for file in example.files for part in _file(file)]
        if example.arrays:
            parts.append(_LINE.text(f"It also needs {series(example.arrays)}."))
        parts.append(fenced([provenance.for_shell(example.command)], "sh"))
        title = f"To repeat {names.row(example.row)}: {graded(example.row)}"
        sections.append(("a program", folded(title, parts)))
    left_out = {}
    for what, section in sections:
        if _size(section) + 2 <= spare:
            spare -= _size(section) + 2
            yield section
        else:
            left_out[what] = True
    if left_out:
        yield f"Left out, as too long: {series(list(left_out))}. Attach the `--save` file instead."


def _file(file: examples.File) -> list[str]:
    language = _LANGUAGES.get(PurePath(file.name).suffix, "")
    return [f"Save as `{printable(file.name)}`:", fenced(lines_of(file.text), language)]


def _details(result: Result, spare: int) -> Iterator[str]:
    """The IR diffs of the worst programs, and in a suite their figures, as far as there is room."""
    names = Names(result.results)
    in_suite = names.rows > 1
    rows = (
        row for row in worst_first(result.results) if _diffs(row) or (in_suite and is_pair(row))
    )
    programs = list(across(rows, "pipeline", "size").items())
    seen: dict[str, str] = {}
    left_out = sum(len(some) for _, some in programs[_FOLDED_PROGRAMS:])
    for key, some in programs[:_FOLDED_PROGRAMS]:
        label = names.key(key) or names.programs[key.program]
        with_these = dict(seen)
        parts = list(_about_program(some, label, with_these, in_suite))
        section = folded(f"{label}: {graded(some[0])}" if in_suite else "IR diffs", parts)
        if _size(section) + 2 <= spare:
            spare, seen = spare - _size(section) - 2, with_these
            yield section
        else:
            left_out += len(some)
    if left_out:
        missing = plural(left_out, "row")
        yield f"Left out: the details and IR diffs of {missing}, which `--format json` has."


def _about_program(
    rows: Sequence[Row], label: str, seen: dict[str, str], with_figures: bool
) -> Iterator[str]:
    """For the worst row of each verdict. `seen` names the diffs shown so far, and gains these."""
    shown: set[tuple[str, str]] = set()
    for row, *_ in grouped(rows, graded).values():
        if with_figures and (table := detail.figures(row)) and is_pair(row):
            lines = [line for line in table.rows if line[1] != line[2] or line[0].text == "time"]
            if where := _where([row], rows):
                yield _LINE.text(f"{graded(row).capitalize()}{where}:")
            yield _LINE.table(replace(table, rows=lines)) if lines else "No figure differs."
        for stage, text in (diff for diff in _diffs(row) if diff not in shown):
            shown.add((stage, text))
            alike = [other for other in rows if (stage, text) in _diffs(other)]
            which = f"{stage} bufferization{_where(alike, rows)}"
            if text in seen:
                yield _LINE.text(f"The IR diff {which} is that of {seen[text]}.")
            else:
                seen[text] = f"{label} {which}"
                yield from (_LINE.text(f"IR diff {which}:"), _diff(text))
    if others := [row for row in rows if not shown.issuperset(_diffs(row))]:
        where = _where(others, rows)
        yield _LINE.text(f"Left out: the diffs{where}, which `--format json` has.")


def _where(some: Sequence[Row], rows: Sequence[Row]) -> str:
    """The pipelines and sizes of some of a program's rows; nothing if it is all of them."""
    if len(some) == len(rows):
        return ""
    pipelines = list(dict.fromkeys(row.pipeline for row in some))
    sizes = sorted({row.size for row in some if row.size is not None})
    under = f" under {series(pipelines)}" if len({row.pipeline for row in rows}) > 1 else ""
    is_some = len(sizes) < len({row.size for row in rows} - {None})
    return under + (f" at size {series(list(map(str, sizes)))}" if is_some else "")


def _diffs(row: Row) -> list[tuple[str, str]]:
    stages = (("before", row.ir.tensor_diff), ("after", row.ir.buffer_diff)) if row.ir else ()
    return [(stage, text) for stage, text in stages if text]


def _diff(text: str) -> str:
    lines = [clip(line, 400) for line in lines_of(text)]
    if len(lines) > _DIFF_LINES:
        lines[_DIFF_LINES:] = [f"... ({plural(len(lines) - _DIFF_LINES, 'line')} left out)"]
    return fenced(lines, "diff")


def _closing(result: Result, limit: int) -> str:
    parts = [inline(printable(clip(provenance.versions(result), limit // 4)))]
    if command := provenance.command(result):
        # Half a command would be worse than none.
        block, missing = fenced([command], "sh"), "Left out: a command too long to show."
        parts.append(block if _size(block) <= limit else missing)
    return "\n\n".join(filter(None, parts))


def _size(text: str) -> int:
    return len(text.encode())
