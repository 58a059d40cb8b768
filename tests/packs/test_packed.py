import lzma
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only the Linux packages compress it")
def test_rattler_loads_from_its_compressed_copy(tmp_path):
    library = Path(find_spec("rattler").origin).with_name("rattler.abi3.so")
    (tmp_path / "rattler").mkdir()
    (tmp_path / "rattler/rattler.abi3.so.xz").write_bytes(lzma.compress(library.read_bytes(), preset=0))
    code = """import sys, pathlib
sys._MEIPASS = sys.argv[1]
from desktop_agent.packs.packed import prepare_rattler
prepare_rattler(pathlib.Path(sys.argv[1], "cache"))
import rattler
print(rattler.Version("1.10") > rattler.Version("1.9"), sys.modules["rattler.rattler"].__file__)"""
    said = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True)
    assert said.strip() == f"True {tmp_path / 'cache/rattler.abi3.so'}"
