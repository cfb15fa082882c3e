"""All that costlab recognises in what MLIR and LLVM say. A newer MLIR may say it otherwise."""

import re
from enum import Enum


class Phrase(Enum):
    """Each is a regular expression."""

    # The parser.
    UNKNOWN_DIALECT = r"unregistered|dialect .* is unknown"
    FOREIGN_OP = r"^Dialect `(\w+)' not found for custom op '([^']+)'"
    UNKNOWN_OP = r"is unknown"
    UNDEFINED_ALIAS = r"undefined symbol alias id"
    UNDEFINED_FUNCTION = r"does not reference a valid function"
    UNDEFINED_VALUE = r"undeclared SSA value"
    REDEFINED_SYMBOL = r"redefinition of symbol"
    OTHER_TYPE = r"^use of value '(%[^']+)' expects different type than prior uses: '(.+)' vs '"

    # The pass manager.
    UNKNOWN_PASS = r"'([^']*)' does not refer to a registered pass"
    UNKNOWN_OPTION = r"(?s)no such option (\S+).*failed to add `([^`]*)`"
    OTHER_ANCHOR = r"restricted to '([\w.]+)'"
    UNSCHEDULABLE = r"to schedule"

    # Passes.
    QUOTED_OP = r"'(\w+\.[\w.]+)'"
    NOT_BUFFERIZED = r"op was not bufferized"
    LOOP_YIELDS_OTHER_BUFFER = r"is not equivalent to the corresponding iter bbArg"
    NOT_RESTRICT = r"without `restrict`"
    UNAVOIDABLE_CONFLICT = r"cannot avoid RaW conflict"
    CONFLICT_MARK = r"^[CW]_(\d+)\[([A-Z-]+): (result |bbArg )?(\d+)\]$"
    TOSA_PROFILE = r"profile"
    SLICE_OUT_OF_BOUNDS = r"runs out-of-bounds"
    UNSTRUCTURED_LOOP = r"Only structured control-flow loops"
    SEVERAL_BLOCKS = r"expects region #0 to have 0 or 1 blocks"
    RUNTIME_CHECK = r"(?m)^\^ (.*)"

    # The transform interpreter.
    SCRIPT_DIAGNOSTIC = r"(?s).*Diagnostic message(.*)"
    NO_CONVERGENCE = r"greedy pattern application failed"
    NO_PAYLOAD = (
        r"expected to contain \d+ payloads? (ops )?but it contains 0"
        r"|requires exactly one .*\(got 0\)"
    )

    # The log and the profile of actions, and the labels in a binary.
    LOGGED_PATTERN = r'`apply-pattern pattern: (.*?) \(((?:%[^=]* = )?"([\w.]+)"\(.*)'
    LOGGED_SWEEP = r"Action GreedyPatternRewriteIteration"
    PROFILED_PASS = r"`pass-execution` running `([^`]*)`"
    PROFILED_PATTERN = r'`apply-pattern pattern: ([^"]*)"'
    TYPE_NAME = r"DesiredTypeName = ([^];\x00]+)"

    # Whole programs, and a dying process.
    UNKNOWN_FLAG = r"Unknown command line|does not refer|no such opt"
    PLUGIN_IGNORED = r"Failed to load .* plugin.*|Failed to load passes from .*"
    ERROR_LINE = r"(?m)^.*(?:error:|Assertion|ERROR).*"
    ERROR_TEXT = r"error: (.*)"
    TIMING_REPORT = r"(?s)===---.*"
    PASS_SECONDS = r"(?m)^ +([\d.]+) \( *[\d.]+%\)  (?!(?:Parser|Output|Rest|Total)$)\S"
    LAST_WORDS = r"Assertion .* failed|LLVM ERROR.*|UNREACHABLE.*|.*Error: .*|free\(\).*"
    NO_MEMORY = r"bad_alloc|out of memory|Cannot allocate memory"

    def search(self, text: str) -> re.Match[str] | None:
        return re.search(self.value, text)
