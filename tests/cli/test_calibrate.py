import pytest

from costlab.jobs.kernels import KERNELS


@pytest.mark.slow
def test_the_json_sums_up_its_kernels(cli):
    found = cli.json("calibrate", "--trials=2", "--budget=0.2", "--threshold=5%")
    kernels = found["kernels"]
    assert (found["threshold"], found["budget"]) == (0.05, 0.2)
    assert found["environment"]["cpu"]
    assert [(each["kernel"], each["trials"]) for each in kernels] == [(name, 2) for name in KERNELS]
    assert all(each["median_ns"] > 0 and 0 <= each["false_alarms"] <= 2 for each in kernels)
    assert found["false_alarm_rate"] == sum(each["false_alarms"] for each in kernels) / (
        2 * len(kernels)
    )
    # A busy machine may not get as far as an interval.
    resolutions = [each["resolution"] for each in kernels]
    assert all(each is None or each > 0 for each in resolutions)
    assert found["resolution"] == (None if None in resolutions else max(resolutions))
