"""Setting cells changes those cells and the results that depend on them, and nothing else."""

import zipfile
from datetime import datetime, time

import pytest
from openpyxl.styles import Protection
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from desktop_agent.core.model.tokens import tokens_of_prefix
from tests.documents.edit.samples import parts, rewrite
from tests.features.office.workbook.conftest import FIRST


def add_parts(path, contents):
    with zipfile.ZipFile(path, "a") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)


def test_the_schema_is_short(book):
    assert tokens_of_prefix("", [book.desk.tools[0].spec]) <= 560


async def test_an_edit_reports_new_results_and_leaves_the_rest_byte_for_byte(costs):
    before, look = parts(costs.path), costs.sheet()["B3"].number_format
    report = await costs.edit(cells={"costs!B3": 950.5, "Costs!C4": {"date": "2024-04-02"}, "Costs!D5": "=Paid"})
    assert costs.cells[:3] == [
        "Costs!B3: 900.00 € → 950.50 €",
        "Costs!C4: 2024-03-01 → 2024-04-02",
        "Costs!D5: Open → =Paid",
    ]
    assert "Costs!B6: 1,420.00 € → 1,470.50 €" in costs.cells[3:]
    assert "Costs!B6: 1,470.50 € (was 1,420.00 €)" in report
    assert {name for name, content in parts(costs.path).items() if content != before[name]} == {
        FIRST,
        "xl/worksheets/sheet2.xml",
        # The text that looks like a formula has a style that keeps it text.
        "xl/styles.xml",
    }
    sheet = costs.sheet()
    assert (sheet["B3"].value, sheet["B3"].number_format, sheet["B6"].value) == (950.5, look, "=SUM(B3:B5)")
    assert (sheet["C4"].value, sheet["D5"].data_type) == (datetime(2024, 4, 2), "s")
    assert costs.rows("Year's end", data_only=True) == [[1470.5 * 12]]


async def test_text_stays_text(book):
    texts = ["=A1", "007", "1/2", " a ", "#N/A", "TRUE", "a\nb"]
    book.holds(["x"])
    await book.edit(cells={"A1": texts, "A2": [True, 12345678901234567890, "_x0041_"]})
    assert [(cell.value, cell.data_type) for cell in book.sheet()[1]] == [(text, "s") for text in texts]
    assert book.rows()[1][:2] == [True, "12345678901234567890"]
    assert "_x005F_x0041_" in book.text()


async def test_a_value_of_another_kind_than_its_column_is_pointed_out(costs):
    report = await costs.edit(sheet="Costs", cells={"B3": "950", "C3": 5, "C4": "1/2/2024", "A3": "007"})
    assert "Costs!B3: stored as text, which sums pass over" in report
    assert "Costs!C3: the cell is formatted as a date" in report
    assert (
        'Costs!C4: stored as text, which does not sort or count as a date. If a date was meant, use {"date"' in report
    )
    assert "A3" not in report


async def test_dates_follow_the_workbooks_calendar_and_get_a_format(book):
    book.holds([20240315], change=lambda sheet: setattr(sheet.parent, "epoch", CALENDAR_MAC_1904))
    await book.edit(cells={"A1": [{"date": "2024-03-15"}, {"date": "2024-03-15T14:30"}, {"date": "9:05"}]})
    assert book.rows() == [[datetime(2024, 3, 15), datetime(2024, 3, 15, 14, 30), time(9, 5)]]
    assert book.sheet().column_dimensions["B"].width > 14


async def test_a_range_is_filled_and_a_later_cell_wins(book):
    book.holds([1, 10], [2], [3])
    await book.edit(cells={"C1:C3": {"formula": "=a1*$B$1"}, "C2": 7})
    assert [row[2] for row in book.rows()] == ["=A1*$B$1", 7, "=A3*$B$1"]
    assert "Data!C3: (empty) → 30 [=A3*$B$1]" in book.cells


async def test_overwriting_the_first_of_a_filled_formula_shows_and_keeps_the_others(costs):
    shared = ("<f>SUM(B3:B5)", '<f t="shared" si="0" ref="B6:D6">SUM(B3:B5)')
    rewrite(costs.path, FIRST, shared, ('<f>COUNTIF(D3:D5,"Open")</f>', '<f t="shared" si="0"/>'))
    assert "This overwrites 1 formula: Costs!B6." in await costs.edit(cells={"Costs!B6": 5})
    assert costs.cells[0] == "Costs!B6: 1,420.00 € [=SUM(B3:B5)] → 5.00 €"
    assert costs.rows()[5] == ["Total", 5, None, "=SUM(D3:D5)"]


