"""Copies of a job's input, for its result to hold so that `rerun` needs no other file."""

import threading
from collections.abc import Iterable, Iterator

from costlab.model.source import Source
from costlab.results.records import Held, HeldSource

# Weights would make a result too large to pass around.
_MOST_BYTES_EACH = 1 << 20
_MOST_BYTES = 16 << 20


class Holder:
    """Safe to add to from several threads. What comes once it is full is not held."""

    def __init__(self) -> None:
        self._sources: dict[tuple[str, int | None], HeldSource] = {}
        self._arrays: dict[str, bytes] = {}
        self._room = _MOST_BYTES
        self._lock = threading.Lock()

    def holding(self, sources: Iterable[Source]) -> Iterator[Source]:
        for source in sources:
            self.add_source(source)
            yield source

    def add_source(self, source: Source) -> None:
        content, key = source.content, (source.file, source.chunk)
        # A chunk starts with a blank line for each line before it.
        kept = content.lstrip("\n") if isinstance(content, str) else content
        is_whole = not (source.problem or _may_need_files(source))
        with self._lock:
            is_wanted = is_whole and not source.stage  # The zoo comes with costlab.
            if is_wanted and key not in self._sources and self._make_room(len(kept)):
                self._sources[key] = HeldSource(
                    file=source.file,
                    chunk=source.chunk,
                    line=1 + len(content) - len(kept),
                    text=kept if isinstance(kept, str) else None,
                    bytecode=kept if isinstance(kept, bytes) else None,
                    inputs=source.inputs,
                    input_lines=source.input_lines,
                    notes=source.notes,
                )

    def add_array(self, sha256: str, content: bytes) -> None:
        with self._lock:
            if sha256 not in self._arrays and self._make_room(len(content)):
                self._arrays[sha256] = content

    def record(self) -> Held:
        with self._lock:
            return Held(sources=tuple(self._sources.values()), arrays=dict(self._arrays))

    def _make_room(self, size: int) -> bool:
        if size > min(self._room, _MOST_BYTES_EACH):
            return False
        self._room -= size
        return True


def _may_need_files(source: Source) -> bool:
    """An ONNX model names each file of external data by this key."""
    return isinstance(source.content, bytes) and source.is_onnx and b"location" in source.content


def source_from(held: HeldSource) -> Source:
    content = held.bytecode or "\n" * (held.line - 1) + (held.text or "")
    return Source(
        held.file, content, held.chunk, held.inputs, held.notes, input_lines=held.input_lines
    )
