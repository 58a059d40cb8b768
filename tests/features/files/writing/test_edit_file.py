import random

import pytest

from tests.links import link


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (b"one\r\ntwo\r\nsix\r\n", "one\ntwo", "one\nten", b"one\r\nten\r\nsix\r\n"),
        (b"one\ntwo\n", "one\r\ntwo", "one\r\nten\r\nsix", b"one\nten\nsix\n"),
        (b"a\r\nb\nc\rd", "a\nb\nc\nd", "A\nB\nC\nD", b"A\r\nB\nC\rD"),
        (b"a\r\nb\nc\rd\n", "a\nb\nc\n", "b\nc\n", b"b\nc\rd\n"),
        (b"a\rb\nc", "b", "", b"a\r\r\nc"),
        (b"a\r\nb", "b", "b\nc", b"a\r\nb\r\nc"),
        (b"\xef\xbb\xbffirst\n", "first", "1st", b"\xef\xbb\xbf1st\n"),
        (b"first\n", "first", "1st", b"1st\n"),
        (b"caf\xe9\nx=1\n", "x=1", "x=2", b"caf\xe9\nx=2\n"),
        ("\ufeffhello world".encode("utf-16-le"), "world", "there", "\ufeffhello there".encode("utf-16-le")),
        (b"\xef\xbb\xbf\xc3\xa9 \xff x", "\ufffd x", "\ufffd y", b"\xef\xbb\xbf\xc3\xa9 \xff y"),
        (b"\xc3\xa9\xc3\xa9 \xff x", " x", " y", b"\xc3\xa9\xc3\xa9 \xff y"),
        ("今日は\n".encode("iso2022_jp"), "今", "明", "明日は\n".encode("iso2022_jp")),
    ],
)
async def test_an_edit_changes_only_what_it_means_to(desk, before, old, new, after):
    path = desk.put("a.txt", before)
    await desk.call("edit_file", path="a.txt", old=old, new=new)
    assert path.read_bytes() == after


async def test_a_character_with_two_spellings_keeps_its_own(desk):
    start = "これは日本語の名前です".encode("cp932") + b"\x87\x90"
    assert start.decode("cp932").encode("cp932") != start
    path = desk.put("a.txt", start + b"=1")
    await desk.call("edit_file", path="a.txt", old="す≒=1", new="す≒=2")
    assert path.read_bytes() == start + b"=2"


@pytest.mark.parametrize(
    ("before", "new"), [(b"caf\xe9\nx=1\n", "🙂"), ("これは名前です\nx=1\n".encode("cp932"), "¢"), (b"x=1", "\ud83d")]
)
async def test_text_that_cannot_be_stored_leaves_the_file_alone(desk, before, new):
    path = desk.put("a.txt", before)
    assert (await desk.refusal("edit_file", path="a.txt", old="x=1", new=new)).code == "cannot_encode"
    assert (await desk.refusal("write_file", path="a.txt", content=new)).code == "cannot_encode"
    assert path.read_bytes() == before


async def test_editing_through_a_link_changes_the_real_file(desk):
    real = desk.put("real.txt", "before")
    link(desk.folder / "link.txt", "real.txt")
    action = desk.prepare("edit_file", path="link.txt", old="before", new="after")
    await desk.run(action)
    assert (action.title, action.paths) == ("Edit real.txt", (real,))
    assert real.read_text() == "after"
    assert (desk.folder / "link.txt").is_symlink()


async def test_several_matches_need_replace_all(desk):
    path = desk.put("a.txt", "x=1\r\na\nb\nc\nx=1\n")
    error = await desk.refusal("edit_file", path="a.txt", old="x=1", new="x=2\ny=2")
    assert error.code == "ambiguous"
    assert str(error).endswith("1: x=1\n2: a\n--\n4: c\n5: x=1")
    output = await desk.call("edit_file", path="a.txt", old="x=1", new="x=2\ny=2", replace_all=True)
    assert output.summary == "Made 2 replacements"
    assert path.read_bytes() == b"x=2\r\ny=2\r\na\nb\nc\nx=2\ny=2\n"


