"""Where a result came from, and how to get it again."""

import shlex
from collections.abc import Iterable
from datetime import UTC, datetime

from costlab.results.records import Result


def versions(result: Result) -> str:
    """The tools, the machine and the time, on one line."""
    environment, provenance = result.environment, result.provenance
    facts = [
        environment.costlab and f"costlab {environment.costlab}",
        environment.mlir,
        environment.iree and f"IREE {environment.iree}",
        *(
            f"{tool.role} {' '.join((tool.version or tool.path).split())}"
            + (f" (sha256 {tool.sha256[:12]})" if tool.sha256 else "")
            for tool in environment.tools
        ),
        environment.python and f"Python {environment.python}",
        environment.platform,
        environment.cpu,
        environment.cores and f"{environment.cores} cores",
        provenance.revision and f"revision {provenance.revision}",
        provenance.seed is not None and f"seed {provenance.seed}",
        provenance.created,
    ]
    return "; ".join(str(fact) for fact in facts if fact)


def created(result: Result) -> datetime | None:
    try:
        moment = datetime.fromisoformat(result.provenance.created or "")
    except ValueError:
        return None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def age_order(result: Result) -> datetime:
    """A sort key that puts the oldest first."""
    return created(result) or datetime.min.replace(tzinfo=UTC)


def command(result: Result) -> str:
    """The shell command that reproduces the result, on one line; empty if none was recorded."""
    words = result.provenance.command
    if words and words[0] != "costlab":
        words = ("costlab", *words)
    return for_shell(words)


def for_shell(words: Iterable[str]) -> str:
    return " ".join(map(_quote, words))


def _quote(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    escaped = (
        chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\x{byte:02x}"
        for byte in word.encode(errors="surrogateescape")
    )
    return f"$'{''.join(escaped)}'"
