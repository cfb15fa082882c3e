import ast
import inspect
from pathlib import Path

import costlab
from costlab.model.pipeline import PythonStep
from costlab.pipeline.spec.named import NAMED
from costlab.pipeline.steps import function_of


def test_every_python_step_names_a_function_of_a_module():
    """They are named in strings, which no type checker follows."""
    written = {
        ast.literal_eval(node.args[1])
        for file in Path(costlab.__file__).parent.rglob("*.py")
        if "PythonStep(" in (text := file.read_text())
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "PythonStep"
    }
    steps = [step for pipeline in NAMED.values() for step in pipeline.bufferize + pipeline.lower]
    used = {step.function for step in steps if isinstance(step, PythonStep)}
    assert used and used <= written
    for name in written:
        assert inspect.signature(function_of(PythonStep("is tested", name))).bind("module")