async def test_overlapping_matches_are_ambiguous(desk):
    desk.put("a.txt", "aaa")
    assert (await desk.refusal("edit_file", path="a.txt", old="aa", new="b")).code == "ambiguous"


@pytest.mark.parametrize(
    "old", ["def total(rows):\n  return sum(rows)", "return sum(row)", "DEF TOTAL(ROWS)", "5001: def total(rows):"]
)
async def test_a_missing_match_shows_the_nearest_text(desk, old):
    filler = "".join(f"def part{i}(x):\n\treturn x + {i}\n" for i in range(2500))
    desk.put("a.py", filler + "def total(rows):\n\treturn sum(rows)\n" + filler)
    error = await desk.refusal("edit_file", path="a.py", old=old, new="x")
    assert error.code == "no_match"
    assert "5001: def total(rows):\n5002: \treturn sum(rows)" in str(error)


async def test_the_nearest_text_in_one_enormous_line_is_short(desk):
    desk.put("a.json", '"k":0,' * 200_000 + '"colour":"green",' + '"k":0,' * 200_000)
    message = str(await desk.refusal("edit_file", path="a.json", old='"color": "green"', new="x"))
    assert '"colour":"green"' in message
    assert len(message) < 1000


@pytest.mark.parametrize(
    ("path", "old", "new", "code"),
    [
        ("a.txt", "", "x", "invalid_arguments"),
        ("a.txt", "a", "a", "invalid_arguments"),
        ("a.txt", "nothing like it", "x", "no_match"),
        ("b.txt", "a", "x", "not_found"),
        ("a.txt", "a", "x" * 1_000_000, "too_large"),
    ],
    ids=["empty", "same", "unlike", "missing", "swollen"],
)
async def test_edits_that_cannot_be_made(desk, path, old, new, code):
    desk.put("a.txt", "a" * 50_000)
    assert (await desk.refusal("edit_file", path=path, old=old, new=new, replace_all=True)).code == code


WESTERN = ["café", "crème", "déjà", "plain"]
ANY_SCRIPT = ["café", "日本語", "🙂", "мир", "a\x0cb", "c\u2028d"]
STYLES = [
    ("utf-8", "", ANY_SCRIPT),
    *((codec, "\ufeff", ANY_SCRIPT) for codec in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
    ("utf-16-le", "", WESTERN),
    ("cp1252", "", WESTERN),
    ("cp1251", "", ["привет", "работа", "письмо"]),
    ("cp932", "", ["名前", "金額", "これは", "表示する"]),
    ("gb18030", "", ["姓名", "金额", "我们的", "时间"]),
    ("cp949", "", ["이름", "금액", "안녕하세요"]),
]


@pytest.mark.parametrize(("codec", "bom", "words"), STYLES)
async def test_random_edits_change_only_the_intended_bytes(desk, codec, bom, words):
    chance = random.Random(f"{codec}{bom}")

    def stored(lines):
        return (bom + "".join(text + ending for text, ending in lines)).encode(codec)

    def plain(lines):
        return "".join(text + ("\n" if ending else "") for text, ending in lines)

    for _ in range(20):
        lines = [
            (f"<{i}> {' '.join(chance.choices(words, k=3))}", chance.choice(["\n", "\r\n", "\r"])) for i in range(12)
        ]
        lines[-1] = (lines[-1][0], chance.choice(["", "\n"]))
        start = chance.randrange(12)
        end = chance.randint(start + 1, 12)
        changed = lines[start:end]
        at = chance.randrange(len(changed))
        match chance.choice(["reword", "delete", "split"]):
            case "reword":
                for i in chance.sample(range(len(changed)), chance.randint(1, len(changed))):
                    changed[i] = (f"{chance.choice(words)} [{i}]", changed[i][1])
            case "delete":
                del changed[at]
            case "split":
                text, ending = changed[at]
                changed[at : at + 1] = [(text[:6], ending or lines[-2][1]), (text[6:], ending)]

        path = desk.put("a.txt", stored(lines))
        await desk.call("edit_file", path="a.txt", old=plain(lines[start:end]), new=plain(changed))
        assert path.read_bytes() == stored(lines[:start] + changed + lines[end:])
