"""`export`: a Hugging Face model as benchmark IR."""

import os
from contextlib import closing

from costlab.jobs import remote
from costlab.jobs.job import Listener, start_workers
from costlab.model.export import ExportedFile, ExportOptions
from costlab.model.options import Options
from costlab.support.errors import Failure, UsageError
from costlab.support.extras import missing_extra
from costlab.support.files import PathName


def export(
    model: PathName, request: ExportOptions, options: Options, listener: Listener | None = None
) -> tuple[list[ExportedFile], list[str]]:
    """The files that it wrote, and warnings."""
    if advice := missing_extra("export", "torch", "transformers"):
        raise UsageError(advice)
    name = os.fspath(model)
    with closing(start_workers(options, listener or Listener())) as workers:
        try:
            return workers.call(remote.export.export, name, request, options.seed)
        except (Failure, UsageError) as error:
            raise UsageError(f"{name}: {error}") from None
