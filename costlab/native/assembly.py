"""A build's machine code as instructions, on x86-64 Linux."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from iced_x86 import Decoder, Formatter, FormatterSyntax, Instruction

from costlab.native.code import Code
from costlab.native.jit import own_functions

_VECTOR_REGISTER = re.compile(r"\b[xyz]mm(?=\d)")


class Form(NamedTuple):
    mnemonic: str
    register: str
    """The widest vector register, if any. One mnemonic serves for 4, 8 and 16 lanes."""


def forms(code: Code) -> Counter[Form]:
    formatter, found = Formatter(FormatterSyntax.INTEL), Counter[Form]()
    for each in (each for _, function in _functions(code) for each in function):
        registers = _VECTOR_REGISTER.findall(formatter.format_all_operands(each))
        found[Form(formatter.format_mnemonic(each), max(registers, default=""))] += 1
    del found[Form("nop", "")]  # Padding before loops.
    return found


def listing(code: Code) -> str:
    """Not linked, so the addresses of constants and callees are placeholders."""
    formatter = Formatter(FormatterSyntax.INTEL)
    formatter.space_after_operand_separator, formatter.branch_leading_zeros = True, False
    formatter.hex_prefix, formatter.hex_suffix, formatter.uppercase_hex = "0x", "", False
    return "\n".join(
        f"{name}:\n" + "".join(f"{each.ip:#8x}  {formatter.format(each)}\n" for each in function)
        for name, function in _functions(code)
    )


def _functions(code: Code) -> Iterator[tuple[str, list[Instruction]]]:
    for object_file in (code.object_file, *(each.object_file for each in code.kernels.values())):
        elf = ELFFile(io.BytesIO(object_file))
        for symbol in own_functions(elf):
            start, section = symbol["st_value"], elf.get_section(symbol["st_shndx"]).data()
            yield (
                symbol.name,
                list(Decoder(64, section[start : start + symbol["st_size"]], ip=start)),
            )
