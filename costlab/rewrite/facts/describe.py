"""All the facts near an op: what `guard` can choose its condition from.

Which paths are read depends only on which of them lead somewhere. So a fact that one description
has and another lacks is, for the second, missing or false, just as `--when` would find it.
"""

from collections.abc import Iterator
from functools import cache

from costlab.ir.bindings import Operation, Value
from costlab.model.conditions.facts import Sort, facts_about, sort_of
from costlab.model.conditions.tree import Path, Step, spelled
from costlab.model.labelled import Description
from costlab.rewrite.facts.read import Surroundings

_OPERANDS, _RESULTS, _DIMENSIONS = 4, 2, 4
_DEF, _BASE, _USER = Step("def"), Step("base"), Step("user")
_OF_A_BASE = (Step("uses"), Step("is_argument"), Step("is_read_only"), Step("is_constant"))
_OF_A_FAR_OP = (Step("name"), Step("in_root_block"), Step("has_unit_strides"))
# What a constant holds may be huge, and the facts of its value say what matters.
_DATA = ("value", "values")

_key = cache(spelled)


def describe(root: Operation) -> Description:
    """A value stands as a number, which is the same wherever it is reached again."""
    lookup, values = Surroundings(root), dict[Value, int]()
    found: Description = {}
    for path in _around_op((), lookup):
        if (fact := lookup(path)) is not None and fact is not False and fact == fact:
            is_value = sort_of(path) in ("value", "operand")
            found[_key(path)] = values.setdefault(fact, len(values)) if is_value else fact
    return found


def _around_op(path: Path, lookup: Surroundings) -> Iterator[Path]:
    """The root with all that it takes and gives, or a producer with all that it takes."""
    op = lookup(path)
    yield from ((*path, step) for step in _plain_facts("op"))
    names = (each if isinstance(each, str) else each.name for each in op.attributes)
    yield from ((*path, Step("attr", name)) for name in names if name not in _DATA)
    for index in range(min(len(op.operands), _OPERANDS)):
        yield from _about_value(operand := (*path, Step("operand", index)))
        if path:
            yield from ((*operand, _DEF, step) for step in _OF_A_FAR_OP)
        elif lookup((*operand, _DEF)) is not None:
            yield from _around_op((*operand, _DEF), lookup)
    for index in range(0 if path else min(len(op.results), _RESULTS)):
        yield from _about_value(result := (Step("result", index),))
        yield from ((*result, _USER, step) for step in _OF_A_FAR_OP)


@cache
def _about_value(path: Path) -> list[Path]:
    steps = [*_plain_facts(sort_of(path)), *(Step("dim", n) for n in range(_DIMENSIONS))]
    of_base = [(*path, _BASE, step) for step in _OF_A_BASE]
    return [path, *((*path, step) for step in steps), *of_base, (*path, _BASE, _DEF, Step("name"))]


@cache
def _plain_facts(sort: Sort) -> list[Step]:
    return [
        Step(name)
        for name, fact in facts_about(sort).items()
        if fact.gives in ("flag", "number", "text") and not fact.takes
    ]
