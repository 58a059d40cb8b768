"""How soon the viewer shows a long PDF and a large sheet, beside the library alone. Exits 1 if it misses a goal.

Run from the repository: python -m benchmarks.preview [PDF]

The viewer's time runs from `show_file` to the paint that has the page in it. The library's is that of opening the file
and drawing the same page at the same size. They take turns, and the ratio is that of the medians. With a running
worker, the library is loaded beforehand. With a new one, the library gets a new process too.
"""

import asyncio
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

import pypdfium2 as pdfium
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QTextEdit

from desktop_agent.documents.pool import POOL
from desktop_agent.ui.desktop.event_loop import EventLoop
from desktop_agent.ui.desktop.start import apply_style
from desktop_agent.ui.viewer.canvas import PageCanvas, fitting_width
from desktop_agent.ui.viewer.file_viewer import FileViewer
from desktop_agent.ui.viewer.pages import PagesView
from desktop_agent.ui.viewer.shown import Shown
from desktop_agent.ui.viewer.text import TextView

PAGES = 300
ROUNDS = 15
COLD_ROUNDS = 5
MOST_RATIO = 2
MOST_STALL_MS = 33
WIDTH, HEIGHT = 640, 760
ALONE = "import sys, pypdfium2; p = pypdfium2.PdfDocument(sys.argv[1])[0]; p.render(int(sys.argv[2]) / p.get_width())"
WORDS = "the tenant shall pay rent to landlord within thirty days of each notice and keep premises in repair"
WAITING: list[asyncio.Future[float]] = []


class Stalls:
    """This finds the longest that the event loop is held, by the clock and by the GUI thread's own CPU time."""

    def __init__(self) -> None:
        self.clock = self.cpu = 0.0
        self._last = time.perf_counter(), time.thread_time()
        self._timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=2)
        self._timer.timeout.connect(self._tick)

    def __enter__(self) -> None:
        self._last = time.perf_counter(), time.thread_time()
        self._timer.start()

    def __exit__(self, *_: object) -> None:
        self._tick()
        self._timer.stop()

    def _tick(self) -> None:
        now = time.perf_counter(), time.thread_time()
        self.clock = max(self.clock, 1000 * (now[0] - self._last[0]))
        self.cpu = max(self.cpu, 1000 * (now[1] - self._last[1]))
        self._last = now

    def report(self, what: str) -> bool:
        print(f"{what}: longest stall {self.clock:.0f} ms, and {self.cpu:.0f} ms of CPU time")
        return self.clock <= MOST_STALL_MS


def prose(lines: int) -> list[str]:
    chance = random.Random(1)
    return [" ".join(chance.choices(WORDS.split(), k=16)) for _ in range(lines)]


def long_pdf(path: Path) -> None:
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def named(**entries: object) -> DictionaryObject:
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, lines = PdfWriter(), iter(prose(50 * PAGES))
    font = named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Times-Roman"))
    for _ in range(PAGES):
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        text = "".join(f"({next(lines)})Tj T* " for _ in range(50))
        stream.set_data(f"BT /F 11 Tf 14 TL 70 770 Td {text}ET".encode())
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(stream)  # type: ignore[arg-type]
        page.compress_content_streams()
    writer.write(path)


def watch_paints() -> None:
    paint = PageCanvas.paintEvent

    def watched(canvas: PageCanvas, event: QPaintEvent) -> None:
        paint(canvas, event)
        if canvas.tiles and WAITING:
            WAITING.pop().set_result(time.perf_counter())

    PageCanvas.paintEvent = watched  # type: ignore[method-assign, assignment]


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


async def first_page(viewer: FileViewer, path: Path, stalls: Stalls) -> float:
    viewer.clear()
    await asyncio.sleep(0.05)
    with stalls:
        start, painted = time.perf_counter(), asyncio.get_running_loop().create_future()
        WAITING.append(painted)
        viewer.show_file(Shown(name=path.name, content=path, place=path))
        seconds: float = await asyncio.wait_for(painted, 60) - start
        # The other pages are measured meanwhile, and the next one is drawn.
        await asyncio.sleep(0.15)
    return seconds


