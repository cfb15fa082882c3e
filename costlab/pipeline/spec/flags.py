"""One run of an mlir-opt: which of its arguments are passes, which are files, and which neither."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from costlab.model.known_passes import among
from costlab.pipeline.spec.calls import NAME, PassCall, calls_in, options_in

_PLUGINS = ("load-dialect-plugin", "load-pass-plugin")
# What a tool may need in order to parse a program at all.
_FOR_READING = ("allow-unregistered-dialect", "load-dialect-plugin", "irdl-file")
# These decide what is printed, and where. costlab must decide that, to read the output back.
_FOR_PRINTING = (
    *("color", "debug", "debug-only", "dump-pass-pipeline", "emit-bytecode*", "log-actions-to"),
    *("elide-resource-data-from-bytecode", "mlir-disable-threading", "mlir-elide-*"),
    *("mlir-output-format", "mlir-pass-statistics*", "mlir-pretty-debuginfo", "mlir-print-*"),
    *("mlir-timing*", "mlir-use-nameloc-as-prefix", "output-split-marker", "print-ir-*"),
    *("profile-actions-to", "split-input-file", "verify-diagnostics"),
)
_HARMLESS = ("allow-unregistered-dialect", "no-implicit-module", "verify-each", "verify-roundtrip")
_NOT_PASSES = (*_PLUGINS, *_FOR_READING, *_HARMLESS, "mlir-*")
_TAKES_A_VALUE = (
    *_PLUGINS,
    *("o", "p", "pass-pipeline", "debug-only", "emit-bytecode-version", "irdl-file"),
    *("log-actions-to", "profile-actions-to", "mlir-debug-counter", "mlir-*-if-larger"),
    *("mlir-*-display", "mlir-generate-reproducer", "mlir-output-format", "*print-ir-after"),
    *("*print-ir-before", "mlir-print-ir-tree-dir", "mlir-pass-pipeline-crash-reproducer"),
)


@dataclass
class OptRun:
    passes: list[PassCall] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    """The tool's own, less those about printing."""
    is_pipeline: bool = False
    """Whether it has a `--pass-pipeline`."""
    inputs: list[str] = field(default_factory=list, compare=False)
    output: str | None = field(default=None, compare=False)

    @classmethod
    def of(cls, words: Sequence[str], names_tool: bool) -> "OptRun":
        """From the arguments. Raises `ValueError` where they cannot be read."""
        run, others = cls(), list(_whole(words))
        has_file = not names_tool or any(map(is_file, others))
        rest = iter(others)
        for word in rest:
            if word.startswith("-") and word.strip("-"):
                run._take_flag(word, rest)
            elif has_file and word.strip("-") and not is_file(word):
                run.passes += calls_in(word)
            else:
                run.inputs.append(word)
        return run

    def _take_flag(self, word: str, rest: Iterator[str]) -> None:
        name, has_value, value = word.lstrip("-").partition("=")
        if not has_value and among(name, _TAKES_A_VALUE):
            word += f"={(value := next(rest, ''))}"
        if name in ("pass-pipeline", "p"):
            self.passes += calls_in(value)
            self.is_pipeline = True
        elif name == "o":
            self.output = value
        elif among(name, _FOR_PRINTING):
            return
        elif among(name, _NOT_PASSES):
            self.flags.append(word)
        elif not NAME.fullmatch(name):
            self.passes += calls_in(word.lstrip("-"))
        elif value.startswith("{") and value.endswith("}"):
            self.passes.append(PassCall(name, options_in(value[1:-1])))
        else:
            self.passes.append(PassCall(name, options_in(value), flag=word))

    def arguments(self) -> list[str]:
        """For the tool. Passes are flags where possible, since it nests those by itself."""
        listed = [call for call in self.passes if not call.flag]
        # A plugin is loaded too late for its passes to be flags.
        needs_pipeline = self.is_pipeline or _named(self.flags, _PLUGINS)
        if not (listed and (needs_pipeline or any(call.anchors for call in listed))):
            return [*self.flags, *(call.as_flag() for call in self.passes)]
        listed = listed if self.is_pipeline else self.passes
        beside = [call.flag for call in self.passes if call.flag and self.is_pipeline]
        pipeline = f"--pass-pipeline=builtin.module({','.join(map(str, listed))})"
        return [*self.flags, *beside, pipeline]


def for_reading(flags: Sequence[str]) -> tuple[str, ...]:
    return _named(flags, _FOR_READING)


def needing_a_tool(flags: Sequence[str]) -> list[str]:
    """Those that may change the result, and that the bindings have no way to follow."""
    return [flag for flag in flags if not _named([flag], _HARMLESS)]


def is_file(word: str) -> bool:
    return re.fullmatch(r"[%$@].*|(?!-)[^(){},]*[./\\][^(){},]*|\d+|-", word) is not None


def _named(flags: Sequence[str], names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(f for f in flags if f.lstrip("-").partition("=")[0] in names))


def _whole(words: Sequence[str]) -> Iterator[str]:
    """Pasted without its quotes, an argument has come apart at its spaces."""
    parts, depth = [], 0
    for word in words:
        parts.append(word)
        depth += sum(map(word.count, "({")) - sum(map(word.count, ")}"))
        if depth <= 0:
            yield " ".join(parts)
            parts, depth = [], 0
    if parts:
        yield " ".join(parts)
