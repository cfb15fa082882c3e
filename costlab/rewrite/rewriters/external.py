"""`passes:PIPELINE`, run by the user's own builds of mlir-opt."""

import hashlib
import re
import resource
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from costlab.frontend import extras
from costlab.frontend.parse import parse_output
from costlab.frontend.text.draft import EditedText
from costlab.ir.bindings import Attribute, Module, Operation
from costlab.ir.walk import descendants
from costlab.model.rewrites import RewriteSpec
from costlab.model.source import Source
from costlab.pipeline.spec.flags import OptRun, for_reading
from costlab.pipeline.spec.parse import read_invocation
from costlab.results.records import Tool
from costlab.support.errors import Failure, UsageError
from costlab.support.mlir_wording import Phrase
from costlab.support.positions import FILE, in_file

_RESOURCE = re.compile(r'dense_resource<("[^"]*"|[^>]*)>')
_parsed: set[tuple[Tool, tuple[str, ...], bytes]] = set()
"""Which tool, with which flags, has parsed the text of which hash. It saves starting it again."""


def runs_of(spec: RewriteSpec) -> list[OptRun]:
    runs = read_invocation(spec.text).runs or [OptRun()]
    return [replace(run, flags=list(dict.fromkeys([*spec.flags, *run.flags]))) for run in runs]


def check(tool: Tool, runs: Sequence[OptRun]) -> None:
    """Refuses a build that lacks the passes, before any program is blamed for it."""
    for each in runs:
        done = call(tool, each.arguments(), b"")
        said = done.stderr.decode(errors="replace")
        if Phrase.PLUGIN_IGNORED.search(said) or (
            done.returncode and Phrase.UNKNOWN_FLAG.search(said)
        ):
            listed = ",".join(map(str, each.passes))
            complaint = in_file(_complaint(done), "<stdin>")
            raise UsageError(f"{tool.path} cannot run {listed}: {complaint}")


def run(
    tool: Tool,
    runs: Sequence[OptRun],
    module: Module,
    source: Source | None,
    peer: Tool | None = None,
) -> tuple[str, float | None]:
    """What the tool prints for the first spelling of the program that it, and any peer, can parse.

    With it comes what its timer gave the passes, so without start-up, parsing and printing.
    There is no `source` for a module that is only a part of one.
    """
    reading, refusals = for_reading(runs[0].flags), list[str]()
    for text in _spellings(module, source):
        if not (refusal := peer and _refusal(peer, reading, text)):
            try:
                output, seconds = _through(tool, runs, text)
            except Failure:
                if not (refusal := _refusal(tool, reading, text)):
                    raise
            else:
                _parsed.add((tool, reading, hashlib.sha256(text).digest()))
                return output.decode(errors="replace"), seconds
        refusals.append(refusal)
    if peer:
        raise Failure(
            "unsupported",
            f"the two builds cannot be given the same program, so they are not compared: "
            f"{refusals[0]}; write it in syntax that both accept",
        )
    raise Failure("unsupported", refusals[0])


def _refusal(tool: Tool, flags: tuple[str, ...], text: bytes) -> str | None:
    if (key := (tool, flags, hashlib.sha256(text).digest())) not in _parsed:
        if (done := call(tool, list(flags), text)).returncode < 0:
            raise _death(tool, done)
        if done.returncode:
            return f"{tool.path} cannot parse this program: {_complaint(done)}"
        _parsed.add(key)
    return None


def _through(tool: Tool, runs: Sequence[OptRun], text: bytes) -> tuple[bytes, float | None]:
    seconds = 0.0
    for each in runs:
        done = call(tool, (strict := _strict(each)).arguments(), text)
        if done.returncode < 0:
            raise _death(tool, done)
        if done.returncode and strict != each and not call(tool, each.arguments(), text).returncode:
            raise Failure("diverged", f"canonicalize does not converge in {tool.path}")
        if done.returncode:
            raise Failure("unsupported", f"{tool.path} failed: {_complaint(done)}")
        text, seconds = done.stdout, seconds + _pass_seconds(done)
    return text, seconds or None


