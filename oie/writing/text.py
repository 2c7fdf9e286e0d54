"""Keeps users' text from acting as anything but text."""

import re

# Control characters, the line and paragraph separators, and the marks that reorder what follows them.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_SIGNED_NUMBER = re.compile(r"[-+][0-9]+(?:[.,][0-9]+)*%?")


def one_line(text: str) -> str:
    """Safe in a terminal and between tabs: line ends and tabs become spaces, other controls `�`."""
    if text.isprintable():
        return text
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def spreadsheet_text(text: str) -> str:
    """With a leading apostrophe if a spreadsheet would take it for a formula."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and not _SIGNED_NUMBER.fullmatch(text)
    return "'" + text if is_formula else text
