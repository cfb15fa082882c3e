"""Commands and RUN lines give the passes that a shell, or lit, would have mlir-opt run."""

import random
import subprocess

import pytest

from costlab.pipeline.spec.parse import read_invocation, read_passes
from costlab.pipeline.spec.select import choose
from costlab.pipeline.spec.shell import commands_in
from costlab.support.errors import UsageError


@pytest.mark.parametrize(
    "text",
    [
        "mlir-opt %s -inline 2>&1 -cse",
        "mlir-opt -inline < in.mlir -cse>out.mlir 2> -log",
        "mlir-opt %s -inline &>/dev/null -cse # -sccp",
        "mlir-opt a#b.mlir -inline -cse",
        "env -u X A=b mlir-opt %s -inline -cse",
        "ASAN_OPTIONS=detect_leaks=0 timeout 5 ./build/my-tool in.mlir -inline -cse",
        "// RUN: not --crash env A=1 mlir-opt %s -inline -cse 2>&1 | FileCheck %s",
        "bazel run -c opt //tools:heir-opt -- --inline --cse $PWD/in.mlir",
        "cat in.mlir | mlir-opt -inline |& tee a.mlir | iree-opt - -cse",
        "mlir-opt %s -inline -cse | mlir-translate -mlir-to-llvmir | opt -O3 -S | llc -O2",
        "cd build && bin/mlir-opt in -inline -o a; bin/mlir-opt a -cse",
        "// RUN: mlir-opt %s -inline > %t\n// RUN: FileCheck %s < %t\n// RUN: mlir-opt %t -cse",
        "// RUN: mlir-opt %s | mlir-opt | FileCheck %s\n// RUN: mlir-opt %s -inline -cse",
        "// RUN: mlir-opt %s -inline -cse\n// RUN: mlir-opt %s -inline -cse -mlir-print-op-generic",
        "// Don't.\n// RUN: mlir-opt %s -inline \\\n// CHECK: -x\n// RUN: -cse\nfunc.func @f() -> i8",
        "// DEFINE: %{p} = -sccp\n// DEFINE: %{run} = mlir-opt %s \\\n// DEFINE: %{p} -cse\n"
        "// REDEFINE: %{p} = -inline\n// RUN: %{run} | FileCheck %s",
        "-inline\n# Then:\n-cse\n",
        "mlir-opt in.mlir -inline\n  | mlir-opt --mlir-print-ir-after sccp -cse",
        "inline -cse",
        "builtin.module(inline, cse) --mlir-timing",
        r"C:\llvm\mlir-opt.exe in.mlir -inline -cse",
    ],
)
def test_no_pass_is_lost_or_gained(text):
    invocation = read_invocation(text)
    assert (list(map(str, invocation.passes)), invocation.notes()) == (["inline", "cse"], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "// RUN: mlir-opt %s -cse | FileCheck %s\n// RUN: mlir-opt %s -sccp",
            "separately, `sccp`",
        ),
        ("mlir-opt a.mlir -cse && mlir-opt a.mlir -sccp", "`cse` and, separately"),
        ("// RUN: mlir-opt %s %{passes} -cse", "add its DEFINE line"),
        ("// DEFINE: %{a} = " + "x" * 999 + "\n// RUN: " + "%{a}" * 999, "substitutions come to"),
        ("-cse=\0", "NUL"),
        ("a(" * 5000, "levels deep"),
    ],
    ids=range(6),
)
def test_what_is_no_one_list_of_passes_is_refused(text, message):
    with pytest.raises(UsageError, match=message):
        read_passes(text)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("mlir-opt %s -cse | sed s/f32/f16/ | mlir-opt -sccp", "`sed s/f32/f16/`"),
        ("mlir-opt %s -cse | my-tool --fuse", "`my-tool --fuse`"),
        ("mlir-opt %s $FLAGS -cse", "`$FLAGS`"),
        ("mlir-opt %s --load-pass-plugin p.so -cse", "`--load-pass-plugin=p.so`"),
    ],
)
def test_what_is_left_out_is_said(text, left_out):
    assert choose([text])[0].notes[0].startswith(f"left out {left_out}:")


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("-a=x= -b= -c='y=\"\" z=1'", ["-a=x=", "-b=", '-c=y="" z=1']),
        ("a{x=}", ["--a=x="]),
        ("-a=type=vector<4xf32> -verify-loops", ["-a=type=vector<4xf32>", "-verify-loops"]),
        (
            "-a -o x -allow-unregistered-dialect -split-input-file",
            ["-allow-unregistered-dialect", "-a"],
        ),
        (
            "a --load-pass-plugin p.so",
            ["--load-pass-plugin=p.so", "--pass-pipeline=builtin.module(a)"],
        ),
        (
            "-p 'builtin.module(gpu.module(gpu.func(a)))' --own=1",
            ["--own=1", "--pass-pipeline=builtin.module(gpu.module(gpu.func(a)))"],
        ),
    ],
)
def test_arguments_for_the_tool(text, arguments):
    assert [run.arguments() for run in read_invocation(text).runs] == [arguments]


def test_words_are_those_of_a_real_shell(tool, tmp_path):
    pieces = ["-a", "b=c", "'d e'", '"f|g"', r"h\ i", "''", '"j\\"k"', "l#m", "';'"]
    between = [" ", " ", "", " 2>&1 ", " 2>e ", " </dev/null ", "\t"]
    rng = random.Random(0)
    lines = [
        "w " + "".join(rng.choice(pieces) + rng.choice(between) for _ in range(6))
        for _ in range(200)
    ]
    script = "\n".join(["w() { printf '[%s]' w \"$@\"; echo; }", *lines])
    printed = subprocess.check_output([tool("sh"), "-c", script], cwd=tmp_path, text=True)
    read = commands_in("\n".join(lines))
    assert ["".join(f"[{word}]" for word in each.words) for each in read] == printed.splitlines()


@pytest.mark.parametrize("piece", ["\n", "a<"])
def test_the_longest_text_is_read(piece):
    """Each once took quadratic time."""
    assert read_passes(f"mlir-opt -cse -o {piece * 45_000}x")[0].name == "cse"