@pytest.mark.parametrize(
    ("typed", "stored", "is_array"),
    [
        ('xlookup(1, A1:A2, B1:B2, "IFS(")', '_xlfn.XLOOKUP(1,A1:A2,B1:B2,"IFS(")', False),
        ("SUMPRODUCT((A1:A2>1)*B1:B2)", "SUMPRODUCT((A1:A2&gt;1)*B1:B2)", False),
        ("SUM(A1:INDEX(A:A,2))", "SUM(A1:INDEX(A:A,2))", False),
        ("LET(x,A1,x*2)", "_xlfn.LET(_xlpm.x,A1,_xlpm.x*2)", False),
        ("SUM(A1:A2*B1:B2)", "SUM(A1:A2*B1:B2)", True),
        ("SUM(LEN(A1:A2))", "SUM(LEN(A1:A2))", True),
        ("SORT(A1:A2)", "_xlfn._xlws.SORT(A1:A2)", True),
    ],
)
async def test_a_formula_is_stored_as_excel_would(book, typed, stored, is_array):
    book.holds([1, 3], [2, 4])
    await book.edit(cells={"D1": {"formula": typed}})
    assert f">{stored}</f>" in book.text()
    assert ('t="array"' in book.text(), 'cm="1"' in book.text(), "xl/metadata.xml" in parts(book.path)) == (
        is_array,
    ) * 3


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"Costs!B1": 1}, "Set Costs!A1 instead"),
        ({"B3": 1}, "There are: Costs, Year's end"),
        ({"Costs!B0": 1}, "not a cell"),
        ({"Costs!B:B": 1}, "One call can set"),
        ({"Costs!B3": "a\x00"}, "U+0000"),
        ({"Costs!B3": {"date": "5/3/2026"}}, "is no date"),
        ({"Costs!B3": {"amount": 1}}, "form that is not known"),
        ({"Costs!E1:E3": {"formula": "B3:B5*2"}}, "gives several values"),
        *(
            ({"Costs!E3": {"formula": formula}}, cause)
            for formula, cause in {
                "SUM(B3": "ends too early",
                "SUM(B3;B4)": "commas between",
                "1,5*2": "commas between",
                "ROUND(B3)": "wrong number of arguments",
                "SUMME(B3:B4)": "not a function",
                "Rent*2": "does not define",
                "Plan!A1": "'Plan', which is not there",
                "SUM(E:E)": "its own cell",
                "(" * 100 + "1" + ")" * 100: "nested",
                '_xlfn.webservice("http://127.0.0.1/")': "reaches outside",
                "[other.xlsx]Costs!A1": "reaches outside",
                "[1]Costs!A1": "reaches outside",
                "notes|topic!A1": "reaches outside",
                'HYPERLINK("http://127.0.0.1/"&B3)': "could lead anywhere",
            }.items()
        ),
    ],
)
async def test_one_bad_cell_changes_nothing(costs, cells, cause):
    assert cause in await costs.refusal(cells={"Costs!B4": 7} | cells)


async def test_odd_sheet_names_work(book):
    book.holds([1], change=lambda sheet: setattr(sheet, "title", "Jo's! list"))
    await book.edit(cells={"'Jo''s! list'!B1": 2, "Jo's! list!C1": {"formula": "'jo''s! list'!B1*2"}})
    assert book.rows(data_only=True) == [[1, 2, 4]]


async def test_part_of_an_array_is_refused_and_the_whole_is_not(book):
    book.holds([1, ArrayFormula("B1:B2", "=A1:A2*2")], [2, 4])
    assert "array formula in B1:B2" in await book.refusal(cells={"B2": 1})
    await book.edit(cells={"B1:B2": 5})
    assert book.rows() == [[1, 5], [2, 5]]


