"""Loads one compiled object many times, each time at another address.

Timing needs many placements of the code, and compiling each takes from 30 ms to many seconds.
Loading takes microseconds. On x86-64 ELF the JIT's objects hold only absolute addresses, which
is all that this handles; elsewhere `Image.of` declines and the code is compiled again.
"""

import ctypes
import hashlib
import io
import mmap
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_x64
from elftools.elf.sections import SymbolTableSection

from costlab.native.abi import CACHE_LINE, PAGE

_ABSOLUTE = ENUM_RELOC_TYPE_x64["R_X86_64_64"]
_RELA = np.dtype([("offset", "<u8"), ("type", "<u4"), ("symbol", "<u4"), ("addend", "<i8")])
_CODE, _DATA, _OUTSIDE = 0, 1, 2
_mprotect = ctypes.CDLL(None, use_errno=True).mprotect
_mprotect.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]


@dataclass(frozen=True)
class Loaded:
    address: int
    """Of the entry point, for as long as this object lives."""
    keep_alive: object


@dataclass(frozen=True)
class _Place:
    part: int
    offset: int


def function_sizes(object_file: bytes) -> dict[str, int]:
    """Empty for an object that is not ELF."""
    try:
        table = ELFFile(io.BytesIO(object_file)).get_section_by_name(".symtab")
    except ELFError:
        return {}
    symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
    return {each.name: each["st_size"] for each in symbols if each["st_info"]["type"] == "STT_FUNC"}


class Image:
    """An object's code and data, and the addresses in them that depend on where they land."""

    def __init__(self) -> None:
        self._parts = [bytearray(), bytearray()]
        self._alignments = [16, CACHE_LINE]
        self._fixups: list[tuple[_Place, _Place]] = []
        self._entry = _Place(_CODE, 0)

    @classmethod
    def of(
        cls, object_file: bytes, entry: str, resolve: Callable[[str], int | None]
    ) -> "Image | None":
        try:
            elf = ELFFile(io.BytesIO(object_file))
        except ELFError:
            return None
        image = cls()
        return (
            image if elf["e_machine"] == "EM_X86_64" and image._read(elf, entry, resolve) else None
        )

    def fingerprint(self) -> str:
        """The same for the same machine code and data, whatever the symbols are called."""
        digest = hashlib.sha256(repr(self._fixups).encode())
        for part in self._parts:
            digest.update(hashlib.sha256(part).digest())
        return digest.hexdigest()

    def load(self, code_offset: int = 0, data_offset: int = 0) -> Loaded:
        """Offsets are from a page boundary, and are rounded down to what alignment allows."""
        code, data = self._parts
        code_start = code_offset - code_offset % self._alignments[_CODE]
        code_pages = -(-(code_start + len(code)) // mmap.PAGESIZE) * mmap.PAGESIZE
        starts = [code_start, code_pages + data_offset - data_offset % self._alignments[_DATA]]
        memory = mmap.mmap(-1, starts[_DATA] + len(data) + PAGE, flags=mmap.MAP_PRIVATE)
        base = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        for start, part in zip(starts, self._parts, strict=True):
            memory[start : start + len(part)] = part
        bases = [base + starts[_CODE], base + starts[_DATA], 0]
        for where, target in self._fixups:
            ctypes.c_int64.from_address(bases[where.part] + where.offset).value = (
                bases[target.part] + target.offset
            )
        if _mprotect(base, code_pages, mmap.PROT_READ | mmap.PROT_EXEC):
            raise OSError(ctypes.get_errno(), "cannot make loaded code executable")
        return Loaded(bases[self._entry.part] + self._entry.offset, memory)

    def _read(self, elf: ELFFile, entry: str, resolve: Callable[[str], int | None]) -> bool:
        sections = list(elf.iter_sections())
        places = {
            number: self._append(section.data(), section["sh_flags"], section["sh_addralign"])
            for number, section in enumerate(sections)
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section.name != ".eh_frame"
        }
        targets: list[_Place | None] = []
        [table] = (section for section in sections if isinstance(section, SymbolTableSection))
        for symbol in table.iter_symbols():
            if home := places.get(symbol["st_shndx"]):
                targets.append(_Place(home.part, home.offset + symbol["st_value"]))
            else:
                address = resolve(symbol.name) if symbol.name else None
                targets.append(_Place(_OUTSIDE, address) if address else None)
            if symbol.name == entry and (found := targets[-1]):
                self._entry = found

        for section in sections:
            if section["sh_type"] == "SHT_RELA" and (home := places.get(section["sh_info"])):
                for offset, type, symbol, addend in np.frombuffer(section.data(), _RELA).tolist():
                    if type != _ABSOLUTE or (target := targets[symbol]) is None:
                        return False
                    where = _Place(home.part, home.offset + offset)
                    self._fixups.append((where, _Place(target.part, target.offset + addend)))
        return max(self._alignments) <= PAGE

    def _append(self, content: bytes, flags: int, alignment: int) -> _Place:
        number = _CODE if flags & SH_FLAGS.SHF_EXECINSTR else _DATA
        part = self._parts[number]
        self._alignments[number] = max(self._alignments[number], alignment)
        part += bytes(-len(part) % max(alignment, 1))
        place = _Place(number, len(part))
        part += content
        return place
