"""Every encoding that the manual promises reads as the text that was written."""

import codecs
import random

import pytest

import costlab
from costlab.frontend.text.reader import read
from costlab.rewrite.spec.resolve import resolve
from costlab.support.errors import UsageError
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


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", "a", "cse"])
def test_the_shortest_texts(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-32-be"])
def test_a_big_endian_mark_is_dropped(encoding):
    assert decode(f"\ufeff{PROGRAMS[0]}".encode(encoding)) == PROGRAMS[0]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("rule", ["\u2500", "=", "\u77e9"], ids=ascii)
def test_comments_may_outweigh_the_program(encoding, rule):
    text = f"// {rule * 70}\n" * 40 + PROGRAMS[0]
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("first", ["\u200b", "\u2192", "\x1b[0m", "// coding: latin-1 \u00e9\n"])
def test_valid_utf_8_is_never_taken_for_anything_else(first):
    assert decode(f"{first}{PROGRAMS[0]}".encode()) == first + PROGRAMS[0]


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("comment", [b"caf\xe9", "\u3053\u308c\u3002".encode("sjis")])
def test_a_comment_in_another_encoding_does_not_spoil_the_program(tmp_path, mark, comment):
    (file := tmp_path / "mixed.mlir").write_bytes(mark + PROGRAMS[0].encode() + b"// " + comment)
    (source,) = read([file])
    assert source.content.startswith(PROGRAMS[0])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (random.Random(0).randbytes(4001), "a binary file"),
        (PROGRAMS[0].encode("utf-16") + b"\n", "damaged UTF-16"),
    ],
    ids=["empty", "random", "appended"],
)
def test_what_is_not_text_says_so(tmp_path, data, cause):
    (file := tmp_path / "bad.mlir").write_bytes(data)
    (source,) = read([file])
    assert cause in source.problem


def test_a_pattern_that_is_not_text_says_so(tmp_path):
    (file := tmp_path / "mine.py").write_bytes(b"\0\1\2")
    with pytest.raises(UsageError, match="a binary file"):
        resolve(file)


def test_code_in_two_encodings_says_so(tmp_path):
    spaced = PROGRAMS[0].replace("  ", "\u00a0\u00a0")
    (file := tmp_path / "mixed.mlir").write_bytes(spaced.encode() + b"// caf\xe9\n")
    (row,) = costlab.measure(file, run=False).results
    assert row.status == "invalid"
    assert "mix UTF-8 with another encoding" in row.notes[0]
