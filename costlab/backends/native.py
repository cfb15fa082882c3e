"""The native back end: a pipeline's own code, compiled by LLVM into this process."""

import ctypes
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from costlab.model.stages import Bufferized, Resets
from costlab.native import threads
from costlab.native.abi import Frame
from costlab.native.call import MODEL_PATIENCE
from costlab.native.code import Linked
from costlab.native.compile import TimedBuild, timed_build
from costlab.native.harness import Cleanup
from costlab.native.support import Batch, Packed, runtime
from costlab.runtime.backend import Values
from costlab.runtime.inputs import Inputs
from costlab.support.steps import BASELINE, Phase, announce
from costlab.timing import heap
from costlab.timing.sampler import Sampler


@dataclass(frozen=True)
class NativeBuild:
    timed: TimedBuild

    @cached_property
    def linked(self) -> Linked:
        return Linked(self.timed.code)

    @property
    def seconds(self) -> float | None:
        return self.timed.seconds

    @property
    def code_bytes(self) -> int | None:
        return self.timed.code.machine_bytes()

    @property
    def fingerprint(self) -> str:
        return self.linked.fingerprint()

    @property
    def is_parallel(self) -> bool:
        return threads.forks(self.timed.code)

    @property
    def patience(self) -> float:
        return MODEL_PATIENCE if self.timed.code.kernels else 1


@dataclass(frozen=True)
class Native:
    seed: int = 0
    threads: int = 1
    cleanup: Cleanup = "results"
    """Only a build with `none` can be called for its outputs."""
    resets: Resets = field(default_factory=Resets)

    def compile(self, side: Bufferized) -> NativeBuild:
        # To free all after a call takes costlab's own heap, which is for one thread.
        if self.threads > 1 and self.cleanup != "all":
            threads.use_threads(self.threads)
            side = threads.with_threads(side)
        return NativeBuild(timed_build(side, self.seed, self.cleanup))

    def call(self, build: NativeBuild, inputs: Inputs) -> Values:
        """Its results and memref arguments. The program must be free of leaks."""
        assert self.cleanup == "none"
        if build.is_parallel:
            threads.use_threads(self.threads)
        layout = build.timed.layout
        frame, loaded = Frame(layout, inputs), build.linked.load()
        once = Packed(frame.address, 1)
        announce(Phase.CALL, "the timed build", build.patience)
        runtime().prepare()
        runtime().time([Batch(loaded.address, once.address, 1)])
        outputs = {f"result {n}": values for n, values in enumerate(frame.results())}
        for block in frame.blocks_returned():
            heap.libc.free(ctypes.c_void_p(block))
        memrefs = (n for n, type in enumerate(layout.signature.arguments) if type.kind == "memref")
        return outputs | {f"argument {n}": frame.argument(n) for n in memrefs}

    def sampler(self, builds: Mapping[int, NativeBuild], inputs: Inputs) -> Sampler:
        if is_threaded := any(build.is_parallel for build in builds.values()):
            threads.use_threads(self.threads)
        programs, baseline = {n: build.linked for n, build in builds.items()}, builds[BASELINE]
        layout, patience = baseline.timed.layout, baseline.patience
        return Sampler(programs, layout, inputs, self.resets, self.seed, patience, is_threaded)
