import io

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.constants import UserAccessPermissions
from pypdf.generic import TextStringObject

from desktop_agent.core.model.tokens import tokens_of_prefix
from desktop_agent.documents.edit.pdf.objects import added, put, stream
from desktop_agent.features.office.tools.edit_pdf import EditPdf
from tests.features.office.pdf_files import add_field, annotate, book, everything_in, flattened, form, saved, texts


@pytest.fixture
def office(desk_with):
    desk = desk_with(EditPdf)
    desk.put("a.pdf", saved(book("one", "two", "three")))
    desk.put("form.pdf", saved(form()))
    return desk


async def edit(office, *sources, target="out.pdf", **more):
    return (await office.call("edit_pdf", target=target, sources=list(sources), **more)).text


def test_the_schema_is_short(office):
    assert tokens_of_prefix("", [office.tools[0].spec]) <= 240


async def test_pages_are_joined_reordered_repeated_and_turned(office):
    Image.new("RGB", (60, 40), "red").save(office.folder / "photo.jpg")
    await edit(
        office, {"path": "a.pdf", "pages": "3-2", "rotate": -90}, "photo.jpg", {"path": "a.pdf", "pages": "1,2-"}
    )
    pages = PdfReader(office.folder / "out.pdf").pages
    assert texts(office.folder / "out.pdf") == ["three", "two", "", "one", "two", "three"]
    assert ([page.rotation for page in pages], len(pages[2].images)) == ([270, 270, 0, 0, 0, 0], 1)


async def test_a_source_can_be_replaced_but_no_other_file(office):
    await edit(office, {"path": "./a.pdf", "pages": "last"}, target="a.pdf")
    assert texts(office.folder / "a.pdf") == ["three"]
    assert (await office.refusal("edit_pdf", target="form.pdf", sources=["a.pdf"])).code == "exists"


async def test_one_call_splits_by_page_or_by_part(office):
    await edit(office, {"path": "a.pdf", "pages": "2-"}, target="p{page}.pdf")
    await edit(office, {"path": "a.pdf", "pages": "1-2"}, {"path": "a.pdf", "pages": 3}, target="q{part}.pdf")
    found = {path.stem: texts(path) for path in office.folder.glob("[pq]*")}
    assert found == {"p2": ["two"], "p3": ["three"], "q1": ["one", "two"], "q2": ["three"]}


def linked_book():
    writer = book("one", "SECRET page", "three")
    writer.add_outline_item(
        title="Last", page_number=2, parent=writer.add_outline_item(title="SECRET chapter", page_number=1)
    )
    for name, page in (("SECRET place", 1), ("end", 2)):
        writer.add_named_destination(name, page)
        annotate(writer, 0, {"/Subtype": "/Link", "/Rect": [0, 0, 9, 9], "/Dest": TextStringObject(name)})
    note = annotate(writer, 1, {"/Subtype": "/Text", "/Rect": [0, 0, 9, 9], "/Contents": TextStringObject("SECRET")})
    annotate(writer, 2, {"/Subtype": "/Text", "/Rect": [0, 0, 9, 9], "/IRT": note})
    add_field(writer, "pay", [0, 0, 90, 20], page=1, V=TextStringObject("SECRET pay"))
    add_field(writer, "name", [0, 0, 90, 20], V=TextStringObject("Ann"))
    put(writer.root_object, "/StructTreeRoot", {"/K": {"/Alt": TextStringObject("SECRET picture")}})
    return saved(writer)


async def test_a_page_that_is_left_out_leaves_nothing_behind(office):
    assert "SECRET" in everything_in(office.put("b.pdf", linked_book()))
    await edit(office, {"path": "b.pdf", "pages": "1,3"})
    assert "SECRET" not in everything_in(office.folder / "out.pdf")
    reader = PdfReader(office.folder / "out.pdf")
    assert [(each.title, reader.get_destination_page_number(each)) for each in reader.outline] == [("Last", 1)]
    assert reader.get_form_text_fields() == {"name": "Ann"}


