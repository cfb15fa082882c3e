"""Rows of two back ends in one result, and the requests that make no sense."""

import pytest
from msgspec.structs import replace

import costlab
from costlab.cli.gate import Gate, parse_limits
from costlab.model.options import Options
from costlab.report.content.document import Headline, Table
from costlab.report.content.layout import Space, compose
from costlab.results.metrics import voting_on
from costlab.results.records import Costs, Provenance, Result, Row, Timing
from costlab.results.severity import judged
from costlab.support.errors import UsageError


def row(name, backend, **after):
    before = Costs(**{metric.key: 100 for metric in voting_on(backend)})
    pipeline = "plain" if backend == "native" else "iree"
    sides = {"before": before, "after": replace(before, **after), "outputs": "equal"}
    return judged(Row(name=name, pipeline=pipeline, status="measured", backend=backend, **sides))


def result(*rows):
    return Result(provenance=Provenance(job="compare"), results=rows)


def test_costs_that_a_back_end_never_gives_leave_nothing_undecided():
    assert [row("f", backend).verdict for backend in ("native", "iree")] == ["same", "same"]
    assert [row("f", "iree", dispatches=n).verdict for n in (99, 101)] == ["better", "worse"]


def test_a_cost_that_iree_could_not_count_needs_a_time_in_its_place():
    untimed = row("f", "iree", dispatches=None, allocs=99)
    assert untimed.verdict is None
    assert judged(replace(untimed, time=Timing(verdict="same", ratio=1))).verdict == "better"


def test_one_table_has_the_pairs_whose_verdicts_differ():
    rows = [
        *(row("agreed", backend, allocs=101) for backend in ("native", "iree")),
        *(row("flipped", "native", allocs=99), row("flipped", "iree", dispatches=300)),
    ]
    blocks = compose(result(*rows), Space(items=3))
    [table] = [b for b in blocks if isinstance(b, Table) and "back ends" in b.title]
    assert [[cell.text for cell in line] for line in table.rows] == [
        ["flipped", "better", "worse (severe)", "200 more dispatches"]
    ]
    assert isinstance(blocks[0], Headline)
    assert any("differ for 1 of the 2 pairs" in getattr(each, "text", "") for each in blocks)


def test_a_limit_is_for_the_back_ends_that_give_its_cost_but_never_for_none():
    gate = Gate(limits=parse_limits("dispatches=0%"))
    native, iree, worse = row("f", "native"), row("f", "iree"), row("f", "iree", dispatches=101)
    statuses = [
        gate.exit_status(result(*rows)) for rows in ([native, iree], [native, worse], [native])
    ]
    assert statuses == [0, 1, 1]


@pytest.mark.parametrize(
    "keywords", [{"backend": "cuda"}, {"threads": 0}, {"threads": 1.5}, {"threads": 10**6}], ids=str
)
def test_a_bad_option_is_refused(keywords):
    with pytest.raises(UsageError, match=f"--{min(keywords)} must be"):
        Options.of(**keywords)


def test_a_request_that_iree_cannot_serve_says_so(tmp_path):
    with pytest.raises(UsageError, match="neither --backend iree nor --threads"):
        costlab.hunt("pad-of-pad", out=tmp_path, backend="iree")
    with pytest.raises(UsageError, match="cannot take --backend iree"):
        costlab.evaluate("pad-of-pad", backend="iree", each_firing=True)
    with pytest.raises(UsageError, match="pipeline of its own"):
        costlab.evaluate("pad-of-pad", backend="iree", pipeline="vector")
