"""Calling into the pinned bindings' native library, whether or not it exports the function."""

import ctypes
import mmap
import struct
from ctypes import PYFUNCTYPE, c_void_p, py_object
from functools import cache
from pathlib import Path
from typing import Any

from costlab.mlir import ir
from costlab.support.errors import UsageError

Address = int

RELEASE = "20261001"
"""Of torch-mlir: the one whose C++ objects `native.py` knows."""
_LIBRARY = "_mlir_libs/libTorchMLIRAggregateCAPI.so"
_capsule_name = PYFUNCTYPE(c_void_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_pointer = PYFUNCTYPE(c_void_p, py_object, c_void_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_new_capsule = PYFUNCTYPE(py_object, *[c_void_p] * 3)(("PyCapsule_New", ctypes.pythonapi))


def is_available() -> bool:
    return _obstacle() is None


def library_file() -> Path:
    if obstacle := _obstacle():
        raise UsageError(f"upstream's patterns cannot be told apart in {obstacle}")
    return Path(ir.__file__).parent / _LIBRARY


def _obstacle() -> str | None:
    """Another build may have this very library, with objects that are laid out differently."""
    package = Path(ir.__file__).parent
    # Only an installed wheel has its record beside it, wherever else one may be on the path.
    is_pinned = (package.parent / f"torch_mlir-{RELEASE}.dist-info").is_dir()
    if not (is_pinned and package.name == "torch_mlir"):
        return (
            f"the bindings in {package}, which are not the wheel of torch-mlir {RELEASE}; "
            "use that wheel, without --mlir, or give that build's mlir-opt as --opt"
        )
    if not (package / _LIBRARY).is_file():
        return "torch-mlir's wheel for this platform; give an mlir-opt as --opt"
    return None


@cache
def _library() -> ctypes.PyDLL:
    return ctypes.PyDLL(str(library_file()))


@cache
def c_function(name: str, *signature: Any) -> Any:
    """A function of the C API, whose handles are structs of one pointer."""
    return PYFUNCTYPE(*signature)((f"mlir{name}", _library()))


@cache
def hidden_function(symbol: str, *signature: Any) -> Any:
    """A function that the library does not export, by its distance from one that it does."""
    landmark = "mlirRewritePatternSetCreate"
    base = (ctypes.cast(_library()[landmark], c_void_p).value or 0) - _offset(landmark)
    return PYFUNCTYPE(*signature)(base + _offset(symbol))


@cache
def _offset(symbol: str) -> int:
    """pyelftools would take seconds to index the 400,000 symbols, so this searches their bytes."""
    from elftools.elf.elffile import ELFFile

    with (
        library_file().open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data,
    ):
        names, symbols = map(ELFFile(file).get_section_by_name, (".strtab", ".symtab"))
        if not (names and symbols):
            raise UsageError(
                f"upstream's patterns cannot be told apart, as {file.name} has been stripped; "
                "install torch-mlir again, or give an mlir-opt as --opt"
            )
        name = data.find(f"{symbol}\0".encode(), names["sh_offset"]) - names["sh_offset"]
        table, at = symbols.data(), -1
        while (at := table.index(struct.pack("<I", name), at + 1)) % symbols["sh_entsize"]:
            pass
    return int(struct.unpack_from("<Q", table, at + 8)[0])


def address_of(handle: Any) -> Address:
    capsule = handle._CAPIPtr
    return int(_capsule_pointer(capsule, _capsule_name(capsule)))


def wrapped(address: Address, like: Any) -> Any:
    """The bindings' own object for a handle, of the same class as another."""
    return type(like)._CAPICreate(_new_capsule(address, _capsule_name(like._CAPIPtr), None))
