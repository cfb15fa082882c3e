"""Writes benchmarks/zoo/: `python -m tools.zoo [NAME...]`. It needs the extra `zoo`."""

import importlib
import pkgutil

import click

from costlab.support.shipped import BENCHMARKS

from . import models
from .model import Model

NAMES = [module.name.replace("_", "-") for module in pkgutil.iter_modules(models.__path__)]


def benchmark(name: str) -> str:
    identifier = name.replace("-", "_")
    model: Model = importlib.import_module(f"{models.__name__}.{identifier}").MODEL
    exported = model.export(identifier)
    if not model.is_as_published(exported.parameters):
        raise click.ClickException(
            f"{name} has {exported.parameters:,} parameters, but {model.published} are published"
        )
    comments = [
        f"{model.summary}; {exported.parameters / 1e6:.1f}M parameters.",
        f"Exported from tools/zoo/models/{identifier}.py.",
        *([f"costlab: input {model.inputs}"] if model.inputs else []),
    ]
    return "".join(f"// {comment}\n" for comment in comments) + exported.ir


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES), metavar="[NAME]...")
def main(names: tuple[str, ...]) -> None:
    """Export the named models, or all of them."""
    for name in names or NAMES:
        (BENCHMARKS / "zoo" / f"{name}.mlir").write_text(benchmark(name))
        click.echo(name)


if __name__ == "__main__":
    main()
