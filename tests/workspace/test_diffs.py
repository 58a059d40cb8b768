import random

from desktop_agent.workspace.text.diffs import make_diff


def patched(before, diff):
    old, new, at = before.splitlines(keepends=True), [], 0
    for row in diff.replace("\n\\ No newline at end of file\n", "\0\n").splitlines():
        line = row[1:-1] if row.endswith("\0") else row[1:] + "\n"
        if row[0] == "@":
            start, count = map(int, row.split()[1][1:].split(","))
            new += old[at : start - bool(count)]
            at = start - bool(count)
            continue
        if row[0] != "+":
            assert old[at] == line
            at += 1
        if row[0] != "-":
            new.append(line)
    return "".join(new + old[at:])


def test_a_missing_final_newline_is_shown():
    diff = make_diff("a.txt", "one\ntwo", "one\ntwo\n")
    assert diff.text == "@@ -1,2 +1,2 @@\n one\n-two\n\\ No newline at end of file\n+two\n"
    assert (diff.added, diff.removed) == (1, 1)


def test_no_change_is_an_empty_diff():
    assert make_diff("a.txt", "same\n", "same\n").text == ""


def test_random_diffs_turn_the_old_text_into_the_new():
    chance = random.Random(7)
    for _ in range(500):
        variety = chance.choice([2, 10, 1000])
        old = [str(chance.randrange(variety)) for _ in range(chance.randrange(40))]
        new = old.copy()
        for _ in range(chance.randrange(5)):
            at = chance.randint(0, len(new))
            new[at : at + chance.randrange(3)] = chance.choices([*old, "new"], k=chance.randrange(3))
        before, after = ("\n".join(lines) + chance.choice(["", "\n"]) for lines in (old, new))
        assert patched(before, make_diff("a.txt", before, after).text) == after


def test_far_apart_changes_in_a_long_file_stay_small():
    before = "".join(f"row {i}\n" for i in range(50_000))
    diff = make_diff("a.txt", before, "top\n" + before.replace("row 49000\n", ""))
    assert (diff.added, diff.removed, diff.text.count("@@ -")) == (1, 1, 2)


def test_a_huge_repetitive_change_is_cut_with_a_note():
    diff = make_diff("a.txt", "a\nb\n" * 30_000, "b\nc\nc\n" * 30_000)
    *rows, note = diff.text.splitlines()
    hidden = diff.added + diff.removed - sum(row[0] in "+-" for row in rows)
    assert len(rows) == 2000
    assert note == f"\\ Cut here: {hidden:,} more changed lines not shown"


def test_of_an_enormous_line_the_changed_part_is_shown():
    diff = make_diff("a.json", "x" * 500_000 + "OLD" + "y" * 500_000, "x" * 500_000 + "NEW" + "y" * 500_000)
    assert "xOLDy" in diff.text
    assert "xNEWy" in diff.text
    assert "\\ Line cut" in diff.text
    assert len(diff.text) < 10_000
