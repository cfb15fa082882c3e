"""Heavy dependencies, which only the extra that needs them installs."""

from importlib.util import find_spec


def missing_extra(extra: str, *modules: str) -> str | None:
    """What to tell the user if any of these modules is absent. A package goes before its own."""
    if absent := next((name for name in modules if find_spec(name) is None), None):
        return f"{absent} is not installed; in costlab's folder, run: pip install '.[{extra}]'"
    return None
