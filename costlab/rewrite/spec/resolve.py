"""From what the user typed to a rewrite that can travel to a worker."""

import difflib
import inspect
import os
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from costlab.model.conditions.guarding import guarded
from costlab.model.options import RewriteOptions
from costlab.model.rewrites import RewriteKind, Rewrites, RewriteSpec
from costlab.pipeline.spec.flags import for_reading
from costlab.pipeline.spec.parse import read_invocation, read_passes
from costlab.rewrite.spec import catalog, tools
from costlab.rewrite.spec.declare import Pattern
from costlab.support.errors import UsageError
from costlab.support.files import PathName, decode
from costlab.support.units import distinct

_PASSES, UPSTREAM = "passes:", "upstream:"
_COMMENT = re.compile(r"//.*")


def resolve_all(pattern: PathName | Pattern, options: RewriteOptions) -> Rewrites:
    specs = [guarded(resolve(each), options) for each in (pattern, *options.also)]
    # Files of one name in several folders go by their paths.
    uses = Counter(spec.name for spec in specs)
    names = distinct(
        [spec.name if uses[spec.name] == 1 else spec.argument or spec.name for spec in specs]
    )
    specs = [replace(spec, name=name) for spec, name in zip(specs, names, strict=True)]
    options = replace(options, also=tuple(spec.argument for spec in specs[1:]))
    base = (
        None if options.base_passes is None else _from_passes(options.base_passes, "--base-passes")
    )
    if (base or options.base_opt) and any(spec.kind == "upstream" for spec in specs):
        raise UsageError(
            'for an upstream: pattern, "before" is the same build\'s canonicalize without it; '
            "drop --base-passes and --base-opt, or compare two builds with passes:canonicalize"
        )
    if options.base_opt and not options.opt:
        raise UsageError("--base-opt needs --opt: the build to compare the base with")
    if options.base_opt and specs[1:] and not base:
        raise UsageError(
            "--also with --base-opt needs --base-passes, since all variants share one baseline; "
            "to compare the builds under each list of passes, run once for each"
        )
    given = [read_invocation(s.text) for s in (*specs, base) if s and s.kind == "passes"]
    notes = tuple(dict.fromkeys(n for each in given for n in each.notes(bool(options.opt))))
    if not options.opt:
        return Rewrites(tuple(specs), base, options, notes)

    if other := next((spec for spec in specs if spec.kind not in ("passes", "upstream")), None):
        raise UsageError(
            f"--opt runs passes, and {other.name} is a {other.kind} pattern; "
            "name the passes that hold your change, as in passes:canonicalize, or upstream:NAME"
        )
    opt = tools.describe("opt", options.opt)
    base_opt = tools.describe("base-opt", options.base_opt) if options.base_opt else None
    base = base or (specs[0] if base_opt else tools.round_trip(opt))
    # Every side must read the program alike.
    flags = for_reading([flag for each in given for flag in each.flags])
    return Rewrites(
        tuple(replace(spec, tool=opt, flags=flags, peer=base_opt) for spec in specs),
        replace(base, tool=base_opt or opt, flags=flags, peer=opt if base_opt else None),
        replace(options, opt=opt.path, base_opt=base_opt.path if base_opt else None),
        notes,
    )


def resolve(pattern: PathName | Pattern) -> RewriteSpec:
    """A shipped name, a file, `passes:PIPELINE`, `upstream:NAME`, or a `@pattern` function."""
    return _from_function(pattern) if isinstance(pattern, Pattern) else _from_argument(pattern)


def _from_passes(argument: str, option: str) -> RewriteSpec:
    pipeline = argument.removeprefix(_PASSES).strip()
    if not read_passes(pipeline, option):
        raise UsageError(f"{option} needs a pipeline, such as canonicalize,cse")
    return RewriteSpec(name=argument, kind="passes", text=pipeline, argument=argument)


