"""Finding an OpenMP runtime. It must have LLVM's entry points, which GCC's libgomp lacks."""

from functools import cache

MISSING = (
    "--threads needs an OpenMP runtime; in costlab's folder, run: pip install '.[threads]', "
    "or install LLVM's libomp"
)


@cache
def openmp_library() -> str | None:
    """That of the extra, or else the system's."""
    from ctypes.util import find_library  # Both are slow to load, and most jobs need neither.
    from importlib.metadata import distributions

    files = (file for each in distributions(name="intel-openmp") for file in each.files or ())
    extra = next((str(file.locate()) for file in files if file.name == "libiomp5.so"), None)
    return extra or find_library("omp")
