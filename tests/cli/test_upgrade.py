import subprocess

OLD = """func @f() -> tensor<4xf32> {
  %0 = linalg.init_tensor [4] : tensor<4xf32>
  return %0 : tensor<4xf32>
}
"""
BROKEN = "func.func @g() { nonsense }\n"


def test_old_ir_comes_out_as_mlir_opt_reads_it_today(cli, tool):
    done = cli("upgrade", "-", input=OLD, check=True)
    assert "linalg.init_tensor" in done.stderr
    assert "tensor.empty()" in subprocess.check_output(
        [tool("mlir-opt-22")], input=done.stdout, text=True
    )
    again = cli("upgrade", "-", input=done.stdout, check=True)
    assert (again.stdout, again.stderr) == (done.stdout, "")


def test_a_chunk_that_cannot_be_read_is_kept_and_named(cli, write):
    done = cli("upgrade", write(f"{OLD}// -----\n{BROKEN}"), check=True)
    upgraded, kept = done.stdout.split("// -----")
    assert "tensor.empty()" in upgraded and kept.strip() == BROKEN.strip()
    assert "a.mlir:6:" in done.stderr


def test_nothing_readable_is_an_error(cli):
    done = cli("upgrade", "-", input=BROKEN)
    assert (done.returncode, done.stdout) == (2, "")
    assert "<stdin>:1:" in done.stderr
