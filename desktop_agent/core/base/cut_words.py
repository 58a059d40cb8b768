"""This module cuts text between words, because a secret that was cut in two could not be recognised and masked."""

import re

# What tokens and addresses are made of. A longer run is data of some other kind.
_LONGEST = 2_000
_RUN = re.compile(r"[\w.~+/=%:@!$&*?#^-]*", re.ASCII)


def without_first_word(text: str) -> str:
    """Drop what may be the end of a word whose start was cut off."""
    return text[_word_length(text[: _LONGEST + 1]) :]


def without_last_word(text: str) -> str:
    """Drop what may be the start of a word whose end was cut off."""
    return text[: len(text) - _word_length(text[-_LONGEST - 1 :][::-1])]


def _word_length(text: str) -> int:
    length = run.end() if (run := _RUN.match(text)) else 0
    return length if length <= _LONGEST else 0
