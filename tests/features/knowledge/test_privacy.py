import base64
import random

from desktop_agent.config.directories import Directories
from desktop_agent.core.base.masking import masked
from desktop_agent.documents.scans.cache import Cache


async def test_a_private_key_over_several_passages_is_masked(shelf):
    lines = base64.encodebytes(random.Random(1).randbytes(57 * 42)).decode().split()
    lines[28] = f"{lines[28][:30]}/server/{lines[28][38:]}"
    key = "\n".join(["-----BEGIN RSA PRIVATE KEY-----", *lines, "-----END RSA PRIVATE KEY-----"])
    shelf.put("notes.txt", f"How to reach the server\n{key}\nRestart the server afterwards")
    await shelf.add()
    shown = [masked(passage.text) for passage in await shelf.search("server")]
    assert len(shown) == 3
    assert not [line for line in lines if line in "".join(shown)]


async def test_recognised_text_goes_with_a_folder(shelf):
    cache = Cache(Directories.find().cache / "recognised-text")
    await shelf.add()
    cache.put("digest", 0, "recogniser", "A diagnosis")
    assert cache.get("digest", 0, "recogniser")
    await shelf.base.remove(shelf.folder)
    assert cache.get("digest", 0, "recogniser") is None


async def test_a_removed_folder_leaves_no_word_in_the_index_file(shelf):
    shelf.put("kept/a.txt", "The lease")
    shelf.put("private/a.txt", "Diagnosis: zebrafinkenkrankheit")
    await shelf.add("kept")
    await shelf.add("private")

    def stored():
        return b"".join(path.read_bytes() for path in (Directories.find().data / "knowledge").glob("index-*"))

    assert b"finkenkrank" in stored()
    await shelf.base.remove(shelf.folder / "private")
    await shelf.base.completed()
    assert b"finkenkrank" not in stored()
    assert await shelf.names("lease") == ["a.txt"]
