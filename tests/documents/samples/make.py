"""This script makes the samples beside it with LibreOffice: `python tests/documents/samples/make.py`."""

import json
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
SPACES = {
    name: f"urn:oasis:names:tc:opendocument:xmlns:{full}"
    for name, full in {
        "office": "office:1.0",
        "text": "text:1.0",
        "table": "table:1.0",
        "style": "style:1.0",
        "draw": "drawing:1.0",
        "number": "datastyle:1.0",
        "presentation": "presentation:1.0",
        "svg": "svg-compatible:1.0",
        "fo": "xsl-fo-compatible:1.0",
        "of": "of:1.2",
    }.items()
} | {
    "dc": "http://purl.org/dc/elements/1.1/",
    "xlink": "http://www.w3.org/1999/xlink",
    "loext": "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0",
}


def flat(kind, body, styles=""):
    spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in SPACES.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {spaces} office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.{kind}">{styles}'
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )


def p(text):
    return f"<text:p>{text}</text:p>"


def cell(kind, value, style="", formula=""):
    name = {"date": "date-value", "time": "time-value"}.get(kind, "value")
    more = f' table:style-name="{style}"' * bool(style) + f' table:formula="of:{formula}"' * bool(formula)
    return f'<table:table-cell office:value-type="{kind}" office:{name}="{value}"{more}/>'


def row(*cells):
    words = '<table:table-cell office:value-type="string">{}</table:table-cell>'
    inside = "".join(each if each.startswith("<") else words.format(p(each)) for each in cells)
    return f"<table:table-row>{inside}</table:table-row>"


def table(name, *rows, style="", columns=3):
    return (
        f'<table:table table:name="{name}" table:style-name="{style}">'
        f'<table:table-column table:number-columns-repeated="{columns}"/>{"".join(rows)}</table:table>'
    )


def budget(first_day):
    styles = """<office:automatic-styles>
    <number:date-style style:name="D"><number:day/><number:text>.</number:text><number:month/>
    <number:text>.</number:text><number:year/></number:date-style>
    <number:percentage-style style:name="P"><number:number number:min-integer-digits="1"/>
    <number:text>%</number:text></number:percentage-style>
    <style:style style:name="day" style:family="table-cell" style:data-style-name="D"/>
    <style:style style:name="share" style:family="table-cell" style:data-style-name="P"/>
    <style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style>
    </office:automatic-styles>"""
    start = (
        f'<table:calculation-settings><table:null-date table:date-value="{first_day}"/></table:calculation-settings>'
    )
    sheet = table(
        "Budget",
        row("Household budget"),
        row("<table:table-cell/>"),
        row("Item", "Due", "Amount", "Code"),
        row("Rent", cell("date", "2024-03-15", "day"), cell("float", 1150), "00123"),
        row("חשמל", cell("date", "2024-04-01", "day"), cell("float", 84.2), "=not a formula"),
        row("Total", "<table:table-cell/>", cell("float", 1234.2, formula="=SUM([.C4:.C5])")),
        columns=4,
    )
    broken = '<table:table-cell table:formula="of:=[$Budget.C4]/0"/>'
    rates = table("Rates", row("VAT", cell("percentage", 0.17, "share"), broken), style="hidden")
    return flat("spreadsheet", start + sheet + rates, styles)


def letter():
    styles = f"""<office:styles><style:style style:name="Heading_20_1" style:display-name="Heading 1"
    style:family="paragraph" style:default-outline-level="1"/></office:styles><office:automatic-styles>
    <style:page-layout style:name="page"/><text:list-style style:name="steps"><text:list-level-style-number
    text:level="1" style:num-format="a" style:num-suffix=")"/></text:list-style>
    <style:style style:name="next" style:family="paragraph"><style:paragraph-properties fo:break-before="page"/>
    </style:style></office:automatic-styles><office:master-styles>
    <style:master-page style:name="Standard" style:page-layout-name="page"><style:header>{p("Acme Ltd")}</style:header>
    <style:footer>{p("Confidential")}</style:footer></style:master-page></office:master-styles>"""
    who = "<dc:creator>Dana</dc:creator><dc:date>2024-03-15T10:00:00</dc:date>"
    info = f"<office:change-info>{who}</office:change-info>"
    body = f"""<text:tracked-changes>
    <text:changed-region text:id="out"><text:deletion>{info}{p("30")}</text:deletion></text:changed-region>
    <text:changed-region text:id="in"><text:insertion>{info}</text:insertion></text:changed-region>
    </text:tracked-changes><text:h text:style-name="Heading_20_1" text:outline-level="1">Offer</text:h>
    <text:p>Before the table.<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation
    ><text:note-body>{p("Prices exclude tax.")}</text:note-body></text:note></text:p>
    {table("T", row("Item", "Count", "Price"), row("Café", "2", "9.50"))}
    <text:p>After the table.<office:annotation>{who}{p("Check this.")}</office:annotation></text:p>
    <text:p text:style-name="next">Pay within <text:change text:change-id="out"/><text:change-start
    text:change-id="in"/>14<text:change-end text:change-id="in"/> days.</text:p>
    <text:list text:style-name="steps"><text:list-item>{p("Sign")}</text:list-item>
    <text:list-item>{p("Return")}</text:list-item></text:list>
    <text:p>Name: <loext:content-control loext:alias="Customer">Noa Levi</loext:content-control></text:p>
    <text:p>See <text:a xlink:href="https://example.com/terms">the terms</text:a>.</text:p>"""
    return flat("text", body, styles)


def talk():
    def frame(role, inside):
        place = 'svg:width="20cm" svg:height="3cm" svg:x="1cm" svg:y="1cm"'
        return f"<draw:frame {place} " + f'presentation:class="{role}"' * bool(role) + f">{inside}</draw:frame>"

    def box(role, text):
        return frame(role, f"<draw:text-box>{p(text)}</draw:text-box>")

    notes = f"<presentation:notes>{box('notes', 'Thank the team.')}</presentation:notes>"
    first = box("title", "Results") + box("outline", "Sales rose") + notes
    second = frame("", table("T", row("Region", "Sales"), row("North", "12"), columns=2))
    return flat("presentation", f"<draw:page>{first}</draw:page><draw:page>{second}</draw:page>")


def main():
    password = {"EncryptFile": {"type": "boolean", "value": "true"}}
    password["DocumentOpenPassword"] = {"type": "string", "value": "secret"}
    plan = [
        ("budget.fods", budget("1899-12-30"), ["xlsx", "xls", "ods"]),
        ("budget-1904.fods", budget("1904-01-01"), ["xlsx", "xls"]),
        ("letter.fodt", letter(), ["docx", "pdf"]),
        ("locked.fodt", flat("text", p("Secret")), [f"pdf:writer_pdf_Export:{json.dumps(password)}"]),
        ("arabic.fodt", flat("text", p("الفاتورة لا تشمل الضريبة في الإمارات")), ["pdf"]),
        ("talk.fodp", talk(), ["pptx"]),
    ]
    with tempfile.TemporaryDirectory() as folder:
        office = ["soffice", f"-env:UserInstallation={Path(folder, 'profile').as_uri()}", "--headless"]
        for name, source, formats in plan:
            (path := Path(folder, name)).write_text(source, encoding="utf-8")
            for each in formats:
                subprocess.run([*office, "--convert-to", each, "--outdir", HERE, path], check=True)


if __name__ == "__main__":
    main()
