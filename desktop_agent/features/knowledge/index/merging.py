"""This module puts what the words find and what the meaning finds into one order."""

import re
from collections.abc import Iterable

from .words import query_words

# A passage that has this share of the query, by the rarity of its words, is what a search by words was for.
_WHOLE = 0.75
# The best match by words needs only this much.
_BEST = 0.5
# One with less than this has only words such as "the", so it is not its words that found it.
HARDLY_ANY = 0.15
# What having all of the query's words is worth, in similarity.
_BY_WORDS = 0.2
# Unrelated texts reach this, so anything below it is left out. Much that is above it is unrelated too.
_LEAST_SIMILARITY = 0.2
_QUOTED = re.compile(r'["“„«「]([^"“”„«»「」]+)["”“»」]')
_WHOLLY_QUOTED = re.compile(rf"\s*{_QUOTED.pattern}\s*")
# Single digits and pairs are mostly counts, such as "30 days".
_CODE = re.compile(r"[!-~]*(?:\d[!-~]+\d|\d\d\d|[A-Za-z][-_]?\d|[!-~]@[!-~]|[A-Za-z]_[A-Za-z])[!-~]*")
_NAME = re.compile(r"(?<=[\w,] )[^\W\d_]{2,}")


def is_literal(query: str) -> bool:
    """Tell whether the query is only a quotation, numbers or codes, which nothing else can stand in for."""
    return bool(_WHOLLY_QUOTED.fullmatch(query)) or not any(map(str.isalpha, _CODE.sub("", query)))


def exact_terms(query: str) -> list[list[str]]:
    """Return the words of each quotation, code and name in the query."""
    names = [word for word in _NAME.findall(query) if word[0].isupper()]
    terms = map(query_words, (*_QUOTED.findall(query), *_CODE.findall(query), *names))
    return [words for words in terms if words]


def merged(by_words: list[int], shares: dict[int, float], exact: Iterable[int], similar: dict[int, float]) -> list[int]:
    """Order the passages' ids. Exact and whole matches come first, in the order that the words gave."""
    kept = {*exact, *(id for id in by_words if shares[id] >= (_BEST if id == by_words[0] else _WHOLE))}
    first = [id for id in by_words if id in kept]
    unknown = min([*similar.values(), _LEAST_SIMILARITY])
    scores = {id: similar.get(id, unknown) + _BY_WORDS * shares[id] for id in by_words}
    scores |= {id: each for id, each in similar.items() if id not in scores and each >= _LEAST_SIMILARITY}
    return first + sorted((id for id in scores if id not in kept), key=lambda id: -scores[id])
