"""Other sizes for the dynamic dimensions: none, one, odd ones, and more than a tile."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from costlab.check.planner import Choice, Plan, Planner, State
from costlab.native.call import Finished, Stopped

_ODD_SIZES = (3, 5, 7, 9, 11, 6, 10, 13)
_MOST_CALLS = 400
_MOST_CLASSES = 8
# Of an argument, when all dimensions are large at once.
_MOST_ELEMENTS = 2**14


class Sizes:
    """Dimensions that must be equal form a class, and change together."""

    def __init__(self, planner: Planner, usual: Plan) -> None:
        self._planner, self._usual = planner, usual.state
        self._fuel = 4 * usual.outcome.work + 2**20 if isinstance(usual.outcome, Finished) else 0
        self._sizes = {
            c: n for c, n in usual.state.items() if c.kind == "size" and isinstance(n, int)
        }
        self._calls_left = _MOST_CALLS

    def states(self, tiles: Sequence[int], may_be_empty: bool) -> Iterator[State]:
        if not self._sizes:
            return
        odd: State = {}
        for number, members in enumerate(self._classes):
            odd |= dict.fromkeys(members, _ODD_SIZES[number % len(_ODD_SIZES)])
        yield self._usual | odd
        most_axes = max(Counter(choice.argument for choice in self._sizes).values())
        past_tiles = [size for tile in tiles for size in (tile, tile + 1, 2 * tile + 3)]
        for size in dict.fromkeys((*([0] if may_be_empty else []), 1, *past_tiles)):
            for members in self._classes[:_MOST_CLASSES]:
                # The others are small, so that one can be large.
                yield self._usual | odd | dict.fromkeys(members, size)
            if self._classes[1:] and size**most_axes <= _MOST_ELEMENTS:
                yield self._usual | dict.fromkeys(odd, size)

    def with_sizes(self, sizes: Mapping[tuple[int, int], int]) -> State:
        """Each given by its argument and axis. The rest of its class follows."""
        given = {Choice("size", *where): size for where, size in sizes.items()}
        given = {choice: size for choice, size in given.items() if choice in self._sizes}
        state = dict(self._usual)
        for choice, size in given.items():
            state |= dict.fromkeys(next((c for c in self._classes if choice in c), ()), size)
        return state | given

    @cached_property
    def _classes(self) -> list[list[Choice]]:
        """Found by running, as an empty loop checks no shapes, and so would let a 0 pass alone."""
        classes: list[list[Choice]] = []
        for choice in self._sizes:
            is_new = not any(choice in members for members in classes)
            if is_new and (members := self._class_of(choice)):
                classes = [other for other in classes if not set(other) < set(members)]
                classes.append(members)
        return classes

    def _class_of(self, first: Choice) -> list[Choice] | None:
        """Grows one dimension, and then each other one that changes which assertion fails."""
        members = [first]
        outcome = self._grown(members)
        while isinstance(outcome, Stopped):
            others = (choice for choice in self._sizes if choice not in members)
            moved = None
            for other in others:
                if self._calls_left <= 0:
                    return None
                tried = self._grown([*members, other])
                if isinstance(tried, Finished) or tried.assertion > outcome.assertion:
                    moved = other, tried
                    break
                if tried.assertion != outcome.assertion:
                    moved = moved or (other, tried)
            if moved is None:
                return None
            members.append(moved[0])
            outcome = moved[1]
        return members

    def _grown(self, members: Sequence[Choice]) -> Finished | Stopped:
        self._calls_left -= 1
        larger = {choice: self._sizes[choice] + 1 for choice in members}
        return self._planner.attempt(self._usual | larger, self._fuel)
