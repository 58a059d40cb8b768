"""These helpers build PDFs and forms, and look at them as a viewer does."""

import io

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import StreamObject, TextStringObject

from desktop_agent.documents.edit.pdf.objects import added, put, stream

FONT = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}


def book(*words):
    """Each page shows one word, from a list of drawings that all pages share."""
    writer = PdfWriter()
    look = {"/Subtype": "/Form", "/BBox": [0, 0, 400, 400], "/Resources": {"/Font": {"/F": FONT}}}
    drawings = {
        f"/X{at}": added(writer, stream(b"BT /F 12 Tf 20 380 Td (%s) Tj ET" % word.encode(), look))
        for at, word in enumerate(words)
    }
    shared = added(writer, {"/XObject": drawings, "/Font": {"/F": FONT}})
    for name in drawings:
        page = writer.add_blank_page(400, 400)
        put(page, "/Resources", shared)
        put(page, "/Contents", added(writer, stream(f"{name} Do".encode(), {})))
    return writer


def annotate(writer, page, entries):
    reference = added(writer, {"/Type": "/Annot", "/P": writer.pages[page].indirect_reference} | entries)
    put(writer.pages[page], "/Annots", [*writer.pages[page].get("/Annots", []), reference])
    return reference


def add_field(writer, name, box, page=0, **entries):
    entries = {"/FT": "/Tx", "/DA": TextStringObject("/Helv 11 Tf 0 g")} | {f"/{k}": v for k, v in entries.items()}
    return listed(
        writer,
        annotate(writer, page, {"/Subtype": "/Widget", "/T": TextStringObject(name), "/Rect": box, "/F": 4} | entries),
    )


def listed(writer, field):
    if "/AcroForm" not in writer.root_object:
        put(writer.root_object, "/AcroForm", {"/Fields": []})
    writer.root_object["/AcroForm"]["/Fields"].append(field)
    return field


def form():
    writer, text, frame = book("Form"), TextStringObject, {"/BC": [0]}
    add_field(writer, "name", [20, 340, 220, 360], MK=frame)
    add_field(writer, "story", [20, 270, 220, 330], Ff=1 << 12, MK=frame)
    add_field(writer, "code", [20, 240, 140, 260], Ff=1 << 24, MaxLen=6, MK=frame)
    add_field(writer, "fixed", [240, 340, 380, 360], Ff=1)
    add_field(writer, "total", [240, 300, 380, 320], AA={"/C": {"/S": "/JavaScript", "/JS": text("1")}})
    add_field(writer, "agree", [20, 210, 34, 224], FT="/Btn", MK=frame)
    options = [[text("PL"), text("Polska")], [text("DE"), text("Deutschland")]]
    add_field(writer, "land", [20, 170, 220, 190], FT="/Ch", Ff=1 << 17, Opt=options, MK=frame)
    add_field(writer, "days", [240, 150, 380, 190], FT="/Ch", Ff=1 << 21, Opt=list(map(text, ("Mon", "Tue", "Wed"))))
    group = listed(writer, added(writer, {"/T": text("rooms"), "/FT": "/Btn", "/Ff": 1 << 15, "/Kids": []}))
    for state, left in enumerate((20, 120)):
        look = {"/Subtype": "/Form", "/BBox": [0, 0, 12, 12]}
        looks = {"/N": {f"/{state}": added(writer, stream(b"2 2 8 8 re f", look))}}
        button = {"/Subtype": "/Widget", "/Parent": group, "/Rect": [left, 120, left + 12, 132], "/AP": looks, "/F": 4}
        group.get_object()["/Kids"].append(annotate(writer, 0, button))
    put(writer.pages[0], "/Contents", added(writer, stream(b"BT /F 11 Tf 36 122 Td (1) Tj 100 0 Td (2) Tj ET", {})))
    return writer


def saved(writer):
    writer.write(written := io.BytesIO())
    return written.getvalue()


def texts(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [page.get_textpage().get_text_range().strip() for page in pdf]


def everything_in(path):
    """Return every object of the file as text, whether or not anything leads to it."""
    reader = PdfReader(path)
    found = (reader.get_object(number) for number in reader.xref[0])
    return " ".join(f"{each!r} {each.get_data() if isinstance(each, StreamObject) else ''}" for each in found)


def flattened(path):
    """Return the first page with its fields as part of it, so that its text is what their looks draw."""
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    pdf.init_forms()
    pdf[0].flatten()
    pdf.save(written := io.BytesIO())
    return pypdfium2.PdfDocument(written.getvalue())[0]
