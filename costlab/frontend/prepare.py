"""From a source to the module that a rewrite is given: at its stage, and prepared."""

from dataclasses import replace

from costlab.frontend.parse import Parsed, parse
from costlab.ir.bindings import own_context
from costlab.model.source import Source
from costlab.pipeline.spec.parse import read_invocation
from costlab.pipeline.spec.stages import STAGES, Stage, preparation
from costlab.pipeline.steps import run_steps
from costlab.results.host import describe_bindings
from costlab.support import cache
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes, note


def prepared(source: Source) -> Parsed:
    """A stage of the zoo has lines of its own. After `--prepare`, ops keep those of their file."""
    if source.stage:
        text = _text_at(STAGES[source.stage], source)
        source = replace(source, content=text, stage=None)
    parsed = parse(source)
    if not source.prepare:
        return parsed
    with collect_notes() as notes:
        note("input", *read_invocation(source.prepare, "--prepare").notes())
        try:
            run_steps(parsed.module, preparation(source.prepare))
        except Failure as failure:
            failure.message = f"--prepare: {failure.message}"
            raise
    said = Note("input", f"prepared with {source.prepare}")
    return parsed._replace(notes=(*parsed.notes, said, *notes))


def _text_at(stage: Stage, imported: Source) -> str:
    if not (earlier := stage.follows):
        return str(imported.content)

    def derive() -> bytes:
        with own_context(), collect_notes():
            module = parse(Source(imported.file, _text_at(earlier, imported))).module
            run_steps(module, stage.steps)
            return str(module).encode()

    key = (stage.name, str(imported.content), describe_bindings())
    return cache.remembered("stages", key, derive).decode()
