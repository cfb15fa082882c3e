"""Runs a function under a pipeline with MLIR's own runtime helpers, apart from costlab's."""

import ctypes

import numpy as np

from costlab import mlir
from costlab.ir.types import is_memref
from costlab.ir.walk import functions
from costlab.mlir import ir
from costlab.pipeline.bufferize import run_bufferization
from costlab.pipeline.deallocate import deallocated
from costlab.pipeline.lower import lower
from costlab.pipeline.spec.select import choose
from costlab.support.notes import collect_notes
from costlab.support.positions import in_file


def notes_of_bufferizing(module, pipeline):
    with collect_notes() as notes:
        run_bufferization(module, pipeline)
    return [in_file(note.text, "f.mlir") for note in notes]


def type_of(array, dynamic=False):
    sizes = "".join("?x" if dynamic else f"{size}x" for size in array.shape)
    return f"tensor<{sizes}{array.dtype.kind}{array.itemsize * 8}>"


def function(body, arguments, result, dynamic=False):
    """`@f` around ops that compute `%r` from `%a`, `%b` and `%c`."""
    parameters = (
        f"%{n}: {type_of(each, dynamic)}" for n, each in zip("abc", arguments, strict=False)
    )
    type = type_of(result, dynamic)
    return f"func.func @f({', '.join(parameters)}) -> {type} {{\n{body}\nreturn %r : {type}\n}}"


def compile_f(text, request="plain"):
    """`@f`, which returns one value, compiled. Bind it to arguments and an array for that value."""
    (pipeline,) = choose([request])
    module = ir.Module.parse(text)
    run_bufferization(module, pipeline)
    module = deallocated(module)
    module = ir.Module.parse(str(module).rstrip()[:-1] + _caller(module) + "}")
    lower(module, pipeline)
    engine = mlir.execution_engine.ExecutionEngine(module, opt_level=3)

    caller = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.raw_lookup("_mlir_ciface_caller"))

    def bind(*arrays):
        descriptors = map(mlir.runtime.get_ranked_memref_descriptor, arrays)
        pointers = [ctypes.pointer(ctypes.pointer(each)) for each in descriptors]
        packed = (ctypes.c_void_p * len(arrays))(
            *(ctypes.cast(p, ctypes.c_void_p) for p in pointers)
        )
        return lambda keep=(engine, arrays, pointers): caller(packed)

    return bind


def run(text, arguments, like, request="plain"):
    result = np.zeros_like(like, order="C")
    compile_f(text, request)(*(np.array(each, order="C") for each in arguments), result)()
    return result


def _caller(module):
    type = functions(module)["f"].attributes["function_type"].value
    assert all(map(is_memref, (*type.inputs, type.results[0])))
    plain = [ir.MemRefType.get(t.shape, t.element_type) for t in (*type.inputs, type.results[0])]
    casts = (f"%c{n} = memref.cast %a{n} : {plain[n]} to {t}" for n, t in enumerate(type.inputs))
    return f"""
    func.func @caller({", ".join(f"%a{n}: {t}" for n, t in enumerate(plain))})
        attributes {{llvm.emit_c_interface}} {{
      {" ".join(casts)}
      %r:{len(type.results)} = call @f({", ".join(f"%c{n}" for n in range(len(type.inputs)))})
          : {type}
      linalg.copy ins(%r#0 : {type.results[0]}) outs(%a{len(type.inputs)} : {plain[-1]})
      return
    }}"""
