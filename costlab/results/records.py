"""What costlab finds, as frozen records. Their JSON is the saved result format.

A figure that was not measured is None. Saved results must open in every later release, so a
new field needs a default, and no field is ever renamed or given another meaning.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from costlab.results.attribution import Conflict as Conflict
from costlab.results.attribution import InstructionCount, LiveBuffer, Meeting, Optimization, Work
from costlab.results.attribution import OpPosition as OpPosition
from costlab.results.attribution import Side as Side
from costlab.results.attribution import Site as Site
from costlab.results.guard import Guard

Status = Literal["measured", "no-match", "diverged", "invalid", "unsupported", "crashed", "timeout"]
Outputs = Literal["equal", "close", "special", "differ", "unchecked"]
TimeVerdict = Literal["faster", "slower", "same", "inconclusive"]
Verdict = Literal["better", "worse", "tradeoff", "same", "wrong"]
Severity = Literal["none", "minor", "major", "severe"]
Proof = Literal["proved", "refuted", "unknown"]
BackendName = Literal["native", "iree"]
Compiled = Literal["whole", "kernels"]
JobName = Literal["compare", "measure", "eval", "hunt", "audit", "guard"]

SCHEMA = 1


class Costs(Struct, frozen=True, kw_only=True):
    """Exact counts for one program. The same program and inputs give the same on any machine."""

    ops: int | None = None
    buffer_ops: int | None = None
    alloc_sites: int | None = None
    copy_sites: int | None = None
    self_copy_sites: int | None = None
    allocs: int | None = None
    alloc_bytes: int | None = None
    copies: int | None = None
    copy_bytes: int | None = None
    peak_bytes: int | None = None
    read_bytes: int | None = None
    written_bytes: int | None = None
    arith_ops: int | None = None
    executed_ops: int | None = None
    const_bytes: int | None = None
    stack_bytes: int | None = None
    min_peak_bytes: int | None = None
    code_bytes: int | None = None
    """Of the timed build. Unlike the others, it depends on the host's CPU."""
    dispatches: int | None = None
    """IREE's kernel launches. Like all of IREE's costs, they depend on the host's CPU."""
    op_histogram: dict[str, int] | None = None
    buffer_op_histogram: dict[str, int] | None = None


class Difference(Struct, frozen=True, kw_only=True):
    """The first element at which the sides disagree. Values are text: JSON has no NaN."""

    output: str
    """Such as `result 0`, `argument 2` or `print 1`."""
    index: tuple[int, ...] = ()
    before: str
    after: str
    inputs: str
    """The kind of inputs that showed it, such as `ordinary` or `signed zeros`."""
    elements: int | None = None
    """How many elements of that output disagree."""
    largest_error: float | None = None
    """The largest absolute error among finite values."""
    allowed: bool = False
    """Whether this is rounding, or something that the program's own flags permit."""
    kind: str | None = None
    """`values`, `shape`, `stops` where "after" does not finish, or `race`."""
    aliased: tuple[int, ...] = ()
    """The arguments that must be one buffer for it to show."""


class Unreached(Struct, frozen=True, kw_only=True):
    """A way in which an op can go, and that no input took."""

    side: Side
    origin: OpPosition
    outcome: str
    """Such as `true`, `tie`, `case 2` or `no trip`."""


class Coverage(Struct, frozen=True, kw_only=True):
    """What the output check tried."""

    inputs: int
    """On how many the sides were compared."""
    kinds: tuple[str, ...] = ()
    """Of those inputs."""
    skipped: dict[str, int] = field(default_factory=dict)
    """How many others were given up, by reason."""
    goals: int = 0
    """The ways in which branches, selects, comparisons and loops can go, as inputs decide."""
    unreached: tuple[Unreached, ...] = ()


class Returned(Struct, frozen=True, kw_only=True):
    """A glimpse of one value that a measured program produced."""

    output: str
    type: str
    head: tuple[str, ...] = ()
    """Its first few elements."""


class SideTime(Struct, frozen=True, kw_only=True):
    median_ns: float | None = None
    page_faults: float | None = None
    """Per call."""
    compile_seconds: float | None = None
    """Lowering and LLVM code generation. None if any of the code came from the cache."""
    pipeline_seconds: float | None = None
    """The pipeline up to the point where costs are taken."""
    code_bytes: int | None = None
    parallel: bool = False
    """Whether it hands any work to other threads."""
    samples_ns: tuple[tuple[float, ...], ...] = ()
    """Time per call in each batch of each placement. The sides' entries pair up."""


