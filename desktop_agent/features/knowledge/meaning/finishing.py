"""This module makes the downloaded files ready for use. It runs once, in the installer's process."""

import contextlib
import json
import random
import unicodedata
from pathlib import Path
from statistics import fmean

from desktop_agent.features.knowledge.records import KnowledgeError
from desktop_agent.packs.errors import PackError
from .conversion import write_gguf
from .engine import Engine
from .pack import CENTRE, MODEL

_SCRIPTS = ("LATIN", "HEBREW", "CJK", "CYRILLIC")
_COMMON_WORDS, _SAMPLES, _SAMPLE_WORDS = 1000, 24, 20
_WORD_START = "\N{LOWER ONE EIGHTH BLOCK}"


def finish(folder: Path) -> None:
    """Convert the model, measure what all its vectors have in common, and delete the originals."""
    originals = [folder / name for name in ("config.json", "tokenizer.json", "model.safetensors")]
    config, tokenizer = (json.loads(file.read_bytes()) for file in originals[:2])
    write_gguf(config, tokenizer, originals[2], folder / MODEL)
    for file in originals:
        file.unlink()
    samples = _texts_about_nothing([token for token, _ in tokenizer["model"]["vocab"]])
    try:
        with contextlib.closing(Engine()) as engine:
            vectors = [engine.ask(folder, "raw", text) for text in samples]
    except KnowledgeError as error:
        raise PackError(str(error)) from error
    (folder / CENTRE).write_text(json.dumps(list(map(fmean, zip(*vectors, strict=True)))), "ascii")


def _texts_about_nothing(tokens: list[str]) -> list[str]:
    """Jumble common words of several scripts. The tokens are in order of frequency."""
    words: dict[str, list[str]] = {script: [] for script in _SCRIPTS}
    for token in tokens:
        if (word := token.lstrip(_WORD_START)).isalpha():
            script = unicodedata.name(word[0], "").partition(" ")[0]
            if script in words and (word != token or script == "CJK"):
                words[script].append(token.replace(_WORD_START, " "))
    chance = random.Random(1)
    return [
        "".join(chance.choices(each[:_COMMON_WORDS], k=_SAMPLE_WORDS))
        for each in words.values()
        for _ in range(_SAMPLES if each else 0)
    ]
