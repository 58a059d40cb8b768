"""Loading 300 skills, against reading their files. Exits 1 if it takes ten times as long.

Run from the repository: python -m benchmarks.skills
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.features.skills.library import SkillLibrary

SKILLS = 300
ROUNDS = 31
BAR = 10
_SENTENCE = "Reads the files of a project and writes a report on them. Use when asked for a review, or a summary. "
# As authors write them: plain, with a colon, quoted, and folded.
_DESCRIPTIONS = (_SENTENCE * 3, f"Use for: {_SENTENCE * 2}", f'"{_SENTENCE * 3}"', ">-" + f"\n  {_SENTENCE}" * 3)


def write_skills(root: Path) -> list[Path]:
    files = []
    for number in range(SKILLS):
        folder = root / f"collection-{number % 4}" / f"skill-{number}"
        (folder / "scripts").mkdir(parents=True)
        head = f"name: {folder.name}\ndescription: {_DESCRIPTIONS[number % 4]}\nmetadata:\n  updated: 2025-01-31"
        files.append(folder / "SKILL.md")
        files[-1].write_bytes((f"---\n{head}\n---\n\n" + f"- {_SENTENCE}\n" * 80).encode())
    return files


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        directories = Directories.under(Path(home))
        files, settings = write_skills(directories.skills), SettingsStore(directories.settings_file)
        used = SkillLibrary(directories, settings)
        assert sum(skill.source == "user" for skill in used.scan(None).skills) == SKILLS
        jobs: dict[str, Callable[[], object]] = {
            "read the files": lambda: [file.read_bytes() for file in files],
            "load": lambda: SkillLibrary(directories, settings).scan(None),
            "scan again": lambda: used.scan(None),
        }
        # In turns, so that a busy moment costs each of them alike.
        rounds = [[milliseconds(job) for job in jobs.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(jobs, medians, strict=True):
        print(f"{name:15}{median:7.1f} ms {median / medians[0]:5.1f}×")
    return 0 if medians[1] < BAR * medians[0] else 1


if __name__ == "__main__":
    sys.exit(main())
