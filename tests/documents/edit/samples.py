"""This module makes files like the ones that people have."""

import zipfile
from datetime import date

import docx
import openpyxl
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font, PatternFill

LEDGER = "Invoice,Customer,Amount\n001,Zoë,1200.50\n002,=cmd(),80.00\n003,Max,15.25\n004,Ida,9.99\n"
BANK = "Kontoauszug März\n\nRef;Name;Betrag\n001;Zoë;1.200,50\n002;Bo;8,00\n004;Ida;9,99\n005;Jürgen;-3,10\n"


def pdf(path, *pages):
    """Make a PDF in which each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        stream = (
            "BT /F1 12 Tf 18 TL 50 780 Td " + "".join(f"<{line.encode('cp1252').hex()}> ' " for line in lines) + "ET"
        )
        page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F1 3 0 R>>>>"
        objects += [
            f"<<{page}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    text, places = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        places += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF"
    text += f"xref\n0 {size}\n0000000000 65535 f \n{places}{trailer}"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())


def receipts(folder, count):
    for n in range(1, count + 1):
        lines = [f"Receipt no. {n:05}", f"Date: {n:02}/03/2024", "Subtotal: 1,00 €", f"Total: {n * 100},25 €"]
        pdf(folder / f"receipt {n}.{'PDF' if n % 2 else 'pdf'}", ["Café Müller", *lines])


def budget(path):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "Costs"
    sheet.append(["Budget 2024"])
    sheet.append(["Item", "Cost", "Due", "Status"])
    for item, cost in (("Rent", 900), ("Power", 120), ("Food", 400)):
        sheet.append([item, cost, date(2024, 3, 1), "Open"])
    sheet.append(["Total", "=SUM(B3:B5)", None, '=COUNTIF(D3:D5,"Open")'])
    sheet.merge_cells("A1:D1")
    for cell in (sheet["A1"], *sheet[2], *sheet[6]):
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="FFE699")
    for (cell,) in sheet["B3:B6"]:
        cell.number_format = '#,##0.00 "€"'
    sheet.column_dimensions["B"].width = sheet.column_dimensions["C"].width = 14
    (chart := BarChart()).add_data(Reference(sheet, 2, 3, 2, 5))
    sheet.add_chart(chart, "A10")
    workbook.create_sheet("Year's end")["A1"] = "=Costs!B6*12"
    workbook.save(path)


def letter(path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Customer {{Number}}"
    document.sections[0].footer.paragraphs[0].text = "Sent to {{ name }}"
    document.add_paragraph("{{Name}}")
    document.add_paragraph("{{Company}}")
    greeting = document.add_paragraph("Dear ")
    greeting.add_run("{{Na").bold = True
    greeting.add_run("me}")
    greeting.add_run("}, here is your balance.").italic = True
    cells = document.add_table(1, 2, "Table Grid").rows[0].cells
    cells[0].text, cells[1].text = "Owed", "{{Owed}}"
    document.save(path)


def people(path, count):
    rows = "".join(f"{n:04};Zoë {n};{'A & B <Ltd>' if n % 2 else ''};{n},50\n" for n in range(1, count + 1))
    path.write_text(f"Customers\nNumber;Name;Company;Owed\n{rows}", encoding="utf-16")


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, part, *changes):
    """Edit a file's parts, to add what Excel and Word write but the libraries do not."""
    content = parts(path)
    for old, new in changes:
        assert old.encode() in content[part]
        content[part] = content[part].replace(old.encode(), new.encode())
    with zipfile.ZipFile(path, "w") as archive:
        for name in content:
            archive.writestr(name, content[name])


def rows_of(path, sheet=None, **options):
    workbook = openpyxl.load_workbook(path, **options)
    return [list(row) for row in (workbook[sheet] if sheet else workbook.active).values]
