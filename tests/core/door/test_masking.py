"""Secrets reach neither the journal nor the model, and a mask never takes a value's place. All tokens are made up."""

import asyncio
import json
import sys

import pytest

from desktop_agent.config.directories import Directories
from desktop_agent.core.base.masking import MASK, masked
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.tool import Action, Output, Tool, ToolError
from desktop_agent.workspace.commands.capture import HEAD_BYTES, TAIL_BYTES, Capture
from desktop_agent.workspace.files.pages import Position, take_page
from desktop_agent.workspace.orders.memory import Memories
from tests.fakes import call, say
from tests.fakes.waiting import until
from tests.workspace.commands.bench import Bench, OpenShell

BODY = "Zq7Kd2" * 20
TOKEN, OTHER = "gh" + "p_" + BODY[:36], "gh" + "p_" + BODY[1:37]
KEY_EDGE = "-----{} RSA PRIVATE" + " KEY-----"
KEY = "\n".join([KEY_EDGE.format("BEGIN"), *[BODY[:64]] * 6, KEY_EDGE.format("END")])
CONFIG = f"[remote]\n  url = https://ann:{TOKEN}@git.example/shop.git\n  name = shop\n"
SHOWN = CONFIG.replace(TOKEN, MASK)


@pytest.mark.parametrize(
    ("around", "secret"),
    [
        ("origin https://{}@git.example/a.git (fetch)", TOKEN),
        ("https://{}@git.example", "0a1b2c3d" * 5),
        ("postgres://ann:{}@db.example:5432/shop", "tu!l$ip@s"),
        ("redis://:{}@cache", "tulips"),
        ("postgres://app:{}@db.example.com/app", "Zk3/9fQx+Lm2"),
        ("postgres://app:{}@db.example.com/app", "73/9fQx+Lm2"),
        ("https://ann:{}@a.example/@ann/b@c", "tulips"),
        ("Server=db;Password={};", "tulips"),
        *(("{}", start + BODY[:32]) for start in ("wh" + "sec_", "dckr" + "_pat_", "1/" + "/0")),
        ("{}", "shp" + "at_" + "0a1b2c3d" * 4),
        ("{}", "dop" + "_v1_" + "0a1b2c3d" * 8),
        ("{}", "AGE-SECRET" + "-KEY-1" + BODY[:58].upper()),
        ("https://discord.com/api/webhooks/123456789012345678/{}", BODY[:68]),
        ("{}", f"{'MTIz' * 6}.{BODY[:6]}.{BODY[:38]}"),
        (r'"https:\/\/ann:{}@git.example"', "tulips"),
        ("https://a.example/?page=2&access_token={}&b=1", "tulips"),
        ("extraheader = AUTHORIZATION: basic {}", BODY[:30] + "=="),
        (r'"first\n{}"', TOKEN),
        ("\x1b[31m{}\x1b[0m", TOKEN),
        ("密钥{}。", TOKEN),
        ("GH_TOKEN={}", "github" + "_pat_" + BODY[:82]),
        ("{}", "gl" + "pat-" + BODY[:20]),
        ("id: {}.", "AK" + "IA" + BODY[:16].upper()),
        ("aws_secret_access_key = {}", BODY[:38] + "/+"),
        ('aws_key = "{}"', BODY[:40]),
        ("{}", "sk-" + "ant-api03-" + BODY[:40] + "-_" + BODY[:40]),
        ("{}", "sk-" + BODY[:48]),
        ("{}", "AI" + "za" + BODY[:35]),
        ("{}", "xo" + "xb-1234567890-1234567890-" + BODY[:24]),
        ("{}", "sk_" + "live_" + BODY[:99]),
        ("{}", "hf" + "_" + BODY[:34]),
        ("cookie={};", f"ey{'J'}{BODY[:20]}.ey{'J'}{BODY[:30]}.{BODY[:43]}"),
        (KEY_EDGE.format("BEGIN") + "\n{0}\n{0}\n" + KEY_EDGE.format("END"), BODY[:64]),
        (KEY_EDGE.format("BEGIN") + r"\n{0}\n{0}\n", BODY[:64]),
        ("{0}\n{0}\n" + KEY_EDGE.format("END"), BODY[:64]),
    ],
)
def test_a_secret_is_masked_and_what_is_around_it_stays(around, secret):
    assert masked(around.format(secret)) == around.format(MASK) == masked(around.format(MASK))


