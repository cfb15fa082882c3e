"""Replaces an unsigned division by 4 with a shift, and with a trap where the dividend is zero."""

from costlab.mlir import dialects, ir
from costlab.rewrite.spec.declare import pattern


@pattern("arith.divui")
def trap_on_zero(op, rewriter):
    arith, scf, type = dialects.arith, dialects.scf, op.result.type
    branch = scf.IfOp(arith.cmpi(arith.CmpIPredicate.eq, op.lhs, arith.constant(type, 0)))
    with ir.InsertionPoint(branch.then_block):
        ir.Operation.create("llvm.intr.trap")
        scf.YieldOp([])
    rewriter.replace_op(op, arith.shrui(op.lhs, arith.constant(type, 2)))
