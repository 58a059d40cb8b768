"""Table rows kept whole, and CPU time, for our PDF reader, markitdown and pdfplumber. Exits 1 if ours keeps fewer.

Run from the repository: python -m benchmarks.pdf_reading [FOLDER] [--older CHECKOUT]

A row is whole if one line of the text has its cells in order and apart. It is placed if bars also show each cell's
column, with the empty ones. The right rows never come from our reader. They are, in this order of choice, those in
NAME.rows.json beside a PDF, or those that pdfplumber's geometry finds between ruled lines. The second favours
pdfplumber, and leaves out tables without rules. With no folder, a few PDFs with known rows are built.
The other readers are installed by uv in a temporary environment.
"""

import argparse
import importlib
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROUNDS = 9
# A slow reader's rounds end after this long.
SECONDS = 1.0
# In points.
NARROWEST = 7
Rows = list[list[str]]


def reader(name: str) -> Callable[[Path], Any]:
    """Return the reader of that name, in the process that serves it."""
    if name in ("ours", "older"):
        # The module has moved between versions.
        [module] = (path for path in Path("desktop_agent").rglob("documents/**/pdf*") if path.name in ("pdf", "pdf.py"))
        read_pdf = importlib.import_module(".".join(module.with_suffix("").parts)).read_pdf
        return lambda path: "\n".join(section.text for section in read_pdf(path.read_bytes()).sections)
    if name == "markitdown":
        converter = importlib.import_module("markitdown").MarkItDown()
        return lambda path: converter.convert(path).text_content
    return lambda path: plumbed(path, only_rows=name == "truth")


def plumbed(path: Path, *, only_rows: bool) -> str | Rows:
    """Read with pdfplumber at its best: its tables with the flow of text kept, and its lines of text as well."""
    with importlib.import_module("pdfplumber").open(path) as pdf:
        rows = [
            # It takes the margins of Word's shaded cells for empty cells.
            [cell for cell, box in zip(cells, row.cells, strict=True) if box and (cell or box[2] - box[0] > NARROWEST)]
            for page in pdf.pages
            for table in page.find_tables()
            for row, cells in zip(table.rows, table.extract(use_text_flow=True), strict=True)
        ]
        if only_rows:
            return [line for row in rows for line in certain(row)]
        barred = [f"| {' | '.join(' '.join(cell.split()) for cell in row)} |" for row in rows]
        return "\n".join(barred + [page.extract_text() for page in pdf.pages])


def certain(row: list[str]) -> Rows:
    """Return the rows that a ruled band surely holds. pdfplumber gives right-to-left text backwards, so not that."""
    filled = [cell.split("\n") for cell in row if cell]
    if len(filled) < 2 or len(set(map(len, filled))) > 1 or re.search("[\u0590-\u08ff]", "".join(row)):
        return []
    if len(filled[0]) > 1 and not any(all(re.fullmatch(r"[\d,. ]+", line) for line in cell) for cell in filled):
        return []
    return [[cell.split("\n")[at] if cell else "" for cell in row] for at in range(len(filled[0]))]


def serve(name: str) -> None:
    read = reader(name)
    for line in sys.stdin:
        start = time.process_time()
        try:
            result = read(Path(line.rstrip("\n")))
        except Exception as error:
            print(f"{name} cannot read {line.strip()}: {error}", file=sys.stderr)
            result = ""
        print(json.dumps([result, time.process_time() - start]), flush=True)


def kept(rows: Rows, text: str) -> tuple[int, int]:
    """Count the rows that are whole, and those that are placed. A line of the text counts for one row only."""
    found = [line.strip().removeprefix("|").removesuffix("|").split("|") for line in text.splitlines()]

    def tidy(row: list[str]) -> tuple[str, ...]:
        # A cell that holds only "98 452" holds the same number as "98452".
        cells = (" ".join(cell.split()) for cell in row)
        return tuple(cell.replace(" ", "") if re.fullmatch(r"\d{1,3}( \d{3})+", cell) else cell for cell in cells)

    def words(row: list[str]) -> str:
        return " ".join(filter(None, tidy(row)))

    whole = Counter(map(words, rows)) & Counter(map(words, found))
    return whole.total(), (Counter(map(tidy, rows)) & Counter(map(tidy, found))).total()


