from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
# A wheel holds them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
SKILLS = _ROOT / "skills"


def prompt(name: str) -> str:
    return (RESOURCES / "prompts" / f"{name}.md").read_text(encoding="utf-8").strip()
