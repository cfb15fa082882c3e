"""Tiny models of real architectures, with PyTorch as the reference. The task runs in process."""

import json
import shlex
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

import costlab
from costlab.model.export import ExportOptions
from costlab.support.errors import UsageError
from costlab.tasks.export import export

pytestmark = pytest.mark.slow

LAYER = {
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 32,
}
WHISPER = {
    "d_model": 16, "num_mel_bins": 8, "max_source_positions": 6, "max_target_positions": 8,
    **{f"{side}_{key}": size for side in ("encoder", "decoder") for key, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 32))},
    **{f"{token}_token_id": 0 for token in ("pad", "bos", "eos", "decoder_start")},
}  # fmt: skip
TINY = {
    "BertModel": {**LAYER, "vocab_size": 50, "max_position_embeddings": 8},
    "LlamaForCausalLM": {**LAYER, "vocab_size": 50, "num_key_value_heads": 1},
    "WhisperForConditionalGeneration": {**WHISPER, "vocab_size": 50},
    "ResNetForImageClassification": {"embedding_size": 4, "hidden_sizes": [8], "depths": [1], "image_size": 16},
}  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def torch():
    pytest.importorskip("transformers")
    return pytest.importorskip("torch")


@pytest.fixture
def tiny(tmp_path, torch):
    """Saves a model in the folder `tiny`, and gives it."""
    import transformers

    def save(architecture, **saving):
        torch.manual_seed(0)
        kind = getattr(transformers, architecture)
        # Weights large enough that a wrong position or mask shows in the outputs.
        model = kind(kind.config_class(**TINY[architecture], initializer_range=0.5, init_std=0.5))
        model.save_pretrained(tmp_path / "tiny", **saving)
        return model.eval()

    return save


@pytest.fixture
def exported(tmp_path):
    def run(**options):
        request = ExportOptions(**{"out": tmp_path / "out", "dialect": "linalg", **options})
        return export(str(tmp_path / "tiny"), request, 0)[0]

    return run


def arrays(file):
    with np.load(file) as archive:
        return dict(archive)


def computed(lab, file, folder):
    """By costlab, and checked against the outputs that were saved."""
    (folder := folder / "run").mkdir()
    expected = arrays(file.outputs)
    results = lab.results(file.program.read_text(), folder, *arrays(file.inputs).values())
    for result, reference in zip(results, expected.values(), strict=True):
        np.testing.assert_allclose(result, reference, rtol=1e-4, atol=1e-4)
    return dict(zip(expected, results, strict=True))


@pytest.mark.parametrize("architecture", ["BertModel", "ResNetForImageClassification"])
def test_one_call_computes_what_pytorch_does(architecture, tiny, exported, lab, tmp_path, torch):
    model = tiny(architecture, max_shard_size="2KB")
    [file] = exported(weights=True, batch=2)
    inputs = {name: torch.tensor(array) for name, array in arrays(file.inputs).items()}
    first, *_ = computed(lab, file, tmp_path).values()
    assert len(first) == 2
    np.testing.assert_allclose(first, model(**inputs)[0].detach(), atol=1e-4)


@pytest.mark.parametrize("architecture", ["LlamaForCausalLM", "WhisperForConditionalGeneration"])
def test_a_step_continues_the_prefill(architecture, tiny, exported, lab, tmp_path, torch):
    model = tiny(architecture)
    *encoder, prefill, decode = exported(weights=True, length=5)
    assert (prefill.program.name, decode.program.name) == ("tiny-prefill.mlir", "tiny-decode.mlir")

    (name, prompt), *_ = arrays(prefill.inputs).items()
    inputs = {name: np.hstack([prompt, arrays(decode.inputs)[name]])}
    inputs |= arrays(encoder[0].inputs) if encoder else {}
    uncached = model(
        **{name: torch.tensor(array) for name, array in inputs.items()}
    ).logits.detach()
    np.testing.assert_allclose(arrays(prefill.outputs)["logits"], uncached[:, :5], atol=1e-4)
    np.testing.assert_allclose(
        computed(lab, decode, tmp_path)["logits"], uncached[:, 5:], atol=1e-4
    )


