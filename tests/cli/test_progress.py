import io
import re
import sys
import time

import pytest

from costlab.cli import progress
from costlab.cli.progress import Progress
from costlab.support.steps import Phase, Step


class Stream(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal

    def wait_for(self, text):
        deadline = time.monotonic() + 30
        while text not in self.getvalue():
            assert time.monotonic() < deadline, self.getvalue()
            time.sleep(0.01)


@pytest.fixture
def stderr(monkeypatch):
    def replace(is_terminal):
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", "100")
        monkeypatch.setattr(sys, "stderr", stream := Stream(is_terminal))
        return stream

    return replace


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_short_job_shows_nothing(stderr, monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 60)
    stream = stderr(is_terminal)
    with Progress() as shown:
        shown.expect(2)
        shown.step(Step(Phase.PASS, "cse"))
    assert stream.getvalue() == ""


def test_a_log_gets_plain_lines(stderr, monkeypatch):
    monkeypatch.setattr(progress, "_LOG_SECONDS", 0.01)
    stream = stderr(is_terminal=False)
    with Progress() as shown:
        shown.expect(3)
        shown.advance()
        shown.step(Step(Phase.PASS, "cse"))
        stream.wait_for("running cse")
    assert re.fullmatch(r"costlab: \d+ s, 1/3 running cse", stream.getvalue().splitlines()[-1])
    assert "\x1b" not in stream.getvalue()


def test_a_terminal_gets_a_bar_that_is_erased(stderr, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    stream = stderr(is_terminal=True)
    with Progress() as shown:
        shown.expect(3)
        shown.advance()
        shown.step(Step(Phase.CALL, "@[bold]f"))
        stream.wait_for("1/3 calling @[bold]f")
    cursor_shown, line_erased = "\x1b[?25h", "\x1b[2K"
    assert cursor_shown in stream.getvalue() and stream.getvalue().endswith(line_erased)


def test_what_a_program_prints_cannot_drive_the_terminal(stderr):
    stream = stderr(is_terminal=True)
    Progress().printed("one\n\x1b[2Jtwo\n")
    one, two = stream.getvalue().splitlines()
    assert one == "one" and two.endswith("two") and "\x1b" not in two
