"""This module makes files for the tests to read. Those in samples/ come from LibreOffice."""

import io
import struct
import zipfile
from pathlib import Path

import docx
import openpyxl
import pypdfium2 as pdfium
from PIL import Image

_END, _FREE = 0xFFFFFFFE, 0xFFFFFFFF


def sample(name):
    return (Path(__file__).parent / "samples" / name).read_bytes()


def saved(thing, *arguments):
    thing.save(written := io.BytesIO(), *arguments)
    return written.getvalue()


def picture(colour, size=(300, 200), kind="png"):
    return saved(Image.new("RGB", size, colour), kind)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def with_cells(content, **cells):
    book = openpyxl.load_workbook(io.BytesIO(content))
    for name, value in cells.items():
        book.worksheets[0][name] = value
    return saved(book)


def word(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def pdf(*pages):
    """Make a PDF in which each page is "text" or "scan"."""
    sources = {"text": sample("letter.pdf"), "scan": picture("red", kind="pdf")}
    with pdfium.PdfDocument.new() as whole:
        for kind in pages:
            with pdfium.PdfDocument(sources[kind]) as source:
                whole.import_pages(source, [0])
        return saved(whole)


def repacked(content, part, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(written := io.BytesIO(), "w") as target:
        assert old.encode() in source.read(part)
        for name in source.namelist():
            inside = source.read(name)
            target.writestr(name, inside.replace(old.encode(), new.encode(), 1) if name == part else inside)
    return written.getvalue()


def compound(tree):
    """Make an OLE container of small streams. A dict in `tree` is a folder."""
    entries, small, chain = [["Root Entry", 5, _FREE, _FREE, 0, 0]], bytearray(), []

    def add(parent, members):
        previous = None
        for name, content in members.items():
            entry = [name, 1 if isinstance(content, dict) else 2, _FREE, _FREE, len(chain), 0]
            (previous or parent)[2 if previous else 3] = len(entries)
            entries.append(previous := entry)
            if isinstance(content, dict):
                add(entry, content)
                continue
            entry[5], count = len(content), -(-len(content) // 64)
            chain.extend([*range(len(chain) + 1, len(chain) + count), _END])
            small.extend(content.ljust(count * 64, b"\0"))

    def table(numbers):
        return struct.pack("<128I", *numbers, *[_FREE] * (128 - len(numbers)))

    add(entries[0], tree)
    # Sector 0 is the table of sectors, 1 that of small streams, 2 to 9 the directory, and 10 to 25 the streams.
    entries[0][4:] = 10, 8192
    directory = b""
    for name, kind, sibling, child, start, size in entries:
        label = name.encode("utf-16-le")
        directory += struct.pack("<64sHBB3I36xIQ", label, len(label) + 2, kind, 1, _FREE, sibling, child, start, size)
    layout = (62, 3, 0xFFFE, 9, 6, 0, 1, 2, 0, 4096, 1, 1, _END, 0, 0)
    header = (bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x10I", *layout)).ljust(512, b"\xff")
    sectors = table([0xFFFFFFFD, _END, *range(3, 10), _END, *range(11, 26), _END])
    return header + sectors + table(chain) + directory.ljust(4096, b"\0") + bytes(small).ljust(8192, b"\0")
