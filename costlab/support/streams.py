"""Standard streams that the process was started without."""

import os
import sys


def open_closed_streams() -> None:
    """On the null device. Otherwise the next file to be opened would take one's place."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
        name = ("stdin", "stdout", "stderr")[descriptor]
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(descriptor, "w" if descriptor else "r"))
    os.close(descriptor)
