"""From what the user typed to a rewrite that can travel to a worker. Knows no MLIR."""

import difflib
import hashlib
import inspect
import os
import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from costlab.pipeline.spec.pass_list import split_passes
from costlab.results.records import PatternRecord, Tool
from costlab.rewrite.spec import catalog, tools
from costlab.rewrite.spec.declare import Pattern
from costlab.support.errors import UsageError

Kind = Literal["python", "pdl", "pdll", "transform", "passes"]
PathName = str | os.PathLike[str]

_PASSES = "passes:"
_COMMENT = re.compile(r"//.*")


@dataclass(frozen=True, kw_only=True)
class PatternSpec:
    """All of a rewrite, so that a worker on another host needs none of the user's files."""

    name: str
    kind: Kind
    text: str
    """What the user wrote: the file's text, or the pipeline."""
    argument: str | None = None
    """The PATTERN of a command line; None for a function that was handed over directly."""
    file: str = "<pattern>"
    """For messages."""
    compiled: bytes | None = None
    """What runs in place of `text`: the PDL that PDLL became, or a pickled function."""
    tools: tuple[Tool, ...] = ()

    def tool(self, role: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.role == role), None)

    def record(self) -> PatternRecord:
        digest = hashlib.sha256(self.text.encode()).hexdigest()
        return PatternRecord(name=self.name, kind=self.kind, sha256=digest, source=self.text)


def resolve(
    pattern: PathName | Pattern, opt: PathName | None = None, base_opt: PathName | None = None
) -> PatternSpec:
    """A shipped name, a file, `passes:PIPELINE`, or a function declared with `@pattern`."""
    spec = _from_function(pattern) if isinstance(pattern, Pattern) else _from_argument(pattern)
    if base_opt and not opt:
        raise UsageError("--base-opt needs --opt: the build to compare the base with")
    if not opt:
        return spec
    if spec.kind != "passes":
        raise UsageError(
            f"--opt runs passes, and {spec.name} is a {spec.kind} pattern; "
            "name the passes that hold your change, as in passes:canonicalize"
        )
    builds = {"opt": opt, "base-opt": base_opt}
    found = tuple(tools.describe(role, path) for role, path in builds.items() if path)
    return replace(spec, tools=found)


def _from_argument(pattern: PathName) -> PatternSpec:
    if not isinstance(pattern, str | os.PathLike):
        raise UsageError(f"{pattern!r} is not a pattern; declare a function with @costlab.pattern")
    argument = os.fspath(pattern)
    if argument.startswith(_PASSES):
        pipeline = argument.removeprefix(_PASSES).strip()
        split_passes(pipeline)
        return PatternSpec(name=argument, kind="passes", text=pipeline, argument=argument)

    shipped = catalog.shipped_patterns()
    if file := shipped.get(argument.replace("_", "-")):
        return _from_file(file, file.stem.replace("_", "-"), argument)
    path = Path(argument)
    if path.is_file():
        return _from_file(path, path.stem, argument)
    if path.suffix in catalog.SUFFIXES:
        raise UsageError(f"{argument}: no such pattern file")
    close = difflib.get_close_matches(argument, shipped, n=1)
    raise UsageError(
        f"no pattern is called '{argument}'{f' (did you mean {close[0]}?)' if close else ''}; "
        "give a name from `costlab list`, a .py, .mlir or .pdll file, or passes:PIPELINE"
    )


def _from_file(path: Path, name: str, argument: str) -> PatternSpec:
    if path.suffix not in catalog.SUFFIXES:
        raise UsageError(f"{path}: a pattern file ends in one of {', '.join(catalog.SUFFIXES)}")
    text = _read(path)
    spec = PatternSpec(name=name, kind="python", text=text, argument=argument, file=str(path))
    if path.suffix == ".mlir":
        return replace(spec, kind=_mlir_kind(text, path))
    if path.suffix == ".pdll":
        compiler, pdl = tools.compile_pdll(path, text)
        return replace(spec, kind="pdll", compiled=pdl.encode(), tools=(compiler,))
    if path.suffix == ".passes":
        split_passes(text)
        return replace(spec, kind="passes")
    try:
        compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise UsageError(f"{path}:{error.lineno or 1}: SyntaxError: {error.msg}") from None
    return spec


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def _mlir_kind(text: str, path: Path) -> Kind:
    code = _COMMENT.sub("", text)
    if re.search(r"\btransform\.(named_sequence|sequence|with_pdl_patterns)\b", code):
        return "transform"
    if re.search(r"\bpdl\.pattern\b", code):
        return "pdl"
    raise UsageError(
        f"{path} holds neither a pdl.pattern nor a transform.named_sequence; "
        "the pattern comes first, then the programs to apply it to"
    )


def _from_function(pattern: Pattern) -> PatternSpec:
    import cloudpickle

    # By value, because a worker may be unable to import the script or test that defines it.
    home = sys.modules.get(pattern.function.__module__)
    if home:
        cloudpickle.register_pickle_by_value(home)
    name = getattr(pattern.function, "__name__", "pattern")
    try:
        pickled = cloudpickle.dumps(pattern)
    except Exception as error:
        raise UsageError(
            f"{name} uses a value that cannot be sent to a worker ({error}); "
            "create MLIR objects inside the function"
        ) from None
    finally:
        if home:
            cloudpickle.unregister_pickle_by_value(home)
    try:
        text = inspect.getsource(pattern.function)
    except (OSError, TypeError):
        text = ""
    code = getattr(pattern.function, "__code__", None)
    file = code.co_filename if code else "<pattern>"
    return PatternSpec(name=name, kind="python", text=text, file=file, compiled=pickled)
