"""Times indexing and searching PDF and Word documents. docs/developing/measurements.md has the figures.

Each measurement is a process of its own, so that its memory is its own. CPU time includes the reading processes.
"""

import argparse
import asyncio
import io
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
import zipfile
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from unittest import mock

import psutil

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.documents.reader import read_document
from desktop_agent.features.knowledge.index import extraction
from desktop_agent.features.knowledge.index.indexing import READERS
from desktop_agent.features.knowledge.knowledge_base import KnowledgeBase
from desktop_agent.packs.store import Packs

# Letters by how often they are used, and how long a word is.
SCRIPTS = {
    "latin": ("eeeeetttaaaoooiiinnnsssrrhhllddcumfpgwybvk", 2, 11),
    "hebrew": ("יייווההללאאמרתבשנעדקחכפסצגטז", 2, 8),
    "chinese": ("".join(map(chr, range(0x4E00, 0x4E00 + 3000))), 1, 3),
}
VOCABULARY = 100_000
WORDS_A_PAGE, PARAGRAPHS_A_PAGE = 400, 6
GOAL_RATIO, GOAL_SEARCH_MS = 1.5, 100


class Language:
    """Made-up words, used by Zipf's law: the commonest is one word in twelve, and the short ones are common."""

    def __init__(self, script: str) -> None:
        letters, shortest, longest = SCRIPTS[script]
        chance = random.Random(script)
        self.space = "" if script == "chinese" else " "
        self.words = [
            "".join(chance.choices(letters, k=chance.randint(shortest, min(longest, 2 + rank.bit_length()))))
            for rank in range(VOCABULARY)
        ]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def say(self, chance: random.Random, count: int) -> str:
        return self.space.join(chance.choices(self.words, cum_weights=self._weights, k=count))

    def page(self, chance: random.Random) -> list[str]:
        words = WORDS_A_PAGE // PARAGRAPHS_A_PAGE // 3
        return [
            "{}, {}. “{}” {}.".format(*(self.say(chance, words) for _ in range(3)), chance.randrange(99_999))
            for _ in range(PARAGRAPHS_A_PAGE)
        ]


def word_page(heading: str, paragraphs: list[str]) -> str:
    """A heading, then paragraphs with a run for each clause."""
    run = '<w:r><w:rPr><w:sz w:val="22"/></w:rPr><w:t xml:space="preserve">{}</w:t></w:r>'
    runs = ("".join(map(run.format, re.split("(?<=[,.”] )", paragraph))) for paragraph in paragraphs)
    title = f'<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{run.format(heading)}'
    return "".join(f"<w:p>{content}</w:p>" for content in (title, *runs))


def write_documents(folder: Path, numbers: range) -> None:
    """Half PDF and half Word, of 2 to 6 pages. One Word document in five is Hebrew, and one is Chinese."""
    import docx

    sys.path.insert(0, str(Path(__file__).parent.parent))
    from tests.features.knowledge.samples import pdf

    languages = {script: Language(script) for script in SCRIPTS}
    docx.Document().save(blank := io.BytesIO())
    with zipfile.ZipFile(blank) as template:
        before, _, after = template.read("word/document.xml").decode().partition("<w:body>")
        with zipfile.ZipFile(rest := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as others:
            for name in sorted(set(template.namelist()) - {"word/document.xml"}):
                # Word saves only the styles in use, and this template's table styles would slow the reader.
                others.writestr(name, re.sub(rb'(?s)<w:style w:type="table".*?</w:style>', b"", template.read(name)))
    for number in numbers:
        chance = random.Random(number)
        language = languages[{1: "hebrew", 3: "chinese"}.get(number % 10, "latin")]
        pages = [language.page(chance) for _ in range(chance.randint(2, 6))]
        place = folder / str(number // 100)
        place.mkdir(parents=True, exist_ok=True)
        if number % 2 == 0:
            lines = ("\n".join(textwrap.fill(paragraph, 90) for paragraph in page) for page in pages)
            (place / f"{number}.pdf").write_bytes(pdf(*lines))
        else:
            body = "".join(word_page(language.say(chance, 3), page) for page in pages)
            (path := place / f"{number}.docx").write_bytes(rest.getvalue())
            with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as package:
                package.writestr("word/document.xml", f"{before}<w:body>{body}{after}")


def cpu_seconds() -> float:
    readers = sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))
    return time.process_time() + readers


async def measured(work: Callable[[], Awaitable[object]]) -> dict[str, float]:
    peaks, over = [0, 0], threading.Event()

    def watch() -> None:
        me = psutil.Process()
        while not over.wait(0.25):
            peaks[0] = max(peaks[0], me.memory_info().rss)
        peaks[1] = max((child.memory_info().rss for child in me.children(recursive=True)), default=0)

    (watcher := threading.Thread(target=watch)).start()
    wall, cpu = time.perf_counter(), cpu_seconds()
    await work()
    figures = {"wall": time.perf_counter() - wall, "cpu": cpu_seconds() - cpu}
    over.set()
    watcher.join()
    return figures | {"app_mb": peaks[0] / 1e6, "reader_mb": peaks[1] / 1e6}