class Timing(Struct, frozen=True, kw_only=True):
    """A pair has `before` and `after`; a program measured on its own has only `program`."""

    ratio: float | None = None
    low: float | None = None
    high: float | None = None
    verdict: TimeVerdict | None = None
    confidence: float | None = None
    """The level of the interval, such as 0.99."""
    p_value: float | None = None
    threshold: float | None = None
    """As a fraction: 0.01 is 1%."""
    identical_code: bool = False
    """Both sides compiled to the same machine code. Unless timed anyway, `ratio` is None."""
    threads: int = 1
    """With more than one, the clock is the wall's."""
    placements: int | None = None
    seconds: float | None = None
    """How long the timing took."""
    more_seconds: float | None = None
    """When inconclusive, an estimate of the further time that would settle it."""
    host: str | None = None
    warnings: tuple[str, ...] = ()
    """Conditions that spoil timing."""
    before: SideTime | None = None
    after: SideTime | None = None
    program: SideTime | None = None


class RewriteFacts(Struct, frozen=True, kw_only=True):
    """How a pattern behaved on one program."""

    fired_at: tuple[OpPosition, ...] = ()
    seconds: float | None = None
    """Compile time that applying it took."""
    base_seconds: float | None = None
    """The same for what made "before", with `--base-passes` or `--base-opt`."""
    canonicalize: Literal["keeps", "undoes", "does-already", "cycles"] | None = None
    """What upstream's `canonicalize` makes of it."""
    cycle: tuple[str, ...] = ()
    """When it diverges, the steps that repeat."""
    only_before: tuple[str, ...] | None = None
    """With two builds, the patterns of `canonicalize` that fire only in `--base-opt`."""
    only_after: tuple[str, ...] | None = None
    """Those that fire only in `--opt`."""
    opens_way_for: tuple[str, ...] = ()
    """In an audit, other harmful patterns that fire less without this one, and not vice versa."""


class Snapshot(Struct, frozen=True, kw_only=True):
    """A program's IR. Large text is left out, and its hash stands for it."""

    sha256: str
    tensor: str | None = None
    buffer: str | None = None
    digest: str | None = None
    """Of the program's structure, whatever its function and values are called."""


class Listing(Struct, frozen=True, kw_only=True):
    """The IR behind a row, and unified diffs of the sides that ignore value numbering."""

    before: Snapshot | None = None
    after: Snapshot | None = None
    program: Snapshot | None = None
    tensor_diff: str | None = None
    buffer_diff: str | None = None
    same_buffers: bool | None = None
    """Whether there is no `buffer_diff`, nor a difference in what printed IR leaves out."""


class Cause(Struct, frozen=True, kw_only=True):
    """Why a row failed, for programs to read. Its first note says the same in words."""

    kind: str
    """`error`, or what ended the worker: `death`, `hang`, `memory`, `killed` or our `bug`."""
    phase: str
    """Such as `parse`, `rewrite`, `pass`, `compile` or `call`."""
    side: Side | None = None
    """Set if the failure is that of "after" alone."""


class GivenInput(Struct, frozen=True, kw_only=True):
    """What `--input` or a directive fixed about one argument."""

    spec: str
    sha256: str | None = None
    """Of the file, if it names one."""


class Expectation(Struct, frozen=True, kw_only=True):
    """The reference outputs of `measure --expect`. In the row's `difference` they are `before`."""

    files: tuple[GivenInput, ...] = ()
    tolerance: float
    largest_error: float | None = None
    """The largest absolute error among the finite values of all outputs."""
    seeded_arguments: tuple[int, ...] = ()
    """Those whose values costlab chose."""
    seeded_weights: bool = False


class Whole(Struct, frozen=True, kw_only=True):
    """All of a rewrite on one program, which its firings are held against."""

    outcome: str
    """Its verdict, or else its status."""
    outputs: Outputs | None = None
    firings: int
    """How many have a row, or are of the kind of one."""
    matches: int | None = None
    changes: dict[str, int] = field(default_factory=dict)
    """After less before, for each cost with a vote that is known."""
    digests: tuple[str, ...] = ()
    given: tuple[GivenInput, ...] | None = None


class Part(Struct, frozen=True, kw_only=True):
    """What a row of `--each-firing` stands for."""

    firings: tuple[int, ...]
    """The numbers of all that are of its kind."""
    is_cut_out: bool = False
    """Whether the row's sides are small programs, made of the ops around the firing."""
    is_changed_place: bool = False
    """Whether it was found by comparing the sides, as for passes, and may be several firings."""
    follows_others: bool = False
    """Whether only other firings open it up. "Before" then has those that come before it."""
    in_program: dict[str, int] = field(default_factory=dict)
    """What one of them changes in the whole program, as in `Whole.changes`."""
    whole: Whole