def _from_argument(pattern: PathName) -> RewriteSpec:
    if not isinstance(pattern, str | os.PathLike):
        raise UsageError(f"{pattern!r} is not a pattern; declare a function with @costlab.pattern")
    argument = os.fspath(pattern)
    if argument.startswith(_PASSES):
        return _from_passes(argument, _PASSES)
    if argument.startswith(UPSTREAM):
        # Only a worker can tell whether the build has it.
        if not (name := argument.removeprefix(UPSTREAM).strip()):
            raise UsageError(f"{UPSTREAM} needs a name from `costlab list upstream`")
        return RewriteSpec(name=argument, kind="upstream", text=name, argument=argument)

    shipped = catalog.shipped_patterns()
    if file := shipped.get(argument.replace("_", "-")):
        return _from_file(file, file.stem.replace("_", "-"), argument)
    path = Path(argument)
    if path.is_file():
        return _from_file(path, path.stem, argument)
    if path.suffix in catalog.SUFFIXES:
        raise UsageError(f"{argument}: no such pattern file")
    close = difflib.get_close_matches(argument, shipped, n=1)
    raise UsageError(
        f"no pattern is called '{argument}'{f' (did you mean {close[0]}?)' if close else ''}; "
        "give a name from `costlab list`, a .py, .mlir or .pdll file, passes:PIPELINE or "
        "upstream:NAME"
    )


def _from_file(path: Path, name: str, argument: str) -> RewriteSpec:
    if path.suffix not in catalog.SUFFIXES:
        raise UsageError(f"{path}: a pattern file ends in one of {', '.join(catalog.SUFFIXES)}")
    text = _read(path)
    spec = RewriteSpec(name=name, kind="python", text=text, argument=argument, file=str(path))
    if path.suffix == ".mlir":
        return replace(spec, kind=_mlir_kind(text, path))
    if path.suffix == ".pdll":
        compiler, pdl = tools.compile_pdll(path, text)
        return replace(spec, kind="pdll", compiled=pdl.encode(), tool=compiler)
    if path.suffix == ".passes":
        _from_passes(text, str(path))
        return replace(spec, kind="passes")
    try:
        compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise UsageError(f"{path}:{error.lineno or 1}: SyntaxError: {error.msg}") from None
    return spec


def _read(path: Path) -> str:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if "\0" in text:
        raise UsageError(f"{path}: a binary file, or damaged UTF-16; give the pattern as text")
    return re.sub(r"\r\n?", "\n", text)


def _mlir_kind(text: str, path: Path) -> RewriteKind:
    code = _COMMENT.sub("", text)
    if re.search(r"\btransform\.(named_sequence|sequence|with_pdl_patterns)\b", code):
        return "transform"
    if re.search(r"\bpdl\.pattern\b", code):
        return "pdl"
    raise UsageError(
        f"{path} holds neither a pdl.pattern nor a transform.named_sequence; "
        "the pattern comes first, then the programs to apply it to"
    )


def _from_function(pattern: Pattern) -> RewriteSpec:
    import cloudpickle

    # By value, because a worker may be unable to import the script or test that defines it.
    home = sys.modules.get(pattern.function.__module__)
    if home:
        cloudpickle.register_pickle_by_value(home)
    name = getattr(pattern.function, "__name__", "pattern")
    try:
        pickled = cloudpickle.dumps(pattern)
    except Exception as error:
        raise UsageError(
            f"{name} uses a value that cannot be sent to a worker ({error}); "
            "create MLIR objects inside the function"
        ) from None
    finally:
        if home:
            cloudpickle.unregister_pickle_by_value(home)
    try:
        text = inspect.getsource(pattern.function)
    except (OSError, TypeError):
        text = ""
    code = getattr(pattern.function, "__code__", None)
    file = code.co_filename if code else "<pattern>"
    return RewriteSpec(name=name, kind="python", text=text, file=file, compiled=pickled)
