"""Links compiled objects, and loads them many times, each time at another address.

Timing needs many placements of the code, and compiling each takes from 30 ms to many seconds.
Loading takes microseconds. On x86-64 ELF the JIT's objects hold only absolute addresses, which
is all that this handles; elsewhere `Image.of` declines and the code is compiled again.
"""

import ctypes
import hashlib
import io
import mmap
import platform
import tempfile
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_RELOC_TYPE_x64
from elftools.elf.sections import SymbolTableSection

from costlab.native.abi import CACHE_LINE, PAGE

CAN_LINK = (platform.system(), platform.machine()) == ("Linux", "x86_64")

_ABSOLUTE = ENUM_RELOC_TYPE_x64["R_X86_64_64"]
_RELA = np.dtype([("offset", "<u8"), ("type", "<u4"), ("symbol", "<u4"), ("addend", "<i8")])
_CODE, _DATA = 0, 1
_mprotect = ctypes.CDLL(None, use_errno=True).mprotect
_mprotect.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]


@dataclass(frozen=True)
class Loaded:
    address: int
    """Of the entry point, for as long as this object lives."""
    keep_alive: object


class _Place(NamedTuple):
    base: int | str
    """A part of the image, or the name of something outside it."""
    offset: int

    def plus(self, distance: int) -> "_Place":
        return _Place(self.base, self.offset + distance)


def object_file_in(engine: Any) -> bytes:
    with tempfile.TemporaryDirectory(prefix="costlab-") as folder:
        path = Path(folder, "program.o")
        engine.dump_to_object_file(str(path))
        return path.read_bytes()


def protect(address: int, length: int, access: int) -> None:
    if _mprotect(address, length, access):
        raise OSError(ctypes.get_errno(), "cannot set the access to loaded code or data")


class Image:
    """Code and data, and the addresses in them that depend on where they land."""

    def __init__(self) -> None:
        self._parts = [bytearray(), bytearray()]
        self._alignments = [16, CACHE_LINE]
        self._fixups: list[tuple[_Place, _Place]] = []
        self._entry = _Place(_CODE, 0)
        self._symbols: dict[str, _Place] = {}

    @classmethod
    def of(cls, object_file: bytes, entry: str) -> "Image | None":
        try:
            elf = ELFFile(io.BytesIO(object_file))
        except ELFError:
            return None
        image = cls()
        return image if elf["e_machine"] == "EM_X86_64" and image._read(elf, entry) else None

    @property
    def imports(self) -> set[str]:
        return {target.base for _, target in self._fixups if isinstance(target.base, str)}

    def distance_to(self, function: str) -> int:
        """From the entry."""
        return self._symbols[function].offset - self._entry.offset

    def linked_with(self, functions: Mapping[str, "Image"]) -> "Image":
        """Each starts a cache line, so that its loops lie alike in every program that has it."""
        whole = Image()
        whole._entry = whole._take_in(self)
        entries: dict[str, _Place] = {}
        named: dict[int | str, _Place] = {}
        for name, function in functions.items():
            if (fingerprint := function.fingerprint(str)) not in entries:
                entries[fingerprint] = whole._take_in(function)
            named[name] = entries[fingerprint]
        whole._fixups = [
            (where, named[target.base].plus(target.offset) if target.base in named else target)
            for where, target in whole._fixups
        ]
        return whole

    def fingerprint(self, identity: Callable[[str], Hashable]) -> str:
        """The same for the same machine code and data, whatever the symbols are called."""
        outside: dict[int | str, Hashable] = {name: identity(name) for name in self.imports}
        fixups = [
            (where, outside.get(base, base), offset) for where, (base, offset) in self._fixups
        ]
        digest = hashlib.sha256(repr((self._entry, fixups)).encode())
        for part in self._parts:
            digest.update(hashlib.sha256(part).digest())
        return digest.hexdigest()

    def load(self, outside: Mapping[str, int], code_offset: int, data_offset: int) -> Loaded:
        """Offsets are from a page boundary, and are rounded down to what alignment allows."""
        code, data = self._parts
        code_start = code_offset - code_offset % self._alignments[_CODE]
        code_pages = -(-(code_start + len(code)) // mmap.PAGESIZE) * mmap.PAGESIZE
        starts = [code_start, code_pages + data_offset - data_offset % self._alignments[_DATA]]
        memory = mmap.mmap(-1, starts[_DATA] + len(data) + PAGE, flags=mmap.MAP_PRIVATE)
        base = ctypes.addressof(ctypes.c_char.from_buffer(memory))
        for start, part in zip(starts, self._parts, strict=True):
            memory[start : start + len(part)] = part
        bases: dict[int | str, int] = {part: base + start for part, start in enumerate(starts)}
        bases.update(outside.items())
        for where, target in self._fixups:
            ctypes.c_int64.from_address(bases[where.base] + where.offset).value = (
                bases[target.base] + target.offset
            )
        protect(base, code_pages, mmap.PROT_READ | mmap.PROT_EXEC)
        return Loaded(bases[self._entry.base] + self._entry.offset, memory)

    def _read(self, elf: ELFFile, entry: str) -> bool:
        sections = list(elf.iter_sections())
        places = {
            number: self._append(
                _CODE if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR else _DATA,
                section.data(),
                section["sh_addralign"],
            )
            for number, section in enumerate(sections)
            if section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section.name != ".eh_frame"
        }
        targets: list[_Place | None] = []
        [table] = (section for section in sections if isinstance(section, SymbolTableSection))
        for symbol in table.iter_symbols():
            if home := places.get(symbol["st_shndx"]):
                self._symbols[symbol.name] = home.plus(symbol["st_value"])
                targets.append(self._symbols[symbol.name])
            else:
                targets.append(_Place(symbol.name, 0) if symbol.name else None)
        self._entry = self._symbols[entry]

        for section in sections:
            if section["sh_type"] == "SHT_RELA" and (home := places.get(section["sh_info"])):
                for offset, type, symbol, addend in np.frombuffer(section.data(), _RELA).tolist():
                    if type != _ABSOLUTE or (target := targets[symbol]) is None:
                        return False
                    self._fixups.append((home.plus(offset), target.plus(addend)))
        return max(self._alignments) <= PAGE

    def _take_in(self, other: "Image") -> _Place:
        """Returns where its entry now is."""
        starts: dict[int | str, int] = {}
        for number, alignment in enumerate(other._alignments):
            self._parts[number] += bytes(-len(self._parts[number]) % CACHE_LINE)
            starts[number] = self._append(number, other._parts[number], alignment).offset

        def moved(place: _Place) -> _Place:
            return place.plus(starts.get(place.base, 0))

        self._fixups += [(moved(where), moved(target)) for where, target in other._fixups]
        return moved(other._entry)

    def _append(self, number: int, content: bytes | bytearray, alignment: int) -> _Place:
        part = self._parts[number]
        self._alignments[number] = max(self._alignments[number], alignment)
        part += bytes(-len(part) % max(alignment, 1))
        place = _Place(number, len(part))
        part += content
        return place
