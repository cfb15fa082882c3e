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
from costlab.mlir import ir
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.rewriters.editing import PatternRewriter
from costlab.rewrite.rewriters.greedy import GreedyRewriter
from costlab.rewrite.spec.declare import Pattern
from costlab.support.errors import Failure, UsageError


class PythonRewriter(GreedyRewriter):
    def __init__(self, spec: RewriteSpec) -> None:
        self._dialects_loaded = False
        super().__init__(spec)

    def freeze(self) -> Any:
        if not hasattr(mlir.rewrite, "RewritePatternSet"):
            raise UsageError(
                "these MLIR bindings lack Python rewrite patterns, which came with LLVM 22; "
                "use a transform script or passes:, or drop --mlir"
            )
        patterns = mlir.rewrite.RewritePatternSet()
        for declared in _load(replace(self._spec, when=None, only_at=None)):
            for root in declared.roots:
                with suppress(ValueError):
                    load_dialects(root.partition(".")[0])
                if not ir.Context.current.is_registered_operation(root):
                    raise UsageError(f"{self._spec.file}: MLIR has no op called '{root}'")
                patterns.add(root, self._callback(declared), declared.benefit)
        return patterns.freeze()

    def _callback(self, declared: Pattern) -> Callable[[Any, Any], bool]:
        def failed_to_match(op: Operation, native: Any) -> bool:
            if self.error or not self.admits(op):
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
