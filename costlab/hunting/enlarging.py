"""A candidate at a size where caches, and so the order of its accesses, begin to matter."""

import math
from dataclasses import replace

from costlab.hunting.editor import Editor, Inapplicable
from costlab.hunting.reductions import edited
from costlab.hunting.sizes import Sizes, size_of
from costlab.model.candidate import Candidate


def enlarged(candidate: Candidate, elements: int) -> Candidate | None:
    """With about that many in its largest value. None if it is that large, or cannot grow."""

    def multiply_sizes(editor: Editor) -> None:
        largest = max(map(editor.shape_of, editor.values()), key=math.prod, default=())
        growing = sum(size > 1 for size in largest)
        factor = (
            int((elements / math.prod(largest)) ** (1 / growing)) if all(largest) and growing else 0
        )
        if editor.is_rigid or factor < 2:
            raise Inapplicable

        def grown(size: int) -> int:
            return size * factor if size > 1 else size

        sizes = Sizes(editor)
        for axis, size in [(group[0], size_of(group[0])) for group in sizes.groups()]:
            sizes.set(axis, grown(size))
        for argument, spec in editor.given.items():
            editor.given[argument] = replace(spec, shape=tuple(map(grown, spec.shape)))
        sizes.fit()

    return edited(candidate, multiply_sizes)
