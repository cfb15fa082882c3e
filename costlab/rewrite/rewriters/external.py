"""`passes:PIPELINE`, run by the user's own builds of mlir-opt."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace

from costlab.frontend import extras
from costlab.frontend.parse import upgraded_text
from costlab.frontend.text.draft import EditedText
from costlab.ir.bindings import Attribute, Module, Operation
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.pipeline.spec.parse import PassCall, as_flags
from costlab.results.records import Tool
from costlab.support.errors import Failure, UsageError
from costlab.support.mlir_wording import Phrase
from costlab.support.positions import FILE, in_file

_RESOURCE = re.compile(r'dense_resource<("[^"]*"|[^>]*)>')


def check(tool: Tool, passes: list[PassCall]) -> None:
    """Refuses a build that lacks the passes, before any program is blamed for it."""
    done = call(tool, as_flags(passes), b"")
    if done.returncode and Phrase.UNKNOWN_FLAG.search(complaint := _complaint(done)):
        listed = ",".join(map(str, passes))
        raise UsageError(f"{tool.path} cannot run {listed}: {in_file(complaint, '<stdin>')}")


def run(
    tool: Tool,
    passes: list[PassCall],
    module: Module,
    source: Source | None,
    flags: Sequence[str] = (),
) -> tuple[str, float | None]:
    """What the tool prints for the first spelling of the program that it can parse.

    With it comes what its timer gave the passes, so without start-up, parsing and printing.
    There is no `source` for a module that is only a part of one.
    """
    # Left alone, `canonicalize` gives up in silence on patterns that do not converge.
    strict = [
        replace(each, options=("test-convergence=true",))
        if each.name == "canonicalize" and not each.options
        else each
        for each in passes
    ]
    refusals = []
    for text in _spellings(module, source):
        done = call(tool, [*as_flags(strict), *flags], text)
        if done.returncode == 0:
            return done.stdout.decode(errors="replace"), _pass_seconds(done)
        if done.returncode < 0:
            raise Failure(
                "crashed",
                f"{tool.path} died of signal {-done.returncode}: {_complaint(done)}",
            )
        if call(tool, [], text).returncode:
            refusals.append(_complaint(done))
        elif strict != passes and call(tool, as_flags(passes), text).returncode == 0:
            raise Failure("diverged", f"canonicalize does not converge in {tool.path}")
        else:
            raise Failure("unsupported", f"{tool.path} failed: {_complaint(done)}")
    raise Failure("unsupported", f"{tool.path} cannot parse this program: {refusals[0]}")


def read_back(text: str, tool: Tool, weights: dict[str, Attribute]) -> Module:
    """The tool's output in the current context, where `weights` holds the resources so far."""
    try:
        # Not `parse`, which would drop the locations that lead back to the user's file.
        module = ir.Module.parse(upgraded_text(Source(f"<output of {tool.path}>", text))[0])
    except (Failure, ir.MLIRError) as error:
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
        return subprocess.run([tool.path, *options, *flags], input=text, capture_output=True)
    except OSError as error:
        raise Failure("unsupported", f"cannot run {tool.path}: {error.strerror}") from None


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    said = re.sub(Phrase.TIMING_REPORT.value, "", done.stderr.decode(errors="replace")).strip()
    error = Phrase.ERROR_LINE.search(said)
    line = error[0] if error else said.partition("\n")[0]
    return line.replace("<stdin>", FILE) or f"exit status {done.returncode}"


def _pass_seconds(done: subprocess.CompletedProcess[bytes]) -> float | None:
    timed = re.findall(Phrase.PASS_SECONDS.value, done.stderr.decode(errors="replace"))
    return sum(map(float, timed)) or None