class Row(Struct, frozen=True, kw_only=True):
    """One program or pair under one pipeline, at one size."""

    name: str
    pipeline: str
    status: Status
    backend: BackendName = "native"
    """IREE has a pipeline of its own, so its rows have `iree` for that too."""
    notes: tuple[str, ...] = ()
    """For a row that failed, the first note is the cause."""
    cause: Cause | None = None
    variant: str | None = None
    """What "after" is, where a baseline has several: a file or a pattern."""
    firing: int | None = None
    """Under `--each-firing`, its number from 0. A row for the whole rewrite has none."""
    part: Part | None = None
    file: str | None = None
    chunk: int | None = None
    after_file: str | None = None
    """Where "after" came from, when a second file holds it."""
    after_name: str | None = None
    """The function that is "after", when it is not called `name` too."""
    after_chunk: int | None = None
    """The chunk that "after" came from, if its file is split."""
    size: int | None = None
    inputs: tuple[str, ...] | None = None
    """The arguments behind the per-call figures, as `--input` specs."""
    given: tuple[GivenInput, ...] | None = None
    """Those that the user fixed. costlab chose the rest."""
    matches: int | None = None
    rewrite: RewriteFacts | None = None
    costs: Costs | None = None
    before: Costs | None = None
    after: Costs | None = None
    outputs: Outputs | None = None
    """None in a `measure` row that ran without `--expect`."""
    expectation: Expectation | None = None
    difference: Difference | None = None
    coverage: Coverage | None = None
    proof: Proof | None = None
    """None where none was tried."""
    proof_obstacle: str | None = None
    """Why it is `unknown`."""
    returned: tuple[Returned, ...] = ()
    compiled: Compiled | None = None
    """How both sides were given to LLVM. None if they were not run."""
    time: Timing | None = None
    verdict: Verdict | None = None
    """None when the figures that would decide it are unknown."""
    severity: Severity | None = None
    """Of the worst regression. None where the figures that would show one are unknown."""
    unknown_costs: tuple[str, ...] | None = None
    """The costs with a vote that were sought and not found. Any other null is a newer metric."""
    attribution: tuple[Site, ...] = ()
    """Largest first."""
    work: tuple[Work, ...] = ()
    """The ops whose work differs, the largest change first. In `measure`, all that do any."""
    live_at_peak: tuple[LiveBuffer, ...] = ()
    """Largest first. A side is missing if its peak is 0, or what makes it up is unknown."""
    optimizations: tuple[Optimization, ...] = ()
    """Under an optimizing pipeline."""
    instructions: tuple[InstructionCount, ...] | None = None
    """For a pair on the vector dialect: those whose number differs. None if they were not read."""
    meeting: Meeting | None = None
    ir: Listing | None = None
    reproduce: str | None = None
    """The shell command that shows a finding of `hunt` again."""


class Tool(Struct, frozen=True, kw_only=True):
    """An external program that took part, such as `--opt`."""

    role: str
    path: str
    version: str | None = None
    sha256: str | None = None


class Environment(Struct, frozen=True, kw_only=True):
    costlab: str | None = None
    mlir: str | None = None
    """The bindings and their version."""
    iree: str | None = None
    """The version of its compiler, if it took part."""
    python: str | None = None
    platform: str | None = None
    cpu: str | None = None
    cores: int | None = None
    host: str | None = None
    tools: tuple[Tool, ...] = ()


class PatternRecord(Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    sha256: str | None = None
    source: str | None = None


class Provenance(Struct, frozen=True, kw_only=True):
    """What was asked for, and when."""

    job: JobName | None = None
    command: tuple[str, ...] = ()
    """The arguments of a command line that reproduces the result."""
    options: tuple[str, ...] | None = None
    """The flags among them that all jobs share. They are known even where there is no command."""
    created: str | None = None
    """ISO 8601, in UTC."""
    revision: str | None = None
    seed: int | None = None
    pattern: PatternRecord | None = None
    also: tuple[PatternRecord, ...] = ()
    """The further variants of `--also`."""
    base_passes: str | None = None
    when: str | None = None
    pipelines: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The steps of each pipeline that was used."""
    complete: bool = True
    """False while rows are still to come, as after an interruption."""
    notes: tuple[str, ...] = ()
    """What concerns the result as a whole."""


class HeldSource(Struct, frozen=True, kw_only=True):
    """A file or one of its chunks, as it was read."""

    file: str
    chunk: int | None = None
    line: Annotated[int, Meta(ge=1, le=1 << 30)] = 1
    """On which `text` starts."""
    text: str | None = None
    bytecode: bytes | None = None
    inputs: tuple[str, ...] = ()
    """The specs of its `// costlab: input` directives."""
    input_lines: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()


class Held(Struct, frozen=True, kw_only=True):
    """The input that `rerun` needs, unless it was too large."""

    sources: tuple[HeldSource, ...] = ()
    arrays: dict[str, bytes] = field(default_factory=dict)
    """The content of each file of arrays, by its SHA-256."""


class Result(Struct, frozen=True, kw_only=True):
    """What `compare`, `measure`, `evaluate` and `hunt` return."""

    schema: int = SCHEMA
    environment: Environment = field(default_factory=Environment)
    provenance: Provenance = field(default_factory=Provenance)
    results: tuple[Row, ...] = ()
    held: Held = field(default_factory=Held)
    guard: Guard | None = None
