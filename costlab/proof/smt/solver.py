"""The only file that knows Bitwuzla's API."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias

from costlab.proof.obstacles import Deadline, Obstacle

Sort: TypeAlias = Any
Term: TypeAlias = Any


class Solver:
    def __init__(self) -> None:
        try:
            # Late, since most rewrites never need it.
            import bitwuzla
        except ImportError:
            raise Obstacle("the solver, bitwuzla, is not installed") from None
        self._api = bitwuzla
        self._terms = bitwuzla.TermManager()
        options = bitwuzla.Options()
        options.set(bitwuzla.Option.PRODUCE_MODELS, True)
        self._solver = bitwuzla.Bitwuzla(self._terms, options)
        self._variables: dict[Hashable, Term] = {}
        self.true, self.false = self._terms.mk_true(), self._terms.mk_false()
        self.bool_sort = self._terms.mk_bool_sort()

    def __call__(self, kind: str, *operands: Term, indices: Iterable[int] = ()) -> Term:
        """A term, by Bitwuzla's name for its operator."""
        return self._terms.mk_term(self._api.Kind[kind], list(operands), list(indices))

    def bits_sort(self, width: int) -> Sort:
        return self._terms.mk_bv_sort(width)

    def bits(self, value: int, width: int) -> Term:
        return self._terms.mk_bv_value(self.bits_sort(width), f"{value % (1 << width):x}", 16)

    def rounding(self, mode: str) -> Term:
        return self._terms.mk_rm_value(self._api.RoundingMode[mode])

    def variable(self, key: Hashable, sort: Sort) -> Term:
        """The same one for the same key."""
        if key not in self._variables:
            self._variables[key] = self._terms.mk_const(sort)
        return self._variables[key]

    def function(self, key: Hashable, operands: list[Term], result: Sort) -> Term:
        """Applies an uninterpreted function."""
        sorts = [operand.sort() for operand in operands]
        signature = tuple(sort.id() for sort in (*sorts, result))
        function = self.variable((key, signature), self._terms.mk_fun_sort(sorts, result))
        return self("APPLY", function, *operands)

    def any_of(self, terms: Iterable[Term]) -> Term:
        return self("OR", self.false, self.false, *terms)

    def all_of(self, terms: Iterable[Term]) -> Term:
        return self("AND", self.true, self.true, *terms)

    def from_bool(self, condition: Term) -> Term:
        return self("ITE", condition, self.bits(1, 1), self.bits(0, 1))

    def to_bool(self, bit: Term) -> Term:
        return self("EQUAL", bit, self.bits(1, 1))

    def extract(self, term: Term, high: int, low: int) -> Term:
        return self("BV_EXTRACT", term, indices=(high, low))

    def add(self, formula: Term) -> None:
        self._solver.assert_formula(formula)

    def is_satisfiable(self, deadline: Deadline, *assumptions: Term) -> bool | None:
        """None if the time ran out."""
        if deadline.has_passed():
            return None
        self._solver.configure_terminator(deadline.has_passed)
        result = self._solver.check_sat(*assumptions)
        return None if result == self._api.Result.UNKNOWN else result == self._api.Result.SAT

    def value(self, bits: Term) -> int:
        """In the model that the last check found."""
        return int(self._solver.get_value(bits).value(2), 2)
