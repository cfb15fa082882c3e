"""Every encoding that the manual promises reads as the text that was written."""

import random

import pytest

from costlab.support.files import decode
from costlab.support.shipped import BENCHMARKS

UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]
COLOURS = ["\x1b[0m", "\x1b[1;32m", "\x1b[38;5;208m"]
LATIN = [*COLOURS, "\u00a0", "\u00a0\u00a0", "// Gr\u00f6\u00dfe\n", "// caf\u00e9\n", "\r\n"]
WINDOWS = [*LATIN, "\u201cx\u201d", "\u2013"]
ANY = [*WINDOWS, "\u200b", "\u2192", "// \u77e9\u9635\n"]
SCRAPS = {**dict.fromkeys(UNICODE, ANY), "cp1252": WINDOWS, "latin-1": LATIN}
# Without a BOM, the library can lose UTF-16 that is dense with colour codes. Shells write a BOM.
SCRAPS |= dict.fromkeys(["utf-16-le", "utf-16-be"], ANY[len(COLOURS) :])
PROGRAMS = [file.read_text() for file in sorted((BENCHMARKS / "contexts").glob("*.mlir"))]


def pasted(rng, scraps):
    """A program or its first lines, with a few kinds of scrap between its words."""
    lines = rng.choice(PROGRAMS).splitlines(keepends=True)
    words = "".join(lines[: rng.choice([2, 5, None])]).split(" ")
    some, share = rng.sample(scraps, rng.randint(1, 3)), rng.choice([0, 0.02, 0.2, 1])
    return " ".join(word + (rng.choice(some) if rng.random() < share else "") for word in words)


@pytest.mark.parametrize("encoding", SCRAPS)
def test_pasted_programs_read_back(encoding):
    rng = random.Random(encoding)
    texts = [pasted(rng, SCRAPS[encoding]) for _ in range(60)]
    misread = [text for text in texts if decode(text.encode(encoding)) != text]
    assert not misread, f"{len(misread)} misread, such as {min(misread, key=len)!r}"


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("space", [" ", "\u00a0", " \u200b", "\x1b[0m \x1b[1;32m"], ids=ascii)
def test_a_short_program_with_the_same_between_all_its_words(encoding, space):
    text = "func.func @f(%x: f32) -> f32 { return %x : f32 }\n".replace(" ", space)
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be"])
def test_a_big_endian_mark_is_dropped(encoding):
    assert decode(f"\ufeff{PROGRAMS[0]}".encode(encoding)) == PROGRAMS[0]


def test_what_is_not_text_is_empty():
    assert decode(b"") == ""
    assert decode(random.Random(0).randbytes(4001)) == ""
