import json
from collections.abc import Iterator

import click

from costlab.model.zoo import ZooPath
from costlab.pipeline.spec.named import NAMED
from costlab.pipeline.spec.stages import STAGES
from costlab.rewrite.spec.catalog import shipped_patterns, summary
from costlab.rewrite.spec.resolve import resolve
from costlab.support.shipped import small_benchmarks, zoo_models

_Entry = dict[str, str | tuple[str, ...]]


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


_SECTIONS = {
    "patterns": _patterns,
    "benchmarks": _benchmarks,
    "zoo": _zoo,
    "stages": _stages,
    "pipelines": _pipelines,
}


@click.command("list")
@click.argument("section", required=False, type=click.Choice(tuple(_SECTIONS)))
@click.option("--format", type=click.Choice(["table", "json"]), default="table", show_default=True)
def command(section: str | None, format: str) -> None:
    """Show the shipped patterns, benchmarks, models, stages and pipelines."""
    found = {name: [*entries()] for name, entries in _SECTIONS.items() if section in (None, name)}
    if format == "json":
        click.echo(json.dumps(found, indent=1))
    else:
        click.echo("\n\n".join("\n".join(_lines(*section)) for section in found.items()))


def _lines(title: str, entries: list[_Entry]) -> Iterator[str]:
    yield click.style(title.capitalize(), bold=True)
    width = max(len(entry["name"]) for entry in entries)
    for entry in entries:
        kind = f"{entry['kind']:9}  " if "kind" in entry else ""
        yield f"  {entry['name']:{width}}  {kind}{entry['summary']}"
        yield from (f"  {'':{width}}    {step}" for step in entry.get("steps", ()))
