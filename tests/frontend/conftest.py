import pytest

from costlab.frontend.parse import parse
from costlab.frontend.text.reader import read_text


@pytest.fixture
def parsed(context):
    """Reads and parses text that holds one program."""

    def parse_text(text):
        (source,) = read_text(text, "in.mlir")
        return parse(source)

    return parse_text
