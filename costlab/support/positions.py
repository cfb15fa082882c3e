"""Places in a program's file.

No stage knows what that file is called, so what it makes of a program holds for any copy of it.
It writes `FILE` for the name, and whoever reports the text fills that in.
"""

FILE = "\N{OBJECT REPLACEMENT CHARACTER}"


def place(*line_and_column: int | None) -> str:
    """As in `FILE:12:3`, as far as that is known."""
    return ":".join(map(str, filter(None, (FILE, *line_and_column))))


def in_file(text: str, file: str) -> str:
    return text.replace(FILE, file)
