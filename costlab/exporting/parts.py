"""The programs that a model is run as: one call, or a prefill and a step that share a KV cache."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from transformers import DynamicCache, EncoderDecoderCache
from transformers.modeling_outputs import BaseModelOutput

from costlab.exporting.examples import Example, Examples, main_inputs, takes, tokens
from costlab.exporting.importer import import_program, result_shapes, trace
from costlab.exporting.refusals import refused_as
from costlab.frontend.names import set_names
from costlab.model.export import ExportOptions
from costlab.support.errors import UsageError
from costlab.support.steps import Phase, announce

Tensors = dict[str, Any]
Call = Callable[[Any, Tensors], Tensors]
"""Takes the model and its named inputs, and gives named outputs."""


@dataclass(frozen=True)
class Part:
    name: str
    summary: str
    module: Any
    inputs: Examples
    outputs: Tensors
    """Without weights, only their shapes mean anything."""


def export_parts(model: Any, name: str, request: ExportOptions, seed: int) -> Iterator[Part]:
    """A later part's example inputs are an earlier one's outputs."""
    torch.manual_seed(seed)

    def part(suffix: str, role: str, call: Call, inputs: Examples) -> Part:
        return _export(_Wrapper(model, call, inputs), name + suffix, role, request.weights)

    is_encoder_decoder = model.config.is_encoder_decoder
    decoder = model.config.get_text_config(decoder=True)
    has_attention = hasattr(decoder, "num_attention_heads")
    if not (model.can_generate() and has_attention):
        inputs = main_inputs(model, request)
        if is_encoder_decoder and takes(model, "decoder_input_ids"):
            inputs["decoder_input_ids"] = tokens(decoder, request.batch, request.length)
        yield part("", "one call", _whole, inputs)
        return

    ids, context = "input_ids", {}
    if is_encoder_decoder:
        encoder = part("-encoder", "the encoder", _encode, main_inputs(model, request))
        yield encoder
        ids, context = "decoder_input_ids", {"encoded": Example(encoder.outputs["encoded"])}
    prompt = tokens(decoder, request.batch, request.length, spare_positions=1)
    prefill = part("-prefill", "reading a prompt", _decode, {ids: prompt, **context})
    yield prefill
    cache = {key: Example(tensor) for key, tensor in prefill.outputs.items() if key != "logits"}
    token = tokens(decoder, request.batch, 1)
    yield part("-decode", "one step with a KV cache", _decode, {ids: token, **context, **cache})


class _Wrapper(torch.nn.Module):
    """The exporter wants tensors in order, where transformers has keywords and objects."""

    def __init__(self, model: Any, call: Call, inputs: Examples) -> None:
        super().__init__()
        self.model, self._call, self.inputs = model, call, inputs

    def forward(self, *tensors: Any) -> Tensors:
        return self._call(self.model, dict(zip(self.inputs, tensors, strict=True)))


def _export(wrapper: _Wrapper, name: str, role: str, has_weights: bool) -> Part:
    announce(Phase.EXPORT, name, timeout_factor=20)
    arguments = [example.tensor for example in wrapper.inputs.values()]
    architecture = type(wrapper.model).__name__
    with refused_as(f"PyTorch cannot export {architecture}"), torch.no_grad():
        program = trace(wrapper, arguments)
        outputs = wrapper(*arguments) if has_weights else result_shapes(program)
    with refused_as(f"torch-mlir cannot import {architecture}"):
        module = import_program(program, name.replace("-", "_"), has_weights)
    with module.context:
        set_names(module.body.operations[0], wrapper.inputs, outputs)
    summary = f"{architecture}, {role}; {wrapper.model.num_parameters() / 1e6:.1f}M parameters"
    return Part(name, summary, module, wrapper.inputs, outputs)


def _whole(model: Any, inputs: Tensors) -> Tensors:
    no_cache = {"use_cache": False} if takes(model, "use_cache") else {}
    outputs = model(**inputs, **no_cache, return_dict=True)
    return {name: value for name, value in outputs.items() if isinstance(value, torch.Tensor)}


def _encode(model: Any, inputs: Tensors) -> Tensors:
    return {"encoded": model.get_encoder()(**inputs, return_dict=True).last_hidden_state}


def _decode(model: Any, inputs: Tensors) -> Tensors:
    """The cache travels as `key0`, `value0`, `key1`..., and then `cross_key0` and so on."""
    keywords = {name: inputs[name] for name in inputs if name.endswith("input_ids")}
    cache = own = _cache(inputs, "")
    if "encoded" in inputs:
        keywords["encoder_outputs"] = BaseModelOutput(inputs["encoded"])
        cache = EncoderDecoderCache(own, _cache(inputs, "cross_"))
    logits = model(**keywords, cache=cache, use_cache=True, return_dict=True).logits
    if not own.layers:
        raise UsageError(f"{type(model).__name__} generates without a KV cache, which export needs")
    outputs = {"logits": logits, **_entries(own, "")}
    if "encoded" in inputs and "cross_key0" not in inputs:  # A step leaves these as they are.
        outputs |= _entries(cache.cross_attention_cache, "cross_")
    return outputs


def _cache(tensors: Tensors, prefix: str) -> Any:
    cache = DynamicCache()
    for layer in range(sum(name.startswith(f"{prefix}key") for name in tensors)):
        cache.update(tensors[f"{prefix}key{layer}"], tensors[f"{prefix}value{layer}"], layer)
    return cache


def _entries(cache: Any, prefix: str) -> Tensors:
    return {
        f"{prefix}{kind}{number}": tensor
        for number, layer in enumerate(cache.layers)
        for kind, tensor in (("key", layer.keys), ("value", layer.values))
    }