def _strict(given: OptRun) -> OptRun:
    """Left alone, `canonicalize` gives up in silence on patterns that do not converge."""
    passes = [
        each.with_option("test-convergence=true")
        if each.name == "canonicalize" and not each.options
        else each
        for each in given.passes
    ]
    return replace(given, passes=passes)


def _death(tool: Tool, done: subprocess.CompletedProcess[bytes]) -> Failure:
    return Failure("crashed", f"{tool.path} died of signal {-done.returncode}: {_complaint(done)}")


def read_back(text: str, tool: Tool, weights: dict[str, Attribute]) -> Module:
    """The tool's output in the current context, where `weights` holds the resources so far."""
    try:
        module = parse_output(Source(f"<output of {tool.path}>", text))
    except Failure as error:
        raise Failure("unsupported", f"cannot read what became of {FILE}: {error}") from None
    extras.flatten(module)
    extras.drop_scripts(module)
    # A context renames a resource that it has met before. The sides must share theirs,
    # or they would differ in name, and in the values that are seeded from the name.
    renamed = dict(zip(_resources(str(module)), _resources(text), strict=False))
    for op, key, attribute in _resource_attributes(module) if renamed else ():
        spelling = _RESOURCE.sub(lambda m: f"dense_resource<{renamed.get(m[1])}>", str(attribute))
        op.attributes[key] = weights.setdefault(spelling, attribute)
    return module


def weights_of(module: Module) -> dict[str, Attribute]:
    return {str(attribute): attribute for _, _, attribute in _resource_attributes(module)}


def _resources(text: str) -> list[str]:
    return list(dict.fromkeys(_RESOURCE.findall(text)))


def _resource_attributes(module: Module) -> Iterator[tuple[Operation, str, Attribute]]:
    for op in descendants(module.operation):
        for key in ("value", "values", "initial_value"):
            with suppress(TypeError):  # The bindings cannot hand over dense complex values.
                if key in op.attributes and str(op.attributes[key]).startswith("dense_resource<"):
                    yield op, key, op.attributes[key]


def _spellings(module: Module, source: Source | None) -> Iterator[bytes]:
    """The user's own text comes first: it is the likeliest to suit the user's own build."""
    if source and isinstance(source.content, bytes):
        yield source.content
    elif source and "func.func" in str(source.content):
        yield extras.without_locations(EditedText(str(source.content))).text.encode()
    for generic in (False, True):
        text = module.operation.get_asm(enable_debug_info=True, print_generic_op_form=generic)
        yield text.encode()


def call(tool: Tool, flags: list[str], text: bytes) -> subprocess.CompletedProcess[bytes]:
    options = ["--mlir-print-debuginfo", "--mlir-disable-threading", "--mlir-timing"]
    try:
        with _without_data_limit():
            return subprocess.run([tool.path, *options, *flags], input=text, capture_output=True)
    except OSError as error:
        raise Failure("unsupported", f"cannot run {tool.path}: {error.strerror}") from None


@contextmanager
def _without_data_limit() -> Iterator[None]:
    """A child inherits the worker's, and a sanitizer reserves terabytes as it starts."""
    limit, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if limit == ceiling:
        yield
        return
    resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, ceiling))


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    said = re.sub(Phrase.TIMING_REPORT.value, "", done.stderr.decode(errors="replace")).strip()
    error = Phrase.PLUGIN_IGNORED.search(said) or Phrase.ERROR_LINE.search(said)
    line = error[0] if error else said.partition("\n")[0]
    return line.replace("<stdin>", FILE) or f"exit status {done.returncode}"


def _pass_seconds(done: subprocess.CompletedProcess[bytes]) -> float:
    timed = re.findall(Phrase.PASS_SECONDS.value, done.stderr.decode(errors="replace"))
    return sum(map(float, timed))
