"""The files that `--dump-ir` and `--save-outputs` ask for."""

import re
import threading
from collections import Counter
from pathlib import Path

from costlab.jobs.study import Study
from costlab.model.options import Settings
from costlab.support.errors import UsageError


class Files:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._used: Counter[str] = Counter()
        self._lock = threading.Lock()
        self.only_one_row = False
        """Then its outputs go straight into the folder, and not into one of their own."""
        for folder in filter(None, (settings.dump_ir, settings.save_outputs)):
            _make(folder)

    def write(self, study: Study) -> None:
        if not study.stages and not study.outputs:
            return
        stem = self._stem(study)
        if folder := self._settings.dump_ir:
            sides = (".before", ".after") if len(study.stages) == 2 else ("",)
            for side, stages in zip(sides, study.stages, strict=False):
                for number, (stage, text) in enumerate(stages.items()):
                    (folder / f"{stem}{side}.{number}-{stage}.mlir").write_text(text, "utf-8")
        if folder := self._settings.save_outputs:
            folder = folder if self.only_one_row else _make(folder / stem)
            for name, content in study.outputs.items():
                (folder / name).write_bytes(content)

    def _stem(self, study: Study) -> str:
        row = study.row
        parts = [
            row.name,
            row.pipeline * (row.pipeline != "plain"),
            f"{row.size}" * (row.size is not None),
        ]
        stem = ".".join(re.sub(r"[^\w-]+", "_", part)[:60] for part in parts if part) or "_"
        with self._lock:
            self._used[stem] += 1
            return stem if self._used[stem] == 1 else f"{stem}~{self._used[stem]}"


def _make(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the folder {folder}: {error.strerror}") from None
    return folder
