"""The pack holds IBM's multilingual Granite embedding model. Another model needs a new `database.FORMAT`."""

from importlib.util import find_spec

from desktop_agent.packs.pack import HUB, Pack, PackFile

_SOURCE = f"{HUB}/ibm-granite/granite-embedding-278m-multilingual/resolve/a9cb5338491faf32b73dd17b714a31821c021bbf"
_FILES = tuple(
    PackFile(name, f"{_SOURCE}/{name}", size, sha256)
    for name, size, sha256 in (
        ("config.json", 698, "1a0e6b783e85be5265ab4fa3a92b79c0d5fd733617fe3d3264411cf3e5d13c8e"),
        ("tokenizer.json", 9_081_351, "2a0d7366dd7780ea36cc42431dd74cd79289b783ab01acd33013fcc96865a8e9"),
        ("model.safetensors", 556_109_872, "b522423ae15d1a6fd48c55ef4f599c0c2c0737603da94e4b4815760c2c06ebac"),
    )
)
MEANING = Pack(
    name="search-by-meaning",
    title="Search by meaning",
    about="Lets the knowledge base find passages that say the same thing in other words, or in another language.",
    download_bytes=sum(file.size for file in _FILES),
    installed_bytes=484_000_000,
    files=_FILES,
    finish="desktop_agent.features.knowledge.meaning.finishing:finish",
)
# These two files make up the installed pack.
MODEL, CENTRE = "model.gguf", "centre.json"


def is_supported() -> bool:
    """Tell whether the engine's library is here. There is none for Windows on Arm."""
    return find_spec("xllamacpp") is not None
