"""Reading a textual pass pipeline, mlir-opt flags, a command or RUN lines, as they were pasted."""

import re
import shlex
import unicodedata
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PureWindowsPath

from costlab.model.known_passes import among
from costlab.pipeline.spec.calls import PassCall as PassCall
from costlab.pipeline.spec.calls import calls_in
from costlab.pipeline.spec.flags import OptRun, is_file, needing_a_tool
from costlab.pipeline.spec.shell import LONGEST, Command, commands_in, script_in
from costlab.support.errors import UsageError
from costlab.support.units import series

_TYPOGRAPHY = str.maketrans(
    {"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'", "\u2013": "-", "\u2014": "--"}
    | dict.fromkeys("\u200b\ufeff")
)
_FLAG = re.compile(r"(?:^|\s)['\"]?--?[a-z]|-opt\S*+\s++[%<]")
_OPT = re.compile(r"(?i)(?!llvm).*(?:[-_]opt|^%opt|^\$\{?opt)(?:-[\d.]+|\.exe|\})?")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
_WRAPPERS = (
    *("bazel", "command", "env", "exec", "gdb", "lldb", "nice", "not", "perf", "sudo", "time"),
    *("timeout", "valgrind", "!"),
)
# They check, run or store the IR, so nothing is lost with them.
_BYSTANDERS = (
    *("*filecheck*", "*-runner*", "*-translate*", "*-run-module", "cat", "cd", "clang*", "cmp"),
    *("count", "diff", "echo", "export", "grep", "head", "less", "llc*", "lli*", "mkdir", "opt"),
    *("opt-*", "rm", "split-file", "tail", "tee", "true", "wc"),
)
_LONGEST_QUOTE = 60


@dataclass
class Invocation:
    """What the text asks of mlir-opt."""

    runs: list[OptRun] = field(default_factory=list)
    """Each reads what the one before it prints."""
    left_out: list[str] = field(default_factory=list)
    """Commands and words that may have had a part in the result."""

    @property
    def passes(self) -> list[PassCall]:
        return [call for run in self.runs for call in run.passes]

    @property
    def flags(self) -> list[str]:
        return list(dict.fromkeys(flag for run in self.runs for flag in run.flags))

    def notes(self, has_tool: bool = False) -> list[str]:
        """On all that costlab does not follow."""
        flags = [] if has_tool else needing_a_tool(self.flags)
        reasons = (
            (self.left_out, "costlab runs only the passes that are written out for an mlir-opt"),
            (flags, "only an mlir-opt that is given as --opt takes such flags"),
        )
        return [
            f"left out {series(list(map(_quoted, what)))}: {why}" for what, why in reasons if what
        ]


def read_passes(text: str, option: str = "--pipeline") -> list[PassCall]:
    return read_invocation(text, option).passes


def read_invocation(text: str, option: str = "--pipeline") -> Invocation:
    """`option` is what to call the text in an error."""
    if len(text) > LONGEST:
        raise UsageError(f"{option} is longer than {LONGEST:,} characters")
    try:
        if "\0" in text:
            raise ValueError("it holds a NUL character")
        text = script_in(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
        text = text.strip().strip("`").strip()
        if text[:1] in "\"'" and text.count(text[:1]) == 2 and text.endswith(text[:1]):
            text = text[1:-1]
        if re.match(r"[a-z][\w-]*=", text):  # A flag that has lost its dashes.
            text = f"--{text}"
        if _FLAG.search(text):
            return _from_commands(commands_in(text))
        return Invocation([OptRun(list(calls_in(text)))])
    except ValueError as error:
        raise UsageError(
            f"{option} cannot be read: {str(error)[0].lower()}{str(error)[1:]}"
        ) from None


def _from_commands(commands: list[Command]) -> Invocation:
    """Follows the program through pipes and files, from one mlir-opt to the next."""
    programs = [_unwrapped(command.words) for command in commands]
    has_opt = any(words and _OPT.fullmatch(words[0]) for words in programs)
    runs: list[OptRun] = []
    feeder: list[int | None] = []
    files: dict[str | None, int | None] = {}
    left_out: list[str] = []
    latest: int | None = None
    for command, words in zip(commands, programs, strict=True):
        if unknown := next((w for w in words if w.startswith("%{") or w == "%if"), None):
            raise ValueError(f"lit would replace {unknown}; add its DEFINE line, or write it out")
        if not words:
            continue
        run = _as_run(words, may_be_any=not (has_opt or command.is_piped))
        read = [*(run.inputs if run else words[1:]), command.stdin]
        reads_pipe = command.is_piped and not (run and any(name != "-" for name in run.inputs))
        written = (files[name] for name in read if name and name in files)
        latest = latest if reads_pipe else next(written, None)
        if run:
            left_out += [word for word in run.inputs if re.fullmatch(r"@.*|\$[\w{}@*]+", word)]
            runs.append(run)
            feeder.append(latest)
            latest = len(runs) - 1
        elif not among(_program(words), _BYSTANDERS):
            left_out.append(shlex.join(words))
        outputs = [run.output] if run else words[1:] if words[0] == "tee" else []
        files |= dict.fromkeys([*outputs, command.stdout], latest)
    return Invocation(_only_chain(runs, feeder), left_out)


def _only_chain(runs: list[OptRun], feeder: list[int | None]) -> list[OptRun]:
    """Runs that do not feed each other are separate tests, and no one list of passes."""
    chosen: list[OptRun] = []
    for last in sorted(set(range(len(runs))) - set(feeder)):
        line, at = list[OptRun](), last
        while (earlier := feeder[at]) is not None:
            line.append(runs[at])
            at = earlier
        line = [run for run in (runs[at], *reversed(line)) if run.passes]
        if chosen and line and line != chosen:
            first, second = (_quoted(_listed(each)) for each in (chosen, line))
            raise ValueError(
                f"it runs {first} and, separately, {second}; give one command at a time, "
                "and each other with --also or another --pipeline"
            )
        chosen = chosen or line
    return chosen


def _unwrapped(words: list[str]) -> list[str]:
    """From the program on, past `env`, `not` and their like."""
    first = next((at for at, word in enumerate(words) if not _ASSIGNMENT.match(word)), len(words))
    words = words[first:]
    if not words or _program(words) not in _WRAPPERS:
        return words
    plain = [
        at
        for at, word in enumerate(words)
        if not re.match(r"[-\d]|\w+=", word) and _program([word]) not in _WRAPPERS
    ]
    opts = (at for at in plain if _OPT.fullmatch(words[at]))
    return words[next(chain(opts, plain), len(words)) :]


def _as_run(words: list[str], may_be_any: bool) -> OptRun | None:
    """None for another program, whose flags are its own. A tool need not be called `*-opt`."""
    first = words[0]
    if first.startswith("-") or first == "%s" or first.endswith(".mlir"):
        return OptRun.of(words, names_tool=False)
    if _OPT.fullmatch(first):
        return OptRun.of(words[1:], names_tool=True)
    if not may_be_any or among(_program(words), _BYSTANDERS):
        return None
    has_input = any(word == "%s" or word.endswith(".mlir") for word in words[1:])
    names_tool = is_file(first) or (has_input and not re.search(r"[({,]", first))
    return OptRun.of(words[names_tool:], names_tool)


def _program(words: list[str]) -> str:
    return PureWindowsPath(words[0]).name.lower().removeprefix("%")


def _listed(runs: list[OptRun]) -> str:
    return ",".join(str(call) for run in runs for call in run.passes)


def _quoted(text: str) -> str:
    return f"`{text[:_LONGEST_QUOTE]}{'...' * (len(text) > _LONGEST_QUOTE)}`"
