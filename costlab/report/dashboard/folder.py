"""The site's files: their names, and putting them in place only once all are written."""

import hashlib
import re
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from costlab.report.content.names import lasting_files
from costlab.results.keys import row_key
from costlab.results.records import Row
from costlab.support.errors import UsageError

_STAMP = b'<meta name="generator" content="costlab">'
_GENERATED = re.compile(r".*-[0-9a-f]{12}(-\w+)*\.(html|svg)")


def page_name(kind: str, name: str) -> str:
    """Safe on any file system, and distinct even where case is not."""
    words = re.sub(r"[^a-z0-9]+", "-", name.lower().removesuffix(".json"))[-48:].strip("-")
    return f"{words or kind}-{_digest(f'{kind} {name}')}"


def row_pages(run_page: str, rows: Sequence[Row]) -> list[str | None]:
    """Each follows from the row's key, so a link never comes to open another row."""
    files, seen = lasting_files(rows), Counter[str]()

    def page(row: Row) -> str:
        key = row_key(row)
        parts = key._replace(program=key.program._replace(file=files.get(row.file)))._asdict()
        name = _digest(repr({part: value for part, value in parts.items() if value is not None}))
        seen[name] += 1
        return f"{run_page}-{name}" + (f"-{seen[name]}" if seen[name] > 1 else "")

    return [None if row.status == "no-match" else page(row) for row in rows]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


@contextmanager
def draft_of(out: Path) -> Iterator[Path]:
    """A folder to write the site in. If it gets an index, it then takes the old site's place."""
    index, is_new = out / "index.html", not out.exists()
    try:
        if index.exists() and _STAMP not in index.read_bytes():
            raise UsageError(f"{index} is not costlab's, so it stays. Choose another --out.")
        out.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=".costlab-", dir=out))
        try:
            (draft / "pages").mkdir()
            yield draft
            if (draft / "index.html").exists():
                _publish(draft, out)
        finally:
            shutil.rmtree(draft)
            if is_new and not index.exists():
                with suppress(OSError):
                    out.rmdir()
    except OSError as error:
        raise UsageError(f"cannot write the site in {out}: {error.strerror}") from error


def _publish(draft: Path, out: Path) -> None:
    """In this order no index links to a page that is missing."""
    pages, stale = out / "pages", list[Path]()
    if pages.exists():
        fresh = {path.name: path for path in (draft / "pages").iterdir()}
        stale = [p for p in pages.iterdir() if p.name not in fresh and _GENERATED.fullmatch(p.name)]
        for name, path in fresh.items():
            path.replace(pages / name)
    else:
        (draft / "pages").rename(pages)
    (out / ".nojekyll").touch()
    (draft / "index.html").replace(out / "index.html")
    for path in stale:
        path.unlink()