async def test_links_and_fields_of_two_sources_stay_apart(office):
    office.put("b.pdf", linked_book()), office.put("c.pdf", linked_book())
    assert "such as name_2" in await edit(office, "b.pdf", "c.pdf", fields={"name_2": "Bo"})
    reader = PdfReader(office.folder / "out.pdf")
    leads = [reader.get_page_number(reader.pages[at]["/Annots"][1]["/Dest"][0].get_object()) for at in (0, 3)]
    values = reader.get_form_text_fields()
    assert (leads, values["name"], values["name_2"], len(reader.outline)) == ([2, 5], "Ann", "Bo", 4)


async def test_a_layer_that_is_off_stays_off(office):
    writer = book("one")
    layer = added(writer, {"/Type": "/OCG", "/Name": TextStringObject("Answers")})
    put(writer.root_object, "/OCProperties", {"/OCGs": [layer], "/D": {"/OFF": [layer]}})
    put(writer.pages[0]["/Resources"], "/Properties", {"/L": layer})
    put(writer.pages[0], "/Contents", added(writer, stream(b"/OC /L BDC 0 0 400 400 re f EMC", {})))
    office.put("b.pdf", saved(writer))
    await edit(office, "b.pdf", "form.pdf")
    assert flattened(office.folder / "out.pdf").render().to_pil().convert("L").getextrema() == (255, 255)


async def test_letters_of_a_drawn_font_are_not_taken_for_keys(office):
    writer = book("one", "two")
    letters = {f"/{letter}": added(writer, stream(b"0 0 d0", {})) for letter in "BTV"}
    put(writer.pages[0]["/Resources"]["/Font"], "/F", {"/Subtype": "/Type3", "/CharProcs": letters})
    put(writer.pages[0], "/Contents", added(writer, stream(b"BT /F 9 Tf (BTV) Tj ET", {})))
    office.put("b.pdf", saved(writer))
    await edit(office, {"path": "b.pdf", "pages": "1"})
    font = PdfReader(office.folder / "out.pdf").pages[0]["/Resources"]["/Font"]["/F"]
    assert set(font["/CharProcs"]) == set(letters)


async def test_a_zero_byte_counts_as_a_space(office):
    writer = book("one")
    put(writer.pages[0]["/Resources"], "/ColorSpace", {"/C": ["/Indexed", "/DeviceRGB", 0, TextStringObject("AAA")]})
    put(writer.pages[0], "/Contents", added(writer, stream(b"/C cs 0 sc 0 0 400 400 re f", {})))
    assert b"/DeviceRGB 0" in saved(writer)
    office.put("b.pdf", saved(writer).replace(b"/DeviceRGB 0", b"/DeviceRGB\x000"))
    await edit(office, "b.pdf", "form.pdf")
    assert flattened(office.folder / "out.pdf").render().to_pil().convert("L").getextrema() == (65, 65)


async def test_a_page_that_would_look_different_is_refused(office):
    writer = book("one")
    put(writer.pages[0], "/Contents", added(writer, stream(b"0 0 400 400 re f", {"/Type": "/Catalog"})))
    office.put("b.pdf", saved(writer))
    assert "would not look the same" in str(await office.refusal("edit_pdf", target="b.pdf", sources=["b.pdf"]))


async def test_no_viewer_is_asked_to_draw_filled_values_again(office):
    writer = form()
    add_field(writer, "city", [240, 20, 380, 40], V=TextStringObject("Kraków"))
    put(writer.root_object["/AcroForm"], "/NeedAppearances", True)
    office.put("b.pdf", saved(writer))
    await edit(office, "b.pdf", "form.pdf")
    assert "/NeedAppearances" not in PdfReader(office.folder / "out.pdf").root_object["/AcroForm"]
    assert "Kraków" in flattened(office.folder / "out.pdf").get_textpage().get_text_range()


