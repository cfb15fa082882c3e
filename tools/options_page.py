"""Prints docs/reference/options.md, from the commands' own declarations."""

from collections import defaultdict
from collections.abc import Iterator

import click

from costlab.cli.group import commands
from costlab.model.export import ExportOptions
from costlab.model.options import HuntOptions, Options, RewriteOptions

_INTRODUCTION = """\
# Commands and options

<!-- Generated from the command line's declarations. Refresh it with `python tools/manual.py`. -->

This page has what `--help` prints. [Running a command](commands.md) has the rules behind it."""


def page() -> str:
    root = click.Context(commands, info_name="costlab")
    contexts = [
        click.Context(command, root, name)
        for name in commands.list_commands(root)
        if (command := commands.get_command(root, name))
    ]
    return "\n".join([_INTRODUCTION, *_commands(contexts), *_options(contexts), ""])


def _commands(contexts: list[click.Context]) -> Iterator[str]:
    yield from _heading("Commands", "command", "what it does")
    for context in contexts:
        arguments = context.command.collect_usage_pieces(context)[1:]
        usage = " ".join([context.command_path, *arguments])
        yield _line(f"`{usage}`", context.command.help or "")


def _options(contexts: list[click.Context]) -> Iterator[str]:
    """Each option once, with all the commands in which it means the same."""
    users: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for context in contexts:
        for option in context.command.params:
            if isinstance(option, click.Option) and (record := option.get_help_record(context)):
                usage, meaning = record
                users[f"`{usage}`", meaning, _keyword(option)].append(f"`{context.info_name}`")
    yield from _heading("Options", "option", "meaning", "in Python", "commands")
    for key in sorted(users, key=lambda key: key[0].partition("--")[2]):
        yield _line(*key, ", ".join(users[key]))


def _keyword(option: click.Option) -> str:
    """The help is compared too, as a command may use a declared flag for something else."""
    for group in (Options, RewriteOptions, HuntOptions, ExportOptions):
        for name, _, flag, declared in group.declarations():
            if flag in option.opts and (option.help or "").startswith(declared.help):
                return f"`{name}`"
    return ""


def _heading(title: str, *columns: str) -> list[str]:
    return ["", f"## {title}", "", _line(*columns), _line(*["---"] * len(columns))]


def _line(*cells: str) -> str:
    escaped = (" ".join(cell.split()).replace("|", r"\|") for cell in cells)
    return f"| {' | '.join(escaped)} |"


if __name__ == "__main__":
    print(page(), end="")
