"""`canonicalize` in the user's own mlir-opt, which lists what it tries but not what succeeds.

A pattern that never fires can be switched off, and the output and all other attempts stay the same.
So those that do fire are found by switching off groups of patterns, and halving those that matter.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from costlab.ir.bindings import Module
from costlab.ir.walk import descendants
from costlab.model.rewrites import RewriteSpec
from costlab.model.source import Source
from costlab.pipeline.spec.flags import OptRun
from costlab.pipeline.spec.parse import PassCall
from costlab.results.records import Tool
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.rewriters import external
from costlab.rewrite.upstream import action_log
from costlab.rewrite.upstream.ablation import NONE, Names
from costlab.rewrite.upstream.names import name_of
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.notes import note
from costlab.support.steps import Phase, announce
from costlab.support.units import series

_CANONICALIZE = (PassCall("canonicalize"),)
_FOLD = (PassCall("canonicalize", ("enable-patterns=no-such-pattern",)),)
# The log numbers all of a function's values for each attempt, which takes quadratic time.
_MOST_LOGGED = 3_000


class _Run(NamedTuple):
    output: str
    tried: list[str]
    """The name of each pattern that `canonicalize` tried, in order."""


class OwnBuildAblation:
    def __init__(
        self,
        tool: Tool,
        module: Module,
        source: Source | None,
        spec: RewriteSpec | None = None,
    ) -> None:
        """Patterns are switched off in each `canonicalize` among the passes of any `spec`."""
        self._tool, self._module, self._source = tool, module, source
        runs = external.runs_of(spec) if spec else [OptRun(list(_CANONICALIZE))]
        self._passes = [call for run in runs for call in run.passes]
        self._first, self._peer = runs[0], spec.peer if spec else None
        self._weights = external.weights_of(module)
        self._labels: dict[str, set[str]] = defaultdict(set)
        self._runs: dict[Names, _Run] = {}

    def given(self) -> Module:
        return self._read(self._output(()))

    def folded(self) -> Module:
        return self._read(self._output(_FOLD))

    def without(self, names: Names) -> Module:
        if stuck := names.intersection((run := self._run(names)).tried):
            raise Failure("unsupported", self._cannot_switch_off(stuck))
        return self._read(run.output)

    def tries(self, name: str) -> bool:
        return name in self._run(NONE).tried

    def fired(self, without: Names = NONE) -> Mapping[str, int]:
        tried = self._run(without).tried
        # A pattern that fails is followed by the next for that op, which is always the same one.
        followers = defaultdict(set)
        for name, follower in pairwise([*tried, ""]):
            followers[name].add(follower)
        likely = [name for name, seen in followers.items() if len(seen) > 1]
        groups = (likely, [name for name in followers if name not in likely])
        found = {name: 1 for group in groups for name in self._that_fire(group, without)}
        if stuck := {
            name for off, run in self._runs.items() for name in off.intersection(run.tried)
        }:
            note("rewrite", f"{self._cannot_switch_off(Names(stuck))}, so its effect is unknown")
        return found

    def firings_of(self, name: str) -> Sequence[Firing] | None:
        if not (self.tries(name) and self._any_fires([name], NONE)):
            return None
        if len(self._run(NONE).tried) > _MOST_LOGGED:
            return ()
        found = action_log.successes(name, self._log, self._output_after) or ()
        return [Firing(self._symbols.get(each.line), each.op, each.line) for each in found]

    @cached_property
    def _log(self) -> str:
        return self._written_by("--log-actions-to", self._passes, *action_log.FLAGS)[1]

    @cached_property
    def _symbols(self) -> dict[int | None, str | None]:
        """The function that each line is in."""
        places = map(Firing.at, descendants(self._module.operation))
        return {each.line: each.symbol for each in places}

    def _output_after(self, attempts: int) -> str:
        counter = f"--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count={attempts}"
        return self._output(self._passes, counter)

    def _that_fire(self, names: list[str], without: Names, one_does: bool = False) -> Iterator[str]:
        if not names or not (one_does or self._any_fires(names, without)):
            return
        if not (middle := len(names) // 2):
            yield names[0]
            return
        yield from (first := list(self._that_fire(names[:middle], without)))
        yield from self._that_fire(names[middle:], without, one_does=not first)

    def _any_fires(self, names: list[str], without: Names) -> bool:
        group = Names(names)
        on, off = (
            (run.output, [name for name in run.tried if name not in group])
            for run in (self._run(without), self._run(without | group))
        )
        return on != off

    def _run(self, without: Names) -> _Run:
        if without not in self._runs:
            if without:
                self._run(NONE)
            # A label is learnt when it is first tried, which may be only once others are off.
            labels: set[str] | None = None
            while labels != (labels := {each for name in without for each in self._labels[name]}):
                self._runs[without] = self._profile(labels)
        return self._runs[without]

    def _profile(self, disabled: set[str]) -> _Run:
        passes = [_disabling(call, disabled) for call in self._passes]
        output, profile = self._written_by("--profile-actions-to", passes)
        labels = _tried_by_canonicalize(profile)
        for label in set(labels):
            self._labels[name_of(label)].add(label)
        return _Run(output, list(map(name_of, labels)))

    def _written_by(self, flag: str, passes: Sequence[PassCall], *others: str) -> tuple[str, str]:
        """The output, and the file that the flag names."""
        with NamedTemporaryFile(prefix="costlab-") as file:
            output = self._output(passes, f"{flag}={file.name}", *others)
            return output, Path(file.name).read_text(errors="replace")

    def _output(self, passes: Sequence[PassCall], *flags: str) -> str:
        announce(Phase.REWRITE, f"canonicalize in {self._tool.path}")
        run = replace(self._first, passes=list(passes), flags=[*self._first.flags, *flags])
        return external.run(self._tool, [run], self._module, self._source, self._peer)[0]

    def _read(self, output: str) -> Module:
        return external.read_back(output, self._tool, self._weights)

    def _cannot_switch_off(self, names: Names) -> str:
        return f"{self._tool.path} cannot switch off {series(sorted(names), limit=3)}"


def _disabling(call: PassCall, labels: set[str]) -> PassCall:
    if call.name != "canonicalize" or not labels:
        return call
    # LLVM 19 takes quotes off the whole list only, so it cannot be given a label with a comma.
    listed = ",".join(f"'{label}'" if "," in label else label for label in [*sorted(labels), "-"])
    return call.with_option(f'disable-patterns="{listed}"')


def _tried_by_canonicalize(profile: str) -> list[str]:
    _, *parts = re.split(Phrase.PROFILED_PASS.value, profile)
    return [
        label
        for name, events in zip(parts[::2], parts[1::2], strict=True)
        if name.startswith("Canonicalizer")
        for label in re.findall(Phrase.PROFILED_PATTERN.value, events)
    ]