async def test_every_kind_of_field_reads_back_and_is_drawn(office):
    values = {"name": "Łukasz Иван", "story": "First line\nSecond", "code": "AB12", "agree": True}
    said = await edit(office, "form.pdf", fields=values | {"land": "polska", "days": ["Mon", "Wed"], "rooms": "1"})
    assert "calculates total with scripts" in said
    read = (await office.call("read_file", path="out.pdf")).text
    for shown in ("name: Łukasz Иван", "code: AB12", "agree: ticked", "land: Polska", "days: Mon, Wed", "rooms: 1"):
        assert f"[Field {shown}" in read
    stored = PdfReader(office.folder / "out.pdf").get_fields()
    assert (stored["land"]["/V"], stored["rooms"]["/V"]) == ("PL", "/0")
    drawn = flattened(office.folder / "out.pdf").get_textpage()
    assert drawn.get_text_bounded(20, 340, 220, 360).strip() == "Łukasz Иван"
    assert [drawn.get_text_bounded(left, 240, left + 20, 260).strip() for left in range(20, 120, 20)] == [*"AB12", ""]


@pytest.mark.parametrize(
    ("name", "words", "box"), [("name", 12, (20, 340, 220, 360)), ("story", 70, (20, 270, 220, 330))]
)
async def test_a_long_value_shrinks_into_its_box(office, name, words, box):
    await edit(office, "form.pdf", fields={name: "word " * words + "end"})
    drawn = flattened(office.folder / "out.pdf").get_textpage().get_text_bounded(*box)
    assert drawn.split() == ["word"] * words + ["end"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"nmae": "x"}, "It has: 'name', 'story'"),
        ({"land": "Peru"}, "'Polska' and 'Deutschland'"),
        ({"rooms": "3"}, "It takes: '1' and '2'"),
        ({"agree": "perhaps"}, "true or false"),
        ({"fixed": "x"}, "read-only"),
        ({"code": "1234567"}, "holds 6 characters"),
        ({"name": "a\nb"}, "one line"),
        ({"name": "word " * 60}, "does not fit"),
        ({"story": "word " * 900}, "does not fit"),
        ({"name": "a\u0378"}, "No font"),
        ({"name": "שלום \u0378"}, "No font"),
    ],
)
async def test_a_value_that_the_form_cannot_take_is_refused(office, fields, cause):
    assert cause in str(await office.refusal("edit_pdf", target="out.pdf", sources=["form.pdf"], fields=fields))


@pytest.mark.parametrize(("pages", "cause"), [("4", "has 3 pages"), ("0", "no page 0"), ("first two", "1-3,7,5-")])
async def test_wrong_pages_are_refused(office, pages, cause):
    assert cause in str(await office.refusal("edit_pdf", target="o.pdf", sources=[{"path": "a.pdf", "pages": pages}]))


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
async def test_a_locked_form_allows_what_its_author_does_and_stays_locked(office, algorithm):
    writer = form()
    writer.encrypt("", "owner", permissions_flag=UserAccessPermissions.FILL_FORM_FIELDS, algorithm=algorithm)
    office.put("b.pdf", saved(writer))
    assert "does not allow" in str(await office.refusal("edit_pdf", target="out.pdf", sources=["b.pdf", "a.pdf"]))
    await edit(office, "b.pdf", fields={"name": "Ann", "rooms": "2"})
    reader = PdfReader(io.BytesIO((office.folder / "out.pdf").read_bytes()), password="owner")
    assert reader.is_encrypted and "name: Ann" in (await office.call("read_file", path="out.pdf")).text


async def test_signed_xfa_damaged_and_secret_files_get_a_cause(office):
    signed, xfa, secret = book("one"), book("Please wait"), book("one")
    add_field(signed, "sign", [0, 0, 9, 9], FT="/Sig", V={"/ByteRange": [0, 1, 2, 3]})
    put(xfa.root_object, "/AcroForm", {"/XFA": [TextStringObject("template")]})
    secret.encrypt("password")
    cases = {"signed": saved(signed), "XFA": saved(xfa), "password": saved(secret), "damaged": b"%PDF-1.4 nothing"}
    for cause, content in cases.items():
        office.put("b.pdf", content)
        assert cause in str(await office.refusal("edit_pdf", target="b.pdf", sources=["b.pdf"]))
    office.put("b.pdf", cases["signed"])
    assert "proves nothing" in await edit(office, "b.pdf", "a.pdf")
    assert "ByteRange" not in everything_in(office.folder / "out.pdf")
