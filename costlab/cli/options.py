"""The commands' options. Those that shape a result are derived from `model.options`."""

from collections.abc import Callable, Collection
from dataclasses import MISSING
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from costlab.cli.gate import parse_fail_on, parse_limits
from costlab.model.options import Declaration, OptionGroup
from costlab.report.formats.render import FORMATS

F = TypeVar("F", bound=Callable[..., Any])

WORKER_OPTIONS = ("seed", "timeout", "max_memory", "jobs", "mlir")
_FILE = click.Path(dir_okay=False, path_type=Path)


def options_of(
    group: type[OptionGroup], *only: str, without: Collection[str] = ()
) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for name, default, flag, declared in reversed(list(group.declarations())):
            if (name in only or not only) and name not in without:
                command = _option(name, default, flag, declared)(command)
        return command

    return decorate


def _option(name: str, default: Any, flag: str, declared: Declaration) -> Callable[[F], F]:
    if not declared.metavar:
        flags = f"{flag}/--no-{name}" if default else flag
        return click.option(flags, name, is_flag=True, default=default, help=declared.help)
    is_repeatable = isinstance(default, tuple) and not declared.parse
    help = f"{declared.help} Repeatable." if is_repeatable else declared.help
    if default not in (None, (), MISSING):
        help += f" [default: {declared.show(default[0] if is_repeatable else default)}]"
    return click.option(
        *(declared.flags or [flag]),
        name,
        metavar=declared.metavar,
        type=declared.parse,
        multiple=is_repeatable,
        required=default is MISSING,
        help=help,
    )


def gate_options(command: F) -> F:
    for flag, metavar, parse, help in (
        (
            "--limit",
            "METRIC=N%[,...]",
            parse_limits,
            "Exit with 1 if time or a cost rises by more.",
        ),
        (
            *("--fail-on", "VERDICT[,...]", parse_fail_on),
            "Exit with 1 if any row fits one of these words, such as worse, severe or unchecked.",
        ),
    ):
        command = click.option(
            flag, metavar=metavar, multiple=True, callback=partial(_joined, parse), help=help
        )(command)
    return command


def _joined(
    parse: Callable[[str], object], _context: object, _option: object, texts: Any
) -> object:
    """A second use of a gate's option adds to the first, and does not replace it."""
    return parse(",".join(texts))


def output_options(command: F) -> F:
    command = gate_options(command)
    for option in (
        click.option("--plot", type=_FILE, metavar="FILE", help="Draw it, as .png, .svg or .pdf."),
        click.option("--save", type=_FILE, metavar="FILE", help="Write the whole result as JSON."),
        click.option("--format", type=click.Choice(FORMATS), default="table", show_default=True),
    ):
        command = option(command)
    return command
