"""Results built by hand, so that a test can state each figure that it looks for."""

from msgspec.structs import replace

from costlab import Result
from costlab.results.metrics import METRICS
from costlab.results.records import (
    Conflict,
    Costs,
    Environment,
    Held,
    HeldSource,
    Listing,
    OpPosition,
    PatternRecord,
    Provenance,
    Row,
    SideTime,
    Site,
    Timing,
)
from costlab.results.severity import judged

AWKWARD = [
    "<script>alert(1)</script>",
    "a|b `c` *d* _e_ [f](g) ![h](i)",
    "=cmd()",
    "@octocat #12 $x^{$",
    "\x1b[2Jcleared\r\u202e",
    "line\n# heading\n```\n</details>",
    "../../up 'quoted' $(true)",
    "行列積" * 30,
]


def costs(**figures):
    return Costs(**{**dict.fromkeys(METRICS, 0), **figures})


def timing(ratio, verdict, *, spread=0.02, median=1e6, **fields):
    def side(ns):
        samples = tuple((ns * (1 + k / 100), ns, ns * (1 - k / 100)) for k in range(4))
        return SideTime(median_ns=ns, page_faults=3.0, compile_seconds=0.05, samples_ns=samples)

    return Timing(
        ratio=ratio,
        low=ratio * (1 - spread),
        high=ratio * (1 + spread),
        verdict=verdict,
        confidence=0.99,
        threshold=0.01,
        seconds=3.0,
        before=side(median),
        after=side(median * ratio),
        **fields,
    )


def pair(name="f", before=None, after=None, **fields):
    fields = {"pipeline": "plain", "status": "measured", "outputs": "equal", **fields}
    row = Row(name=name, before=before or costs(), after=after or costs(), **fields)
    return judged(row)


def growth(name, old, new, **fields):
    return pair(name, costs(alloc_bytes=old), costs(alloc_bytes=new), **fields)


def program(name="f", **fields):
    figures = costs(ops=3, allocs=1, alloc_sites=1, alloc_bytes=4100, peak_bytes=4100)
    return judged(Row(name=name, pipeline="plain", status="measured", costs=figures, **fields))


def failure(name="f", status="invalid", note="f.mlir:3:7: expected ')'", **fields):
    sides = {} if "costs" in fields else {"before": Costs(), "after": Costs()}
    fields = {"outputs": "unchecked", **sides, **fields}
    return Row(name=name, pipeline="plain", status=status, notes=(note,), **fields)


def two_slices(**fields):
    def at(op, line):
        return OpPosition(op=op, file="pair.mlir", line=line)

    def side(fills, allocated, written):
        return costs(
            ops=3 + fills,
            allocs=fills,
            alloc_sites=fills,
            alloc_bytes=allocated,
            peak_bytes=allocated,
            written_bytes=written,
            op_histogram={"linalg.fill": fills, "tensor.empty": 1},
        )

    site = Site(
        kind="alloc",
        origin=at("tensor.extract_slice", 14),
        count=1,
        bytes=64_880_640,
        side="after",
        conflict=Conflict(write=at("linalg.fill", 17), read=at("func.return", 18)),
    )
    defaults = {
        "time": timing(1.9, "slower"),
        "attribution": (site,),
        "ir": Listing(tensor_diff="@@ -1 +1,2 @@\n context\n-old line\n+new line\n"),
    }
    before, after = side(1, 66_908_160, 66_908_160), side(2, 131_788_800, 129_761_280)
    return pair(before=before, after=after, **{"name": "slices", **defaults, **fields})


def result(*rows, pattern=None, host="one", **provenance):
    defaults = {
        "job": "eval" if pattern else "measure" if any(row.costs for row in rows) else "compare",
        "command": ("costlab", "compare", "my pair.mlir"),
        "created": "2026-01-02T03:04:05+00:00",
        "pattern": pattern and PatternRecord(name=pattern, kind="python"),
    }
    return Result(
        environment=Environment(costlab="0.1.0", mlir="mlir 24", cpu="A CPU", cores=2, host=host),
        provenance=Provenance(**{**defaults, **provenance}),
        results=rows,
    )


def awkward(text):
    """A result with this text wherever a user's own can appear."""
    site = Site(kind="copy", origin=OpPosition(op=text, file=text), side="after", reason=text)
    row = two_slices(
        name=text,
        file=text,
        notes=(text,),
        attribution=(site,),
        time=timing(1.9, "slower", warnings=(text,)),
        ir=Listing(tensor_diff=text),
    )
    rows = (row, replace(row, pipeline=text), failure(text + "2", note=text))
    whole = result(*rows, pattern=text, revision=text, host=text, command=("costlab", text))
    pattern = replace(whole.provenance.pattern, source=text)
    held = Held(sources=(HeldSource(file=text, text=text),))
    return replace(whole, provenance=replace(whole.provenance, pattern=pattern), held=held)
