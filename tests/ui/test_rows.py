import pytest

from desktop_agent.ui_kit.controls.rows import Row, RowList


@pytest.mark.parametrize("field", ["title", "detail", "remark"])
def test_what_hangs_below_the_line_is_drawn(person, field):
    def picture(text):
        rows = RowList("Names", lambda name: Row(**{"title": "", "detail": "", field: name}))
        person.qtbot.addWidget(rows)
        rows.show_items([text])
        return rows.grab().toImage()

    assert picture("___") != picture("")
