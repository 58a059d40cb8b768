import json

import pytest

from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.documents.formulas.results import recalculate
from tests.documents.formulas.corpus import lines, workbook


def test_nearly_all_everyday_formulas_are_calculated_and_none_is_wrong():
    cases = lines()
    done = recalculate(workbook([formula for formula, _, _ in cases]), "a.xlsx", [])
    rows, wrong = next(sheets_of(done.content)[0]).rows, []
    for row, (formula, stored, _) in enumerate(cases):
        right, found = json.loads(stored), rows[row][0].stored
        if f"F!A{row + 1}" in done.uncalculated:
            assert found is None
        elif type(right) in (int, float):
            wrong += [(formula, found)] * (type(found) is not float or found != pytest.approx(right, 1e-9, 1e-14))
        else:
            wrong += [(formula, found)] * (type(found) is not type(right) or found != right)
    assert not wrong
    assert len(cases) >= 300 and len(done.uncalculated) < len(cases) * 0.03
