"""One `--input` or `--expect`, in its parts: `[NAME=]VALUES` or `[NAME=]@FILE[:KEY]`."""

import re
from pathlib import Path
from typing import NamedTuple

TYPE = re.compile(
    r"(?P<shape>(?:\d+x)*)"
    r"(?P<element>[su]?i\d+|index|[bt]?f\d+(?:E\d+M\d+[A-Z\d]*)?|complex<f\d+>)"
)
# No name may be read from what is a type, as `index=3` is a spec of its own.
_UNNAMED = re.compile(
    rf"@|=|(?:tensor|memref|vector)<|(?:\d+x)+[a-z]+\d+=|{TYPE.pattern}(?::[\d.]+%)?=|[^=]*$"
)
_MEMBER = re.compile(r"(.*?\.(?:npz|safetensors)):(.+)", re.DOTALL)


class Request(NamedTuple):
    target: str | None
    """A position or a name. Without one, it is for the next in order."""
    values: str = ""
    file: str | None = None
    key: str | None = None

    @classmethod
    def of(cls, text: str) -> "Request":
        target, text = None, text.strip()
        if not _UNNAMED.match(text):
            target, text = (part.strip() for part in text.split("=", 1))
        if not text.startswith("@"):
            return cls(target, text)
        member = None if _is_file(text[1:]) else _MEMBER.fullmatch(text[1:])
        return cls(target, "", *(member.groups() if member else (text[1:], None)))

    @classmethod
    def of_file(cls, text: str) -> "Request":
        """Where there can only be a file, the `@` may be left out."""
        target, equals, file = text.partition("=")
        if not equals or "/" in target or text.startswith("@") or _is_file(text):
            return cls.of("@" + text.removeprefix("@"))
        return cls.of("@" + file.removeprefix("@"))._replace(target=target)

    def in_folder(self, folder: Path) -> "Request":
        return self if self.file is None else self._replace(file=str(folder / self.file))

    def __str__(self) -> str:
        what = self.values if self.file is None else f"@{self.file}"
        what += f":{self.key}" if self.key else ""
        return what if self.target is None else f"{self.target}={what}"


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:  # Reading it will say why.
        return False
