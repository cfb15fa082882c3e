import pickle

import pytest
from msgspec.structs import replace

from costlab.cost.attribution.matching import needs_explaining, unmatched
from costlab.cost.attribution.tracing import trace, trace_with_reasons
from costlab.cost.sites import find_sites
from costlab.ir.origins import origins_of
from costlab.ir.symbols import isolate
from costlab.mlir import ir
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.spec.named import NAMED, PLAIN
from costlab.pipeline.spec.select import choose
from costlab.results.records import OpPosition, Site

pytestmark = pytest.mark.usefixtures("context")

T = "tensor<8xf32>"
TWO_CONFLICTS = f"""func.func @f(%a: {T}, %b: {T}, %x: f32, %i: index) -> ({T}, f32, f32) {{
  %left = tensor.extract_slice %a[0] [4] [1] : {T} to tensor<4xf32>
  %right = tensor.extract_slice %b[4] [4] [1] : {T} to tensor<4xf32>
  %p = tensor.insert %x into %right[%i] : tensor<4xf32>
  %q = tensor.insert %x into %left[%i] : tensor<4xf32>
  %r = tensor.concat dim(0) %p, %q : (tensor<4xf32>, tensor<4xf32>) -> {T}
  %y = tensor.extract %a[%i] : {T}
  %z = tensor.extract %b[%i] : {T}
  return %r, %y, %z : {T}, f32, f32
}}"""


def traces_of(module, pipeline=PLAIN):
    origins = origins_of(module)
    run_bufferization(module, pipeline)
    return trace(find_sites(module).counted, origins)


def explained(text, pipeline=PLAIN):
    return [each.site for each in trace_with_reasons(ir.Module.parse(text), pipeline)]


def site(op, line, size, count=1, kind="alloc"):
    return Site(kind=kind, origin=OpPosition(op=op, file="f", line=line), count=count, bytes=size)


def test_slice_of_fill(shared):
    module = ir.Module.parse((shared / "threads/slice-of-fill.mlir").read_text())
    before, after = (traces_of(isolate(module, name)) for name in ("foo", "bar"))
    assert not needs_explaining(before, after)
    assert needs_explaining(after, before)
    after = pickle.loads(pickle.dumps(trace_with_reasons(isolate(module, "bar"), PLAIN)))
    (found,) = unmatched(
        [replace(before[0].site, count=1, bytes=66_908_160)],
        [
            replace(t.site, count=1, bytes=n)
            for t, n in zip(after, (66_908_160, 64_880_640), strict=True)
        ],
    )
    assert (found.side, found.origin.op, found.origin.line) == ("after", "tensor.extract_slice", 15)
    assert found.bytes == 64_880_640
    assert (found.conflict.write.op, found.conflict.write.line) == ("linalg.fill", 18)
    assert (found.conflict.read.op, found.conflict.read.line) == ("func.return", 19)


def test_each_view_gets_its_own_conflict():
    conflicts = [
        (each.kind, each.origin.line, each.conflict.write.line, each.conflict.read.line)
        for each in explained(TWO_CONFLICTS)
        if each.conflict
    ]
    assert conflicts == [
        ("alloc", 2, 5, 7),
        ("copy", 2, 5, 7),
        ("alloc", 3, 4, 8),
        ("copy", 3, 4, 8),
    ]
    assert explained(TWO_CONFLICTS)[0].reason == (
        "out of place: the tensor.insert at line 5 would overwrite argument 0, "
        "which the tensor.extract at line 7 still reads"
    )


@pytest.mark.parametrize("request_", [*NAMED, "-cse -func-bufferize"])
def test_explaining_finds_the_same_sites_as_tracing(request_):
    (pipeline,) = choose([request_])
    cheap = traces_of(ir.Module.parse(TWO_CONFLICTS), pipeline)
    full = explained(TWO_CONFLICTS, pipeline)
    assert [(each.kind, each.origin) for each in full] == [
        (each.site.kind, each.site.origin) for each in cheap
    ]
    assert all(each.reason for each in full)


def test_a_constant_is_read_only():
    sites = explained(f"""func.func @f(%x: f32, %i: index) -> {T} {{
      %c = arith.constant dense<1.0> : {T}
      %r = tensor.insert %x into %c[%i] : {T}
      return %r : {T}
    }}""")
    assert [each.kind for each in sites] == ["alloc", "copy"]
    assert (
        sites[1].reason == "out of place: the result of the arith.constant at line 2 is read-only"
    )


def test_a_parallel_loop_needs_a_buffer_for_each_iteration():
    sites = explained(f"""func.func @f(%a: {T}, %x: f32, %out: memref<8xf32>) {{
      scf.forall (%i) in (8) {{
        %t = tensor.insert %x into %a[%i] : {T}
        %y = tensor.extract %t[%i] : {T}
        memref.store %y, %out[%i] : memref<8xf32>
      }}
      return
    }}""")
    assert sites[0].origin.line == 3
    assert sites[0].reason.startswith("out of place")


def test_ops_that_share_a_location_are_told_apart():
    sites = explained(f"""func.func @f(%a: {T}, %x: f32, %i: index) -> ({T}, {T}, {T}) {{
      %e = tensor.empty() : {T} loc("f":9:1)
      %t = tensor.insert %x into %a[%i] : {T} loc("f":9:1)
      return %e, %t, %a : {T}, {T}, {T}
    }}""")
    assert [(each.origin.op, each.origin.line, bool(each.conflict)) for each in sites] == [
        ("tensor.empty", 9, False),
        ("tensor.insert", 9, True),
        ("tensor.insert", 9, True),
    ]


def test_sites_are_traced_through_lowerings():
    text = f"""func.func @f(%a: {T}) -> {T} {{
      %r = tosa.abs %a : ({T}) -> {T}
      return %r : {T}
    }}"""
    (found,) = explained(text)
    assert (found.origin.op, found.origin.line) == ("tosa.abs", 2)
    assert found.reason == "its result needs a buffer"


def test_equal_sides_need_no_explaining():
    traces = traces_of(ir.Module.parse(TWO_CONFLICTS))
    assert not needs_explaining(traces, traces)
    assert needs_explaining(traces, ())


def test_unmatched_pairs_the_closest_sites_and_puts_the_largest_first():
    before = [site("tensor.empty", line, 64) for line in (1, 2, 3)] + [site("tensor.pad", 4, 8)]
    after = [site("tensor.empty", 2, 64), site("tensor.splat", 5, 8), site("scf.for", 6, None)]
    after += [site("tensor.pad", 4, 80, count=10), site("scf.if", 7, 0, count=0)]
    assert [(each.side, each.origin.line) for each in unmatched(before, after)] == [
        ("after", 4),
        ("before", 1),
        ("before", 3),
        ("after", 6),
    ]
