"""From the bytes of an `.onnx` file to a checked model that holds all its weights."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError
from onnx import ModelProto, NodeProto, TensorProto, numpy_helper, version_converter

from costlab.frontend.text.limits import MAX_BYTES
from costlab.support.errors import Failure

# torch-mlir lowers most operators only in their later forms.
_OLDEST_OPSET = 17
_DOMAINS = ("", "ai.onnx", "com.microsoft")
_MOST_INLINE_ELEMENTS = 64
_INLINE_TYPES = (TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64)
_LONGEST_CAUSE = 300
_GIT_LFS = b"version https://git-lfs"


def load(content: bytes, folder: str | None) -> tuple[ModelProto, list[str]]:
    """With the shapes of its values, and notes on what was changed."""
    model = _decoded(content)
    room = MAX_BYTES - len(content)
    _refuse_namesakes(model)
    for tensor in _parts(model, TensorProto):
        if tensor.data_location == TensorProto.EXTERNAL:
            room -= _read_external(tensor, folder, room)
        _settle(tensor)
    try:
        onnx.checker.check_model(model)
        model, notes = _in_recent_opset(model)
        return onnx.shape_inference.infer_shapes(model, data_prop=True), notes
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise Failure("invalid", f"not a valid ONNX model, or cut short: {cause(error)}") from None


def cause(error: Exception) -> str:
    return " ".join(str(error).split())[:_LONGEST_CAUSE]


def _decoded(content: bytes) -> ModelProto:
    if content.startswith(_GIT_LFS):
        raise Failure("invalid", "this is a Git LFS pointer; fetch the model with `git lfs pull`")
    with suppress(DecodeError):
        model: ModelProto = ModelProto.FromString(content)
        if model.HasField("graph"):
            return model
    raise Failure("invalid", "not an ONNX model, or one that is cut short; get the file again")


def _refuse_namesakes(model: ModelProto) -> None:
    """The importer drops an operator's domain, so it would take these for the standard ones."""
    defined = {(function.domain, function.name) for function in model.functions}
    for node in _parts(model, NodeProto):
        is_known = node.domain in _DOMAINS or (node.domain, node.op_type) in defined
        if not is_known and onnx.defs.has(node.op_type):
            raise Failure(
                "unsupported",
                f"node {node.name!r} is the {node.op_type} of the domain {node.domain!r}, "
                "whose meaning is unknown; export the model with standard operators",
            )


def _parts(message: Any, kind: type) -> Iterator[Any]:
    """In attributes, subgraphs and functions too."""
    if isinstance(message, kind):
        yield message
    if isinstance(message, TensorProto):  # Listing its fields would copy its data.
        return
    for field, value in message.ListFields():
        if field.message_type:
            for part in [value] if hasattr(value, "ListFields") else value:
                yield from _parts(part, kind)


def _read_external(tensor: TensorProto, folder: str | None, room: int) -> int:
    """Returns how many bytes that took."""
    entries = {entry.key: entry.value for entry in tensor.external_data}
    name = entries.get("location", "")
    data = f"the data of {tensor.name!r}, in {name!r},"
    if folder is None:
        raise Failure("unsupported", f"{data} is not at hand; give the model's own file")
    try:
        file = (Path(folder) / name).resolve()
        if not file.is_relative_to(Path(folder).resolve()):
            raise Failure("invalid", f"{data} is outside the model's folder; copy it there")
        if not file.is_file():
            raise Failure("invalid", f"{data} is missing; put that file beside the model")
        size, offset = file.stat().st_size, int(entries.get("offset", 0))
        length = int(entries.get("length", size - offset))
        if not 0 <= offset <= offset + length <= size:
            raise Failure("invalid", f"{data} runs past the end of that file, which may be torn")
        if length > room:
            limit = f"over the size limit of {MAX_BYTES >> 30} GiB, with its external data"
            raise Failure("unsupported", limit)
        with file.open("rb") as stream:
            stream.seek(offset)
            tensor.raw_data = stream.read(length)
    except (OSError, RuntimeError, ValueError) as error:
        raise Failure("invalid", f"{data} cannot be read: {cause(error)}") from None
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")
    return length


def _settle(tensor: TensorProto) -> None:
    """MLIR trusts raw data to fit its shape. A small tensor is spelled out, for rewrites to see."""
    try:
        values = numpy_helper.to_array(tensor)
    except (KeyError, TypeError, ValueError) as error:
        problem = f"the data of {tensor.name!r} does not fit its type: {cause(error)}"
        raise Failure("invalid", problem) from None
    if 0 < values.size <= _MOST_INLINE_ELEMENTS and tensor.data_type in _INLINE_TYPES:
        name, type = tensor.name, tensor.data_type
        tensor.CopyFrom(onnx.helper.make_tensor(name, type, values.shape, values.ravel()))
    elif tensor.data_type != TensorProto.STRING and not tensor.HasField("raw_data"):
        tensor.CopyFrom(numpy_helper.from_array(values, tensor.name))


def _in_recent_opset(model: ModelProto) -> tuple[ModelProto, list[str]]:
    versions = [each.version for each in model.opset_import if each.domain in ("", "ai.onnx")]
    if versions and versions[0] < _OLDEST_OPSET and not model.functions:
        with suppress(RuntimeError, version_converter.ConvertError):
            converted = version_converter.convert_version(model, _OLDEST_OPSET)
            return converted, [f"converted from ONNX opset {versions[0]} to {_OLDEST_OPSET}"]
    return model, []
