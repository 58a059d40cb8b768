"""Show that the time and memory of reading a long sheet or PDF grow no faster than its size.

Each reading has a new worker, under the app's own limits. The sizes take turns, so a busy machine slows both alike.
"""

import argparse
import statistics
import sys
import tempfile
import threading
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import psutil

from desktop_agent.documents.document import Document, Span
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.reader import read_document

GROWTH = 10
PAGE = 30_000
SPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: float


def orders(count: int) -> Iterator[tuple[int, str, int, float, float, int, int, float]]:
    """Yield an id, a name that no other row has, a day, a price, a rate, a postcode, a quantity and a total."""
    for n in range(1, count + 1):
        price = n * 7919 % 100_000 / 100
        yield n, f"Customer {n}", 45_000 + n % 700, price, n % 25 / 100, n % 99_999, n % 9, round(price * (n % 9), 2)


def write_csv(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(",".join(map(str, row)) + "\n" for row in orders(count))


def write_xlsx(path: Path, count: int) -> None:
    """Write the parts as Excel does, with shared strings and a formula that is filled down."""

    def links(**targets: str) -> str:
        listed = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>' for kind, to in targets.items())
        return f"<Relationships>{''.join(listed)}</Relationships>"

    def row(n: int, *values: object) -> str:
        styled = zip("CDEFG", (1, 2, 3, 4, 0), values[1:], strict=False)
        fill = f' ref="H1:H{count}">D1*G1</f>' if n == 1 else "/>"
        return (
            f'<row r="{n}"><c r="A{n}"><v>{n}</v></c><c r="B{n}" t="s"><v>{n - 1}</v></c>'
            + "".join(f'<c r="{at}{n}" s="{style}"><v>{value}</v></c>' for at, style, value in styled)
            + f'<c r="H{n}" s="2"><f t="shared" si="0"{fill}<v>{values[-1]}</v></c></row>'
        )

    codes = '<numFmt numFmtId="164" formatCode="[$€-407]#,##0.00"/><numFmt numFmtId="165" formatCode="00000"/>'
    styles = "".join(f'<xf numFmtId="{code}"/>' for code in (0, 14, 164, 9, 165))
    rows = "".join(row(*each) for each in orders(count))
    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(worksheet="sheet.xml", styles="styles.xml", sharedStrings="strings.xml"),
        "xl/workbook.xml": f'<workbook {SPACE}><sheets><sheet name="Orders" id="worksheet"/></sheets></workbook>',
        "xl/styles.xml": f"<styleSheet {SPACE}><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>",
        "xl/strings.xml": f"<sst {SPACE}>{''.join(f'<si><t>{each[1]}</t></si>' for each in orders(count))}</sst>",
        "xl/sheet.xml": f"<worksheet {SPACE}><sheetData>{rows}</sheetData></worksheet>",
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def write_pdf(path: Path, count: int) -> None:
    """Write pages of thirty lines of prose above a table of ten rows."""
    kids = " ".join(f"{4 + 2 * page} 0 R" for page in range(count))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {count}/Kids[{kids}]/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for page in range(count):
        prose = "The tenant pays the rent on the first working day of each month, as agreed for Customer"
        placed = [(50, 800 - 14 * line, f"{prose} {page + 1}.") for line in range(30)]
        placed += [(50 + 100 * at, 340 - 18 * row[0], str(row[at])) for row in orders(10) for at in range(5)]
        stream = "\n".join(f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET" for x, y, text in placed)
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {5 + 2 * page} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    with path.open("wb") as file:
        file.write(b"%PDF-1.4\n")
        table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
        for number, body in enumerate(objects, 1):
            table += f"{file.tell():010} 00000 n \n"
            file.write(f"{number} 0 obj\n{body}\nendobj\n".encode())
        file.write(f"{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{file.tell()}\n%%EOF".encode())


def measured(path: Path, span: Span | None) -> tuple[Document, Cost]:
    """Read in a new worker, and return its processor time and the most memory that it was seen to hold."""
    POOL.close()
    done, sizes = threading.Event(), [0]

    def watch() -> None:
        while not done.wait(0.02):
            sizes.append(sum(each.memory_info().rss for each in psutil.Process().children(recursive=True)))

    (watcher := threading.Thread(target=watch)).start()
    try:
        document = read_document(path, path.name, span=span)
    finally:
        done.set()
        watcher.join()
    seconds = sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))
    return document, Cost(seconds, max(sizes) / 1e6)


def compare(path: Path, write: Callable[[Path, int], None], largest: int, rounds: int) -> None:
    files = {count: path.with_stem(str(count)) for count in (largest // GROWTH, largest)}
    for count, file in files.items():
        write(file, count)
    # As read_file does, ask for one page of a sheet: the last, so that every row is passed. Search asks for no span.
    for way in ("no span",) if path.suffix == ".pdf" else ("last page", "no span"):
        costs: dict[int, list[Cost]] = {count: [] for count in files}
        for count, file in list(files.items()) * rounds:
            document, cost = measured(file, Span(count - 100, PAGE) if way == "last page" else None)
            is_cut = way == "no span" and any(note.startswith("Only the first") for note in document.notes)
            if f"Customer {count}" not in document.text and not is_cut:
                sys.exit(f"The end of {file.name} was not read.")
            costs[count].append(cost)
        small, large = (Cost(*map(statistics.median, zip(*each, strict=True))) for each in costs.values())
        print(
            f"{path.suffix:6}{way:10}{largest // GROWTH:>7,} to {largest:>7,}: "
            f"time {large.cpu_seconds / small.cpu_seconds:4.1f}x "
            f"({small.cpu_seconds:.1f} to {large.cpu_seconds:.1f} s), "
            f"memory {large.megabytes / small.megabytes:4.1f}x ({small.megabytes:.0f} to {large.megabytes:.0f} MB)"
            f"{', cut at the limit of text' * is_cut}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=500_000, help="the rows of the larger sheet")
    parser.add_argument("--pages", type=int, default=2_000, help="the pages of the larger PDF")
    parser.add_argument("--rounds", type=int, default=1)
    given = parser.parse_args()
    print(f"Each larger file is {GROWTH}x the smaller. Times are the worker's processor time, with its start.")
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder, "a.xlsx"), write_xlsx, given.rows, given.rounds)
        compare(Path(folder, "a.csv"), write_csv, given.rows, given.rounds)
        compare(Path(folder, "a.pdf"), write_pdf, given.pages, given.rounds)


if __name__ == "__main__":
    main()
