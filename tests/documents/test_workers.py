import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.pool import POOL, Pool
from desktop_agent.documents.reader import read_document

SLOW = b"<p><b>word</b></p>" * 2_000_000


def workers(parent=None):
    found = []
    for child in psutil.Process(parent).children():
        try:
            found += [child] if "documents.worker" in " ".join(child.cmdline()) else []
        except (psutil.Error, OSError):  # The second is for a process that is still starting, on Windows.
            continue
    return found


def until(condition):
    while not (result := condition()):
        time.sleep(0.02)
    return result


@pytest.fixture
def pool():
    POOL.close()
    made = []
    yield lambda **limits: made.append(Pool(**limits)) or made[-1]
    for each in made:
        each.close()


def read(pool, content, stop=None):
    return pool.ask("jobs:read", content, "a.html", {}, stop)["sections"][0]["text"]


@pytest.mark.parametrize(("limits", "cause"), [({"seconds": 0.5}, "0.5 seconds"), ({"memory": 60_000_000}, "60 MB")])
def test_a_read_past_a_limit_is_ended_with_its_process(pool, limits, cause):
    with pytest.raises(DocumentError, match=cause):
        read(pool(**limits), SLOW)
    assert not workers()


@pytest.mark.parametrize(("how", "cause"), [("crash", "crashed"), ("stop", "stopped"), ("close", "stopped")])
def test_the_next_read_works_after_one_was_cut_short(pool, how, cause):
    readers, stop = pool(), threading.Event()
    with ThreadPoolExecutor() as threads:
        reading = threads.submit(read, readers, SLOW, stop)
        [worker] = until(workers)
        {"crash": worker.kill, "stop": stop.set, "close": readers.close}[how]()
        with pytest.raises(DocumentError, match=cause):
            reading.result()
    assert read(readers, b"<p>Fine") == "Fine"


def test_one_worker_serves_many_reads(pool):
    readers = pool()
    read(readers, b"first")
    before = workers()
    read(readers, b"second")
    assert len(before) == 1
    assert workers() == before


def test_an_idle_worker_leaves_and_another_comes_when_needed(pool):
    readers = pool(idle_seconds=0.3)
    read(readers, b"first")
    until(lambda: not workers())
    assert read(readers, b"second") == "second"


def test_threads_each_get_their_own_document(tmp_path):
    for number in range(40):
        (tmp_path / f"{number}.txt").write_text(str(number))
    with ThreadPoolExecutor(6) as threads:
        texts = list(threads.map(lambda n: read_document(tmp_path / f"{n}.txt", "a.txt").text, range(40)))
    assert texts == [str(number) for number in range(40)]
    POOL.close()
    assert not workers()


def test_a_worker_does_not_outlive_an_app_that_is_killed():
    code = "from desktop_agent.documents.reader import *; read_document(b'a', 'a'); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as app:
        app.stdout.readline()
        started = psutil.Process(app.pid).children(recursive=True)
        app.kill()
    assert started
    # Far sooner than it would leave for being idle.
    _, alive = psutil.wait_procs(started, timeout=5)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


def test_a_worker_starts_the_way_a_frozen_bundle_starts_it(pool, monkeypatch):
    command = [sys.executable, "-m", "desktop_agent", "python"]
    monkeypatch.setattr("desktop_agent.documents.pool.python_command", lambda: command)
    assert read(pool(), b"<p>Fine") == "Fine"
