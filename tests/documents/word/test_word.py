import io
import zipfile

import pytest

from desktop_agent.documents.formats.choosing import parse
from desktop_agent.documents.formats.numerals import numeral
from tests.documents.making import compound

SPACES = 'xmlns:w="w" xmlns:r="r"'


def read(body, numbering="", styles="", **parts):
    parts |= {
        name: f"<w:{name} {SPACES}>{xml}</w:{name}>" for name, xml in (("numbering", numbering), ("styles", styles))
    }
    links = "".join(f'<Relationship Id="{name}" Type="/{name}" Target="{name}"/>' for name in parts)
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        archive.writestr("_rels/.rels", '<r><Relationship Id="a" Type="/officeDocument" Target="word/d.xml"/></r>')
        archive.writestr("word/d.xml", f"<w:document {SPACES}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/_rels/d.xml.rels", f"<r>{links}</r>")
        for name, content in parts.items():
            archive.writestr(f"word/{name}", content)
    return parse(written.getvalue(), "a.docx").text


def val(tag, value):
    return f'<w:{tag} w:val="{value}"/>'


def p(text="x", look=""):
    return f"<w:p><w:pPr>{look}</w:pPr>{text if '<' in text or not text else f'<w:r><w:t>{text}</w:t></w:r>'}</w:p>"


def item(depth, use=1, text="x", more=""):
    return p(text, f"<w:numPr>{val('ilvl', depth)}{val('numId', use)}</w:numPr>{more}")


def lists(first="decimal", second="", top=""):
    """List 2 shares the design of list 1, list 3 restarts it at 5, and list 4 reaches it through a list style."""
    return f"""<w:abstractNum w:abstractNumId="1">{val("styleLink", "Shared")}
    <w:lvl w:ilvl="0">{val("start", 1)}{val("numFmt", first)}{val("lvlText", "%1")}{top}</w:lvl>
    <w:lvl w:ilvl="1">{val("start", 1)}{val("lvlText", "%1.%2")}{second}</w:lvl></w:abstractNum>
    <w:abstractNum w:abstractNumId="2">{val("numStyleLink", "Shared")}</w:abstractNum>
    <w:num w:numId="1">{val("abstractNumId", 1)}</w:num><w:num w:numId="2">{val("abstractNumId", 1)}</w:num>
    <w:num w:numId="3">{val("abstractNumId", 1)}<w:lvlOverride w:ilvl="0">{val("startOverride", 5)}</w:lvlOverride>
    </w:num><w:num w:numId="4">{val("abstractNumId", 2)}</w:num>"""


def table(*rows):
    return (
        "<w:tbl>"
        + "".join(f"<w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in row)}</w:tr>" for row in rows)
        + "</w:tbl>"
    )


DELETED = item(0, text="<w:del><w:r><w:delText>y</w:delText></w:r></w:del>", more="<w:rPr><w:del/></w:rPr>")


@pytest.mark.parametrize(
    ("body", "rules", "shown"),
    [
        (item(1) + item(0), lists(), "1.1 x; 2 x"),
        (item(0) + item(0, 2) + item(0, 4) + item(0, 0), lists(), "1 x; 2 x; 3 x; x"),
        (item(0) + item(1, 3) + item(0, 3) + item(0, 3) + item(0), lists(), "1 x; 1.1 x; 5 x; 6 x; 7 x"),
        (item(1) + item(0) + item(1), lists(second=val("lvlRestart", 0)), "1.1 x; 2 x; 2.2 x"),
        (item(0) + item(1), lists("upperRoman", "<w:isLgl/>"), "I x; 1.1 x"),
        (item(0, text="") + item(0, text="", more="<w:sectPr/>") + item(0), lists(), "1; 2 x"),
        (item(0) + DELETED + item(0), lists(), "1 x; [Deleted by someone: y]; 2 x"),
        (item(0) + table([item(0)]) + item(0), lists(), "1 x; | 2 x |\n| --- |; 3 x"),
        (item(0) + p(f"<w:txbxContent>{item(0)}</w:txbxContent>") + item(0), lists(), "1 x; [Text box: 1 x]; 2 x"),
    ],
)
def test_numbering(body, rules, shown):
    assert read(body, rules).replace("\n\n", "; ") == shown


