import pytest

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.reader import read_document


def rows(source):
    return [line for line in read_document(source.encode(), "a.html").text.split("\n") if line and "---" not in line]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "<tr><th rowspan=2>Item<th colspan=2>Q1<th rowspan=2>Sum<tr><th>Jan<th>Feb<tr><td>Tea<td>1<td>2<td>3",
            ["| Item | Q1 |  | Sum |", "|  | Jan | Feb |  |", "| Tea | 1 | 2 | 3 |"],
        ),
        (
            "<tr><td>a<td rowspan=2 colspan=2>b<td>c<tr><td>d<td>e<tr><td>1<td>2<td>3<td>4",
            ["| a | b |  | c |", "| d |  |  | e |", "| 1 | 2 | 3 | 4 |"],
        ),
        ("<tr><td rowspan=0>a<td>1<tr><td>2<tr><td>3", ["| a | 1 |", "|  | 2 |", "|  | 3 |"]),
        ('<tr><td colspan=" 2px">a<td>b<tr><td colspan=x>1<td colspan=0>2<td>3', ["| a |  | b |", "| 1 | 2 | 3 |"]),
        ("<thead><tr><th rowspan=5>a<th>b</thead><tbody><tr><td>1<td>2</tbody>", ["| a | b |", "| 1 | 2 |"]),
        ("<tfoot><tr><td>Sum<td>3</tfoot><tbody><tr><td>a<td>3</tbody>", ["| a | 3 |", "| Sum | 3 |"]),
        ("<tr><td>a|b<td>1<br>2<td><p>3</p><p>4\n5</p>", ["| a\\|b | 1<br>2 | 3<br>4 5 |"]),
        ("<tr><form><td rowspan=2>a</td><td>1</td></form></tr><tr><td>2</td></tr>", ["| a | 1 |", "|  | 2 |"]),
        ("<tr><td><h3>5</h3>3<td><ol><li>a<li>b</ol><tr><td>1<td>2", ["| 5<br>3 | 1. a<br>2. b |", "| 1 | 2 |"]),
        ("<tr><td rowspan=2>a<td>1<tr><td style='display: none'>a<td>2", ["| a | 1 |", "|  | 2 |"]),
        ("<caption>Bill</caption><td>a<td>b<tr><td>1<td>2", ["Bill", "| a | b |", "| 1 | 2 |"]),
        ("<tr><td colspan=99999999999 rowspan=99999999999>a<td>b<tr><td>c", ["| a | b |", "|  | c |"]),
    ],
)
def test_every_value_stays_under_its_column(source, expected):
    assert rows(f"<table>{source}</table>") == expected


def test_tables_in_the_cells_of_a_real_table():
    item = "<table><tr><td><img src='cid:1'><td>Tea<td>green</table>"
    sizes = "<table><tr><td>S<td>1<tr><td>L<td>2</table>"
    assert rows(f"<table><tr><th>Item<th>In<th>Out<tr><td>{item}<td><td>5<tr><td>{sizes}<td>6<td></table>") == [
        *("| Item | In | Out |", "| Tea; green |  | 5 |", "| [Inner table 1, below] | 6 |  |"),
        *("[Inner table 1]", "| S | 1 |", "| L | 2 |"),
    ]


def test_layout_becomes_paragraphs():
    letter = "<table><tr><td colspan=3><h1>News</h1><tr><td>&nbsp;<td><p>Dear Dana,<p>Hello.<td></table>"
    columns = "<table><tr><td><h2>Left</h2>One<td><h2>Right</h2>Two</table>"
    source = f"<table><tr><td><td>{letter}<tr><td><td>{columns}</table>"
    assert rows(source) == ["# News", "Dear Dana,", "Hello.", "## Left", "One", "## Right", "Two"]


def test_a_table_that_would_fill_the_memory_is_refused():
    with pytest.raises(DocumentError, match="5,000,000 cells"):
        rows("<table><tr>" + "<td>a" * 2500 + "<tr><td>b" * 2500)
