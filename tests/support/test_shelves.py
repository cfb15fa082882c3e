"""The cache saves time, and can do nothing else."""

import pickle
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from diskcache.core import MODE_PICKLE

from costlab.support import cache


def remembered(key, value):
    return cache.remembered("code", key, lambda: value)


def edit(folder, statement, *values):
    with closing(sqlite3.connect(folder / "code/cache.db")) as database, database:
        database.execute(statement, values)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COSTLAB_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_serves_only_its_own_shelf_key_and_source(monkeypatch):
    assert [remembered("a", 1), remembered("a", 2), remembered("b", 3)] == [1, 1, 3]
    assert cache.remembered("stages", "a", lambda: 4) == 4
    monkeypatch.setattr(cache, "_own_code", lambda: "an edit")
    assert remembered("a", 5) == 5


@pytest.mark.parametrize(
    "spoil", [lambda b: b[:-9], lambda b: b[:-9] + b"x" + b[-8:], lambda b: b""]
)
def test_a_torn_entry_is_made_again(folder, spoil):
    remembered("a", bytes(100_000))
    [file] = folder.rglob("*.val")
    file.write_bytes(spoil(file.read_bytes()))
    assert [remembered("a", "new"), remembered("a", "newer")] == ["new", "new"]


def test_an_entry_under_anothers_key_is_not_used(folder):
    remembered("a", 1), remembered("b", 2)
    edit(folder, "UPDATE Cache SET value = (SELECT value FROM Cache WHERE rowid = 1)")
    assert remembered("b", 3) == 3


def test_what_is_not_sealed_is_not_unpickled(folder, tmp_path):
    class Telltale:
        def __reduce__(self):
            return Path.touch, (tmp_path / "unpickled",)

    remembered("a", 1)
    edit(folder, "UPDATE Cache SET mode = ?, value = ?", MODE_PICKLE, pickle.dumps(Telltale()))
    assert remembered("a", 2) == 2 and not (tmp_path / "unpickled").exists()


@pytest.mark.parametrize("obstacle", ["", "code/cache.db"])
def test_a_cache_that_cannot_be_opened_stops_nothing(folder, obstacle):
    (folder / obstacle).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / obstacle).write_text("in the way" * 100)
    assert [remembered("a", 1), remembered("a", 2)] == [1, 2]


def test_it_is_private(folder):
    remembered("a", 1)
    assert {each.stat().st_mode & 0o777 for each in (folder, folder / "code")} == {0o700}


def test_a_shelf_that_others_can_write_to_is_not_used(folder):
    remembered("a", 1)
    (folder / "code").chmod(0o777)
    cache._opened.cache_clear()  # As in a later run.
    assert remembered("a", 2) == 2


def test_it_stays_within_its_limit(folder, monkeypatch):
    monkeypatch.setattr(cache, "SHELF_BYTES", 2 * 10**6)
    for number in range(40):
        remembered(number, bytes(100_000))
    assert 0 < sum(file.stat().st_size for file in folder.rglob("*.val")) <= 2 * 10**6
