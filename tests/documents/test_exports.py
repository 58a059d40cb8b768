"""Programs export other formats under the names of workbooks."""

import pytest

_TABLE = "<table><tr><td>Item</td><td>Units</td></tr><tr><td>Pears</td><td>7</td></tr></table>"
_XML = """<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet ss:Name="Stock"><Table><Row>
<Cell><Data ss:Type="String">Pears</Data></Cell><Cell><Data ss:Type="Number">7</Data></Cell></Row></Table></Worksheet>
</Workbook>"""
EXPORTS = {
    "text": (b"Item;Units\nPears;7\n", "| Pears | 7 |"),
    "text with markup": (b"Item;Note\nPears;<table> for two\n", "| Pears | <table> for two |"),
    "page": (f"<div>Stock</div>{_TABLE}".encode(), "| Pears | 7 |"),
    "page in UTF-16": (f"<html>{_TABLE}</html>".encode("utf-16"), "| Pears | 7 |"),
    "web archive": (f"MIME-Version: 1.0\nContent-Type: text/html\n\n{_TABLE}".encode(), "| Pears | 7 |"),
    "XML": (_XML.encode(), "| Pears | 7 |"),
}


@pytest.mark.parametrize("name", ["stock.xls", "stock.xlsx"])
@pytest.mark.parametrize("kind", EXPORTS)
async def test_an_export_is_read_as_what_it_is(desk, name, kind):
    content, expected = EXPORTS[kind]
    desk.put(name, content)
    assert expected in (await desk.call("read_file", path=name)).text
