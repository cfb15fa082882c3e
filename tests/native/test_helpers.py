"""The runner's helpers and complex libm, against mlir-runner and NumPy."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

pytestmark = pytest.mark.slow

C_INTERFACE = "attributes {llvm.emit_c_interface}"
LOWERING = [
    *("--convert-vector-to-scf", "--convert-scf-to-cf", "--expand-strided-metadata"),
    *("--convert-to-llvm", "--reconcile-unrealized-casts"),
]
VALUES = {
    "I8": ("i8", "[65, 66, 67]", "[65, 70, 67]"),
    "I32": ("i32", "[1, -2, 3]", "[1, 2, 4]"),
    "I64": ("i64", "[1, -2, 3]", "[1, -2, 3]"),
    "Ind": ("index", "[1, 2, 3]", "[0, 2, 3]"),
    "F32": ("f32", "[1.0, 2.5, 0x7F800000]", "[1.0000005, 2.6, 0x7F800000]"),
    "F64": ("f64", "[1.0, 2.5, 0.1]", "[1.0000005, 2.5, 0.1]"),
    "C32": ("complex<f32>", "[(1.0, 2.0), (3.0, 4.5), (0.0, 0.0)]", "(1.0, 2.0)"),
    "C64": ("complex<f64>", "[(1.0, 2.0), (3.0, 4.5), (0.0, 0.0)]", "(3.0, 4.5)"),
}


def program():
    top, body = [], []
    for name, (element, actual, expected) in VALUES.items():
        ranked, unranked = f"memref<3x{element}>", f"memref<*x{element}>"
        top += [
            f"memref.global constant @a{name} : {ranked} = dense<{actual}>",
            f"memref.global constant @e{name} : {ranked} = dense<{expected}>",
            f"func.func private @printMemref1d{name}({ranked}) {C_INTERFACE}",
            f"func.func private @printMemrefShape{name}({unranked}) {C_INTERFACE}",
            f"func.func private @verifyMemRef{name}({unranked}, {unranked}) -> i64 {C_INTERFACE}",
        ]
        body += [
            f"%a{name} = memref.get_global @a{name} : {ranked}",
            f"%e{name} = memref.get_global @e{name} : {ranked}",
            f"%u{name} = memref.cast %a{name} : {ranked} to {unranked}",
            f"%v{name} = memref.cast %e{name} : {ranked} to {unranked}",
            f"%c{name} = memref.alloc() : {ranked}",
            f"%d{name} = memref.alloc() : {ranked}",
            f"memref.copy %a{name}, %c{name} : {ranked} to {ranked}",
            f"memref.copy %e{name}, %d{name} : {ranked} to {ranked}",
            f"%x{name} = memref.cast %c{name} : {ranked} to {unranked}",
            f"%y{name} = memref.cast %d{name} : {ranked} to {unranked}",
            f"call @printMemref1d{name}(%a{name}) : ({ranked}) -> ()",
            f"call @printMemrefShape{name}(%u{name}) : ({unranked}) -> ()",
            f"%n{name} = call @verifyMemRef{name}(%x{name}, %y{name}) : ({unranked}, {unranked}) -> i64",
            f"vector.print %n{name} : i64",
        ]
    vectors = "memref<1x2xvector<4x4xf32>>"
    top += [f"func.func private @printMemrefVector4x4xf32({vectors}) {C_INTERFACE}"]
    body += [
        f"%tile = arith.constant dense<{np.arange(16.0).reshape(4, 4).tolist()}> : vector<4x4xf32>",
        f"%tiles = memref.alloc() : {vectors}",
        *(f"%i{n} = arith.constant {n} : index" for n in (0, 1)),
        *(f"memref.store %tile, %tiles[%i0, %i{n}] : {vectors}" for n in (0, 1)),
        f"call @printMemrefVector4x4xf32(%tiles) : ({vectors}) -> ()",
    ]
    return "\n".join([*top, "func.func @main() {", *body, "return }"])


def lines_of(text):
    """Sorted, as the runner prints to two streams."""
    return sorted(re.sub(r"0x\w+", "ADDRESS", text).splitlines())


def test_prints_and_verifiers_say_what_the_runner_s_do(cli, tool, write):
    file, runner = write(program()), Path(tool("mlir-runner-22")).resolve()
    lowered = subprocess.check_output([tool("mlir-opt-22"), file, *LOWERING], text=True)
    libraries = [
        min(runner.parents[1].glob(f"lib/libmlir_{n}runner_utils.so*")) for n in ("", "c_")
    ]
    command = [
        runner,
        "--entry-point-result=void",
        *(f"--shared-libs={each}" for each in libraries),
    ]
    theirs = subprocess.run(command, input=lowered, capture_output=True, text=True, check=True)
    ours = cli("measure", file, "--no-time")
    assert lines_of(ours.stderr) == lines_of(theirs.stdout + theirs.stderr)


@pytest.mark.parametrize(("suffix", "bits"), [("f", 32), ("", 64)])
def test_complex_libm_agrees_with_numpy(lab, tmp_path, suffix, bits):
    real, type = f"f{bits}", f"complex<f{bits}>"
    x, y = (np.array(each, f"c{bits // 4}") for each in (0.5 - 1.25j, 2 + 0.75j))
    results = lab.results(
        f"""func.func private @cexp{suffix}({type}) -> {type}
        func.func private @cpow{suffix}({type}, {type}) -> {type}
        func.func private @cabs{suffix}({type}) -> {real}
        func.func @f(%x: {type}, %y: {type}) -> ({type}, {type}, {real}) {{
          %e = call @cexp{suffix}(%x) : ({type}) -> {type}
          %p = call @cpow{suffix}(%x, %y) : ({type}, {type}) -> {type}
          %a = call @cabs{suffix}(%y) : ({type}) -> {real}
          return %e, %p, %a : {type}, {type}, {real}
        }}""",
        tmp_path,
        x,
        y,
    )
    np.testing.assert_allclose(results, [np.exp(x), x**y, abs(y)], rtol=1e-6)
