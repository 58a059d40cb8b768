"""LibreOffice draws a file without what it links to, on the web or on the disk."""

import io
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import openpyxl
import pytest
from openpyxl.drawing.image import Image

from desktop_agent.documents.render.libreoffice import run_libreoffice
from desktop_agent.documents.render.pages import draw_pages, draw_sheets
from tests.documents.making import picture, saved
from tests.documents.test_looking import colours_in, deck


@pytest.fixture
def web(libreoffice):
    """Give the address of a picture on a server, which nothing may ask for."""
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)
            return False

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/a.png"
        server.shutdown()
    assert not asked


@pytest.fixture
def private(tmp_path):
    (path := tmp_path / "private.png").write_bytes(picture("red"))
    return path


def open_deck(*places):
    kind, urn = "application/vnd.oasis.opendocument.presentation", "urn:oasis:names:tc:opendocument:xmlns"
    frames = "".join(
        f'<d:frame s:x="{4 * at}cm" s:width="3cm" s:height="3cm"><d:image x:href="{place}"/></d:frame>'
        for at, place in enumerate(("Pictures/own.png", *places))
    )
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("Pictures/own.png", picture("blue"))
        listed = {"/": kind, "content.xml": "text/xml", "Pictures/own.png": "image/png"}
        entries = "".join(
            f'<manifest:file-entry manifest:full-path="{path}" manifest:media-type="{media}"/>'
            for path, media in listed.items()
        )
        manifest = f'<manifest:manifest xmlns:manifest="{urn}:manifest:1.0">{entries}</manifest:manifest>'
        archive.writestr("META-INF/manifest.xml", manifest)
        archive.writestr(
            "content.xml",
            f'<o:document-content xmlns:o="{urn}:office:1.0" xmlns:d="{urn}:drawing:1.0" o:version="1.2" '
            f'xmlns:s="{urn}:svg-compatible:1.0" xmlns:x="http://www.w3.org/1999/xlink">'
            f"<o:body><o:presentation><d:page>{frames}</d:page></o:presentation></o:body></o:document-content>",
        )
    return written.getvalue()


def test_an_open_document_keeps_only_its_own_pictures(web, private):
    drawn = draw_pages(open_deck(web, private.as_uri(), "../" * 9 + private.as_posix().lstrip("/")), "a.odp", [1])
    assert (colours_in(drawn.pictures[0]), "links to" in drawn.caveat) == ("blue", True)


def test_a_deck_and_a_workbook_take_nothing_in(libreoffice, private):
    slides = saved(deck("lime"))
    book = openpyxl.Workbook()
    book.active.add_image(Image(io.BytesIO(picture("lime"))))
    slides, sheets = (linked_to(private, each) for each in (slides, saved(book)))
    for drawn in (draw_pages(slides, "a.pptx", [1]), draw_sheets(sheets, "a.xlsx", ["Sheet"], {0: 1})):
        assert (colours_in(drawn.pictures[0]), "links to" in drawn.caveat) == ("", True)


def linked_to(path, content):
    link = f'Target="{path.as_uri()}" TargetMode="External"'.encode()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(written := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(
                name, re.sub(rb'Target="[^"]*media/[^"]*"', link, old.read(name)).replace(b"r:embed", b"r:link")
            )
    return written.getvalue()


def test_a_link_that_was_not_cut_reaches_no_server(web):
    assert run_libreoffice(open_deck(web), ".odp", "pdf")
