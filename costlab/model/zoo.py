"""How a model of the zoo, at one stage, is named in place of a file."""

from typing import NamedTuple, Self

ZOO_PATH = "zoo"


class ZooPath(NamedTuple):
    """An empty part stands for all."""

    model: str = ""
    stage: str = ""

    @classmethod
    def of(cls, path: str | None) -> Self | None:
        head, *parts = (path or "").split(":", 2)
        return cls(*parts) if head == ZOO_PATH else None

    def __str__(self) -> str:
        return ":".join((ZOO_PATH, *self)).rstrip(":")


WHOLE_ZOO = ZooPath()
