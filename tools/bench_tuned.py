"""Times `tuned` beside NumPy, PyTorch eager and `plain`, all on one thread and by its CPU time.

    python tools/bench_tuned.py [matmuls] [minilm] [gpt2] [resnet50] [benchmarks]

The models need the extra `export`. They are transformers' architectures, with seeded weights.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import costlab
from costlab.frontend.text.reader import read
from costlab.ir.bindings import own_context
from costlab.model.case import Arguments, Case
from costlab.model.options import Options
from costlab.model.stages import Checked
from costlab.pipeline.spec.named import NAMED
from costlab.results.records import Row, Timing
from costlab.runtime.specs import parse_specs
from costlab.support.shipped import BENCHMARKS, ZOO
from costlab.tasks import backends, run, stages
from costlab.tasks.load import load

Figure = tuple[str, str, str, str]

# M, N, K, and the subscripts of A and B.
_MATMULS = (
    *((size, size, size, "mk", "kn") for size in (128, 161, 250, 512, 1000, 1024, 2048)),
    *((size, size, size, a, b) for size in (128, 1000) for a, b in (("km", "kn"), ("mk", "nk"))),
    (333, 1531, 197, "km", "nk"),
)
_NUMPY_TIMER = """
import statistics, sys, time, timeit
import numpy as np
sizes, (left, right) = dict(zip("mnk", map(int, sys.argv[1:4]))), sys.argv[4:]
random = np.random.default_rng(0)
a, b, c = (random.random([sizes[n] for n in each], np.float32) for each in (left, right, "mn"))
a, b = a if left == "mk" else a.T, b if right == "kn" else b.T
calls = min(2000, 5 + int(2e10 / (a.size * sizes["n"])))
times = timeit.Timer(lambda: np.matmul(a, b, out=c), timer=time.thread_time).repeat(calls, 1)
print(statistics.median(times))
"""
_TOLERANCE = 1e-4
_TORCH_CALLS = 15


def matmuls() -> Iterator[Figure]:
    for m, n, k, left, right in _MATMULS:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "matmul.mlir")).write_text(_matmul(m, n, k, left, right))
            (row,) = costlab.measure(path, pipeline="tuned", budget=1).results
        ours, (theirs, kernel) = _seconds(row), _numpy(m, n, k, left, right)
        yield (
            f"{m}x{n}x{k} f32 matmul ({left}, {right}) under `tuned`",
            "at most 1.15x NumPy's time",
            f"{ours * 1e6:,.0f} us, {ours / theirs:.2f}x",
            f"NumPy, {kernel}: {theirs * 1e6:,.0f} us",
        )


def _matmul(m: int, n: int, k: int, left: str, right: str) -> str:
    sizes, operands = {"m": m, "n": n, "k": k}, (left, right, "mn")
    a, b, c = (f"tensor<{sizes[each[0]]}x{sizes[each[1]]}xf32>" for each in operands)
    maps = ", ".join(f"affine_map<(m, n, k) -> ({', '.join(each)})>" for each in operands)
    return f"""func.func @matmul(%a: {a}, %b: {b}) -> {c} {{
      %zero = arith.constant 0.0 : f32
      %empty = tensor.empty() : {c}
      %start = linalg.fill ins(%zero : f32) outs(%empty : {c}) -> {c}
      %r = linalg.matmul indexing_maps = [{maps}] ins(%a, %b : {a}, {b}) outs(%start : {c}) -> {c}
      return %r : {c}
    }}"""


def _numpy(*problem: int | str) -> tuple[float, str]:
    # A forced OpenBLAS kernel would slow the baseline, so only the thread count is set.
    environment = {key: value for key, value in os.environ.items() if "OPENBLAS" not in key}
    threads = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
    command = [sys.executable, "-c", _NUMPY_TIMER, *map(str, problem)]
    environment |= dict.fromkeys(threads, "1") | {"OPENBLAS_VERBOSE": "2"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    kernel = re.search(r"Core: (\w+)", done.stderr)
    return float(done.stdout), f"OpenBLAS's {kernel[1]} kernel" if kernel else "not on OpenBLAS"


def _model(name: str) -> Iterator[Figure]:
    import torch

    from costlab.exporting import benchmarks, parts
    from costlab.model.export import ExportOptions

    torch.set_num_threads(1)
    torch.manual_seed(0)
    title, model = _architecture(name)
    with tempfile.TemporaryDirectory() as folder:
        is_step = model.can_generate()
        request = ExportOptions(
            out=Path(folder), weights=True, dialect="linalg", length=127 if is_step else None
        )
        *_, part = parts.export_parts(model, name, request, seed=0)
        (file,) = benchmarks.write([part], request)
        (row,) = costlab.measure(
            file.program,
            pipeline="tuned",
            inputs=f"@{file.inputs}",
            expect=str(file.outputs),
            tolerance=_TOLERANCE,
        ).results
    inputs = {key: example.tensor for key, example in part.inputs.items()}
    with torch.inference_mode():
        theirs = _median_seconds(partial(_step if is_step else _call, model, inputs))
    ours, error = _seconds(row), row.expectation and row.expectation.largest_error
    yield (
        f"{title} under `tuned`",
        "at most 1.5x PyTorch eager's time, with outputs within 1e-4",
        f"{ours * 1e3:.1f} ms, {ours / theirs:.2f}x; outputs {row.outputs}, within {error:.1e}",
        f"PyTorch {torch.__version__}: {theirs * 1e3:.1f} ms",
    )


def _architecture(name: str) -> tuple[str, Any]:
    import torch
    import transformers as hf

    if name == "minilm":
        sizes = {"hidden_size": 384, "num_hidden_layers": 6, "intermediate_size": 1536}
        config = hf.BertConfig(**sizes, attn_implementation="eager")
        return "MiniLM on 128 tokens", hf.BertModel(config).eval()
    if name == "gpt2":
        config = hf.GPT2Config(n_layer=6, attn_implementation="eager")
        return "A step of DistilGPT2", hf.GPT2LMHeadModel(config).eval()
    model = hf.ResNetForImageClassification(hf.ResNetConfig(num_labels=1000))
    # Without statistics for its batch norms, activations would grow with every layer.
    with torch.no_grad():
        for _ in range(30):
            model(torch.randn(2, 3, 64, 64))
    return "ResNet-50", model.eval()


def _call(model: Any, inputs: dict[str, Any]) -> None:
    model(**inputs)


def _step(model: Any, inputs: dict[str, Any]) -> None:
    from transformers import DynamicCache

    cache = DynamicCache()
    for layer in range(model.config.n_layer):
        cache.update(inputs[f"key{layer}"][:, :, :0], inputs[f"value{layer}"][:, :, :0], layer)
        # Through `update`, PyTorch would pay for a second copy of the cache.
        cache.layers[layer].keys = inputs[f"key{layer}"]
        cache.layers[layer].values = inputs[f"value{layer}"]
    model(inputs["input_ids"], cache=cache, use_cache=True)


def _median_seconds(call: Callable[[], None]) -> float:
    times = timeit.repeat(call, timer=time.thread_time, number=1, repeat=_TORCH_CALLS)
    return statistics.median(times)


def benchmarks() -> Iterator[Figure]:
    files = [file for file in sorted(BENCHMARKS.glob("*/*.mlir")) if file.parent != ZOO]
    timings = {file.stem: _against_plain(file) for file in files}
    ratios = {name: timing.ratio or 1 for name, timing in timings.items()}
    slower = [name for name, each in timings.items() if each.verdict == "slower"]
    slower = sorted((name for name in slower if ratios[name] > 1.01), key=ratios.__getitem__)
    listed = "".join(f"; {name} {ratios[name]:.2f}x" for name in reversed(slower))
    yield (
        "benchmarks that are over 1% slower under `tuned` than under `plain`",
        "none",
        f"{len(slower)} of {len(ratios)}{listed}",
        f"geometric mean: {statistics.geometric_mean(ratios.values()):.2f}x `plain`'s time",
    )


def _against_plain(file: Path) -> Timing:
    """The two pipelines' code takes turns in the same placements, as a pair's sides do."""
    options = Options(budget=1)
    with own_context():
        [program], _ = load(next(read([file])), [])
        specs = parse_specs(program.inputs, program.signature) if program.inputs else None
        arguments = Arguments(tuple(specs or [None] * len(program.signature.arguments)))
        plain, tuned = (stages.bufferize(program, NAMED[name]) for name in ("plain", "tuned"))
        [checked] = run.check(Case(program, (), plain.pipeline, arguments), plain, [], options)
        assert isinstance(checked, Checked)
        [timing] = backends.time(plain, [tuned], checked, options)
    return timing


def _seconds(row: Row) -> float:
    if not (row.time and row.time.program and row.time.program.median_ns):
        raise SystemExit(f"{row.name} was not timed under {row.pipeline}: {' '.join(row.notes)}")
    return row.time.program.median_ns / 1e9


_PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "matmuls": matmuls,
    **{name: partial(_model, name) for name in ("minilm", "gpt2", "resnet50")},
    "benchmarks": benchmarks,
}


def figures(*parts: str) -> Iterator[Figure]:
    """What was measured, its target, the result, and the baseline."""
    for part in parts or _PARTS:
        yield from _PARTS[part]()


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(_PARTS):
        sys.exit(f"there is no part called {min(unknown)}; there are: {', '.join(_PARTS)}")
    for figure in figures(*sys.argv[1:]):
        print(" | ".join(figure), flush=True)
