"""Splitting a command line or a test's RUN lines into commands, as lit and a shell would."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field

LONGEST = 100_000
_PROMPT = re.compile(r"^[ \t]*+(?:```.*|(?:> ?)*+\$ |(?:> )++(?!\S*\.\w+\s*$))", re.MULTILINE)
_DIRECTIVE = re.compile(r"[\s>+]*+(?://+|#|;)?\s*+(RUN|DEFINE|REDEFINE):(.*)")
_UNMARKED = re.compile(r"\s*+(?:--?[a-z]|\S*-opt\b)")
_COMMENT = re.compile(r"^[ \t]*+(?:#|//).*\n?", re.MULTILINE)
_CONTINUATION = re.compile(r"\\[ \t]*\n|(?<!\S)\\(?=\s|$)")
_SUBSTITUTION = re.compile(r"%\{[\w:-]+\}")
_TOKEN = re.compile(
    r"""[^\S\n]++ | \#.*
    | (?P<redirection> \d*+(?:>&|<&|>>|>\||<<<|<<-?|[<>]) | &>>? )
    | (?P<separator> \|\| | \|&? | && | [;&] | \n\s*+(?!\||['"]?--?[a-zA-Z]) ) | \n\s*+
    | (?P<word> (?: [^\s|&;<>'"\\]++ | <[\w?,.:<]{1,100}+>++ | \\[\s\S]
                  | '[^']*+' | "(?:[^"\\]|\\[\s\S])*+" )++ )""",
    re.VERBOSE,
)


@dataclass
class Command:
    words: list[str] = field(default_factory=list)
    """Without quotes and redirections."""
    is_piped: bool = False
    """Whether it reads what the command before it prints."""
    stdin: str | None = None
    stdout: str | None = None


def script_in(text: str) -> str:
    """Without prompts, comments and continuations. Of a test file, only what lit would run."""
    lines = _PROMPT.sub("", text).splitlines()
    if any(map(_DIRECTIVE.match, lines)):
        return "\n".join(_run_lines(lines))
    return _CONTINUATION.sub(" ", _COMMENT.sub("", "\n".join(lines)))


def _run_lines(lines: list[str]) -> Iterator[str]:
    defined: dict[str, str] = {}
    room = LONGEST
    for keyword, text in _directives(lines):
        if keyword != "RUN":
            name, _, value = text.partition("=")
            defined[name.strip()] = value.strip()
            continue
        # The latest first, so that a definition can use the earlier ones.
        for name, value in reversed(defined.items()) if "%{" in text else ():
            if _SUBSTITUTION.fullmatch(name) and (uses := text.count(name)):
                if (room := room - uses * len(value)) < 0:
                    raise ValueError(f"its substitutions come to over {LONGEST:,} characters")
                text = text.replace(name, value)
        yield text


def _directives(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each with its continuation lines. A selection may have missed the first line's `RUN:`."""
    keyword, parts = "RUN", list[str]()
    for line in lines:
        if found := _DIRECTIVE.match(line):
            keyword, line = keyword if parts else found[1], found[2]
        elif _COMMENT.match(line) or not (line.strip() if parts else _UNMARKED.match(line)):
            continue
        parts.append(line.strip().removesuffix("\\"))
        if not line.rstrip().endswith("\\"):
            yield keyword, " ".join(parts)
            keyword, parts = "RUN", []
    if parts:
        yield keyword, " ".join(parts)


def commands_in(script: str) -> list[Command]:
    """A line that begins with a flag or a pipe continues the one before, backslash or not."""
    commands, at, redirection = [Command()], 0, ""
    while at < len(script):
        if not (token := _TOKEN.match(script, at)):
            raise ValueError("no closing quotation")
        at, command = token.end(), commands[-1]
        if token["redirection"]:
            redirection = token[0]
        elif token["separator"]:
            redirection = ""
            if command.words:
                commands.append(Command(is_piped=token[0] in ("|", "|&")))
        elif token["word"]:
            word = "".join(shlex.split(token[0]))
            if not redirection:
                command.words.append(word)
            elif redirection in ("<", "0<"):
                command.stdin = word
            elif re.fullmatch(r"[1&]?>[>|]?", redirection):
                command.stdout = word
            redirection = ""
    return [command for command in commands if command.words]