def test_without_weights_the_config_is_enough_and_it_runs_at_once(tiny, exported, lab, tmp_path):
    tiny("BertModel")
    (tmp_path / "tiny" / "model.safetensors").unlink()
    [file] = exported()
    text = file.program.read_text()
    assert list((tmp_path / "out").iterdir()) == [file.program]
    assert "// costlab: input 1x8xi64=0..49 1x8xi64=1\n" in text
    assert "dense_resource<model.pooler.dense.weight>" in text
    assert "dialect_resources" not in text
    assert lab.row(text, inputs=["attention_mask=0"]).inputs[1] == "1x8xi64=0"


def test_large_weights_are_bytecode(tiny, exported, monkeypatch):
    tiny("BertModel")
    monkeypatch.setattr("costlab.exporting.benchmarks._MAX_TEXT_WEIGHT_BYTES", 1000)
    [file] = exported(weights=True)
    assert file.program.name == "tiny.mlirbc"
    assert file.program.read_bytes().startswith(b"ML\xefR")


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({}, {}, "it has no config.json"),
        ({"config.json": '{"model_'}, {}, "config.json cannot be read"),
        ({"config.json": "{}"}, {}, "no model_type"),
        ({"config.json": '{"model_type": "mine", "auto_map": {"AutoConfig": "a.B"}}'}, {}, "never run"),
        ({"config.json": '{"model_type": "llama"}'}, {"weights": True}, "24.6 GiB as f32"),
        ({"config.json": '{"model_type": "bert", "hidden_size": 13}'}, {}, "cannot build"),
        ({"config.json": json.dumps({"model_type": "mixtral", "num_key_value_heads": 1, **LAYER})}, {}, "lower torch.aten.histc, .*which"),
        ({"config.json": "BERT"}, {"length": 9}, "up to 8, not 9"),
        ({"config.json": "BERT", "pytorch_model.bin": ""}, {"weights": True}, "pickles are never"),
        ({"config.json": "BERT", "model.safetensors": "torn"}, {"weights": True}, "cannot be read"),
        (
            {"config.json": "BERT", "model.safetensors.index.json": '{"weight_map": {"a": "a.bin"}}', "a.bin": ""},
            {"weights": True},
            "a.bin, which is missing or not safetensors",
        ),
    ],
)  # fmt: skip
def test_refusals(files, options, cause, exported, write, tmp_path):
    (tmp_path / "tiny").mkdir()
    bert = json.dumps({"model_type": "bert", **TINY["BertModel"]})
    for name, text in files.items():
        write(text.replace("BERT", bert), f"tiny/{name}")
    with pytest.raises(UsageError, match=cause):
        exported(**options)
    assert not (tmp_path / "out").exists()


class _EmptyHub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(404)
        self.send_header("X-Error-Code", "RepoNotFound")
        self.end_headers()


def test_an_unknown_name_exits_with_one_message(cli, monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), _EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path))
        done = cli("export", "some/model", "--out", tmp_path / "out")
        hub.shutdown()
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1].startswith(
        "costlab: some/model: no such folder, and no such model"
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("some/model", "cannot be reached"), ("./no/such/folder", "not a name")]
)
def test_offline(name, cause, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(UsageError, match=cause):
        export(name, ExportOptions(out=tmp_path), 0)


def test_a_missing_extra_gives_the_command(monkeypatch, tmp_path):
    monkeypatch.setattr("costlab.support.extras.find_spec", lambda _: None)
    with pytest.raises(UsageError, match=r"pip install '\.\[export\]'"):
        costlab.export("some/model", out=tmp_path)


def test_a_model_from_the_hub(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    done = cli("export", "sentence-transformers/all-MiniLM-L6-v2", "--out", tmp_path / "my ir")
    if "cannot be reached" in done.stderr:
        pytest.skip("the Hugging Face Hub cannot be reached")
    file = tmp_path / "my ir" / "all-minilm-l6-v2.mlir"
    assert shlex.split(done.stdout) == ["costlab", "measure", str(file)]
    assert file.read_text().startswith("// BertModel, one call; 22.7M parameters.\n")
    assert '[1,128,384],f32> {costlab.name = "last_hidden_state"}' in file.read_text()
    assert [each.name for each in (tmp_path / "hub").glob("*/snapshots/*/*")] == ["config.json"]
