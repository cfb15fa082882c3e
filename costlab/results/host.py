"""This machine, as a result records it."""

import glob
import os
import platform
import sys
from pathlib import Path

from costlab.results.records import Environment
from costlab.support.machine import cores

_CPU_INFO = Path("/proc/cpuinfo")


def describe_host(mlir: str | None, with_iree: bool = False) -> Environment:
    return Environment(
        costlab=_version("costlab"),
        mlir=describe_bindings(mlir),
        iree=_version("iree_base_compiler") if with_iree else None,
        python=platform.python_version(),
        platform=f"{platform.system()} {platform.machine()}",
        cpu=_cpu(),
        cores=cores(),
        host=host_name(),
    )


def describe_bindings(mlir: str | None = None) -> str:
    bindings = mlir or os.environ.get("COSTLAB_MLIR") or "torch_mlir"
    return " ".join(filter(None, [bindings, _version(bindings)]))


def host_name() -> str:
    return os.environ.get("COSTLAB_HOST") or platform.node()


def _version(distribution: str) -> str | None:
    # Importing importlib.metadata for this would add a tenth to a static comparison.
    records = (
        record
        for folder in sys.path
        for record in Path(folder).glob(f"{glob.escape(distribution)}-*.dist-info")
    )
    return next((record.stem.partition("-")[2] for record in records), None)


def _cpu() -> str | None:
    lines = _CPU_INFO.read_text().splitlines() if _CPU_INFO.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or None)
