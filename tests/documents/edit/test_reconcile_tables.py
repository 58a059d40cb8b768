import pytest

from tests.documents.edit.samples import rows_of


@pytest.fixture
def reconcile(skill, folder):
    def run(left, right, output="out.xlsx", **options):
        (folder / "a.csv").write_text(f"Id,Sum\n{left}")
        (folder / "b.csv").write_text(f"Id,Sum\n{right}")
        usual = {"key": ["Id"], "compare": ["Sum"], "types": {"Sum": "number"}}
        return skill("reconcile-tables", "reconcile", "a.csv", "b.csv", output, **usual | options)

    return run


def counts(report):
    return [report[name] for name in ("Matched", "Different", "Only in a.csv", "Only in b.csv")]


def test_each_row_pairs_once_and_equal_ones_first(reconcile):
    report = reconcile("A,1\nA,2\nA,2\n,7\n", "A,2.0\nA,1\n,7\n")
    assert (counts(report), report["notes"]) == ([2, 0, 2, 1], ["The key A is repeated."])
    assert rows_of("out.xlsx", "Only left")[1:] == [[4, "A", 2], [5, None, 7]]


def test_keys_that_are_nearly_alike_pair_only_when_asked(reconcile):
    sides = ("007,1\ninv 1,2\n12345678901234567890,3\n", "7,1\nINV1,2\n12345678901234567891,3\n")
    report = reconcile(*sides)
    assert counts(report) == [0, 0, 3, 3]
    assert "2 more would pair" in report["notes"][0]
    assert counts(reconcile(*sides, "loose.xlsx", loose_keys=True)) == [2, 0, 1, 1]


def test_a_tolerance_is_exact_and_hides_no_missing_amount(reconcile):
    report = reconcile("A,1.10\nB,1.10\nC,0\nD,5\n", "A,1.09\nB,1.08\nC,\nD,n/a\n", tolerance=0.01)
    assert counts(report) == [1, 3, 0, 0]
    assert "b.csv, row 5, Sum: 'n/a'" in report["notes"][0]


def test_an_amount_can_be_the_key(reconcile):
    assert counts(reconcile("A,10\nB,2.5\n", 'X,"10,00"\n', key=["Sum"], compare=[])) == [1, 0, 1, 0]


def test_a_wrong_column_names_the_right_ones(reconcile):
    with pytest.raises(SystemExit, match=r"b.csv has no column 'Ref'. It has: Id, Sum"):
        reconcile("A,1\n", "A,1\n", key=[("Id", "Ref")])
