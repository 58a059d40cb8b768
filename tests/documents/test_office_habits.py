"""Files read right with the oddities that Office, Outlook and exporting programs leave in them."""

import io
import struct

import pytest
from msoffcrypto.format.ooxml import OOXMLFile

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.formats.choosing import parse
from desktop_agent.documents.formats.mail.message import person
from tests.documents.making import compound, repacked, word, workbook


def doc(text, language=0x409, runs=(), data=b""):
    """Make a .doc file of one-byte text. Each run has a length, and its place in the data."""
    main = bytearray(2048)
    struct.pack_into("<HH2xH2xH", main, 0, 0xA5EC, 0xC1, language, 0x1204)
    struct.pack_into("<I", main, 0x4C, len(stored := text.encode("cp1252")))
    main[1024 : 1024 + len(stored)] = stored
    pieces = struct.pack("<BI2IHIH", 2, 16, 0, len(stored), 0, 1 << 30 | 2048, 0)
    struct.pack_into("<II", main, 0x9A + 8 * 33, 0, len(pieces))
    if runs:
        bounds = [1024 + sum(length for length, _ in runs[:count]) for count in range(len(runs) + 1)]
        places = range(100, 100 + 4 * len(runs), 4)
        struct.pack_into(f"<{len(bounds)}I{len(runs)}B", main, 1536, *bounds, *places)
        for at, (_, place) in zip(places, runs, strict=True):
            struct.pack_into("<BHI", main, 1536 + 2 * at, 6, 0x6A03, place)
        main[-1] = len(runs)
        struct.pack_into("<II", main, 0x9A + 8 * 12, len(pieces), 12)
        pieces += struct.pack("<3I", 1024, bounds[-1], 3)
    return compound({"Data": data or b"\0", "1Table": pieces, "WordDocument": bytes(main)})


@pytest.mark.parametrize("language", [0x419, 0x411])
def test_western_text_in_a_doc_file_from_a_russian_or_japanese_word(language):
    document = parse(doc("“default” café\r", language), "a.doc")
    assert (document.text, document.notes) == ("“default” café", ())


def test_a_check_box_in_a_doc_file_is_read_from_its_own_data():
    ticked = bytes(72) + struct.pack("<H", 1 | 1 << 2) + bytes(20)
    runs = [(len("\x13 FORMCHECKBOX "), 0), (1, 100)]
    content = doc("\x13 FORMCHECKBOX \x01\x15 Yes\r", runs=runs, data=bytes(100) + ticked)
    assert parse(content, "a.doc").text == "☒ Yes"


def test_a_ppt_file_gives_its_footers_though_a_page_of_notes_is_gone():
    def record(kind, body, instance=0, is_container=False):
        return struct.pack("<HHI", instance << 4 | 15 * is_container, kind, len(body)) + body

    def footer(text, instance, shown=0x20):
        settings = record(4058, struct.pack("<HH", 0, shown))
        return record(4057, settings + record(4026, text.encode("utf-16-le"), 2), instance, True)

    def listed(instance, *keys):
        return record(4080, b"".join(record(1011, struct.pack("<I8xI4x", key, key)) for key in keys), instance, True)

    root = footer("Handout", 4) + footer("Confidential", 3) + listed(0, 2, 3, 4) + listed(2, 9)
    slides = (b"", footer("Draft", 0), footer("Off", 0, shown=0))
    parts = [record(1000, root, 0, True), *(record(1006, each, 0, True) for each in slides)]
    places = [sum(map(len, parts[:count])) for count in range(5)]
    stream = b"".join(parts) + record(6002, struct.pack("<5I", 4 << 20 | 1, *places[:4]))
    user = bytes(12) + b"\x5f\xc0\x91\xe3" + struct.pack("<I", len(stream))
    stream += record(4085, struct.pack("<8x3I", 0, places[4], 1))
    sections = parse(compound({"PowerPoint Document": stream, "Current User": user}), "a.ppt").sections
    assert [each.text for each in sections] == ["[Footer: Confidential]", "[Footer: Draft]", ""]


def records(*pairs):
    return b"".join(struct.pack("<HH", kind, len(body)) + body for kind, body in pairs)


