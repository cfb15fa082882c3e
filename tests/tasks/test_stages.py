"""What each stage gives can be pickled, and is all that another process needs to go on."""

import pickle
import subprocess
import sys

import pytest

from costlab.frontend.text.reader import read_text
from costlab.native.compile import checked_build, timed_build
from costlab.pipeline.spec.named import NAMED
from costlab.tasks import stages
from costlab.tasks.load import load

PROGRAM = """func.func @f(%x: tensor<2xi32>) -> tensor<2xi32> {
  %w = arith.constant dense_resource<blob> : tensor<2xi32>
  %e = tensor.empty() : tensor<2xi32>
  %r = linalg.add ins(%x, %w : tensor<2xi32>, tensor<2xi32>) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
{-# dialect_resources: { builtin: { blob: "0x040000000A00000014000000" } } #-}
"""
ELSEWHERE = """
import pickle, sys
import numpy as np
from costlab.ir.bindings import new_context
from costlab.mlir import ir
from costlab.model.options import Options
from costlab.model.stages import Resets
from costlab.native.call import Executable, Limits
from costlab.native.compile import checked_build
from costlab.runtime.inputs import Inputs
from costlab.tasks import stages
from costlab.backends.native import Native, NativeBuild
from costlab.timing.session import time_alone

program, bufferized, checked, timed = pickle.load(sys.stdin.buffer)
inputs = Inputs([np.array([1, 2], np.int32)])
with new_context(), ir.Location.unknown():
    again = stages.bufferize(program, bufferized.pipeline)
    builds = checked, checked_build(bufferized, 0), checked_build(again, 0)
    results = [Executable(each).call(inputs, Limits(2**20)).outputs["result 0"].tolist() for each in builds]
    timing = time_alone(Native(), NativeBuild(timed), inputs, Options(budget=0.01))
    found = results, again.static_costs, stages.digest_of(again), timing
pickle.dump(found, sys.stdout.buffer)
"""


@pytest.mark.slow
@pytest.mark.usefixtures("context")
def test_another_process_goes_on_from_any_stage():
    [program], _ = load(next(read_text(PROGRAM)), [])
    bufferized = stages.bufferize(program, NAMED["plain"])
    checked, timed = checked_build(bufferized, 0), timed_build(bufferized, 0)
    sent = pickle.dumps((program, bufferized, checked, timed))
    answer = subprocess.check_output([sys.executable, "-c", ELSEWHERE], input=sent)
    results, costs, digest, timing = pickle.loads(answer)
    assert results == [[11, 22]] * 3
    assert (costs, digest) == (bufferized.static_costs, stages.digest_of(bufferized))
    assert timing.program.median_ns > 0 and timing.program.compile_seconds == timed.seconds
