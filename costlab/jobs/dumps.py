"""The files that `--dump-ir` and `--save-outputs` ask for."""

import re
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from costlab.jobs import remote
from costlab.jobs.study import Study
from costlab.model.options import Options
from costlab.model.program import Program
from costlab.model.stages import Bufferized
from costlab.support.errors import Failure
from costlab.support.files import make_folder, write_atomically
from costlab.workers.pool import Executor


class Dumps:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._used: Counter[str] = Counter()
        self._lock = threading.Lock()
        self.only_one_row = False
        """Then its outputs go straight into the folder, and not into one of their own."""
        for folder in filter(None, (options.dump_ir, options.save_outputs)):
            make_folder(folder)

    def write(self, studies: Sequence[Study], executor: Executor) -> None:
        """For the studies of one case."""
        first, saved = studies[0], studies[0].checked and studies[0].checked.saved
        if not (saved or self._options.dump_ir):
            return
        stem = self._stem(first)
        if folder := self._options.dump_ir:
            for side, (program, bufferized) in _sides(studies).items():
                with suppress(Failure):
                    texts = executor.call(remote.cost.dump, program, bufferized)
                    for number, (stage, text) in enumerate(texts.items()):
                        file = folder / f"{stem}{side}.{number}-{stage}.mlir"
                        write_atomically(file, text.encode())
                    is_small = first.checked and first.checked.compiled == "whole"
                    task = remote.assembly.listing
                    if is_small and (code := executor.call(task, bufferized, self._options.seed)):
                        write_atomically(folder / f"{stem}{side}.{len(texts)}.s", code.encode())
            for name, text in _iree_stages(studies):
                write_atomically(folder / f"{stem}{name}.mlir", text.encode())
        if saved and (folder := self._options.save_outputs):
            folder = folder if self.only_one_row else make_folder(folder / stem)
            for name, content in saved.items():
                write_atomically(folder / name, content)

    def _stem(self, study: Study) -> str:
        pipeline = "" if study.pipeline == "plain" else study.pipeline
        parts = [study.name, pipeline, "" if study.size is None else str(study.size)]
        stem = ".".join(map(_file_name, filter(None, parts))) or "_"
        with self._lock:
            self._used[stem] += 1
            return stem if self._used[stem] == 1 else f"{stem}~{self._used[stem]}"


def _sides(studies: Sequence[Study]) -> dict[str, tuple[Program, Bufferized]]:
    sides = {}
    for number, study in enumerate(studies, 1):
        if costed := study.costed:
            sides[".before" if costed.after else ""] = study.programs[0], costed.before
            if costed.after:
                sides[_after(number, study)] = study.programs[1], costed.after
    return sides


def _iree_stages(studies: Sequence[Study]) -> Iterator[tuple[str, str]]:
    for number, study in enumerate(studies, 1):
        sides = (".before", _after(number, study)) if study.modules[1:] else ("",)
        for side, module in zip(sides, study.modules, strict=False):
            for position, (stage, text) in enumerate(module.texts.items()):
                yield f"{side}.{position}-{stage}", text


def _after(number: int, study: Study) -> str:
    return f".after{number}-{_file_name(Path(study.variant).stem)}" if study.variant else ".after"


def _file_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "_", text)[:60]
