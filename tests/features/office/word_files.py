"""These helpers build Word files from bare XML, and accept or reject tracked changes as Word does."""

import io
import zipfile

import docx
from docx.oxml import parse_xml
from lxml import etree

from tests.documents.making import saved

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_NAMES = (
    f'xmlns:w="{W[1:-1]}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


def run(words, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'


def para(*inside, style=""):
    own = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{own}{''.join(each if each.startswith('<') else run(each) for each in inside)}</w:p>"


def table(*rows):
    lines = ("".join(f"<w:tc>{para(cell) if cell else para()}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl><w:tblPr/><w:tblGrid/>{''.join(f'<w:tr>{line}</w:tr>' for line in lines)}</w:tbl>"


def field(*inside, shown="Mr"):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = "".join(each if "<" in each else f"<w:r><w:instrText>{each}</w:instrText></w:r>" for each in inside)
    return f"{mark('begin')}{code}{mark('separate')}{run(shown)}{mark('end')}"


def built(*blocks, settings="", header=""):
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {_NAMES}>{''.join(blocks)}</w:body>"))
    document.settings.element.extend(parse_xml(f"<w:settings {_NAMES}>{settings}</w:settings>"))
    if header:
        document.sections[0].header.paragraphs[0].text = header
    return saved(document)


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def body_of(content):
    return etree.fromstring(parts_of(content)["word/document.xml"])


def settled(root, *, accept):
    gone, kept = (f"{W}del", f"{W}ins") if accept else (f"{W}ins", f"{W}del")
    for mark in list(root.iter(gone)):
        if (parent := mark.getparent()).tag == f"{W}trPr":
            parent.getparent().getparent().remove(parent.getparent())
        elif parent.tag != f"{W}rPr":
            parent.remove(mark)
    for paragraph in list(root.iter(f"{W}p")):
        if paragraph.find(f"{W}pPr/{W}rPr/{gone}") is not None:
            following = next(paragraph.itersiblings(f"{W}p"))
            at = len(following.findall(f"{W}pPr"))
            following[at:at] = [each for each in paragraph if each.tag != f"{W}pPr"]
            paragraph.getparent().remove(paragraph)
    etree.strip_tags(root, kept)
    return root


def letters_of(root):
    """List each paragraph's characters, each with the names of its settings."""
    signs = {f"{W}br": "\v", f"{W}tab": "\t"}
    return [
        [
            (character, " ".join(etree.QName(each).localname for each in piece.getparent().iterfind(f"{W}rPr/*")))
            for piece in paragraph.iter(f"{W}t", f"{W}delText", *signs)
            if next(piece.iterancestors(f"{W}p")) is paragraph and piece.getparent().tag == f"{W}r"
            for character in signs.get(piece.tag) or piece.text or ""
        ]
        for paragraph in root.iter(f"{W}p")
    ]


def lines_of(root):
    return ["".join(character for character, _ in line) for line in letters_of(root)]


def words_with(root, setting):
    return "".join(each for line in letters_of(root) for each, look in line if setting in look.split())
