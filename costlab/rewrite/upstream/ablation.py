"""What every build offers: `canonicalize` on one program, less any of its patterns."""

from collections.abc import Sequence
from typing import Protocol

from costlab.ir.bindings import Module
from costlab.rewrite.rewriter import Firing
from costlab.support.notes import Note

Names = frozenset[str]
NONE = Names()
UNSEEN = Note(
    "rewrite", "mlir-opt's log does not show the firings here, so each changed place counts once"
)


class Ablation(Protocol):
    """The modules that it gives may be shared, and must be left as they are."""

    def given(self) -> Module:
        """The program before anything is done to it."""

    def folded(self) -> Module:
        """With no patterns at all."""

    def without(self, names: Names) -> Module: ...

    def fired(self) -> Names: ...

    def busier(self, without: Names) -> Names:
        """The patterns that seem to fire more once these are off."""

    def quieter(self, without: Names, among: Names) -> Names:
        """Those that are seen to fire less."""

    @property
    def in_doubt(self) -> Names:
        """Patterns that the build cannot switch off, if any of them fires. `fired` omits them."""

    def firings_of(self, name: str) -> Sequence[Firing] | None:
        """With none off. None if it does not fire, and empty if the build cannot tell where."""