async def extract_only(folder: Path) -> dict[str, Any]:
    """With the same readers, and as many at once."""

    async def work() -> None:
        with ThreadPoolExecutor(READERS) as pool:
            files = list(folder.rglob("*.*"))
            characters.extend(pool.map(lambda path: len(read_document(path, path.name).text), files))

    characters: list[int] = []
    return await measured(work) | {"characters": sum(characters)}


def queries() -> dict[str, list[str]]:
    chance = random.Random(0)
    latin, hebrew, chinese = map(Language, SCRIPTS)
    kinds: dict[str, Callable[[], str]] = {
        "one rare word": lambda: chance.choice(latin.words[2000:20_000]),
        "three keywords": lambda: " ".join(chance.sample(latin.words[30:3000], 3)),
        "a 12-word question": lambda: latin.say(chance, 12) + "?",
        "three of the 10 commonest words": lambda: " ".join(chance.sample(latin.words[:10], 3)),
        "part of a word": lambda: chance.choice([word for word in latin.words[:3000] if len(word) > 5])[1:5],
        "six Hebrew words": lambda: hebrew.say(chance, 6),
        "six Chinese words": lambda: chinese.say(chance, 6),
    }
    return {kind: [make() for _ in range(30)] for kind, make in kinds.items()}


async def index_and_search(folder: Path, home: Path) -> dict[str, Any]:
    directories = Directories.under(home)
    base = KnowledgeBase(directories, SettingsStore(directories.settings_file), Packs(directories.data / "packs", dict))

    async def add() -> None:
        await base.add(folder)
        await base.settled()

    async def update() -> None:
        base.update()
        await base.settled()

    figures: dict[str, Any] = {"index": await measured(add), "searches": {}}
    overview = await base.overview()
    assert not overview.problems, overview.problems[0]
    figures |= {"documents": overview.documents, "passages": overview.folders[0].passages}
    figures["disk_mb"] = sum(file.stat().st_size for file in directories.data.rglob("index-*")) / 1e6
    with mock.patch.object(extraction, "read_document", wraps=read_document) as reads:
        figures["unchanged"] = await measured(update) | {"reread": reads.call_count}
    for kind, some in queries().items():
        await update()
        walls, cpus, answered = [], [], 0
        for query in some:
            wall, cpu = time.perf_counter(), time.process_time()
            answered += bool(await base.search(query))
            walls.append(1000 * (time.perf_counter() - wall))
            cpus.append(1000 * (time.process_time() - cpu))
        assert answered > len(some) / 2, kind
        figures["searches"][kind] = {"wall": walls, "cpu": cpus}
    await base.close()
    return figures


def apart(*words: object) -> Any:
    command = [sys.executable, __file__, "--measure", *map(str, words)]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def report(size: int, alone: dict[str, Any], ours: dict[str, Any]) -> bool:
    index, unchanged = ours["index"], ours["unchanged"]
    assert ours["documents"] == size
    print(f"\n{size:,} documents, {alone['characters'] / 1e6:.0f} M characters, {ours['passages']:,} passages")
    for clock in ("wall", "cpu"):
        print(
            f"  {clock:4}  extracting {alone[clock]:.1f} s, indexing {index[clock]:.1f} s"
            f" ({index[clock] / alone[clock]:.2f}×, {1000 * index[clock] / size:.1f} ms each),"
            f" unchanged {1000 * unchanged[clock]:.0f} ms"
        )
    print(f"  memory {index['app_mb']:.0f} MB, a reader {index['reader_mb']:.0f} MB; index {ours['disk_mb']:.0f} MB")
    print(f"  reread when unchanged: {unchanged['reread']}\n  search in ms, median and worst of 30:")
    for kind, times in ours["searches"].items():
        each = (f"{clock} {statistics.median(some):.0f} / {max(some):.0f}" for clock, some in times.items())
        print(f"    {kind:32}", ", ".join(each), flush=True)
    slowest = max(max(times["cpu"]) for times in ours["searches"].values())
    return bool(index["cpu"] <= GOAL_RATIO * alone["cpu"] and slowest < GOAL_SEARCH_MS and not unchanged["reread"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[1000, 10_000])
    parser.add_argument("--measure", type=Path, nargs="+", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if places := arguments.measure:
        print(json.dumps(asyncio.run(index_and_search(*places) if places[1:] else extract_only(*places))))
        return 0
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "documents")
        for written, size in itertools.pairwise([0, *sorted(arguments.sizes)]):
            write_documents(folder, range(written, size))
            met &= report(size, apart(folder), apart(folder, Path(scratch, f"home-{size}")))
    print("\nThe goals are met, by CPU time." if met else "\nA goal is missed, by CPU time.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
