"""Patterns written in Python, on MLIR's own pattern rewriter."""

import pickle
import re
import sys
import traceback
import types
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from costlab import mlir
from costlab.ir.bindings import Operation, load_dialects
from costlab.ir.walk import defining_op, has_uses
from costlab.mlir import ir
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.rewriters.greedy import GreedyRewriter
from costlab.rewrite.spec.declare import Pattern
from costlab.support.errors import Failure, UsageError


class PatternRewriter:
    """MLIR's `PatternRewriter`, with the checks that its release builds leave out."""

    def __init__(self, rewriter: Any, root: Operation) -> None:
        self._rewriter = rewriter
        self._root = root
        self.firing: Firing | None = None

    @property
    def ip(self) -> Any:
        return self._rewriter.ip

    def replace_op(self, op: Operation, new: Any) -> None:
        """Replace `op`'s results with those of an op, with a value, or with a list of values."""
        values = [new] if isinstance(new, ir.Value) else list(getattr(new, "results", new))
        values = [value if isinstance(value, ir.Value) else value.result for value in values]
        if len(values) != len(op.results):
            raise ValueError(
                f"{op.operation.name} has {len(op.results)} results, "
                f"but {len(values)} values replace them"
            )
        for value in values:
            if (producer := defining_op(value)) is None:
                continue
            if producer == op.operation:
                raise ValueError(f"{op.operation.name} cannot be replaced with its own result")
            producer.verify()  # The driver would crash while folding a malformed op.
        self.notify_modified()
        self._rewriter.replace_op(op, values)

    def erase_op(self, op: Operation) -> None:
        if any(map(has_uses, op.results)):
            raise ValueError(f"{op.operation.name} cannot be erased while its results are used")
        self.notify_modified()
        self._rewriter.erase_op(op)

    def notify_modified(self) -> None:
        """Count this as a match, after changing some op in place."""
        self.firing = self.firing or Firing.at(self._root)


class PythonRewriter(GreedyRewriter):
    def __init__(self, spec: RewriteSpec) -> None:
        self._spec = spec
        self._dialects_loaded = False
        super().__init__(spec.name)

    def freeze(self) -> Any:
        if not hasattr(mlir.rewrite, "RewritePatternSet"):
            raise UsageError(
                "these MLIR bindings lack Python rewrite patterns, which came with LLVM 22; "
                "use a transform script or passes:, or drop --mlir"
            )
        patterns = mlir.rewrite.RewritePatternSet()
        for declared in _load(self._spec):
            for root in declared.roots:
                with suppress(ValueError):
                    load_dialects(root.partition(".")[0])
                if not ir.Context.current.is_registered_operation(root):
                    raise UsageError(f"{self._spec.file}: MLIR has no op called '{root}'")
                patterns.add(root, self._callback(declared), declared.benefit)
        return patterns.freeze()

    def _callback(self, declared: Pattern) -> Callable[[Any, Any], bool]:
        def failed_to_match(op: Operation, native: Any) -> bool:
            if self.error:
                return True
            rewriter = PatternRewriter(native, op)
            try:
                self._attempt(declared, op, rewriter)
            except (Exception, SystemExit) as error:
                self.error = _blame(error, declared, self._spec.file)
            if rewriter.firing:
                function = getattr(declared.function, "__name__", None)
                self.firings.append(replace(rewriter.firing, pattern=function))
            return rewriter.firing is None

        return failed_to_match

    def _attempt(self, declared: Pattern, op: Operation, rewriter: PatternRewriter) -> None:
        if not self._dialects_loaded:
            _load_dialects_for(self._spec)
            self._dialects_loaded = True
        state = _state(op)
        with rewriter.ip, op.location:
            returned = declared.function(op, rewriter)
        if rewriter.firing:
            return
        try:
            modified = _state(op) != state
        except RuntimeError:
            raise RuntimeError("it erased its op directly; call rewriter.erase_op") from None
        if modified:
            rewriter.notify_modified()
        elif isinstance(returned, ir.Value | ir.OpView | ir.Operation):
            raise TypeError("a pattern does not return its result; call rewriter.replace_op")


def _state(op: Operation) -> tuple[object, ...]:
    attributes = op.operation.attributes
    return *op.operands, *(attributes[index].attr for index in range(len(attributes)))


@lru_cache(maxsize=16)
def _load(spec: RewriteSpec) -> tuple[Pattern, ...]:
    """The patterns that a file declares. Its code runs once in each process."""
    module = types.ModuleType(f"_costlab_pattern_{spec.record().sha256}")
    module.__file__ = spec.file
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    try:
        if spec.compiled:
            return (pickle.loads(spec.compiled),)
        exec(compile(spec.text, spec.file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        where = _last_line(error, spec.file)
        raise UsageError(f"{spec.file}{f':{where}' if where else ''}: {_words(error)}") from None
    found = tuple(dict.fromkeys(v for v in vars(module).values() if isinstance(v, Pattern)))
    if not found:
        raise UsageError(
            f'{spec.file} declares no pattern; put @costlab.pattern("dialect.op") on a function'
        )
    return found


def _load_dialects_for(spec: RewriteSpec) -> None:
    """Ops can be built only in loaded dialects, and loading them all is slow."""
    for name in {"linalg", "scf", *re.findall(r"\b([a-z_0-9]+)\.\w", spec.text)}:
        with suppress(ValueError):
            load_dialects(name)
    if spec.compiled:  # Its text leaves out the helpers that it calls.
        ir.Context.current.load_all_available_dialects()


def _blame(error: BaseException, declared: Pattern, file: str) -> Failure:
    code = getattr(declared.function, "__code__", None)
    file = code.co_filename if code else file
    line = _last_line(error, file) or (code.co_firstlineno if code else 1)
    if diagnostics := getattr(error, "error_diagnostics", None):
        problem = diagnostics[0].message
        return Failure("invalid", f"{file}:{line}: the new IR does not verify: {problem}")
    return Failure("crashed", f"{file}:{line}: the pattern raised {_words(error)}")


def _last_line(error: BaseException, file: str) -> int | None:
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == file), None)


def _words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