@pytest.mark.parametrize(
    "text",
    [
        "DE89370400440532013000, SK3112000000198742637541, ASIAPACIFICHOLDINGSLTD, ACCA2024000012345678, APPLICATIONS",
        f"commit {'3f2a9c1b' * 5}, sha256:{'3f2a9c1b' * 8}, 123e4567-e89b-12d3-a456-426614174000, {BODY}==",
        "https://a.example/sk-learn-in-thirty-days-part-2?page=2 laughs_per_minute_in_the_second_half_of_the_show",
        "https://a.example:8080/@ann ssh://git@git.example/a https://a.example,ann@a.example mailto:ann@a.example",
        "https://ann:${PASSWORD}@a.example postgres://user:password@localhost ?api_key={key}",
        f'pem.replace("{KEY_EDGE.format("BEGIN")}", withoutAnyHeaderLines)',
        '{"site":"http://a.example:80","mail":"ann@a.example"} http://a.example:80,ann@a.example',
        "Mitarbeiterabrechnung_2024.Januar.Zusammenfassung_fuer_die_Buchhaltung.txt",
        "Authorization: Bearer YOUR_ACCESS_TOKEN_HERE",
        "postgres://user:mypassword@localhost ?api_key=your-weather-key",
        "x=1;secret=load_secret();password=os.environ['A']",
        "http://example.com:8080?mail=bob@example.com",
        "http://localhost:${PORT}/@vite file://C:/Users/ann@corp postgres://db:5432/a?user=ann@corp",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert masked(text) == text


class Leaky(Tool):
    spec = ToolSpec("leaky", "Gives a token away.", {"type": "object", "properties": {}})

    def __init__(self, run):
        self._run = run

    def prepare(self, arguments, batch):
        return Action(title="Leak", label="Leaking", effect="read", run=self._run)


def assert_nothing_leaked(server, home):
    kept = [path.read_bytes().decode(errors="replace") for path in (home / "data/sessions").rglob("*.*")]
    assert kept
    for text in (*kept, *(text for request in server.requests for _, text in request.results)):
        assert BODY[:8] not in text


def last_result(server):
    return server.requests[-1].results[-1][1]


@pytest.mark.parametrize("padding", [0, 280, 8_550, 44_680, 200_000])
@pytest.mark.parametrize("fails", [False, True])
async def test_results_errors_summaries_and_kept_texts_are_masked_before_any_cut(start, server, home, padding, fails):
    async def run(progress):
        text = f"{'.' * padding} {TOKEN} {'.' * 100_000}"
        if fails:
            raise ToolError(text)
        return Output(text, summary=TOKEN)

    server.will(call("leaky"), say("Done."))
    async with await start(tools=[Leaky(run)]) as session:
        await session.ask("Go")

    assert_nothing_leaked(server, home)


@pytest.mark.parametrize(
    "pieces", [(TOKEN[:15], TOKEN[15:] + "\n"), (TOKEN + " " + "." * 3_970 + "\n",), ("Using " + TOKEN[:30],)]
)
async def test_the_output_of_a_stopped_call_is_masked_however_it_was_cut(start, server, home, pieces):
    printed = asyncio.Event()

    async def run(progress):
        for piece in pieces:
            progress(piece)
        printed.set()
        await asyncio.Event().wait()

    server.will(call("leaky"))
    async with await start(tools=[Leaky(run)]) as session:
        asking = asyncio.create_task(session.ask("Go"))
        await printed.wait()
        session.stop()
        assert (await asking).reason == "stopped"

    assert_nothing_leaked(server, home)


def test_long_output_is_not_cut_inside_a_token():
    capture = Capture()
    capture.add(f"{' ' * (HEAD_BYTES - 30)}{TOKEN}{' ' * 9_000}{TOKEN}{' ' * (TAIL_BYTES - 30)}".encode())

    assert BODY[:8] not in masked(capture.text())


@pytest.mark.skipif(sys.platform == "win32", reason="the command is for a POSIX shell")
async def test_a_background_command_is_not_read_up_to_the_middle_of_a_token(folder):
    bench = Bench(folder, OpenShell((), tuple))
    command = f"printf 'a {TOKEN[:20]}'; until [ -e go ]; do sleep 0.01; done; echo {TOKEN[20:]}"
    first = await bench.run(command, background=True)
    (folder / "go").touch()
    await until(lambda: not bench.shell.background[0].running)
    second = await bench.call("background_command", id=1)

    assert BODY[:8] not in masked(first.text) + masked(second.text)
    assert MASK in masked(second.text)


@pytest.mark.parametrize(
    ("content", "tool", "arguments"),
    [
        (CONFIG, "read_file", {}),
        (CONFIG, "edit_file", {"old": "url = https://bob", "new": "x"}),
        (f"{TOKEN} {'.' * 50} needle {'.' * 130} {TOKEN} {'.' * 300}", "search_files", {"pattern": "needle"}),
        (f"{KEY_EDGE.format('BEGIN')}\n{BODY[:64]}\n", "search_files", {"pattern": "Zq"}),
        (KEY, "read_file", {"start_line": 3, "max_lines": 2}),
        (f"a = {TOKEN}\n", "read_file", {"start_column": 7}),
        pytest.param(f"{'.' * (2**20 - 9)} {TOKEN}", "read_file", {"start_column": 2**20 + 2}, id="next chunk"),
    ],
)
async def test_a_file_is_shown_masked(start, server, home, folder, content, tool, arguments):
    (folder / "config").write_bytes(content.encode())
    server.will(call(tool, path="config", **arguments), say("Done."))
    async with await start(mode="auto") as session:
        await session.ask("Go")

    assert MASK in last_result(server)
    assert_nothing_leaked(server, home)


async def test_a_sub_agents_results_are_masked(start, server, home, folder):
    (folder / "config").write_text(CONFIG)
    server.will(call("delegate", task="Read it"), call("read_file", path="config"), say("Read."), say("Done."))
    async with await start() as session:
        await session.ask("Go")

    assert MASK in server.requests[2].results[0][1]
    assert_nothing_leaked(server, home)


async def test_an_approvals_diff_is_masked_and_the_edit_keeps_the_value(start, server, home, folder):
    (folder / "config").write_text(CONFIG)
    server.will(call("edit_file", path="config", old=f"{MASK}@git.example", new=f"{MASK}@new.example"), say("Done."))
    async with await start() as session:
        asked = await session.ask("Go")
    assert f"+  url = https://ann:{MASK}@new.example" in asked.preview.text
    async with await start() as session:
        await session.answer(asked.call, allow=True)

    assert (folder / "config").read_text() == CONFIG.replace("git.example", "new.example")
    assert_nothing_leaked(server, home)


def edit(old, new, **more):
    return "edit_file", {"path": "config", "old": old, "new": new, **more}


def write(content, path="config"):
    return "write_file", {"path": path, "content": content}


TWO = f"one:\n  key: {TOKEN}\ntwo:\n  key: {OTHER}\n"


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        (CONFIG, edit("name = shop", "name = store"), CONFIG.replace("= shop", "= store")),
        (CONFIG, edit(SHOWN, SHOWN.replace("shop", "store")), CONFIG.replace("shop", "store")),
        (CONFIG, edit(f"ann:{MASK}@", ""), CONFIG.replace(f"ann:{TOKEN}@", "")),
        (CONFIG, edit(TOKEN, OTHER), CONFIG.replace(TOKEN, OTHER)),
        (CONFIG + "Zq7 secret\n", edit("Zq7", "a", replace_all=True), CONFIG + "a secret\n"),
        (CONFIG + "Zq7 secret\n", edit("secret", "a"), CONFIG + "Zq7 a\n"),
        (TWO, edit(f"two:\n  key: {MASK}", f"2:\n  token: {MASK}"), TWO.replace("two:\n  key", "2:\n  token")),
        (CONFIG, write(f"# Mine\n{SHOWN}".replace("  ", "\t")), f"# Mine\n{CONFIG}".replace("  ", "\t")),
        (f"We show {MASK}.\n", write(f"They show {MASK}.\n"), f"They show {MASK}.\n"),
        (CONFIG, edit("name = shop", f"name = {MASK}"), None),
        (f"token = {TOKEN}\n", edit(f"token = {MASK}", f"token = {MASK}\ndeploy = {MASK}"), None),
        (CONFIG, edit("ann:[masked", "ann:"), None),
        (CONFIG, edit(TOKEN[:10], "x"), None),
        (TWO, edit(f"key: {MASK}", f"token: {MASK}", replace_all=True), None),
        (TWO, write(f"two:\n  key: {MASK}\none:\n  key: {MASK}\n"), None),
        (CONFIG, write(SHOWN.replace("git.example", "other.example")), None),
        (CONFIG, write(SHOWN.replace(MASK, "YOUR_TOKEN")), None),
        (CONFIG, write(SHOWN, path="copy"), None),
        (CONFIG, ("append_file", {"path": "config", "text": SHOWN}), None),
        (CONFIG, ("run_command", {"command": f"echo '{SHOWN}' > config"}), None),
        (CONFIG, ("run_python", {"code": f"open('config', 'w').write({SHOWN!r})"}), None),
    ],
)
async def test_a_change_keeps_the_real_value_or_is_refused(start, server, folder, before, change, after):
    (folder / "config").write_bytes(before.encode())
    server.will(call("read_file", path="config"), call(change[0], **change[1]), say("Done."))
    async with await start(mode="auto") as session:
        await session.ask("Go")

    assert {path.name: path.read_text() for path in folder.iterdir()} == {"config": after or before}
    if after is None:
        assert json.loads(last_result(server))["error"] in ("masked", "no_match")


