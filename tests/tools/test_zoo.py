"""The files of benchmarks/zoo/, and the script that exports them."""

import re
import subprocess
import sys

import pytest

from costlab.support.shipped import BENCHMARKS

ROOT = BENCHMARKS.parent
FILES = sorted((BENCHMARKS / "zoo").glob("*.mlir"))


def test_each_definition_has_its_file():
    definitions = (ROOT / "tools" / "zoo" / "models").glob("[a-z]*.py")
    assert {each.stem.replace("_", "-") for each in definitions} == {file.stem for file in FILES}
    assert len(FILES) >= 16


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_model_has_one_entry_and_neither_weights_nor_locations(file):
    text = file.read_text()
    assert re.match(r"// .+; [\d.]+M parameters\.\n", text)
    assert re.findall(r"func\.func (?:public )?@(\w+)", text) == [file.stem.replace("-", "_")]
    assert not re.search(r"dialect_resources|\bloc\(", text)


@pytest.mark.slow
def test_the_script_checks_the_published_size_and_repeats_itself():
    for package in ("torch", "jax"):
        pytest.importorskip(package)
    script = """
import dataclasses
from tools.zoo.__main__ import benchmark
from tools.zoo.models import mlp_mixer
print(benchmark("squeezenet") + benchmark("mlp-mixer"), end="")
mlp_mixer.MODEL = dataclasses.replace(mlp_mixer.MODEL, published="19.2M")
benchmark("mlp-mixer")
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    saved = [BENCHMARKS / "zoo" / f"{name}.mlir" for name in ("squeezenet", "mlp-mixer")]
    # Other versions of the frameworks print other ops, but the same description and signature.
    heads = re.compile(r"^//.*|^ *func\.func (?!private)[^)]*", re.MULTILINE)
    assert heads.findall(done.stdout) == heads.findall("".join(file.read_text() for file in saved))
    assert "has 19,104,624 parameters, but 19.2M are published" in done.stderr
