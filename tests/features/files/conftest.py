import shutil
import tempfile
from pathlib import Path

import pytest

from tests.features.files.desk import Desk


@pytest.fixture
def desk(tmp_path):
    folder = tmp_path.resolve() / "work"
    folder.mkdir()
    return Desk(folder)


@pytest.fixture
def other_drive(tmp_path):
    memory = Path("/dev/shm")
    if not memory.is_dir() or memory.stat().st_dev == tmp_path.stat().st_dev:
        pytest.skip("there is no second file system to write to")
    folder = Path(tempfile.mkdtemp(dir=memory)).resolve()
    yield folder
    shutil.rmtree(folder)
