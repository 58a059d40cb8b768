"""This module writes small PDFs from drawing operators."""

from desktop_agent.documents.formats.pdf import read_pdf

_HEBREW = "אבגדהוזחטיךכלםמןנסעףפץצקרשת"
# H draws Hebrew's letters from these codes on, and M has a minus and a blot, neither of them named. D has a dot.
_FIRST_HEBREW = 0xC0
_MAP = "".join(f"<{_FIRST_HEBREW + at:02x}><{ord(letter):04x}>" for at, letter in enumerate(_HEBREW))
_RESOURCES = """/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>
/C<</Type/Font/Subtype/Type1/BaseFont/Courier>>
/S<</Type/Font/Subtype/Type1/BaseFont/Times-Italic>>
/D<</Type/Font/Subtype/Type3/FontBBox[0 0 700 700]/FontMatrix[.0006 0 0 .0005 0 0]/FirstChar 3/LastChar 3
/Widths[700]/Encoding<</Differences[3/C1]>>/CharProcs<</C1 5 0 R>>>>
/W<</Type/Font/Subtype/TrueType/BaseFont/Wingdings/Encoding/WinAnsiEncoding>>
/H<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding/ToUnicode 3 0 R>>
/M<</Type/Font/Subtype/Type3/FontBBox[0 0 700 700]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 2/LastChar 3
/Widths[700 700]/Encoding<</Differences[2/C0/C1]>>/CharProcs<</C0 4 0 R/C1 5 0 R>>>>>>/XObject<</I 6 0 R>>"""


def _stream(content, keys=""):
    return f"<<{keys}/Length {len(content)}>>stream\n{content}\nendstream"


def pdf(*pages, keys="", widgets=(), parent="null"):
    """Make a PDF. The widgets are on its first page, and may name object 7 as their parent."""
    fields = " ".join(f"{8 + at} 0 R" for at in range(len(widgets)))
    first = 8 + len(widgets)
    kids = " ".join(f"{first + 2 * at} 0 R" for at in range(len(pages)))
    form = f"/AcroForm<</Fields[{fields}]>>" if widgets else ""
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{form}>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 600 800]/Resources<<{_RESOURCES}>>>>",
        _stream(f"begincmap 1 begincodespacerange<00><ff>endcodespacerange 27 beginbfchar{_MAP}endbfchar endcmap"),
        _stream("700 0 50 280 650 350 d1 50 280 600 70 re f"),
        _stream("700 0 50 0 650 700 d1 50 0 600 700 re f"),
        _stream("x", "/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray"),
        parent,
        *(f"<</Type/Annot/Subtype/Widget{widget}>>" for widget in widgets),
    ]
    for at, page in enumerate(pages):
        annotations = "" if at else f"/Annots[{fields}]"
        objects += [f"<</Type/Page/Parent 2 0 R/Contents {first + 2 * at + 1} 0 R{keys}{annotations}>>", _stream(page)]
    body, places = "%PDF-1.6\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        places += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    end = f"trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + places + end).encode("latin-1")


def text(x, y, words, font="F", size=10):
    coded = words.translate({ord(letter): _FIRST_HEBREW + at for at, letter in enumerate(_HEBREW)})
    return f"BT /{font} {size} Tf {x} {y} Td <{coded.encode('latin-1').hex()}> Tj ET\n" if words else ""


def cells(rows, lefts=(50, 130, 300, 400), top=700, pitch=16, font="F"):
    """List the operators of each cell, row by row."""
    return [
        text(x, top - pitch * at, cell, font)
        for at, row in enumerate(rows)
        for x, cell in zip(lefts, row, strict=False)
    ]


def lines(x, top, *texts, font="F"):
    return "".join(text(x, top - 12 * at, each, font) for at, each in enumerate(texts))


def grid(xs, ys):
    down = [f"{x} {ys[0]} m {x} {ys[-1]} l S\n" for x in xs]
    return "".join(down + [f"{xs[0]} {y} m {xs[-1]} {y} l S\n" for y in ys])


def page(*parts, **options):
    [section] = read_pdf(pdf("".join(parts), **options)).sections
    return section


def rows_of(section):
    rows = [[cell.strip() for cell in line[1:-1].split("|")] for line in section.text.splitlines() if line[:1] == "|"]
    return [row for row in rows if row[0] != "---"]
