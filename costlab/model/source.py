"""One unit of input, as it travels from the reader to a worker."""

from dataclasses import dataclass

from costlab.support.errors import FailureStatus

BYTECODE_MAGIC = b"ML\xefR"


@dataclass(frozen=True)
class Source:
    """A whole file, or one chunk of a file that `// -----` splits."""

    file: str
    """The path as the user gave it, or `<stdin>`."""
    content: str | bytes
    """Text in which every op keeps its line number in the user's file; bytecode; or ONNX."""
    chunk: int | None = None
    """From 0; None when the file is not split."""
    inputs: tuple[str, ...] = ()
    """The specs of its `// costlab: input` directives."""
    notes: tuple[str, ...] = ()
    """What the reader changed or set aside."""
    problem: str | None = None
    """Why it cannot be parsed, when the reader already knows. It still gets a row."""
    status: FailureStatus = "invalid"
    """The status of that row."""
    skipped: bool = False
    """The `problem` is no fault: the chunk is a test that is meant to fail."""
    input_lines: tuple[int, ...] = ()
    """The line of each of `inputs`."""
    has_inputs: bool = False
    """Whether arguments are given from outside it, as by `--input`."""
    stage: str | None = None
    """For a model of the zoo, whose `content` is as imported: the stage to derive from that."""
    prepare: str | None = None
    """What `--prepare` asks to be done to it, once it is parsed."""
    folder: str | None = None
    """Of an ONNX model: the one place from which its external data may be read."""

    @property
    def is_onnx(self) -> bool:
        return isinstance(self.content, bytes) and not self.content.startswith(BYTECODE_MAGIC)

    @property
    def has_weights(self) -> bool:
        marks = ("dense_resource", "#ml_program.extern")
        return isinstance(self.content, bytes) or any(mark in self.content for mark in marks)