async def ratio(what: str, ours: Callable[[], Awaitable[float]], alone: Callable[[], object], rounds: int) -> bool:
    times = []
    for _ in range(rounds):
        seconds, start = await ours(), time.perf_counter()
        alone()
        times.append((seconds, time.perf_counter() - start))
    viewer, library = map(median, zip(*times, strict=True))
    best, best_alone = map(min, zip(*times, strict=True))
    print(
        f"{what}: {viewer * 1000:.1f} ms, the library alone {library * 1000:.1f} ms, {viewer / library:.2f}x"
        f" (at best {best * 1000:.1f} and {best_alone * 1000:.1f} ms, {best / best_alone:.2f}x)"
    )
    return bool(viewer <= MOST_RATIO * library)


async def measure_pdf(viewer: FileViewer, folder: Path) -> list[bool]:
    path = Path(sys.argv[1]) if sys.argv[1:] else folder / "Long.pdf"
    if not sys.argv[1:]:
        long_pdf(path)
    pixels, opening, scrolling = round(fitting_width(WIDTH) * viewer.devicePixelRatio()), Stalls(), Stalls()

    def alone() -> None:
        with pdfium.PdfDocument(path) as pdf:
            (page := pdf[0]).render(scale=pixels / page.get_width())

    def alone_anew() -> None:
        subprocess.run([sys.executable, "-c", ALONE, str(path), str(pixels)], check=True)

    async def anew() -> float:
        viewer.clear()
        POOL.close()
        return await first_page(viewer, path, opening)

    what = f"First page of {path.name}"
    met = [
        await ratio(f"{what}, with a new worker", anew, alone_anew, COLD_ROUNDS),
        await ratio(f"{what}, with a running worker", lambda: first_page(viewer, path, opening), alone, ROUNDS),
    ]
    view = viewer.view
    assert isinstance(view, PagesView)
    bar = view.canvas.verticalScrollBar()
    with scrolling:
        for step in [60] * 120 + [5000] * 40:
            bar.setValue(bar.value() + step)
            await asyncio.sleep(0.016)
    return [*met, opening.report("Opening the PDF"), scrolling.report("Scrolling the PDF")]


async def measure_texts(viewer: FileViewer, folder: Path) -> list[bool]:
    table = "| Item | Note | Sum |\n|---|---|---|\n" + "| Rent | Paid on time | 1,200.00 |\n" * 100
    texts = {
        "Report.md": "\n\n".join(("# Report", *prose(200), table)),
        "sums.py": "".join(f"total = add({number}, 'rent')  # A note.\n" for number in range(4000)),
        "Log.txt": "\n".join(prose(200_000)),
    }
    met = []
    for name, text in texts.items():
        (path := folder / name).write_text(text)
        with (stalls := Stalls()):
            viewer.show_file(Shown(name=name, content=path))
            await until(lambda: isinstance(viewer.view, TextView) and viewer.view.is_filled)
            view = viewer.view
            assert isinstance(view, TextView)
            for step in range(1, 11):
                view.text.verticalScrollBar().setValue(view.text.verticalScrollBar().maximum() * step // 10)
                await asyncio.sleep(0.016)
        met.append(stalls.report(f"Opening and scrolling {name}"))
    return met


async def measure() -> bool:
    watch_paints()
    # PySide makes Qt's types when they are first used, which the window has done long before a file is shown.
    QTextEdit().viewport()
    viewer = FileViewer()
    viewer.resize(WIDTH, HEIGHT)
    viewer.show()
    with tempfile.TemporaryDirectory(prefix="preview-benchmark-") as folder:
        met = [*await measure_pdf(viewer, Path(folder)), *await measure_texts(viewer, Path(folder))]
        viewer.clear()
    return all(met)


def main() -> int:
    apply_style(application := QApplication([]))
    application.setQuitOnLastWindowClosed(False)
    with EventLoop(application) as loop:
        asyncio.set_event_loop(loop)
        is_met = loop.run_until_complete(measure())
    POOL.close()
    print("First screen of a long sheet:", flush=True)
    sheet = subprocess.run([sys.executable, "-m", "benchmarks.preview_grid"], check=False)
    return 0 if is_met and not sheet.returncode else 1


if __name__ == "__main__":
    sys.exit(main())
