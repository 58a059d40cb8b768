"""This module finds the other words in the index that a word of a query stands for."""

import sqlite3

from .words import is_unspaced

_MOST_LONGER, _MOST_RELATED = 60, 12
# Hebrew and Arabic join "and", "the", "in" and their like to the front of a word.
_PREFIX_LETTERS = "והבלמשכ" + "والبكف"
# Their feminine ending changes in the plural and before another word.
_OTHER_ENDINGS = {"ה": ("ת", "ות"), "ת": ("ה",), "\N{ARABIC LETTER HEH}": ("ت", "ات")}
_MOST_AFFIX_LETTERS = 3
_SHORTEST_STEM = 5


def longer_forms(db: sqlite3.Connection, word: str) -> list[str]:
    """Return the words that have this one inside, the shortest first."""
    if is_unspaced(word) or len(word) < (3 if word.isascii() else 2):
        return []
    # A trigram can tell of two letters only beside the space at a word's end.
    parts = [word] if len(word) > 2 else [f" {word}", f"{word} "]
    return [form for form in _containing(db, parts, _MOST_LONGER + 1) if form != word]


def related_forms(db: sqlite3.Connection, word: str) -> list[str]:
    """Return the words that this one becomes with another ending, or with other Hebrew or Arabic prefixes."""
    if is_unspaced(word) or not word.isalpha():
        return []
    prefixes = min(len(word) - len(word.lstrip(_PREFIX_LETTERS)), _MOST_AFFIX_LETTERS)
    forms: list[str] = []
    for bare in (word[skipped:] for skipped in range(prefixes + 1) if len(word) - skipped >= 3):
        ending = min((len(bare) - 1) // 3, _MOST_AFFIX_LETTERS)
        forms += [bare[: len(bare) - dropped] for dropped in range(ending + 1)]
        stems = [bare[: max(len(bare) - ending, _SHORTEST_STEM)]]
        stems += [bare[:-1] + other for other in _OTHER_ENDINGS.get(bare[-1], ()) if len(bare) > 3]
        for stem in dict.fromkeys([*stems, *_as_in_a_pdf(bare)]):
            forms += [
                form
                for form in (_containing(db, [stem], _MOST_RELATED) if stem != word else [])
                if len(form) <= len(bare) + _MOST_AFFIX_LETTERS and not form.partition(stem)[0].strip(_PREFIX_LETTERS)
            ]
    return [form for form in dict.fromkeys(forms) if word not in form]


def _as_in_a_pdf(word: str) -> list[str]:
    """Spell Arabic's lam-alef ligature backwards, as text from a PDF often does, even with the article's lam."""
    lam, alef = "\N{ARABIC LETTER LAM}", "\N{ARABIC LETTER ALEF}"
    spellings = (word, lam + word)
    return [spelling.replace(lam + alef, alef + lam) for spelling in spellings if lam + alef in spelling]


def any_of(words: list[str]) -> str:
    return " OR ".join(f'"{word}"' for word in words)


def _containing(db: sqlite3.Connection, parts: list[str], most: int) -> list[str]:
    rows = db.execute(
        """SELECT word FROM vocabulary WHERE id IN (SELECT rowid FROM spellings WHERE spellings MATCH ? LIMIT 5000)
        ORDER BY length(word), id LIMIT ?""",
        (any_of(parts), most),
    )
    return [word for (word,) in rows]
