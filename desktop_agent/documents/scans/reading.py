"""This module reads one picture twice, in different ways, and marks what is unsure or was read differently."""

import re
from collections.abc import Iterable
from statistics import median

from PIL.Image import Image

from desktop_agent.documents.document import DocumentError
from . import cleaning, languages
from .packs import TEXT_RECOGNITION
from .rows import laid_out
from .tesseract import BLOCKS, SURE_WORD, Line, Tesseract, Word, confidence, legibility

# These are confidences.
_SURE_MARK, _READABLE, _NOISE = 93, 75, 45
# These are legibilities.
_LEGIBLE, _HARDLY_LEGIBLE = 0.55, 0.3
_BEST_HEIGHT = 36
_FIGURE = re.compile(r"-?\d+(?:[.,:/]\d+)*")
# A place on the page has the words of the first reading, and those of the second.
_Place = tuple[list[Word], list[Word]]


def text_in(picture: Image, tesseract: Tesseract) -> str:
    image, language, first = _upright(cleaning.cleaned(cleaning.grey(picture)), tesseract)
    if not _has_text(_words(first)):
        return ""
    height = median(word.height for word in _words(first) if word.confidence > _READABLE)
    spoken = languages.refined(image, first, language, tesseract)
    if not set(spoken) & set(languages.SCRIPTS["Latin"]):
        # A page in any script has addresses and names in Latin letters.
        spoken += languages.installed("Latin", tesseract)[:1]
    if spoken != [language]:
        first = _read(image, spoken, tesseract)
    if other := _second_script(image, first, height, spoken, tesseract):
        spoken.append(other)
        first = _read(image, spoken, tesseract)

    # The first reading went by blocks, and overlooks figures that stand alone. This one goes by rows, and at another
    # size, where tesseract makes other mistakes.
    scale = min(3, _BEST_HEIGHT / height)
    resized = cleaning.scaled(image, 0.8 if 0.85 < scale < 1.15 else scale)
    scale = resized.width / image.width
    rules = cleaning.rules_in(resized, height * scale, bool(languages.JOINED & set(spoken)))
    plain = cleaning.without(resized, rules)
    second = _words(tesseract.lines(plain, spoken))
    places = _places([word.scaled(scale) for word in _words(first)], second)
    words = [word for place in places for word in _surer(place)]
    if legibility(words) >= _HARDLY_LEGIBLE:
        return laid_out(words, plain, rules) if _has_text(words) else ""
    # This is a photo with a sign in it, or handwriting. The rest would be nonsense.
    words = [word for word in words if word.confidence > 100 and sum(map(str.isalnum, word.text)) > 3]
    return f"{laid_out(words, plain, rules)}\n[Nothing else could be read.]" if words else ""


def _upright(image: Image, tesseract: Tesseract) -> tuple[Image, str, list[Line]]:
    """Return the picture the right way up, a language of its script, and its lines as that language reads them."""
    if not (scripts := languages.every_script(tesseract)):
        raise _lacking("any writing")
    turn, script, is_clear = languages.first_guess(image, tesseract)
    guess = (languages.installed(script, tesseract) or scripts)[0]
    attempts = []
    for angle in (turn, turn + 90):
        upright, language = image.rotate(angle, expand=True), guess
        lines = _read(upright, [language], tesseract)
        score = legibility(_words(lines))
        if score < _LEGIBLE and (worded := [line for line in lines if _letters(line) > 2]):
            trial, other, flip = languages.best_trial(upright, worded, scripts, tesseract, (0, 180))
            if trial > max(score, _HARDLY_LEGIBLE) and (flip or other != guess):
                upright, language = upright.rotate(flip), other
                lines = _read(upright, [language], tesseract)
                score = legibility(_words(lines))
        attempts.append((score, upright, language, lines))
        if score >= _LEGIBLE:
            break
    score, upright, language, lines = max(attempts, key=lambda attempt: attempt[0])
    if score < _LEGIBLE and is_clear and script in languages.SCRIPTS and not languages.installed(script, tesseract):
        raise _lacking(f"its writing, which looks {script}")
    return upright, language, lines


