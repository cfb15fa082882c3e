"""Cached code is used only where compiling would give the same."""

import numpy as np
import pytest

from costlab.native import cache
from costlab.native.cache import remembered
from costlab.native.compile import checked_build, timed_build
from costlab.native.kernels import compile as kernels

T = "tensor<2000xf32>"


def adding(weight):
    data = np.full(2000, weight, np.float32).tobytes().hex()
    return f"""func.func @f(%x: {T}) -> {T} {{
      %w = arith.constant dense_resource<w> : {T}
      %r = linalg.add ins(%x, %w : {T}, {T}) outs(%x : {T}) -> {T}
      return %r : {T}
    }}
    {{-# dialect_resources: {{ builtin: {{ w: "0x04000000{data}" }} }} #-}}"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COSTLAB_CACHE", str(tmp_path / "cache"))
    kernels._kept.clear()
    return tmp_path / "cache"


def test_an_entry_serves_only_its_own_description_and_environment(monkeypatch):
    assert remembered("a", lambda: 1) == (1, True)
    assert remembered("a", lambda: 2) == (1, False)
    assert remembered("b", lambda: 3) == (3, True)
    monkeypatch.setattr(cache, "environment", lambda: "another CPU")
    assert remembered("a", lambda: 4) == (4, True)


def test_the_environment_covers_the_cpus_features_but_not_its_speed(tmp_path, monkeypatch):
    def environment(text):
        (tmp_path / "cpuinfo").write_text(text)
        monkeypatch.setattr(cache, "_CPU_INFO", tmp_path / "cpuinfo")
        return cache.environment.__wrapped__()

    usual = environment("flags\t: avx\ncpu MHz\t: 1")
    assert environment("flags\t: avx\ncpu MHz\t: 2") == usual != environment("flags\t: avx avx2")


def test_cached_code_reads_the_weights_of_today(prepared, outputs):
    zeros = np.zeros(2000, np.float32)
    for weight in (1, 2):
        build = checked_build(prepared(adding(weight), is_cached=True), 0)
        assert outputs(build, zeros)[0].tolist() == [weight] * 2000


def test_a_hit_is_no_compile_time(prepared):
    program = prepared(adding(1), is_cached=True)
    assert timed_build(program, 0).seconds > 0
    assert timed_build(program, 0).seconds is None
    kernels._kept.clear()  # As in a later run, where only the kernel is found.
    assert timed_build(program, 0, "all").seconds > 0
    assert timed_build(prepared(adding(1).replace("@f", "@g"), is_cached=True), 0).seconds is None


@pytest.mark.slow
def test_no_cache_neither_reads_nor_writes(cli, write, folder):
    def row(*flags):
        command = "measure", write(adding(1)), "--compile=kernels", "--budget=0.01", "-j1"
        result = cli.json(*command, *flags)
        assert "--no-cache" not in result["provenance"]["command"]
        return result["results"][0]

    assert row("--no-cache")["time"]["program"]["compile_seconds"] and not folder.exists()
    cold, warm, afresh = row(), row(), row("--no-cache")
    assert (
        cold["time"]["program"]["compile_seconds"] and afresh["time"]["program"]["compile_seconds"]
    )
    assert warm["time"]["program"]["compile_seconds"] is None
    assert warm["returned"] == cold["returned"] and "--no-cache" in warm["notes"][-1]
