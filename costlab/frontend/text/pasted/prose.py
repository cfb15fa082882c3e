"""Telling a line of text from a line of IR, outside all brackets.

A line that could be IR counts as IR: an error names it, whereas a lost op changes the program.
"""

import re

from costlab.frontend.text.pasted.block import is_code, opens_ir

_SURELY_IR = re.compile(
    r"\s*+(?:$|//|%[\w$.:, %-]++=|\^\w|[})\]]++[\s,]*+$|[#!][\w$.-]++\s*+=|\{-#)"
)
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"|(?<!:)//.*')
_WORD = re.compile(r"(?<![^\s(*])[A-Za-z][a-z']*+(?=[,.:;!?)*]*+(?:\s|$))")
# None of these is a keyword of MLIR's outside brackets.
_ENGLISH = re.compile(
    r"an?|and|are|be|becomes?|but|by|can|could|does|for|gets|gives|has|have|here|i|if|is|it|my|not"
    r"|of|on|or|should|that|the|then|this|was|we|what|when|where|which|why|will|with|would|you"
    r"|\w+'(?:s|t|m|ve|re|ll|d)"
)
_CAPITALISED = re.compile(r"(?:[A-Z][a-z]*(?:[ ,:!'\u2019]|\.?$)|#+ \w|\*\*\w)[^{}=]*+$")
_DECORATION = re.compile(
    r"[-=*_~#>|v\u2193\u21d2\s]++$|</?[a-z]++[ >]|\w++://|[-*+] ++[^\W\d]|\d++[.)] |#++\d*+ "
    r"|[\w./~-]+\.(?:mlir|txt|py|cpp|log|ll)\b[\s:]*+$"
)
_OP = re.compile(r"[a-z_]\w*+(?:\.\w++)++(?:\s.*[%@{(\"^<#:]|[(<].*[%@]|\s*+\{)|[^;]*[%@][^;]*\{$")
_AFTER_A_REGION = re.compile(
    r"[{})]|->|: ?[\w(!]|[%#!]\w|(?:ins|outs|loc|attributes|else|do|into|to)\s*+(?:[({]|\w++<|$)"
    r"|\w++(?:\.\w++)++$|.*\{$"
)
_INSIDE_AN_OP = re.compile(
    r"^[:,()<>]|%\w|@[\w$.]++\(|\w[<(]|[=[\]{}]|^(?:(?:in)?to )?(?:[su]?i\d+|b?f\d+|index)$"
)
_INNERMOST = re.compile(r"(?:(?<=\w)[(<]|\{)(?:[^(){}<>]|\([^(){}<>]*+\))*+(?:[)>}]|$)")
_DEEPEST = 16
_HEAD = re.compile(r"(?:module|\w++\.[\w.]++)(?: ++(?:private|public|nested))?")
_LOOKAHEAD = 10
_UNFINISHED = re.compile(r"(?:[,:=]|->|\b(?:to|into|from))$")


def is_text(lines: list[str], index: int, previous: str) -> bool:
    """`previous` is the last line of IR, unless text has come since."""
    if _SURELY_IR.match(line := lines[index]):
        return False
    code = _code(line)
    if _is_sentence(code):
        return not (opens_ir(line) and (code.endswith("{") or " : " in code))
    if opens_ir(line):
        return False
    if _HEAD.fullmatch(code) and _code_after(lines, index).lstrip().startswith(("@", "{")):
        return False
    if code in ("->", "to", "into", "..."):
        following = _code_after(lines, index)
        if code == "...":  # Next to loose ops, it stands for some that are left out.
            return not (previous and previous.strip() != "}") and not opens_ir(following)
        return not previous or opens_ir(following)  # Before a type, or between two programs.
    if previous and _UNFINISHED.search(_code(previous)):
        return _CAPITALISED.match(code) is not None
    if _CAPITALISED.match(code) or (_DECORATION.match(code) and code != ">"):
        return True
    if _OP.match(code):
        return False
    if not previous:
        return not re.match(r"%\w|\}", code)
    is_in_op = previous.strip() != "}" and (_INSIDE_AN_OP.search(code) or code.startswith("..."))
    return not (is_in_op or _AFTER_A_REGION.match(code))


def reads_as_text(line: str) -> bool:
    """Whatever stands around it."""
    code = _code(line)
    return not _SURELY_IR.match(line) and bool(_is_sentence(code) or _CAPITALISED.match(code))


def _code_after(lines: list[str], index: int) -> str:
    return next(filter(is_code, lines[index + 1 : index + _LOOKAHEAD]), "")


def _code(line: str) -> str:
    return _QUOTED.sub(lambda found: '""' * found[0].startswith('"'), line[:2000]).strip()


def _is_sentence(code: str) -> bool:
    brackets = code.count("(") + code.count("<") + code.count("{")
    for _ in range(min(brackets, _DEEPEST)):  # In there, `i` and `a` are names.
        code = _INNERMOST.sub("_", code.replace("->", "__"))
    words = _WORD.findall(code)
    return len(words) > 1 and any(_ENGLISH.fullmatch(word.lower()) for word in words)
