"""What the transcript pays for a 100 KB answer at 2,000 deltas a second, for each shape that an answer can have.

python benchmarks/streaming.py [--delta CHARACTERS] [SHAPE ...]
"""

import argparse
import gc
import itertools
import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from desktop_agent.core.model.messages import Text
from desktop_agent.core.protocol.events import ModelReplied, TextDelta
from desktop_agent.ui.chat.timeline import Timeline
from desktop_agent.ui.transcript.drawing.parsing import parser
from desktop_agent.ui.transcript.view import Transcript
from desktop_agent.ui_kit.text.highlight import load_common_languages

SIZE = 100_000
RATE = 2_000
LIMIT = 0.033
SENTENCE = "The **{n}th** invoice is in `bills/{n}.pdf`, and it was paid on time. "
# What each starts with, and what it then repeats.
SHAPES = {
    "mixed": ("", "## Part {n}\n\n" + SENTENCE * 4 + "\n\n- one\n- two\n\n```python\nx = {n}\n```\n\n"),
    "table": ("| No. | Name | Sum | Note |\n|---|---|--:|---|\n", "| {n} | Customer {n} | {n}.50 | paid on time |\n"),
    "wide": ("| Month " * 12 + "|\n" + "|--:" * 12 + "|\n", "| {n}.50 " * 12 + "|\n"),
    "list": ("", "{n}. " + SENTENCE + "\n"),
    "nested": ("- All of them\n", "  - " + SENTENCE + "\n"),
    "step": ("1. Run this:\n   ```\n", "   copy bills/{n}.pdf archive/{n}.pdf\n"),
    "paragraph": ("", SENTENCE),
    "code": ("```python\n", 'def total_{n}(rows):\n    return sum(row["sum"] for row in rows) + {n}\n\n'),
}


def answer(shape: str) -> str:
    start, repeated = SHAPES[shape]
    return (start + "".join(repeated.format(n=n) for n in range(1, SIZE // 30)))[:SIZE]


def measure(shape: str, delta: int) -> tuple[float, float, float]:
    """The GUI thread's CPU seconds for the first and the last tenth, and for its longest stretch without a pause."""
    text, timeline, view, loop = answer(shape), Timeline(), Transcript(), QEventLoop()
    view.resize(900, 700)
    view.show()
    view.show_timeline(timeline)
    QApplication.processEvents()
    began, sent, ticks, tenths = time.monotonic(), 0, [time.thread_time()], [time.thread_time()]

    def tick() -> None:
        nonlocal sent
        ticks.append(time.thread_time())
        while sent < min((time.monotonic() - began) * RATE * delta, SIZE):
            timeline.apply(TextDelta(text=text[sent : sent + delta]))
            sent += delta
            if sent >= len(tenths) * SIZE // 10:
                tenths.append(time.thread_time())
            if sent >= SIZE:
                timeline.apply(ModelReplied(parts=(Text(text),)))
            view.refresh()
        if sent >= SIZE and (drawn := view.drawn_for(timeline.items[-1])) and not drawn.stale:
            loop.quit()

    _run(loop, tick)
    view.close()
    return tenths[1] - tenths[0], tenths[10] - tenths[9], max(b - a for a, b in itertools.pairwise(ticks))


def _run(loop: QEventLoop, tick: Callable[[], None]) -> None:
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("shapes", nargs="*", default=list(SHAPES))
    options.add_argument("--delta", type=int, default=5)
    wanted = options.parse_args()
    application = QApplication([])
    parser()
    load_common_languages()
    gc.freeze()
    print(f"The longest stall must stay under {LIMIT * 1000:.0f} ms.")
    print("shape      first tenth  last tenth  ratio  longest stall (CPU)")
    for shape in wanted.shapes:
        first, last, stall = measure(shape, wanted.delta)
        print(f"{shape:10} {first * 1000:8.0f} ms {last * 1000:8.0f} ms {last / first:6.2f} {stall * 1000:8.0f} ms")
    application.quit()


if __name__ == "__main__":
    main()
