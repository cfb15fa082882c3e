"""The two ways in which work goes wrong. Every message names the cause and the remedy."""

from typing import Literal

FailureStatus = Literal["diverged", "invalid", "unsupported", "crashed", "timeout"]


class UsageError(ValueError):
    """The request itself cannot be carried out, so there is no result at all."""


class Failure(Exception):
    """One program could not be handled. It becomes a row, and the other rows go on."""

    def __init__(self, status: FailureStatus, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message