async def test_a_pivot_table_is_guarded_and_said_to_need_refreshing(book):
    book.holds(["a"], [1])
    main, links = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org"
    link = f'<Relationship Id="p" Type="{links}/officeDocument/2006/relationships/%s" Target="/xl/%s.xml"/>'
    rewrite(book.path, "xl/_rels/workbook.xml.rels", ("</Rel", link % ("pivotCacheDefinition", "cache") + "</Rel"))
    add_parts(
        book.path,
        {
            "xl/worksheets/_rels/sheet1.xml.rels": f'<Relationships xmlns="{links}/package/2006/relationships">'
            f"{link % ('pivotTable', 'pivot')}</Relationships>",
            "xl/pivot.xml": f'<pivotTableDefinition xmlns="{main}"><location ref="D5:E8"/></pivotTableDefinition>',
            "xl/cache.xml": f'<a xmlns="{main}"><worksheetSource sheet="Data" ref="A1:A2"/></a>',
        },
    )
    assert "in the pivot table at D5:E8" in await book.refusal(cells={"D6": 1})
    assert "cut through the pivot table" in await book.refusal(insert_rows=["6"])
    assert "refreshed" not in await book.edit(cells={"H1": 1})
    assert "refreshed" in await book.edit(insert_rows=["2"], rename_sheets={"Data": "New"})
    assert 'ref="D6:E9"' in book.text("xl/pivot.xml")
    assert 'sheet="New" ref="A1:A3"' in book.text("xl/cache.xml")


async def test_a_protected_sheet_takes_only_its_unlocked_cells(book):
    def protect(sheet):
        sheet.protection.sheet, sheet["B1"].protection = True, Protection(locked=False)

    book.holds([1, 2], [3, 4], change=protect)
    for edit in (
        {"cells": {"A1": 5}},
        {"sort": ["A"]},
        {"delete_rows": ["2"]},
        {"formats": {"range": "A1", "bold": True}},
    ):
        assert "is protected" in await book.refusal(**edit)
    await book.edit(cells={"B1": 5})
    assert book.rows()[0] == [1, 5]


async def test_a_value_outside_its_drop_down_list_is_noted(book):
    def offer(sheet):
        sheet.add_data_validation(DataValidation("list", '"Open,Paid"', sqref="A1:A2"))
        sheet.add_data_validation(DataValidation("list", "$D$1:$D$1", sqref="B1"))

    book.holds([None, None, None, "Yes"], change=offer)
    report = await book.edit(cells={"A1": "paid", "A2": "Late", "B1": "No"})
    assert "'Late' in Data!A2 is not in its drop-down list: Open, Paid." in report
    assert ("'No' in Data!B1" in report, "Data!A1 is" in report) == (True, False)


async def test_a_tables_headings_and_columns_follow_its_cells(book):
    book.holds(
        ["Qty", "Price", None, None, "=SUM(Sales[Qty])"],
        [2, 5],
        change=lambda sheet: sheet.add_table(Table(displayName="Sales", ref="A1:B2")),
    )
    assert "no other heading has" in await book.refusal(cells={"A1": "price"})
    await book.edit(cells={"A1": "Units", "C1": "Sum", "C2": {"formula": "[@Units]*[@Price]"}})
    await book.edit(add_rows=[[3, 4]])
    assert book.sheet().tables["Sales"].column_names == ["Units", "Price", "Sum"]
    assert book.rows(data_only=True) == [
        ["Units", "Price", "Sum", None, 5],
        [2, 5, 10, None, None],
        [3, 4, 12, None, None],
    ]


async def test_macros_and_unknown_parts_are_kept(costs):
    add_parts(costs.path, extra := {"xl/vbaProject.bin": b"macros", "customXml/item1.xml": b"<order/>"})
    costs.path = costs.path.rename(costs.path.with_suffix(".xlsm"))
    await costs.edit(cells={"Costs!B3": 1}, add_sheets=["New"])
    assert extra.items() <= parts(costs.path).items()


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(("part", "cause"), [("_xmlsignatures/sig1.xml", "signed"), (FIRST, "two of its parts")])
async def test_a_file_that_would_lose_something_is_refused(costs, part, cause):
    add_parts(costs.path, {part: "<a/>"})
    assert cause in await costs.refusal(cells={"Costs!B3": 1})


async def test_a_strict_or_open_workbook_is_left_alone(costs):
    (lock := costs.path.with_name("~$a.xlsx")).touch()
    assert "open in another program" in await costs.refusal(cells={"Costs!B4": 7})
    lock.unlink()
    rewrite(
        costs.path,
        "_rels/.rels",
        ("schemas.openxmlformats.org/officeDocument/2006/", "purl.oclc.org/ooxml/officeDocument/"),
    )
    assert "Strict Open XML" in await costs.refusal(add_sheets=["Notes"])


@pytest.mark.parametrize(
    ("name", "tool"), [("a.xls", "convert_file"), ("a.ods", "convert_file"), ("a.csv", "edit_file")]
)
async def test_other_kinds_of_file_point_to_their_tool(book, name, tool):
    book.path = book.desk.put(name, "x")
    assert tool in await book.refusal(cells={"A1": 1})