def test_a_style_inherits_its_list_and_takes_the_level_that_is_linked_to_it():
    styles = f"""<w:style w:styleId="Top"><w:pPr><w:numPr>{val("numId", 1)}</w:numPr></w:pPr></w:style>
    <w:style w:styleId="Heir">{val("basedOn", "Top")}</w:style>
    <w:style w:styleId="Sub">{val("basedOn", "Top")}</w:style>"""
    body = "".join(p(name, val("pStyle", name)) for name in ("Top", "Heir", "Sub"))
    assert read(body, lists(second=val("pStyle", "Sub")), styles) == "1 Top\n\n2 Heir\n\n2.1 Sub"


def test_number_formats():
    wanted = {
        "upperRoman": "CDXII",
        "lowerLetter": "v" * 16,
        "hebrew1": "תיב",
        "ordinal": "412th",
        "0001, 0002": "0412",
    }
    assert {form: numeral(412, form) for form in wanted} == wanted
    wanted = {"ordinalText": "Twenty-first", "chineseCounting": "二十一", "russianLower": "х", "unknown": "21"}
    assert {form: numeral(21, form) for form in wanted} == wanted


def test_an_inner_table_keeps_its_rows_and_merged_cells_keep_their_columns():
    top = [f"<w:tcPr>{val('gridSpan', 2)}{val('vMerge', 'restart')}</w:tcPr>{p('Fees')}", p("1")]
    below = [f"<w:tcPr>{val('gridSpan', 2)}<w:vMerge/></w:tcPr>{p('stale')}", table([p("Support"), p(""), p("35")])]
    assert read(table(top, below)).splitlines()[2:6] == [
        "|  |  | [Inner table 1] |",
        "",
        "[Inner table 1]",
        "| Support |  | 35 |",
    ]


def counted(text):
    return len(text).to_bytes(4, "little") + text.encode("utf-16-le")


@pytest.mark.parametrize(
    ("program", "end", "shown"),
    [
        ("Excel.Sheet.12", b"", "worksheet"),
        ("AcroExch.Document.DC", b"", "PDF"),
        ("Equation.3", b"", "equation"),
        ("Package", b"", "file bill.txt"),
        ("Package", counted("C:\\Temp\\Счёт.txt") + counted("Счёт.txt") + counted("C:\\Счёт.txt"), "file Счёт.txt"),
    ],
)
def test_an_embedded_object_is_named(program, end, shown):
    stored = compound({"\x01Ole10Native": bytes(6) + b"bill.txt\0C:\\bill.txt\0\0\0\3\0data" + end})
    body = p(f'<w:object><w:OLEObject ProgID="{program}" r:id="object"/></w:object>')
    assert read(body, object=stored) == f"[Embedded {shown}, not read]"


def test_content_that_word_pours_in_is_read():
    assert read('<w:altChunk r:id="page"/>', page="<html><p>Pay 14</p></html>") == "Pay 14"


def test_a_letter_in_the_symbol_font_is_greek():
    run = '<w:r><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr><w:t>5 m</w:t></w:r><w:r><w:t>g</w:t></w:r>'
    assert read(p(run)) == "5 μg"


def test_smart_art_comes_as_an_outline_in_the_order_of_the_page():
    points = "".join(f'<pt modelId="{name}"><p><r><t>{name}</t></r></p></pt>' for name in ("Noa", "Dana", "Chief"))
    links = (
        '<cxn srcId="Chief" destId="Noa" srcOrd="1"/><cxn srcId="Chief" destId="Dana"/><cxn srcId="0" destId="Chief"/>'
    )
    model = f'<m><ptLst>{points}<pt modelId="0" type="doc"/></ptLst><cxnLst>{links}</cxnLst></m>'
    assert (
        read(p('<w:drawing><w:relIds r:dm="art"/></w:drawing>'), art=model) == "[SmartArt]\n- Chief\n  - Dana\n  - Noa"
    )


@pytest.mark.parametrize(("text", "shown"), [("terms", "terms <https://a.test>"), ("https://a.test", "https://a.test")])
def test_a_link_that_is_a_field_gives_its_address_once(text, shown):
    begin, end = (f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "end"))
    code = '<w:instrText> HYPERLINK "https://a.test"</w:instrText>'
    assert read(p(f"<w:r>{begin}{code}<w:t>{text}</w:t>{end}</w:r>")) == shown
