"""The IREE back end."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from costlab.backends.iree.call import Arguments, Loaded, ballast, new_device, refusals
from costlab.backends.iree.compile import compile_for_iree
from costlab.backends.iree.sampler import Sampler
from costlab.model.iree import IreeModule
from costlab.model.program import Program
from costlab.native.call import MODEL_PATIENCE
from costlab.results.records import Costs
from costlab.runtime.backend import Values
from costlab.runtime.inputs import Inputs
from costlab.support.steps import Phase, announce


@dataclass(frozen=True)
class Iree:
    seed: int = 0
    threads: int = 1
    keeps_ir: bool = False

    def compile(self, side: Program) -> IreeModule:
        return compile_for_iree(side, self.seed, self.keeps_ir)

    def call(self, build: IreeModule, inputs: Inputs) -> Values:
        announce(Phase.CALL, "IREE's module", MODEL_PATIENCE)
        with refusals():
            device = new_device(self.threads)
            return Loaded(build, device).call(Arguments(device, build.signature, inputs))

    def sampler(self, builds: Mapping[int, IreeModule], inputs: Inputs) -> Sampler:
        return Sampler(builds, new_device(self.threads), inputs, self.seed, self.threads > 1)


def costs_in_a_call(module: IreeModule, inputs: Inputs) -> Costs:
    """With the bytes that IREE's allocator counts. Arguments and constants are left out."""
    announce(Phase.CALL, "IREE's module", MODEL_PATIENCE)
    with refusals():
        device = new_device(threads=1)
        loaded, arguments = Loaded(module, device), Arguments(device, module.signature, inputs)
        with ballast(device):
            old = device.allocator.statistics
            loaded.repeat(arguments, 1)
            new = device.allocator.statistics
    allocated, peak = (
        sum(new[key] - old[key] for key in (f"host_bytes_{name}", f"device_bytes_{name}"))
        for name in ("allocated", "peak")
    )
    return replace(module.costs, alloc_bytes=allocated, peak_bytes=peak)
