"""Measure how well the knowledge base finds by meaning, and check that exact searches are no worse for it.

    python benchmarks/meaning.py [--packs FOLDER] [--practice]

It installs the real pack in FOLDER, unless it is there. A language model wrote the passages and questions in
meaning_corpus.txt, and said which passage answers which. Tune only on the practice questions.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.features.knowledge.index.words import query_words
from desktop_agent.features.knowledge.knowledge_base import KnowledgeBase
from desktop_agent.features.knowledge.meaning.pack import MEANING
from desktop_agent.packs.store import Packs

TARGET = 0.8
# Only these may occur in both a question and its answer.
FUNCTION_WORDS = set("a an the is are of to in on for and be may my our we i do from after at by with".split())  # noqa: SIM905
FUNCTION_WORDS |= {"de", "la", "el", "en", "los", "por", "se", "un", "que", "die", "der", "על", "את"}
SURNAMES = ("Kowalczyk", "Brandstätter", "Oyelaran", "Fitzwilliam", "Etxeberria", "Lindqvist", "Nakagawa", "Abulafia")
TRADES = ("Logistics", "Catering", "Roofing", "Textiles", "Optics")
RECORDS = (
    "Invoice {code} from {firm}: {sum} euros for services in week {week}, payable within thirty days.",
    "Rechnung {code} der Firma {firm} über {sum} Euro, Lieferung in Kalenderwoche {week}.",
    "Pedido {code} a {firm} por {sum} euros, con entrega prevista en la semana {week}.",
    "הזמנה {code} מאת {firm} על סך {sum} שקלים, לאספקה בשבוע {week}.",
    "订单 {code}：供应商 {firm}，金额 {sum} 元，第 {week} 周发货。",
)
ABSENT = (
    *("recipe for chocolate cake", "who won the football world cup", "distance from earth to the moon", "zebra"),
    *("receta de paella", "איך מאלפים תוכי", "恐龙为什么灭绝", "Villalobos", "ZX-99120", '"purple monkey"'),
)


@dataclass(frozen=True)
class Question:
    query: str
    # Text that the right passage holds.
    answer: str


def corpus() -> tuple[list[tuple[str, str]], dict[str, list[Question]]]:
    """Return each passage after its document's name, and the questions of each kind."""
    passages: list[tuple[str, str]] = []
    questions: dict[str, list[Question]] = {"scored": [], "practice": [], "exact": []}
    document = ""
    for line in Path(__file__).with_name("meaning_corpus.txt").read_text("utf-8").splitlines():
        kind, _, query = line.partition(": ")
        if line.startswith("# "):
            document = line[2:]
        elif kind in questions:
            questions[kind].append(Question(query, passages[-1][1]))
        else:
            passages.append((document, line))
    for _, text in passages[::9]:
        if len(words := text.split()) > 6:
            rare = max(words, key=len).strip(".,")
            questions["exact"] += [Question(rare, rare), Question(f'"{" ".join(words[2:6])}"', text)]
    chance = random.Random(1)
    for number in range(160):
        code, amount = f"{chance.choice('ABK')}R-{chance.randrange(10**4, 10**5)}", f"{chance.uniform(100, 9000):.2f}"
        surname, trade = chance.choice(SURNAMES), chance.choice(TRADES)
        text = RECORDS[number % 5].format(code=code, firm=f"{surname} {trade}", sum=amount, week=number % 52 + 1)
        passages.append((f"records {number // 10}", text))
        if number % 16 == 0:
            asked = (code, amount, f"has order {code} been paid yet", f"which bill came to {amount}")
            questions["exact"] += [Question(query, text) for query in asked]
            named = (surname, f"{surname} {trade}".lower(), f"what did we buy from {surname}")
            questions["exact"] += map(Question, named, (surname, f"{surname} {trade}", surname))
            questions["exact"].append(Question(f"anything about {surname.lower()}", surname))
    return passages, questions


def shared_keywords(question: Question) -> set[str]:
    return set(query_words(question.query)) & set(query_words(question.answer)) - FUNCTION_WORDS


async def places(base: KnowledgeBase, questions: list[Question]) -> list[int]:
    """Return the place of each answer among the results, which is 99 if it is not there."""
    found = [await base.search(question.query, patience=None) for question in questions]
    return [
        next((place for place, passage in enumerate(passages, 1) if question.answer in passage.text), 99)
        for question, passages in zip(questions, found, strict=True)
    ]


async def measure(home: Path, packs: Packs, files: list[str], asked: list[Question], exact: list[Question]) -> bool:
    (home / "papers").mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(files):
        (home / f"papers/{number:03}.txt").write_text(text, "utf-8")
    os.environ["DESKTOP_AGENT_HOME"] = str(home / "app")
    directories, results = Directories.find(), []
    for title, store in (("words", Packs(home / "no packs", dict)), ("words and meaning", packs)):
        base, start = KnowledgeBase(directories, SettingsStore(directories.settings_file), store), time.monotonic()
        await base.add(home / "papers")
        await base.completed()
        seconds, count = time.monotonic() - start, (await base.overview()).folders[0].passages
        results.append((by_meaning := await places(base, asked), by_words := await places(base, exact)))
        absent = [await base.search(query) for query in ABSENT]
        await base.close()
        print(
            f"  {title}: {count} passages in {seconds:.0f} s. Of {len(asked)} questions, {by_meaning.count(1)} first "
            f"and {sum(place <= 5 for place in by_meaning)} in the first five. Of {len(exact)} exact searches, "
            f"{by_words.count(1)} first. {absent.count([])} of {len(ABSENT)} absent things find nothing. "
            f"{base.activity.failure}"
        )
    (_, before), (found, after) = results
    worse = [question.query for question, old, new in zip(exact, before, after, strict=True) if new > old]
    print("  Missed:", [(each.query, place) for each, place in zip(asked, found, strict=True) if place > 5])
    print("  Exact searches that got worse:", worse)
    return not worse and sum(place <= 5 for place in found) >= TARGET * len(asked)


async def main(scratch: Path, options: argparse.Namespace) -> int:
    passages, questions = corpus()
    every = questions["practice" if options.practice else "scored"]
    asked = [question for question in every if not shared_keywords(question)]
    print("Left out for sharing a keyword:", [question.query for question in every if question not in asked])
    packs = Packs(options.packs or scratch / "packs", os.environ.copy)
    await packs.install(MEANING, lambda progress: None)
    documents = ["\n\n".join(text for _, text in group) for _, group in groupby(passages, lambda each: each[0])]
    print("Each clause in a file of its own")
    passed = await measure(scratch / "short", packs, [text for _, text in passages], asked, questions["exact"])
    print("Whole documents, with many clauses to a passage")
    passed &= await measure(scratch / "long", packs, documents, asked, questions["exact"])
    return int(not passed or len(asked) < 40)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=Path)
    parser.add_argument("--practice", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(asyncio.run(main(Path(folder).resolve(), parser.parse_args())))
