import json
from collections.abc import Iterator
from contextlib import closing

import click

from costlab.model.options import Options
from costlab.model.zoo import ZooPath
from costlab.pipeline.spec.named import NAMED
from costlab.pipeline.spec.stages import STAGES
from costlab.rewrite.spec.catalog import shipped_patterns, summary
from costlab.rewrite.spec.resolve import resolve
from costlab.rewrite.spec.tools import describe
from costlab.support.errors import UsageError
from costlab.support.shipped import small_benchmarks, zoo_models
from costlab.support.units import series

_Entry = dict[str, str | tuple[str, ...]]
_ROOTS_SHOWN, _WIDEST_NAME = 4, 48


def _patterns() -> Iterator[_Entry]:
    for name, file in shipped_patterns().items():
        yield {
            "name": name,
            "kind": resolve(name).kind,
            "summary": summary(file),
            "file": str(file),
        }


def _benchmarks() -> Iterator[_Entry]:
    for file in small_benchmarks():
        name = f"{file.parent.name}/{file.stem}"
        yield {"name": name, "summary": summary(file), "file": str(file)}


def _zoo() -> Iterator[_Entry]:
    for name, file in zoo_models().items():
        yield {"name": str(ZooPath(name)), "summary": summary(file), "file": str(file)}


def _stages() -> Iterator[_Entry]:
    for name, stage in STAGES.items():
        yield {"name": name, "summary": stage.summary}


def _pipelines() -> Iterator[_Entry]:
    for name, pipeline in NAMED.items():
        yield {"name": name, "summary": pipeline.summary, "steps": pipeline.describe()}


def _upstream(opt: str | None) -> Iterator[_Entry]:
    from costlab.jobs import remote
    from costlab.jobs.job import Listener, start_workers

    tool = describe("opt", opt) if opt else None
    with closing(start_workers(Options(jobs=1), Listener())) as workers:
        patterns = workers.call(remote.audit.catalogue, tool)
    for name, roots in patterns.items():
        yield {"name": name, "summary": series(roots, limit=_ROOTS_SHOWN), "roots": tuple(roots)}


_SECTIONS = {
    "patterns": _patterns,
    "benchmarks": _benchmarks,
    "zoo": _zoo,
    "stages": _stages,
    "pipelines": _pipelines,
}


@click.command("list")
@click.argument("section", required=False, type=click.Choice((*_SECTIONS, "upstream")))
@click.option(
    "--opt", metavar="TOOL", help="With upstream, list what this mlir-opt tries on common ops."
)
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def command(section: str | None, opt: str | None, format: str) -> None:
    """Show the shipped patterns, benchmarks, models, stages and pipelines.

    `list upstream` shows the patterns of canonicalize instead, with their root ops.
    """
    if opt and section != "upstream":
        raise UsageError("--opt goes with `costlab list upstream`")
    found = {name: [*entries()] for name, entries in _SECTIONS.items() if section in (None, name)}
    if section == "upstream":
        found[section] = [*_upstream(opt)]
    if format == "json":
        click.echo(json.dumps(found, indent=1))
    else:
        click.echo("\n\n".join("\n".join(_lines(*section)) for section in found.items()))


def _lines(title: str, entries: list[_Entry]) -> Iterator[str]:
    yield click.style(title.capitalize(), bold=True)
    width = min(_WIDEST_NAME, max(len(entry["name"]) for entry in entries))
    for entry in entries:
        kind = f"{entry['kind']:9}  " if "kind" in entry else ""
        yield f"  {entry['name']:{width}}  {kind}{entry['summary']}"
        yield from (f"  {'':{width}}    {step}" for step in entry.get("steps", ()))
