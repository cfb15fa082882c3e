"""`canonicalize` in the user's own mlir-opt, which lists what it tries but not what succeeds.

A pattern that never fires can be switched off, and the output and all other attempts stay the same.
So those that do fire are found by switching off groups of patterns, and halving those that matter.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal, NamedTuple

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
from costlab.support.steps import Phase, announce
from costlab.support.units import series

_CANONICALIZE = (PassCall("canonicalize"),)
_FOLD = (PassCall("canonicalize", ("enable-patterns=no-such-pattern",)),)
# The log numbers all of a function's values for each attempt, which takes quadratic time.
_MOST_LOGGED = 3_000
_PROFILE = "--profile-actions-to"
_Verb = Literal["enable", "disable"]


class _Run(NamedTuple):
    output: str
    tried: list[str]
    """The name of each pattern that `canonicalize` tried, in order."""
    objection: str | None = None
    """The verifier's, to that output."""

    def apart_from(self, names: Names) -> tuple[str, list[str]]:
        return self.output, [name for name in self.tried if name not in names]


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
        self._runs: dict[Names, _Run | Failure] = {}

    def given(self) -> Module:
        return self._read(self._output(()))

    def folded(self) -> Module:
        return self._read(self._output(_FOLD))

    def without(self, names: Names) -> Module:
        if stuck := names.intersection((run := self._run(names)).tried):
            raise self._cannot_switch_off(stuck)
        if run.objection:
            less = f" without {series(sorted(names), limit=3)}" if names else ""
            problem = f"the IR does not verify after canonicalize{less}: {run.objection}"
            raise Failure("invalid", problem)
        return self._read(run.output)

    def tries(self, name: str) -> bool:
        return name in self._run(NONE).tried

    def fired(self) -> Names:
        return self._firing(NONE)

    def busier(self, without: Names) -> Names:
        """It cannot count firings, so of those that fire anyway, being tried more will do."""
        usual = self.fired()
        tried_more = Counter(self._run(without).tried) - Counter(self._run(NONE).tried)
        return usual.intersection(tried_more) | self._firing(without, ignoring=usual)

    def quieter(self, without: Names, among: Names) -> Names:
        return Names(name for name in among if not self._any_fires([name], without))

    def _firing(self, without: Names, ignoring: Names = NONE) -> Names:
        tried = self._run(without).tried
        # A pattern that fails is followed by the next for that op, which is always the same one.
        followers = defaultdict(set)
        for name, follower in pairwise([*tried, ""]):
            if name not in ignoring:
                followers[name].add(follower)
        likely = [name for name, seen in followers.items() if len(seen) > 1]
        groups = (likely, [name for name in followers if name not in likely])
        return Names(name for group in groups for name in self._that_fire(group, without))

    @cached_property
    def in_doubt(self) -> Names:
        whole = self._run(NONE)
        labels = {label for name in set(whole.tried) for label in self._labels[name]}
        awkward = Names(name_of(label) for label in labels if "," in label)
        try:
            stuck = awkward.intersection(self._run(awkward).tried)
        except Failure:  # So they were off.
            return NONE
        if not stuck:
            return NONE
        # They can still be left out all at once, by naming the others.
        with suppress(Failure):
            others = {label for label in labels if "," not in label}
            if self._profile("enable", others).apart_from(stuck) == whole.apart_from(stuck):
                return NONE
        return stuck

    def firings_of(self, name: str) -> Sequence[Firing] | None:
        if name in self.in_doubt:
            raise self._cannot_switch_off(Names([name]))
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
        with_them = self._run(without).apart_from(group)
        try:
            return self._run(without | group).apart_from(group) != with_them
        except Failure:  # Which is a difference too.
            return True

    def _run(self, without: Names) -> _Run:
        if without not in self._runs:
            if without:
                self._run(NONE)
            # A label is learnt when it is first tried, which may be only once others are off.
            labels: set[str] | None = None
            while labels != (labels := {each for name in without for each in self._labels[name]}):
                try:
                    self._runs[without] = self._profile("disable", labels)
                except Failure as failure:
                    self._runs[without] = failure
        if isinstance(run := self._runs[without], Failure):
            raise run
        return run

    def _profile(self, verb: _Verb, labels: set[str]) -> _Run:
        passes = [_choosing(call, verb, labels) for call in self._passes]
        objection = None
        try:
            output, profile = self._written_by(_PROFILE, passes)
        except Failure as failure:
            if failure.status != "unsupported":
                raise
            # Some patterns leave IR that only others make valid, and the search must go on.
            output, profile = self._written_by(_PROFILE, passes, "--verify-each=false")
            objection = failure.message
        tried = _tried_by_canonicalize(profile)
        for label in set(tried):
            self._labels[name_of(label)].add(label)
        return _Run(output, list(map(name_of, tried)), objection)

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

    def _cannot_switch_off(self, names: Names) -> Failure:
        listed = series(sorted(names), limit=3)
        return Failure(
            "unsupported",
            f"{self._tool.path} cannot switch off {listed}, so its effect is unknown; "
            "LLVM 19 takes no comma in a pattern's C++ name",
        )


def _choosing(call: PassCall, verb: _Verb, labels: set[str]) -> PassCall:
    if call.name != "canonicalize" or (verb == "disable" and not labels):
        return call
    # LLVM 19 takes quotes off the whole list only, so it cannot be given a label with a comma.
    listed = ",".join(f"'{label}'" if "," in label else label for label in [*sorted(labels), "-"])
    return call.with_option(f'{verb}-patterns="{listed}"')


def _tried_by_canonicalize(profile: str) -> list[str]:
    _, *parts = re.split(Phrase.PROFILED_PASS.value, profile)
    return [
        label
        for name, events in zip(parts[::2], parts[1::2], strict=True)
        if name.startswith("Canonicalizer")
        for label in re.findall(Phrase.PROFILED_PATTERN.value, events)
    ]
