"""What conditions see in the IR. `tools/check_guard_cpp.py` holds the C++ against the same."""

import re
from pathlib import Path

import pytest

from costlab.ir.bindings import parse_module
from costlab.ir.walk import descendants
from costlab.model.conditions.facts import FACTS
from costlab.model.conditions.parse import parse_condition, parse_path
from costlab.rewrite.facts.describe import describe
from costlab.rewrite.facts.read import Surroundings

HERE = Path(__file__).parent


@pytest.fixture
def ops(context):
    """The first of each name."""
    module = parse_module((HERE / "facts.mlir").read_text())
    yield {op.name: op for op in reversed(descendants(module.operation))}


@pytest.mark.parametrize(
    ("root", "path", "expected"),
    [
        ("arith.mulf", "op.has_nsz", True),
        ("arith.mulf", "op.has_ninf", False),
        ("arith.addf", "op.has_ninf", True),
        ("arith.mulf", "op.operand(1).constant", 0.5),
        ("arith.mulf", "op.operand(1).is_power_of_two", True),
        ("arith.mulf", "op.operand(0).def.name", None),
        ("arith.mulf", "op.operand(2).uses", None),
        ("arith.addf", "op.operand(1).is_negative", True),
        ("arith.muli", "op.has_nsw", True),
        ("arith.muli", "op.result(0).user.has_nsw", False),
        ("arith.addi", "op.result(0).uses", 3),
        ("arith.addi", "op.operand(1).is_power_of_two", False),
        ("arith.negf", "op.operand(0).constant", 2),
        ("arith.negf", "op.operand(0).bits", 16),
        ("linalg.transpose", "op.operand(0).is_written_later", True),
        ("linalg.transpose", "op.operand(0).has_identity_map", False),
        ("linalg.transpose", "op.operand(1).is_destination", True),
        ("linalg.transpose", "op.operand(1).is_read_by_body", False),
        ("linalg.transpose", 'op.attr("permutation")', "array<i64: 1, 0>"),
        ("linalg.exp", "op.operand(0).def.operand(0).is_written_before_root", True),
        ("linalg.exp", "op.operand(0).base.def.name", "tensor.empty"),
        ("linalg.fill", "op.operand(1).base.is_argument", True),
        ("linalg.fill", "op.operand(1).is_written_later", False),
        ("tensor.extract_slice", "op.has_unit_strides", False),
        ("tensor.extract_slice", "op.has_static_offsets", False),
        ("tensor.extract_slice", "op.result(0).elements", 6),
        ("tensor.extract_slice", "op.result(0).is_returned", False),
        ("tensor.extract_slice", "op.result(0).buffer_is_returned", True),
        ("tensor.insert_slice", "op.loop_depth", 1),
        ("tensor.insert_slice", "op.operand(0).def.in_root_block", False),
        ("tensor.insert_slice", "op.operand(1).is_argument", False),
        ("tensor.insert_slice", "op.operand(1).dim(0)", None),
        ("scf.for", "op.operand(3).is_read_only", True),
        ("memref.load", "op.operand(0).is_written_later", True),
        ("memref.copy", "op.operand(1).is_written_later", True),
        ("memref.store", "op.operand(1).has_identity_layout", False),
    ],
)
def test_a_fact(ops, root, path, expected):
    assert Surroundings(ops[root])(parse_path(path)) == expected


@pytest.mark.parametrize("sign", ["==", "!=", "<", ">="])
def test_a_test_of_what_is_not_there_is_false(ops, sign):
    lookup = Surroundings(ops["tensor.insert_slice"])
    assert not parse_condition(f"op.result(0).elements {sign} 6").holds(lookup)
    assert parse_condition(f"not op.result(0).elements {sign} 6").holds(lookup)


@pytest.mark.slow
def test_guard_learns_from_the_same_facts_that_when_reads(ops):
    described = {op: describe(op) for op in ops.values()}
    paths = {key: parse_path(key) for facts in described.values() for key in facts}
    for op, facts in described.items():
        lookup = Surroundings(op)
        for key, path in paths.items():
            found = lookup(path)
            if isinstance(found, int | float | str) and (found or key in facts):
                assert facts.get(key) == found, (op.name, key)


def test_the_reference_lists_every_fact():
    page = (HERE.parents[1] / "docs/reference/conditions.md").read_text()
    assert set(FACTS) <= set(re.findall(r"`(\w+)", page))
