"""An op written as `name operands {attributes} : (types) -> types`.

That is the generic form of every op, and the custom form of TOSA's.
"""

from costlab.frontend.text.draft import Edit, replacing
from costlab.frontend.text.tokens import Tokens
from costlab.frontend.upgrade.cursor import Cursor, NoMatch


class Call:
    def __init__(self, tokens: Tokens, name: int) -> None:
        self._tokens, self._name = tokens, name
        self._is_generic = tokens.words[name].startswith('"')
        cursor = Cursor(tokens, name + 1)
        self.operands = cursor.items("(") if self._is_generic else cursor.values()
        self._operands_end = cursor.at
        cursor.optional_group("[")
        properties = cursor.optional_group("<")
        regions = cursor.optional_group("(")
        self.regions = [] if regions is None else [first for first, _ in tokens.items(regions)]
        """The opening brace of each region."""
        self._attributes_at = cursor.at
        openers = [None if properties is None else properties + 1, cursor.optional_group("{")]
        self._dictionaries = {at: self._entries(at) for at in openers if at is not None}
        self.attributes = {k: v for found in self._dictionaries.values() for k, v in found.items()}
        """Properties too. The value of a unit attribute is empty."""
        cursor.expect(":")
        self._signature_at = cursor.at
        self.types = cursor.types()
        cursor.expect("->")
        self.result_types = cursor.types()
        self.end = cursor.at
        if len(self.types) != len(self.operands):
            raise NoMatch
        self._as_read = (list(self.operands), self._signature())

    @property
    def result_type(self) -> str:
        if len(self.result_types) != 1:
            raise NoMatch
        return self.result_types[0]

    def add(self, operand: str, of_type: str) -> None:
        self.operands.append(operand)
        self.types.append(of_type)

    def take(self, attribute: str) -> str:
        """Remove an attribute that the old syntax requires, and return its value."""
        if attribute not in self.attributes:
            raise NoMatch
        return self.attributes.pop(attribute)

    def rename_attributes(self, new_names: dict[str, str]) -> None:
        self.attributes = {new_names.get(key, key): value for key, value in self.attributes.items()}

    def edits(self) -> list[Edit]:
        tokens, edits = self._tokens, []
        if self.operands != self._as_read[0]:
            listed = ", ".join(self.operands)
            text = f"({listed})" if self._is_generic else f" {listed}"
            edits.append(Edit(tokens.end(self._name), tokens.end(self._operands_end - 1), text))
        if self._signature() != self._as_read[1]:
            edits.append(replacing(tokens, self._signature_at, self.end, self._signature()))
        return edits + self._attribute_edits()

    def _attribute_edits(self) -> list[Edit]:
        tokens, edits = self._tokens, []
        known = {key for entries in self._dictionaries.values() for key in entries}
        added = {key: value for key, value in self.attributes.items() if key not in known}
        for opener, old in self._dictionaries.items():
            new = {key: self.attributes[key] for key in old if key in self.attributes} | added
            added = {}
            if old and not new:
                # An op that has lost all its properties refuses even `<{}>`.
                outer = opener - (tokens.words[opener - 1] == "<")
                edits.append(Edit(tokens.end(outer - 1), tokens.end(tokens.after(outer) - 1), ""))
            elif new != old:
                edits.append(replacing(tokens, opener, tokens.after(opener), dictionary(new)))
        if added:
            offset = tokens.end(self._attributes_at - 1)
            edits.append(Edit(offset, offset, f" {dictionary(added)}"))
        return edits

    def _entries(self, opener: int) -> dict[str, str]:
        tokens = self._tokens
        if tokens.words[opener] != "{" or opener not in tokens.closer:
            raise NoMatch
        return {
            tokens.words[first]: tokens.spelling(first + 2, end)
            for first, end in tokens.items(opener)
        }

    def _signature(self) -> str:
        results = ", ".join(self.result_types)
        results = results if len(self.result_types) == 1 else f"({results})"
        return f"({', '.join(self.types)}) -> {results}"


def dictionary(entries: dict[str, str]) -> str:
    return (
        f"{{{', '.join(f'{key} = {value}' if value else key for key, value in entries.items())}}}"
    )
