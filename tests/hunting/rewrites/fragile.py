"""Uses a copy's source in its place, and misbehaves for element types other than f32."""

import os
import signal

from costlab.rewrite.spec.declare import pattern


@pattern("linalg.copy")
def fragile(op, rewriter):
    element = str(op.operands[0].type.element_type)
    if element == "f16":
        os.kill(os.getpid(), signal.SIGSEGV)
    rewriter.replace_op(op, op.clone() if element == "i8" else op.operands[0])