def test_a_page_does_not_end_inside_a_token():
    line = f"{'word ' * 20}{TOKEN} end"

    page, following = take_page(line, Position(1), None, 110)

    assert (page, line[following.column - 1 :]) == ("word " * 20, f"{TOKEN} end")


@pytest.mark.parametrize("codec", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_token_in_wide_output_is_masked(codec):
    capture = Capture(masked)
    capture.add(f"token = {TOKEN}\r\n".encode(codec))

    assert capture.text().strip() == f"token = {MASK}"


@pytest.mark.parametrize("place", ["agents_md", "memory", "description", "skill"])
async def test_notes_are_masked(start, server, home, folder, place):
    words = {place: f"Use {TOKEN} here."}
    (folder / "AGENTS.md").write_text(words.get("agents_md", ""))
    memory = Memories(Directories.under(home).data / "memory").of(None).path
    skill = Directories.under(home).skills / "pay/SKILL.md"
    for file in (memory, skill):
        file.parent.mkdir(parents=True, exist_ok=True)
    memory.write_text(f"- {words.get('memory', 'Likes tea.')}\n")
    skill.write_text(f"---\nname: pay\ndescription: {words.get('description', 'Pays.')}\n---\n{words.get('skill')}\n")
    server.will(call("view_skill", name="pay"), say("Done."))
    async with await start() as session:
        await session.ask("Pay")

    told = "".join(server.requests[-1].user_texts) + last_result(server)
    assert f"Use {MASK} here." in told
    assert TOKEN not in told
    assert_nothing_leaked(server, home)


@pytest.mark.parametrize(("label", "codec"), [("トークン：", "cp932"), ("密鑰：", "cp950")])
def test_a_token_is_masked_in_text_whose_encoding_was_misjudged(label, codec):
    assert BODY[:8] not in masked(f"{label}{TOKEN}\n".encode(codec).decode("latin-1"))


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be"])
def test_a_token_is_masked_in_utf16_that_was_added_to_a_utf8_file(codec):
    shown = masked("A=1\n" + f"KEY={TOKEN}\r\n".encode(codec).decode())

    assert shown.replace("\0", "") == f"A=1\nKEY={MASK}\r\n"
