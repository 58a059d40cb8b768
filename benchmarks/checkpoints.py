"""Time the checkpoint store beside a shadow git repository and a bare walk. The manual has the figures.

Every measurement runs in a new process, in turn with its rival, so that a busy machine slows both alike.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import psutil

from desktop_agent.core.protocol.checkpoints import ProgressWatch, Reach
from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore
from desktop_agent.workspace.checkpoints.limits import Limits

# Share of the files, and their smallest and largest size. Those over 100 kB do not compress, as photos do not.
SIZE_MIX = ((0.70, 100, 4_000), (0.27, 4_000, 30_000), (0.028, 30_000, 100_000), (0.002, 100_000, 2_000_000))
FILES_A_FOLDER = 12
COMMAND = Reach(anywhere=True)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float


def grow(tree: Path, files: int) -> int:
    chance = random.Random(files)
    words = [chance.randbytes(chance.randint(1, 5)).hex() for _ in range(5000)]
    prose = " ".join(chance.choices(words, [1 / rank for rank in range(1, 5001)], k=500_000)).encode()
    folders, total = [tree], 0
    tree.mkdir()
    for number in range(files):
        if number % FILES_A_FOLDER == 0:
            folders.append(chance.choice(folders[: len(folders) // 4 + 1]) / f"folder{number}")
            folders[-1].mkdir()
        _, smallest, largest = chance.choices(SIZE_MIX, [share for share, _, _ in SIZE_MIX])[0]
        size = chance.randint(smallest, largest)
        start = chance.randrange(len(prose) - 100_000)
        content = chance.randbytes(size) if size > 100_000 else b"%d " % number + prose[start : start + size]
        total += (folders[-1] / f"file{number}.txt").write_bytes(content)
    return total


def timed(work: Callable[[], object]) -> Cost:
    def cpu() -> float:
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    wall, used = time.perf_counter(), cpu()
    work()
    return Cost(time.perf_counter() - wall, cpu() - used)


def bare_walk(folder: str) -> None:
    with os.scandir(folder) as entries:
        for entry in entries:
            entry.stat(follow_symlinks=False)
            if entry.is_dir(follow_symlinks=False):
                bare_walk(entry.path)


def measure_git(tree: Path, scratch: Path) -> dict[str, list[Cost]]:
    settings = {"user.name": "x", "user.email": "x@example.com", "gc.auto": "0", "maintenance.auto": "false"}
    options = [part for name, value in settings.items() for part in ("-c", f"{name}={value}")]
    environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}

    def git(*arguments: str) -> None:
        command = ["git", *options, f"--git-dir={scratch}", f"--work-tree={tree}", *arguments]
        subprocess.run(command, cwd=tree, env=environment, check=True, capture_output=True)

    def commit() -> None:
        git("add", "-A")
        git("commit", "--quiet", "--allow-empty", "-m", "checkpoint")

    git("init")
    return {"git, first commit": [timed(commit)], "git, unchanged": [timed(commit) for _ in range(3)]}


def measure_store(tree: Path, scratch: Path) -> dict[str, list[Cost]]:
    store = CheckpointStore(scratch, Limits)
    costs: dict[str, list[Cost]] = {}

    def note(name: str, work: Callable[[], object]) -> None:
        costs.setdefault(name, []).append(timed(work))

    def checkpoint(before: str, after: str) -> None:
        opened = []
        note(before, lambda: opened.append(store.begin("turn", tree, COMMAND, ProgressWatch())))
        note(after, opened[0].finish)
        if opened[0].gaps:
            sys.exit(f"The tree is not covered: {opened[0].gaps}")

    checkpoint("store, first checkpoint", "store, unchanged, after a command")
    for _ in range(5):
        note("bare walk", lambda: bare_walk(str(tree)))
        note("store, unchanged, looking for gaps", lambda: store.gaps(tree, COMMAND, ProgressWatch()))
        checkpoint("store, unchanged, before a command", "store, unchanged, after a command")
    store.close()
    return costs


def measure_here(rival: str, tree: Path, scratch: Path) -> None:
    """A second thread stands in for the window: it notes how long it is kept waiting, and the memory in use."""
    process, done = psutil.Process(), threading.Event()
    peak, longest_wait = 0, 0.0

    def watch() -> None:
        nonlocal peak, longest_wait
        while True:
            began = time.perf_counter()
            if done.wait(0.02):
                return
            longest_wait = max(longest_wait, time.perf_counter() - began - 0.02)
            peak = max(peak, process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        costs = (measure_git if rival == "git" else measure_store)(tree, scratch)
    finally:
        done.set()
        watcher.join()
    print(json.dumps([costs, peak, longest_wait]))


def compare(files: int, rounds: int, place: Path) -> None:
    tree, scratch = place / "tree", place / "scratch"
    size = grow(tree, files)
    costs: dict[str, list[Cost]] = {}
    peak, longest_wait = 0, 0.0
    for rival in ("git", "store") * rounds:
        # One rival must not pay for writing out what the other left in memory.
        if sys.platform != "win32":
            os.sync()
        command = [sys.executable, __file__, "--measure", rival, str(tree), str(scratch)]
        found, memory, wait = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        for name, each in found.items():
            costs.setdefault(name, []).extend(Cost(*cost) for cost in each)
        if rival == "store":
            peak, longest_wait = max(peak, memory), max(longest_wait, wait)
        for file in scratch.rglob("*") if sys.platform == "win32" else ():
            file.chmod(0o666)
        shutil.rmtree(scratch)

    median = {name: Cost(*map(statistics.median, zip(*each, strict=True))) for name, each in costs.items()}
    print(f"\n{files:,} files, {size / 1e6:,.0f} MB; medians of {rounds} rounds")
    for name, cost in sorted(median.items()):
        print(f"  {name:<38}{cost.seconds:8.3f} s{cost.cpu_seconds:8.3f} s of CPU")
    for goal, one, other in (
        ("first checkpoint, times faster than git (goal: 3 or more)", "git, first commit", "store, first checkpoint"),
        ("before a command, times a bare walk (goal: 1.5 or less)", "store, unchanged, before a command", "bare walk"),
        ("after a command, times a bare walk (goal: 1.5 or less)", "store, unchanged, after a command", "bare walk"),
    ):
        wall, cpu = (ours / theirs for ours, theirs in zip(median[one], median[other], strict=True))
        print(f"  {goal}: {wall:.2f}, by CPU {cpu:.2f}")
    print(f"  peak memory (goal: under 250 MB): {peak / 1e6:.0f} MB")
    print(f"  longest wait of another thread: {longest_wait * 1000:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--folder", help="where to make the trees (default: the temporary folder)")
    parser.add_argument("--measure", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        rival, tree, scratch = options.measure
        measure_here(rival, Path(tree), Path(scratch))
        return
    for files in options.files:
        with tempfile.TemporaryDirectory(dir=options.folder) as place:
            compare(files, options.rounds, Path(place).resolve())


if __name__ == "__main__":
    main()
