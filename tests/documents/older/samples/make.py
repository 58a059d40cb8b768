"""This script makes the samples beside it with LibreOffice: `python -m tests.documents.older.samples.make`."""

import gzip
import subprocess
import tempfile
from pathlib import Path

from tests.documents.samples.make import flat, p, row, table

HERE = Path(__file__).parent
WHO = "<dc:creator>Dana</dc:creator><dc:date>2024-03-15T10:00:00</dc:date>"
LOOKS = "".join(
    f'<style:style style:name="{name}" style:family="text"><style:text-properties {look}/></style:style>'
    for name, look in (("up", 'style:text-position="super 58%"'), ("unseen", 'text:display="none"'))
)
SQUARED = '10<text:span text:style-name="up">2</text:span>'
STEPS = """<text:list-style style:name="steps"><text:list-level-style-number text:level="1" style:num-format="1"
style:num-suffix="."/><text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"
text:display-levels="2"/></text:list-style>"""
SPANNING = f'<table:table-cell table:number-columns-spanned="2">{p("Total")}</table:table-cell>'
BILL = (row("Item", "Out", "In"), row("Gas", "", "5"), row(SPANNING, "<table:covered-table-cell/>", "7"))


def items(*inside):
    return "".join(f"<text:list-item>{each}</text:list-item>" for each in inside)


def lease():
    styles = f"""<office:automatic-styles>{LOOKS}{STEPS}<style:page-layout style:name="page"/></office:automatic-styles>
    <office:master-styles><style:master-page style:name="Standard" style:page-layout-name="page"><style:header>
    {p("Acme Ltd")}</style:header><style:footer>{p("Private")}</style:footer></style:master-page>
    </office:master-styles>"""
    info = f"<office:change-info>{WHO}</office:change-info>"
    inner = table("Inner", row("Support", "", "35"), row("Care", "40", ""))
    body = f"""<text:tracked-changes>
    <text:changed-region text:id="out"><text:deletion>{info}{p("30")}</text:deletion></text:changed-region>
    <text:changed-region text:id="in"><text:insertion>{info}</text:insertion></text:changed-region>
    </text:tracked-changes><text:p>Pay within <text:change text:change-id="out"/><text:change-start
    text:change-id="in"/>14<text:change-end text:change-id="in"/> days.<text:note text:note-class="footnote"
    ><text:note-citation>1</text:note-citation><text:note-body>{p("Working days.")}</text:note-body></text:note
    ></text:p>
    <text:p>{SQUARED} <text:span
    text:style-name="unseen">draft</text:span> a_b*c [x] Счёт 日本 A\u20111<office:annotation
    >{WHO}{p("Check this.")}</office:annotation></text:p>
    <text:list xml:id="first" text:style-name="steps">{items(f"<text:list>{items(p('Ink'))}</text:list>", p("Sign"))}
    </text:list>{table("Bill", *BILL)}
    <text:list text:continue-list="first" text:style-name="steps">{items(p("Return"))}</text:list>
    {table("Outer", row("Plans", f"<table:table-cell>{inner}<text:p/></table:table-cell>"), columns=2)}
    <text:p>End<draw:frame text:anchor-type="paragraph" svg:width="3cm" svg:height="1cm"><draw:text-box>{p("Aside")}
    </draw:text-box></draw:frame></text:p>"""
    return flat("text", body, styles)


def review():
    def frame(inside, role=""):
        place = 'svg:width="20cm" svg:height="3cm" svg:x="1cm" svg:y="1cm"'
        return f"<draw:frame {place} " + f'presentation:class="{role}"' * bool(role) + f">{inside}</draw:frame>"

    def box(inside, role=""):
        return frame(f"<draw:text-box>{inside}</draw:text-box>", role)

    styles = f"""<office:automatic-styles>{LOOKS}<style:style style:name="hidden" style:family="drawing-page">
    <style:drawing-page-properties presentation:visibility="hidden"/></style:style></office:automatic-styles>"""
    first = box(p(f'Счёт {SQUARED} <text:a xlink:href="https://example.com/">terms</text:a>'))
    first += f"<presentation:notes>{box(p('Thank the team.'), 'notes')}</presentation:notes>"
    first += f"<office:annotation>{WHO}{p('Check this.')}</office:annotation>"
    pages = f"""<draw:page>{first}</draw:page><draw:page/><draw:page>{frame(table("Bill", *BILL))}</draw:page>
    <draw:page draw:style-name="hidden">{box(p("Spare"))}</draw:page>"""
    return flat("presentation", pages, styles)


def main():
    with tempfile.TemporaryDirectory() as folder:
        office = ["soffice", f"-env:UserInstallation={Path(folder, 'profile').as_uri()}", "--headless"]
        for name, source, formats in (("lease.fodt", lease(), "doc odt rtf"), ("review.fodp", review(), "ppt odp")):
            (path := Path(folder, name)).write_text(source, encoding="utf-8")
            for each in formats.split():
                subprocess.run([*office, "--convert-to", each, "--outdir", folder, path], check=True)
                made = path.with_suffix(f".{each}")
                # A ppt file holds a preview of half a megabyte.
                (HERE / f"{made.name}.gz").write_bytes(gzip.compress(made.read_bytes(), mtime=0))


if __name__ == "__main__":
    main()
