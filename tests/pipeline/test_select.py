import re
from pathlib import Path

from programs import fills

import costlab

EXAMPLES = Path(__file__).parents[2] / "examples"
LONG = "canonicalize,cse,canonicalize,cse,canonicalize"


def test_each_custom_pipeline_has_one_name_of_its_own_everywhere(write):
    pipelines = ["plain", "canonicalize,cse", f"{LONG},cse", f"{LONG},symbol-dce", f"{LONG},cse"]
    names = ["plain", "canonicalize,cse", "custom", "custom-2"]
    result = costlab.compare(
        write(fills(8)), write(fills(2), "b.mlir"), pipeline=pipelines, run=False
    )
    assert [row.pipeline for row in result.results] == list(result.provenance.pipelines) == names
    assert "symbol-dce" in result.provenance.pipelines["custom-2"]
    for report in (str(result), result.to_markdown()):
        assert set(re.findall(r"custom(?:-\d+)?", report)) == {"custom", "custom-2"}
        assert "canonicalize,cse" in report


def test_a_sentence_names_each_pipeline_once():
    before, after = (EXAMPLES / f"{side}.mlir" for side in ("before", "after"))
    pipelines = ["plain", "canonicalize,cse", f"{LONG},cse", f"{LONG},symbol-dce"]
    report = " ".join(str(costlab.compare(before, after, pipeline=pipelines, run=False)).split())
    assert "better under canonicalize,cse, custom and custom-2" in report