def build(folder: Path) -> None:
    drawing = importlib.import_module("tests.documents.pdf.drawn")
    cells, grid, lines, pdf = drawing.cells, drawing.grid, drawing.lines, drawing.pdf

    chance = random.Random(1)
    rows = [["Date", "Details", "Paid out", "Paid in"]]
    for day in range(1, 31):
        amounts = [f"{chance.uniform(1, 900):.2f}", ""]
        rows.append([f"{day:02} May", chance.choice(["Rent", "Corner Shop"]), *chance.sample(amounts, 2)])
    drawn = cells(rows)
    tables = {
        "ruled": grid((45, 125, 295, 395, 480), range(712, 712 - 16 * 32, -16)) + "".join(drawn),
        "unruled": "".join(drawn),
        "by-column": "".join(cell for column in range(4) for cell in drawn[column::4]),
        "turned": "0 1 -1 0 750 0 cm " + "".join(drawn),
    }
    for name, page in tables.items():
        (folder / f"{name}.pdf").write_bytes(pdf(page))
        (folder / f"{name}.rows.json").write_text(json.dumps(rows), encoding="utf-8")
    words = re.findall(r"[a-z]+", str(__doc__).lower())
    pages = (lines(50, 750, *(" ".join(chance.choices(words, k=16)) for _ in range(55))) for _ in range(20))
    (folder / "prose.pdf").write_bytes(pdf(*pages))


def install(folder: Path) -> str:
    uv = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
    python = str(folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder], check=True)
    subprocess.run([uv, "pip", "install", "-q", "--python", python, "markitdown[pdf]", "pdfplumber"], check=True)
    return python


def start(name: str, python: str, checkout: Path) -> subprocess.Popen[str]:
    # With -c, the checkout that it runs in comes first on the path.
    code = f"import runpy; runpy.run_path({str(Path(__file__).resolve())!r})['serve']({name!r})"
    return subprocess.Popen(
        [python, "-c", code], cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def ask(process: subprocess.Popen[str], path: Path) -> tuple[Any, float]:
    assert process.stdin
    assert process.stdout
    print(path.resolve(), file=process.stdin, flush=True)
    result, seconds = json.loads(process.stdout.readline())
    return result, seconds


def compare(files: list[Path], readers: dict[str, subprocess.Popen[str]], truth: subprocess.Popen[str]) -> bool:
    print(f"{'whole/placed, and time':<34}{'rows':>5}", *(f"{name:>22}" for name in readers))
    totals = {name: [0, 0] for name in readers}
    count = 0
    for path in files:
        known = path.with_suffix(".rows.json")
        rows = json.loads(known.read_text(encoding="utf-8")) if known.exists() else ask(truth, path)[0]
        count += len(rows)
        runs: dict[str, list[tuple[str, float]]] = {name: [] for name in readers}
        for _ in range(ROUNDS):
            for name, process in readers.items():
                if sum(seconds for _, seconds in runs[name]) < SECONDS:
                    runs[name].append(ask(process, path))
        shown = []
        times = {name: min(seconds for _, seconds in each) for name, each in runs.items()}
        for name in readers:
            whole, placed = kept(rows, runs[name][0][0])
            totals[name] = [totals[name][0] + whole, totals[name][1] + placed]
            shown.append(f"{f'{whole}/{placed}':>11}{times[name] * 1000:>8.1f} ms")
        ratio = f"{times['ours'] / times['older']:.2f}× older" if times.get("older") else ""
        print(f"{path.name[:33]:<34}{len(rows):>5}", *shown, ratio)
    print(f"{'all':<34}{count:>5}", *(f"{f'{whole}/{placed}':>11}{'':11}" for whole, placed in totals.values()))
    return all(ours >= theirs for other in totals.values() for ours, theirs in zip(totals["ours"], other, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, help="a folder of PDFs, read with its subfolders")
    parser.add_argument("--older", type=Path, help="another checkout, whose reader is measured too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not options.folder:
            build(Path(scratch))
        files = sorted((options.folder or Path(scratch)).rglob("*.pdf"))
        if not files:
            parser.error(f"There is no PDF in {options.folder}.")
        python, here = install(Path(scratch, "others")), Path(__file__).resolve().parents[1]
        readers = {"ours": start("ours", sys.executable, here)}
        if options.older:
            readers["older"] = start("older", sys.executable, options.older)
        readers |= {name: start(name, python, here) for name in ("markitdown", "pdfplumber")}
        truth = start("truth", python, here)
        try:
            return 0 if compare(files, readers, truth) else 1
        finally:
            for process in (truth, *readers.values()):
                process.communicate()


if __name__ == "__main__":
    sys.exit(main())
