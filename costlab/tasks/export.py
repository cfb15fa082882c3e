"""The task of `export`."""

import warnings

from costlab.model.export import ExportedFile, ExportOptions
from costlab.support.notes import collect_notes
from costlab.support.steps import Phase, announce


def export(name: str, request: ExportOptions, seed: int) -> tuple[list[ExportedFile], list[str]]:
    announce(Phase.START, "PyTorch", timeout_factor=10)
    # Late, so that the seconds which they take to load are a step of their own.
    from costlab.exporting import benchmarks, checkpoint, parts

    with collect_notes() as notes, warnings.catch_warnings(action="ignore"):
        model = checkpoint.load(name, request.weights)
        exported = parts.export_parts(model, checkpoint.short_name(name), request, seed)
        files = benchmarks.write(exported, request)
    return files, [note.text for note in notes]
