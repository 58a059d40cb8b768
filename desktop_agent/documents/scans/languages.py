"""This module finds which way up a page is, and the languages that read it best, so that the user need not say."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from PIL import Image

from .tesseract import Line, Tesseract, legibility

# For each script, as tesseract names it: its languages, commonest first, with the letters that call for each.
SCRIPTS = {
    "Latin": {
        "eng": "",
        "deu": "äöüß",
        "fra": "àâçéèêëîïôùûœ",
        "spa": "áéíñóúü¿¡",
        "por": "áàâãçéêíóôõú",
        "ita": "àèéìòù",
        "pol": "ąćęłńóśźż",
        "tur": "çğıöşü",
        "ces": "áčďéěíňóřšťúůýž",
        "swe": "åäöé",
        "dan": "åæøé",
        "hun": "áéíóöőúüű",
        "ron": "ăâîșț",
        "hrv": "čćđšž",
        "slk": "áäčďéíľĺňóôŕšťúýž",
        "lit": "ąčęėįšųūž",
        "lav": "āčēģīķļņšūž",
        "est": "äõöüšž",
        "isl": "áðéíóúýþæö",
        "vie": "àáâãèéêìíòóôõùúýăđĩũơư" + "".join(map(chr, range(0x1EA1, 0x1EFA, 2))),
    },
    "Cyrillic": {"rus": "ёыэъ", "ukr": "ґєії", "srp": "ђјљњћџ", "bel": "ёыэіў", "kaz": "ёыэъәғқңөұүһі"},
    "Han": {"chi_sim": "", "chi_tra": ""},
    "Japanese": {"jpn": ""},
    "Arabic": {"ara": "", "fas": ""},
    "Greek": {"ell": ""},
    "Hebrew": {"heb": ""},
    "Korean": {"kor": ""},
    "Devanagari": {"hin": ""},
    "Thai": {"tha": ""},
    "Bengali": {"ben": ""},
    "Tamil": {"tam": ""},
}
USED = frozenset({"osd", *(language for script in SCRIPTS.values() for language in script)})
JOINED = frozenset({"ara", "fas", "hin", "ben"})
# Tesseract mixes up these scripts, and no few letters tell these languages apart. Each gets a trial.
_RIVALS = (("chi_sim", "chi_tra", "jpn"), ("ara", "fas"))
_ALSO_NAMED = {"Hangul": "Korean", "Katakana": "Japanese", "Hiragana": "Japanese", "Fraktur": "Latin"}
_LATIN_WORD = re.compile("[A-Za-z]{3}")
_SAMPLE_HEIGHT = 50
_SAMPLE_WIDTH = 1100
_TRIAL_LINES = 4
_BEYOND_DOUBT = 0.8


def first_guess(image: Image.Image, tesseract: Tesseract) -> tuple[int, str, bool]:
    """Return the angle to turn the picture by, its script, and whether it clearly has lines of writing."""
    found = tesseract.orientation(image)
    script, is_clear = found.get("Script", "Latin"), float(found.get("Orientation confidence", 0)) > 1.5
    return -int(found.get("Rotate", 0)) % 360, _ALSO_NAMED.get(script, script), is_clear


def installed(script: str, tesseract: Tesseract) -> list[str]:
    return [language for language in SCRIPTS.get(script, ()) if language in tesseract.languages]


def every_script(tesseract: Tesseract) -> list[str]:
    """List one language for each script that is installed."""
    return [language for script in SCRIPTS for language in installed(script, tesseract)[:1]]


def best_trial(
    image: Image.Image,
    lines: Sequence[Line],
    languages: Sequence[str],
    tesseract: Tesseract,
    turns: Sequence[int] = (0,),
) -> tuple[float, str, int]:
    """Read a few of these lines in each language, each way up. Return the best legibility, language and turn."""
    ranked = sorted(lines, key=lambda line: -sum(len(word.text) for word in line))
    longer = ranked[: max(_TRIAL_LINES, len(ranked) * 2 // 3)]
    # Lines of all lengths are taken, since the longest may be smudges.
    sample = _sample(
        image, [_at_full_height(line) for line in longer[:: -max(1, len(longer) // _TRIAL_LINES)][:_TRIAL_LINES]]
    )
    sheet = Image.new("L", (sample.width, sample.height * len(turns)))
    for place, turn in enumerate(turns):
        sheet.paste(sample.rotate(turn), (0, place * sample.height))
    results = []
    for language in languages:
        words = [word for line in tesseract.lines(sheet, [language]) for word in line]
        if language not in SCRIPTS["Latin"]:
            # Some models for other scripts read Latin letters too, which is no reason to choose them.
            words = [word._replace(confidence=65) if _LATIN_WORD.search(word.text) else word for word in words]
        for place, turn in enumerate(turns):
            own = [word for word in words if word.top // sample.height == place]
            results.append((legibility(own), sum(word.width for word in own), language, turn))
        if len(turns) > 1 and any(score > _BEYOND_DOUBT and width > sample.width for score, width, _, _ in results):
            break
    # A language that reads one word well and skips the rest has not read the lines.
    enough = max(1, 0.7 * median(width for _, width, _, _ in results))
    scores = [(score * min(1, width / enough), language, turn) for score, width, language, turn in results]
    return max(scores, key=lambda score: score[0])


def refined(image: Image.Image, lines: Sequence[Line], language: str, tesseract: Tesseract) -> list[str]:
    """Choose among the languages that are written like the one that these lines were read in."""
    for group in _RIVALS:
        if language in group and len(rivals := [each for each in group if each in tesseract.languages]) > 1:
            return [best_trial(image, lines, rivals, tesseract)[1]]
    name = next((name for name, script in SCRIPTS.items() if language in script), "")
    family = installed(name, tesseract)
    # A word with a letter that the language lacks is read with less confidence.
    words = [word for line in lines for word in _at_full_height(line) if sum(map(str.isalpha, word.text)) > 2]
    doubtful = sorted((word for word in words if word.confidence < 94), key=lambda word: abs(word.confidence - 65))[:12]
    if len(family) < 2 or not doubtful:
        return [language]
    read = tesseract.lines(_sample(image, [doubtful[at : at + 4] for at in range(0, len(doubtful), 4)]), family)
    letters = Counter("".join(word.text.lower() for line in read for word in line if word.confidence > 85))
    # One or two accents may be specks.
    is_certain = sum(count for letter, count in letters.items() if letter in "".join(SCRIPTS[name].values())) > 2
    chosen: list[str] = []
    while len(chosen) < 2:
        counts = {each: sum(letters[letter] for letter in SCRIPTS[name][each]) for each in family}
        if not counts[best := max(counts, key=counts.__getitem__)]:
            break
        chosen.append(best)
        for letter in SCRIPTS[name][best]:
            del letters[letter]
    return chosen if is_certain and chosen else list(dict.fromkeys([*chosen, language]))


def _at_full_height(line: Line) -> Line:
    top, bottom = min(word.top for word in line), max(word.bottom for word in line)
    # Accents may lie outside a word's box.
    margin = (bottom - top) // 8
    return sorted(
        (word._replace(top=top - margin, bottom=bottom + margin) for word in line), key=lambda word: word.left
    )


def _sample(image: Image.Image, lines: Sequence[Line]) -> Image.Image:
    """Cut these words out of the picture, and set them in lines of one height, with no wide gaps."""
    sample = Image.new("L", (_SAMPLE_WIDTH, 2 * _SAMPLE_HEIGHT * len(lines)), 255)
    for row, line in enumerate(lines):
        boxes: list[list[int]] = []
        for word in line:
            # The wrong language splits words anywhere, so neighbours are cut out in one piece.
            if boxes and boxes[-1][1] == word.top and boxes[-1][0] <= word.left < boxes[-1][2] + word.height:
                boxes[-1][2] = max(boxes[-1][2], word.right)
            else:
                boxes.append([word.left, word.top, word.right, word.bottom])
        start = _SAMPLE_HEIGHT // 2
        for left, top, right, bottom in boxes:
            width = max(1, (right - left) * _SAMPLE_HEIGHT // max(1, bottom - top))
            piece = image.crop((left, max(0, top), right, min(bottom, image.height))).resize((width, _SAMPLE_HEIGHT))
            sample.paste(piece, (start, (4 * row + 1) * _SAMPLE_HEIGHT // 2))
            start += width + _SAMPLE_HEIGHT * 2 // 3
    return sample
