"""The `costlab` command, which hands over to one of the others."""

import importlib
import sys

import click

from costlab.cli.messages import complain
from costlab.support.errors import Failure, UsageError

_COMMANDS = (
    *("compare", "measure", "apply", "eval", "audit", "hunt", "guard", "rerun"),
    *("show", "upgrade", "report", "dashboard", "list", "export", "calibrate"),
)
_USAGE_ERROR = 2
_FOR_BACKENDS = "compare, measure, eval and audit take it, and rerun repeats what they did."


class _Commands(click.Group):
    """Loads only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"costlab.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except click.NoSuchOption as error:
            if error.option_name in ("--backend", "--threads"):
                message = f"{error.message} {_FOR_BACKENDS}"
                raise click.UsageError(message, error.ctx) from None
            raise
        except (UsageError, Failure, OSError) as error:
            complain(_with_notes(str(error), error))
            sys.exit(_USAGE_ERROR)
        except KeyboardInterrupt as interruption:  # Before click takes it for a failure.
            complain(_with_notes("interrupted", interruption))
            sys.exit(130)


def _with_notes(message: str, error: BaseException) -> str:
    return "; ".join([message, *getattr(error, "__notes__", ())])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="costlab", prog_name="costlab")
def commands() -> None:
    """Measure what an MLIR rewrite gains and what it pays."""
