"""The options that a saved result was made with: the inverse of `Options.flags`."""

from typing import Any

from costlab.model.expected import MeasureOptions
from costlab.model.options import Options
from costlab.results.records import Provenance
from costlab.support.errors import UsageError


def recorded_options(provenance: Provenance) -> Options:
    """The first release has them only in its command. None of them names a place to write to."""
    words = iter(provenance.command if provenance.options is None else provenance.options)
    group = MeasureOptions if provenance.job == "measure" else Options
    declarations = {
        f"--no-{name}" if default is True else flag: (name, default, declared)
        for name, default, flag, declared in group.declarations()
        if declared.is_recorded
    }
    found: dict[str, Any] = {}
    for word in words:
        flag, equals, text = word.partition("=")
        if flag not in declarations:
            continue
        name, default, declared = declarations[flag]
        if not declared.metavar:
            found[name] = not default
            continue
        text = text if equals else next(words, "")
        try:
            value = declared.parse(text) if declared.parse else text
        except ValueError:
            raise UsageError(f"the result records {flag} {text}, which makes no sense") from None
        is_repeatable = isinstance(default, tuple) and not declared.parse
        found[name] = (*found.get(name, ()), value) if is_repeatable else value
    return group.of(**found)