def _second_script(image: Image, lines: list[Line], height: float, spoken: list[str], tesseract: Tesseract) -> str:
    """Return a language that reads the lines that these could not, as on a bill in both Arabic and English."""
    scripts = languages.every_script(tesseract)
    poor = [
        line
        for line in lines
        if legibility(line) < _HARDLY_LEGIBLE
        and _letters(line) > 5
        and 0.7 < median(w.height for w in line) / height < 3
    ]
    if not poor or len(scripts) < 2:
        return ""
    score, other, _ = languages.best_trial(image, poor, scripts, tesseract)
    return other if score > _LEGIBLE and other not in spoken else ""


def _read(image: Image, spoken: list[str], tesseract: Tesseract) -> list[Line]:
    # Tesseract reads some lines that run down the page, which would hide that the page is sideways.
    lines = tesseract.lines(image, spoken, BLOCKS) or tesseract.lines(image, spoken)
    return [line for line in lines if not any(len(word.text) > 3 and word.height > 1.5 * word.width for word in line)]


def _lacking(what: str) -> DocumentError:
    extra = f"The “{TEXT_RECOGNITION.title}” extra under Settings → Extras has many"
    return DocumentError(f"this computer's tesseract has no language for {what}. {extra}", "unsupported")


def _words(lines: Iterable[Line]) -> list[Word]:
    return [word for line in lines for word in line]


def _letters(line: Line) -> int:
    return sum(map(str.isalpha, "".join(word.text for word in line)))


def _has_text(words: list[Word]) -> bool:
    return any(word.confidence > _READABLE and sum(map(str.isalnum, word.text)) > 2 for word in words)


def _places(first: list[Word], second: list[Word]) -> list[_Place]:
    """Group the words of two readings by where they lie. One may have divided what the other has joined."""
    places: dict[int, _Place] = {number: ([word], []) for number, word in enumerate(first)}
    owners = list(places)
    for extra, word in enumerate(second, len(first)):
        touched = sorted({owners[number] for number, other in enumerate(first) if _overlap(word, other)}) or [extra]
        place = places.setdefault(touched[0], ([], []))
        for number in touched[1:]:
            for own, more in zip(place, places.pop(number), strict=True):
                own.extend(more)
            owners = [touched[0] if owner == number else owner for owner in owners]
        place[1].append(word)

    def turn(number: int) -> int:
        """A word that the first reading missed comes with the nearest that it found, best in the same row."""
        if number < len(first):
            return number
        word = places[number][1][0]
        return min(
            range(len(first)),
            key=lambda at: 20 * abs(first[at].top - word.top) + abs(first[at].left - word.left),
            default=0,
        )

    return [places[number] for number in sorted(places, key=turn)]


def _overlap(one: Word, other: Word) -> bool:
    return (
        one.top < other.bottom
        and other.top < one.bottom
        and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.5 * min(one.height, other.height)
        and min(one.right, other.right) - max(one.left, other.left) > 0.2 * min(one.width, other.width)
    )


def _surer(place: _Place) -> list[Word]:
    """Take the surer reading of a place. Where the two give different figures, neither is sure."""

    def worth(words: list[Word]) -> float:
        if not words:
            return -1
        # A reading that skipped part of the place is worth that much less.
        share = min(1, 1.3 * _span(words) / max(1, _span(place[0] + place[1])))
        return (0.8 * confidence(words) + 0.2 * min(word.confidence for word in words)) * share

    loser, winner = sorted(place, key=worth)
    text, other = (" ".join(word.text for word in words) for words in (winner, loser))
    if text != other and _is_dirt(text, confidence(winner), bool(loser)):
        return []
    surer = []
    for word in winner:
        if confidence(loser) > _NOISE and not set(_FIGURE.findall(word.text)) <= set(_FIGURE.findall(other)):
            surer.append(word._replace(confidence=0))
        else:
            # Where the readings agree, the confidence can pass 100.
            surer.append(word._replace(confidence=word.confidence + 10 * (word.text in other.split())))
    return surer


def _span(words: list[Word]) -> int:
    return max(word.right for word in words) - min(word.left for word in words)


def _is_dirt(text: str, sure: float, was_seen_twice: bool) -> bool:
    """Tell what tesseract makes of a drawing, a signature or the paper's edge, where the readings do not agree."""
    digits, signs = sum(map(str.isdigit, text)), sum(map(str.isalnum, text))
    if digits > 1:
        return False
    if not signs:
        return sure < (_READABLE if was_seen_twice or text == "-" else _SURE_MARK) or not text.strip("|\\/_[]{} ")
    if was_seen_twice:
        return sure < _NOISE and signs < 4
    return sure < (SURE_WORD if digits or signs > 2 else _SURE_MARK)
