"""The Linux packages carry two large and seldom used parts compressed, until they are needed."""

import importlib.util
import shutil
import sys
from pathlib import Path

from desktop_agent.workspace.commands.environment.variables import bundle_folder

UV, RATTLER = "bin/uv", "rattler/rattler.abi3.so"


def unpacked(part: str, folder: Path) -> Path | None:
    """Write the part into the folder and return its path, or return None if the app does not carry it compressed."""
    if not (bundle := bundle_folder()) or not (packed := bundle / f"{part}.xz").is_file():
        return None
    import lzma

    folder.mkdir(parents=True, exist_ok=True)
    with lzma.open(packed) as source, (path := folder / packed.stem).open("wb") as target:
        shutil.copyfileobj(source, target)
    path.chmod(0o700)
    return path


def prepare_rattler(folder: Path) -> None:
    """Make `import rattler` work, by loading its compiled part from a copy in the folder if that is compressed."""
    path = unpacked(RATTLER, folder)
    if path and (spec := importlib.util.spec_from_file_location("rattler.rattler", path)) and spec.loader:
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
