"""What `show` prints runs on the inputs that its source does."""

import pytest

from costlab.frontend.sources import sources_of
from costlab.frontend.text.reader import read_text
from costlab.tasks.load import load, prepared_text


@pytest.mark.slow
def test_a_stage_keeps_its_inputs_and_its_lines():
    [source] = sources_of(["zoo:lstm:lowered"])
    text, _ = prepared_text(source)
    assert next(read_text(text)).inputs == ("5x20xi64=0..9999",)
    assert "costlab: input" in text.splitlines()[-1]


def test_each_function_keeps_its_own_inputs(context, write):
    function = "// costlab: input {}\nfunc.func @{}(%x: i32) -> i32 {{\n return %x : i32\n}}\n"
    path = write(function.format("i32=1", "f") + function.format("'@a b.npy'", "g"))
    [source] = sources_of([path], "cse")
    programs, _ = load(next(read_text(prepared_text(source)[0])), [])
    assert [program.inputs for program in programs] == [("i32=1",), ("@a b.npy",)]