def test_an_exported_xls_file_that_is_only_records():
    content = records(
        (0x809, struct.pack("<4H", 0, 0x10, 0, 0)),
        (0x204, struct.pack("<4H", 0, 0, 0, 3) + b"Gas"),
        (0x203, struct.pack("<3Hd", 0, 1, 0, -12.5)),
        (0x0A, b""),
    )
    assert "| 1 | Gas | -12.5 |" in parse(content, "orders.xls").text


def test_an_xls_file_whose_empty_table_of_texts_claims_to_have_some():
    def head(start):
        sheet = struct.pack("<IH", start, 0) + b"\1\0A"
        return records((0x809, struct.pack("<HH12x", 0x600, 5)), (0x85, sheet), (0xFC, struct.pack("<II", 0, 7)))

    end = records((0x0A, b""))
    cells = records((0x809, struct.pack("<HH12x", 0x600, 0x10)), (0x203, struct.pack("<3Hd", 0, 0, 0, 5)))
    assert "| 1 | 5 |" in parse(compound({"Workbook": head(len(head(0) + end)) + end + cells + end}), "a.xls").text


def protected(password):
    OOXMLFile(io.BytesIO(workbook(Bill=[["Gas", 5]]))).encrypt(password, content := io.BytesIO())
    return content.getvalue()


def test_a_protected_workbook_opens_unless_excel_would_ask_for_a_password():
    assert "| 1 | Gas | 5 |" in parse(protected("VelvetSweatshop"), "a.xlsx").text
    with pytest.raises(DocumentError, match="encrypted"):
        parse(protected("secret"), "a.xlsx")


def test_an_encrypted_file_with_a_notice_for_older_programs_is_called_encrypted():
    notice = b"\xdc\xa5\x65\0" + bytes(8)
    with pytest.raises(DocumentError, match="encrypted"):
        parse(compound({"EncryptedPackage": b"x", "EncryptionInfo": b"x", "WordDocument": notice}), "a.docx")


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ('5 <span style="font-family:Symbol">m</span>g <font face="wingdings">J</font>', "5 μg ☺"),
        ("<span style='font-family:\"Symbol\"'>&#175;<span style='font-family:Arial'>12 mg</span></span>", "↓12 mg"),
        ('<span style="text-decoration: line-through">30 </span>14 <strike>a</strike>', "~~30~~ 14 ~~a~~"),
        ('<p style="text-decoration-line:line-through"><s>30</s> <strike>days</strike></p>', "~~30~~ ~~days~~"),
        ('10<span style="font-size:60%;vertical-align:super">2</span>', "10²"),
    ],
)
def test_styles_that_change_what_a_mail_says(html, shown):
    assert parse(f"Content-Type: text/html\n\n{html}".encode(), "a.eml").text.strip() == shown


def test_an_exchange_name_is_not_taken_for_an_address():
    assert person("Dana", "/O=ACME/CN=RECIPIENTS/CN=DANA@ACME") == "Dana"


def with_field(form, code):
    if form == "doc":
        return doc(f"5 \x13 {code} \x15g\r")
    if form == "rtf":
        return (r"{\rtf1\ansi 5 {\field{\*\fldinst{ " + code.replace("\\", r"\\") + r" }}{\fldrslt}}g}").encode()
    begin, end = (f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "end"))
    field = f"</w:t>{begin}<w:instrText>{code}</w:instrText>{end}<w:t>"
    return repacked(word("5 FIELDg"), "word/document.xml", "FIELD", field)


@pytest.mark.parametrize("form", ["doc", "rtf", "docx"])
@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (r'SYMBOL 109 \f "Symbol" \s 10', "μ"),
        (r'EQ \* jc2 \* "Font:MS Mincho" \o\ad(\s\up 10(aid),base)', "base"),
        (r"EQ \f(1,2)", r"[Equation: \f(1,2)]"),
        ("MACROBUTTON NoMacro [Your name]", "[Your name]"),
        ("AUTONUM", "[Automatic number, not read] "),
    ],
)
def test_a_field_that_stores_no_result_is_not_dropped(form, code, shown):
    assert parse(with_field(form, code), f"a.{form}").text == f"5 {shown}g"


def test_a_japanese_word_under_its_reading_aid_in_rtf():
    field = r"{\field{\*\fldinst EQ \\o\\ad(\\s\\up 9({\f1 \'82\'c6}),{\f1 \'93\'8c\u20140?}{\*\bkmkend b})}{\fldrslt}}"
    content = r"{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset128 Mincho;}}\f0 " + field + "}"
    assert parse(content.encode(), "a.rtf").text == "東京"
