"""Which argument or result each request is for, and each array of an archive."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from costlab.model.program import Names
from costlab.model.request import Request
from costlab.runtime.files import ArrayFiles
from costlab.support.errors import Failure
from costlab.support.units import plural, series

_SHOWN = 6
_Reader = Callable[[Request, int], object]
"""Raises ValueError if the request does not fit that position."""


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


# PyTorch's `q.weight` is `p_q_weight` to its exporter, and would be `params['q']['weight']` in JAX.
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    lambda name: name,
    lambda name: " ".join(_words(name)),
    lambda name: " ".join(_words(name)[1:]) if _words(name)[1:] and name[0] != "%" else "",
)


class Slots:
    """The arguments of a function, or its results."""

    def __init__(self, noun: str, count: int, names: Names) -> None:
        self.noun, self.count = noun, count
        self._names = names or ((),) * count
        self._spelt: list[dict[str, set[int]]] = [defaultdict(set) for _ in _SPELLINGS]
        for position, own in enumerate(self._names):
            for spelling, table in zip(_SPELLINGS, self._spelt, strict=True):
                for name in own:
                    table[spelling(name)].add(position)

    def matches(self, name: str) -> list[int]:
        if re.fullmatch(r"[0-9]{1,9}", name):
            return [int(name)] if int(name) < self.count else []
        keys = (name, *[" ".join(_words(name))] * 2)
        found = (table.get(key) for key, table in zip(keys, self._spelt, strict=True) if key)
        if positions := sorted(next(filter(None, found), ())):
            return positions
        # MLIR prints it so, whatever the file calls it.
        printed = re.fullmatch(r"%?arg([0-9]{1,9})", name) if self.noun == "argument" else None
        return self.matches(printed[1]) if printed else []

    def position(self, name: str) -> int:
        if len(found := self.matches(name)) == 1:
            return found[0]
        if found:
            raise ValueError(f"that name fits {self.listed(found)}; use the position")
        if not self.count:
            raise ValueError(f"the function has no {self.noun}s")
        raise ValueError(f"there is no {self.noun} {name}, only {self.listed(range(self.count))}")

    def label(self, position: int) -> str:
        """As in "1 (mask)"."""
        name = next(iter(self._names[position]), None)
        return f"{position} ({name})" if name and name != f"%arg{position}" else str(position)

    def listed(self, positions: Sequence[int]) -> str:
        labels = series(list(map(self.label, positions)), _SHOWN)
        return f"{self.noun}{'s' * (len(positions) > 1)} {labels}"


class Matched(NamedTuple):
    requests: dict[int, Request]
    """By position. Each is for one value, and so has a key if it names an archive."""
    notes: list[str]


class TooMany(Exception):
    """More were given in order than there is room for."""


def match(
    requests: Sequence[Request], slots: Slots, files: ArrayFiles, what: str, read: _Reader
) -> Matched:
    """An archive fills what no other request does. `what` is an error's word for a request."""
    matched, archives, in_order = Matched({}, []), [], 0
    for request in requests:
        with explained(f"{what} {str(request)!r}"):
            members = None if request.file is None else files[request.file].members
            if members is not None and request.target is None and request.key is None:
                archives.append((request, list(members)))
                continue
            if request.target is not None:
                position = slots.position(request.target)
            elif (position := (in_order := in_order + 1) - 1) >= slots.count:
                raise TooMany
            if position in matched.requests:
                earlier = str(matched.requests[position])
                raise ValueError(f"{slots.listed([position])} is already set by {earlier!r}")
            matched.requests[position] = _one_of(request, members, slots, position)

    own = set(matched.requests)
    leftovers = [_by_name(*each, slots, matched, own, what) for each in archives]
    for (request, keys), left in zip(archives, leftovers, strict=True):
        with explained(f"{what} {str(request)!r}"):
            _in_order(request, left, len(left) == len(keys), slots, matched, read)
    return matched


@contextmanager
def explained(subject: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        raise Failure("invalid", f"{subject}: {error}") from None


def content_of(request: Request, files: ArrayFiles) -> bytes:
    """Of a request that has been matched, as a `.npy` file."""
    content, members = files[request.file or ""]
    return content if members is None else members[request.key or ""]


def _one_of(
    request: Request, members: dict[str, bytes] | None, slots: Slots, position: int
) -> Request:
    if members is None:
        if request.key:
            raise ValueError("that file is one array, and has no keys")
        return request
    if request.key in members:
        return request
    keys = [key for key in members if slots.matches(key) == [position] or len(members) == 1]
    if request.key or len(keys) != 1:
        held = series(list(members), _SHOWN) or "no array"
        raise ValueError(f"it holds {held}; choose one as in {request.file}:KEY")
    return request._replace(key=keys[0])


def _by_name(
    archive: Request, keys: Sequence[str], slots: Slots, matched: Matched, own: set[int], what: str
) -> list[str]:
    """Returns the keys that name nothing."""
    left = []
    for key in keys:
        if len(found := slots.matches(key)) != 1:
            left.append(key)
        elif found[0] not in own:
            request = archive._replace(key=key)
            if (earlier := matched.requests.setdefault(found[0], request)) != request:
                both = f"{what}s {str(earlier)!r} and {str(request)!r}"
                raise Failure("invalid", f"{both} are both for {slots.listed(found)}")
    return left


def _in_order(
    archive: Request,
    keys: Sequence[str],
    is_all: bool,
    slots: Slots,
    matched: Matched,
    read: _Reader,
) -> None:
    """Where some keys were names, the others may be spare, and must fit exactly to be used."""
    free = [position for position in range(slots.count) if position not in matched.requests]
    requests = [archive._replace(key=key) for key in keys]
    if is_all and not keys:
        raise ValueError("it holds no array")
    if is_all and len(keys) > len(free):
        raise ValueError(
            f"it holds {plural(len(keys), 'array')} ({series(keys, _SHOWN)}) for "
            f"{plural(len(free), slots.noun)}, and no name matches; "
            f"choose each as in 0=@{archive.file}:KEY"
        )
    if is_all or (keys and len(keys) == len(free) and _all_fit(requests, free, read)):
        matched.requests.update(zip(free, requests, strict=False))
        pairs = [f"{key} as {slots.label(n)}" for key, n in zip(keys, free, strict=False)]
        matched.notes.append(
            f"arrays of {archive.file} that name no {slots.noun} were taken in order: "
            + series(pairs, _SHOWN)
        )
    elif keys:
        matched.notes.append(
            f"arrays of {archive.file} that name no {slots.noun} were not used: "
            + series(keys, _SHOWN)
        )


def _all_fit(requests: Sequence[Request], positions: Sequence[int], read: _Reader) -> bool:
    try:
        for request, position in zip(requests, positions, strict=True):
            read(request, position)
    except ValueError:
        return False
    return True
