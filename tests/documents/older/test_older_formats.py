import gzip
import io
import zipfile
from pathlib import Path

import pytest

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.formats.choosing import kind_of, parse
from tests.documents.making import compound, repacked

BILL = ["| Gas |  | 5 |", "| Total |  | 7 |"]


def sample(name):
    return gzip.decompress((Path(__file__).parent / "samples" / f"{name}.gz").read_bytes())


def rtf(body):
    fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\froman\fcharset2 Symbol;}{\f2\fcharset204 Arial Cyr;}}"
    return parse((r"{\rtf1\ansi" + fonts + body).encode("latin-1"), "a.rtf")


def book(*spine, **more):
    items = "".join(f'<item id="{name}" href="{name}%20x.xhtml"/>' for name in sorted(spine))
    order = "".join(f'<itemref idref="{name}"/>' for name in spine)
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/epub+zip")
        archive.writestr("META-INF/container.xml", '<container><rootfile full-path="text/book.opf"/></container>')
        archive.writestr("text/book.opf", f"<package><manifest>{items}</manifest><spine>{order}</spine></package>")
        for name in "ab":
            archive.writestr(
                f"text/{name} x.xhtml", f"<html><head><title/></head><body><p>{name}<sup>2</sup></p></body></html>"
            )
        for name, content in more.items():
            archive.writestr(f"META-INF/{name}.xml", content)
    return written.getvalue()


@pytest.mark.parametrize("name", ["lease.doc", "lease.odt", "lease.rtf"])
def test_a_text_reads_as_a_word_file_does(name):
    document = parse(sample(name), name)
    lines = document.text.replace("\u2011", "-").split("\n\n")
    assert (document.kind, document.notes) == ("word", ("It has tracked changes, shown in brackets.",))
    assert lines[:5] == [
        "[Header: Acme Ltd]",
        "Pay within [Deleted by Dana: 30][Inserted by Dana: 14] days.[^1]",
        "10² [Hidden: draft] a_b*c [x] Счёт 日本 A-1[^comment1]",
        "1.a) Ink",
        "2. Sign",
    ]
    assert (lines[5].splitlines()[2:], lines[6]) == (BILL, "3. Return")
    assert "Support |  | 35" in lines[7].replace("\\|", "|") + lines[8]
    assert "Aside" in document.text
    assert lines[-3:] == ["[^1]: Working days.", "[^comment1]: Dana: Check this.", "[Footer: Private]"]


@pytest.mark.parametrize("name", ["review.ppt", "review.odp"])
def test_a_deck_comes_slide_by_slide(name):
    first, empty, bill, spare = parse(sample(name), name).sections
    assert first.text.splitlines() == [
        "Счёт 10² [terms](https://example.com/)",
        "[Notes: Thank the team.]",
        "[Comment by Dana: Check this.]",
    ]
    assert (empty.text, bill.text.splitlines()[2:]) == ("", BILL)
    assert (spare.location, spare.text, spare.remark, bill.remark) == ("slide 4", "Spare", "hidden", "")


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (r"5 {\f1 m}g {\f2\'d1\'f7}", "5 μg Сч"),
        (r"{\deleted 3}{\deleted\b 0}14", "[Deleted by someone: 30]14"),
        (r"H\sub 2\nosupersub O 2", "H₂O 2"),
        (r"{\listtext\f1\'b7\tab}\ls1 A\par{\listtext iv)\tab}\ls1 B", "- A\n\niv) B"),
        (r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}} Yes", "☒ Yes"),
        (r"{\object\objemb{\*\objclass Excel.Sheet.8}{\*\objdata 00}}", "[Embedded worksheet, not read]"),
        (r"A{\*\blob\bin3 }}{}B", "AB"),
    ],
)
def test_in_rtf(body, shown):
    assert rtf(body + "}").text == shown


def test_a_doc_file_whose_formatting_is_broken_gives_its_text_and_says_what_is_unsure():
    content = bytearray(sample("lease.doc"))
    # The header says where the rules of lists are. This points to the styles instead.
    at = content.index(b"\xec\xa5") + 0x9A + 8 * 73
    content[at : at + 4] = bytes(4)
    document = parse(bytes(content), "a.doc")
    assert "Pay within" in document.text and "formatting is damaged" in document.notes[0]


def test_rtf_that_was_cut_off_says_so():
    document = rtf(r"Pay {\b 14")
    assert (document.text, "ends too early" in document.notes[0]) == ("Pay 14", True)


def test_a_book_comes_in_the_order_of_its_spine_and_names_what_is_missing():
    document = parse(book("b", "c", "a"), "a.epub")
    assert (document.text, "c%20x.xhtml" in document.notes[0]) == ("b²\n\na²", True)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"{\\rtf1 A}", "word"),
        (b"<!-- export --><html><p>A", "html"),
        (b"Subject: Export\nMIME-Version: 1.0\n\nA", "mail"),
        (b"Dear Dana", "text"),
    ],
)
def test_what_only_calls_itself_a_doc_file(content, kind):
    assert kind_of(content, "a.doc") == kind


@pytest.mark.parametrize(
    ("make", "code", "cause"),
    [
        (lambda: compound({"WordDocument": b"\xec\xa5\xc1\0" + bytes(6) + b"\0\1"}), "encrypted", "password"),
        (lambda: compound({"WordDocument": b"\xdc\xa5\x65\0" + bytes(8)}), "unsupported", "Word 95"),
        (
            lambda: compound({"PowerPoint Document": b"x", "Current User": b"x", "EncryptedSummary": b"x"}),
            "encrypted",
            "password",
        ),
        (
            lambda: repacked(
                sample("lease.odt"), "META-INF/manifest.xml", "</manifest:manifest>", "<encryption-data/>"
            ),
            "encrypted",
            "password",
        ),
        (
            lambda: book("a", encryption='<e><CipherReference URI="text/a%20x.xhtml"/></e>'),
            "encrypted",
            "copy protection",
        ),
        (lambda: sample("lease.doc")[:5000], "damaged", "missing or broken"),
        (lambda: sample("review.ppt")[:5000], "damaged", "missing or broken"),
    ],
)
def test_a_file_that_cannot_be_read_gets_its_cause(make, code, cause):
    with pytest.raises(DocumentError, match=cause) as raised:
        parse(make(), "a")
    assert raised.value.code == code
