import ctypes.util
import io
import shutil
import subprocess
import sys

import pytest
from PIL import ExifTags, Image

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.scans.heic import decoded, is_heic
from tests.documents.making import picture
from tests.documents.scans.making import RECEIPT, needs, page, rows_of

ENCODERS = subprocess.getoutput("heif-enc --list-encoders") if shutil.which("heif-enc") else ""
with_libheif = pytest.mark.skipif("x265" not in ENCODERS, reason="libheif's programs or its encoder are missing")
HEAD = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"


def heic(image, folder):
    """Store the picture on its side with a note to turn it, as a phone that is held upright does."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "Phone"
    image.convert("RGB").rotate(90, expand=True).save(folder / "a.jpg", exif=exif, quality=95)
    subprocess.run(["heif-enc", "-p", "preset=ultrafast", "a.jpg", "-o", "a.heic"], cwd=folder, check=True)
    content = (folder / "a.heic").read_bytes()
    if b"irot" not in content:
        # An older encoder leaves the turn to EXIF, which HEIC's viewers ignore. A box that is not needed takes it.
        (folder / "a.heic").write_bytes(content := content.replace(b"pixi\0", b"irot\3", 1))
    return content


@pytest.fixture
def flag(tmp_path):
    image = Image.new("RGB", (256, 128), "blue")
    image.paste("red", (0, 0, 64, 64))
    return heic(image, tmp_path)


def assert_upright(jpeg):
    with Image.open(io.BytesIO(jpeg)) as image:
        assert image.size == (256, 128) and image.getpixel((20, 20))[0] > 200 and not image.getexif()


def test_heic_is_told_from_others_in_the_same_container():
    assert is_heic(HEAD) and is_heic(b"\0\0\0\x14ftypmif1\0\0\0\0mif1")
    assert not any(map(is_heic, (picture("red", kind="avif"), b"\0\0\0\x14ftypisom\0\0\0\0mp41heic", b"heic", b"")))


@with_libheif
def test_the_systems_decoder_gives_an_upright_photo(flag, packs):
    assert_upright(decoded(flag, "a.heic", packs, None))


@with_libheif
def test_the_library_that_the_pack_brings_gives_an_upright_photo(flag, tmp_path):
    module, library = "desktop_agent.documents.scans.libheif", ctypes.util.find_library("heif")
    subprocess.run([sys.executable, "-m", module, library, tmp_path / "a.heic", tmp_path / "b.jpg"], check=True)
    assert_upright((tmp_path / "b.jpg").read_bytes())


@with_libheif
def test_a_photo_that_is_cut_short_is_refused(flag, packs):
    with pytest.raises(DocumentError, match="damaged"):
        decoded(flag[:200], "a.heic", packs, None)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS always has a decoder")
def test_without_a_decoder_the_error_names_the_extra(packs, environment):
    environment["PATH"] = ""
    with pytest.raises(DocumentError, match=r"is an iPhone photo.*“iPhone photos” extra under Settings → Extras"):
        decoded(HEAD, "a.heic", packs, None)


@with_libheif
@needs()
def test_the_text_in_an_iphone_photo_is_recognised(recogniser, tmp_path):
    assert "Total due 453.50" in rows_of(recogniser.read_picture(heic(page(RECEIPT), tmp_path), "a.heic", None).text)
