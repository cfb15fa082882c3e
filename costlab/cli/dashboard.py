"""`costlab dashboard`: a static site from saved results."""

from pathlib import Path

import click

from costlab.cli.messages import warn
from costlab.report.content.document import printable
from costlab.results import store
from costlab.support.errors import UsageError
from costlab.support.units import plural


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="Where the site goes. Its entry is index.html.",
)
@click.option(
    "--max-charts",
    type=click.IntRange(min=0),
    metavar="N",
    help="Draw no more than these. The patterns measured last get theirs first.",
)
def command(folder: Path, out: Path, max_charts: int | None) -> None:
    """Build a static site from a folder of saved results."""
    from costlab.report.dashboard.site import build

    root = folder if folder.is_dir() else folder.parent
    skipped: list[str] = []

    def skip(message: str) -> None:
        warn(message)
        skipped.append(message.removeprefix("skipped: ").removeprefix(f"{root}/"))

    named = (
        (file.relative_to(root).as_posix(), result)
        for file, result in store.read_all([folder], skip)
    )
    count = build(named, out, folder=root, skipped=skipped, max_charts=max_charts)
    if not count:
        raise UsageError(f"{folder} holds no results. They are written by --save FILE.")
    click.echo(f"{printable(str(out / 'index.html'))}: {plural(count, 'result')}")
