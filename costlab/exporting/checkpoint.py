"""A model as `transformers` builds it. Nothing is unpickled, and none of its own code is run."""

import json
import re
from pathlib import Path
from typing import Any

import huggingface_hub.utils
import torch
import transformers
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode
from torch.nn.modules.module import register_module_parameter_registration_hook
from transformers.initialization import no_init_weights

from costlab.exporting.hub import fetch
from costlab.exporting.refusals import refused_as
from costlab.frontend.text.limits import MAX_BYTES
from costlab.support.errors import UsageError
from costlab.support.files import decode
from costlab.support.notes import note
from costlab.support.steps import Phase, announce

_WEIGHTS = "model.safetensors"
# Attention and experts as plain tensor ops, whatever kernels the config asks for.
_PLAIN = {"dtype": torch.float32, "attn_implementation": "eager"}


def short_name(model: str) -> str:
    """Fit for a file, and with underscores for a function."""
    last = Path(model).resolve().name
    return re.sub(r"[^a-z0-9]+", "-", last.lower()).strip("-") or "model"


def load(name: str, has_weights: bool) -> Any:
    transformers.logging.set_verbosity(transformers.logging.CRITICAL)
    transformers.logging.disable_progress_bar()
    huggingface_hub.utils.logging.set_verbosity_error()

    config = _config(name)
    announce(Phase.EXPORT, "the architecture", timeout_factor=10)
    with refused_as("transformers cannot build this model"):
        model = _without_weights(_architecture(config), config)
    return (_with_weights(name, model) if has_weights else model).eval()


def _config(name: str) -> Any:
    if (file := fetch(name, "config.json")) is None:
        raise UsageError("it has no config.json, so it is not a model of transformers")
    with refused_as("config.json cannot be read"):
        settings = dict(json.loads(decode(file.read_bytes())))
        if (kind := settings.get("model_type")) is None:
            raise UsageError("config.json has no model_type, so it is not a model of transformers")
        if kind not in transformers.CONFIG_MAPPING:
            raise UsageError(
                f"transformers {transformers.__version__} has no architecture called {kind}, "
                "and code that comes with a model is never run"
            )
        settings.pop("transformers_weights", None)  # It could name a pickle.
        return transformers.CONFIG_MAPPING[kind].from_dict(settings)


def _architecture(config: Any) -> Any:
    """The class that the checkpoint was saved from, with its head, or else the bare model."""
    for name in config.architectures or ():
        named = getattr(transformers, name, None)
        if isinstance(named, type) and issubclass(named, transformers.PreTrainedModel):
            return named
        note("input", f"transformers has no {name}, so the model is exported without a head")
    return transformers.MODEL_MAPPING[type(config)]


def _without_weights(architecture: Any, config: Any) -> Any:
    """Its parameters take no memory, while buffers such as RoPE's frequencies keep their values."""
    fakes = FakeTensorMode(allow_non_fake_inputs=True)

    def faked(_module: Any, _name: str, parameter: Any) -> Any:
        return parameter if isinstance(parameter, FakeTensor) else fakes.from_tensor(parameter)

    with register_module_parameter_registration_hook(faked), no_init_weights():
        model = architecture._from_config(config, **_PLAIN)
    model.tie_weights()
    return model


def _with_weights(name: str, outline: Any) -> Any:
    size = sum(parameter.nbytes for parameter in outline.parameters())
    if size > MAX_BYTES:
        raise UsageError(
            f"its weights take {size / 2**30:.1f} GiB as f32, and costlab reads files of up to "
            f"{MAX_BYTES >> 30} GiB; leave out --weights"
        )
    if getattr(outline.config, "quantization_config", None):
        raise UsageError("its weights are quantized, which export cannot read; leave out --weights")
    folder = _fetch_weights(name)
    announce(Phase.EXPORT, "the weights", timeout_factor=10)
    with refused_as("its weights cannot be read"):
        model, report = type(outline).from_pretrained(
            folder, config=outline.config, use_safetensors=True, output_loading_info=True, **_PLAIN
        )
    if missing := sorted(report["missing_keys"]):
        note("weights", f"the checkpoint lacks {len(missing)} weights, such as {missing[0]}")
    return model


def _fetch_weights(name: str) -> Path:
    """The folder that then holds them."""
    if whole := fetch(name, _WEIGHTS):
        return whole.parent
    if (index := fetch(name, f"{_WEIGHTS}.index.json")) is None:
        raise UsageError(f"it has no {_WEIGHTS}, and pickles are never read; leave out --weights")
    with refused_as(f"{index.name} cannot be read"):
        for shard in sorted(set(json.loads(index.read_bytes())["weight_map"].values())):
            if not (shard.endswith(".safetensors") and fetch(name, shard)):
                raise UsageError(f"{index.name} lists {shard}, which is missing or not safetensors")
    return index.parent
