"""The result of a job: rows, and where they came from."""

from msgspec import Struct, field

from costlab.records import Environment, Provenance, Row

SCHEMA = 1


class Result(Struct, frozen=True, kw_only=True):
    """What `compare`, `measure`, `evaluate` and `hunt` return."""

    schema: int = SCHEMA
    environment: Environment = field(default_factory=Environment)
    provenance: Provenance = field(default_factory=Provenance)
    results: tuple[Row, ...] = ()
