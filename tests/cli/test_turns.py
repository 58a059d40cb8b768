"""These tests cover `run`, `approve` and `decline`."""

import errno
import os

import pytest

from tests.fakes import MODEL, PROTOCOLS, call, calls, fail, say

LIST = call("list_files", path=".")


def write(path):
    return call("write_file", path=path, content="new\n")


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_run_prints_only_the_answer_and_works_in_the_current_folder(command, server, folder, protocol):
    (folder / "budget.csv").write_text("rent,900\n")
    server.will(calls(call("read_file", path="budget.csv"), text="Looking."), say("It is 900.", thinking="Hm."))

    done = command("run", "--protocol", protocol, "--base-url", server.url(protocol), "--model", MODEL, "Rent?")

    assert (done.status, done.out) == (0, "It is 900.\n")
    assert done.err == f"Looking.\n· Reading budget.csv\n  Read 1 line\nSource: {folder / 'budget.csv'}\n"


def test_json_is_one_event_a_line_and_ends_with_the_turn(command, server, model):
    answer = "Line\u2028separator, \x85, \x9b and é."
    server.will(LIST, say(answer))

    done = command("--json", "run", *model, "Go")

    last = done.events[-1]
    assert (done.status, last["type"], last["reason"], last["text"]) == (0, "turn_ended", "completed", answer)
    assert (last["usage"]["input_tokens"], last["usage"]["output_tokens"]) == (200, 40)
    assert {"text_delta", "call_started", "call_finished"} <= {event["type"] for event in done.events}


def test_the_outcome_is_the_last_line_even_if_saving_fails_at_the_very_end(command, model, monkeypatch):
    outcomes = [None, OSError(errno.EIO, "Input/output error")]

    def fsync(descriptor):
        if error := outcomes.pop(0):
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    done = command("run", "--json", *model, "Go")

    assert (outcomes, done.events[-1]["type"]) == ([], "turn_ended")


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([fail(401)], "error"),
        ([say("No.", finish="refused")], "refused"),
        ([say("Once upon", finish="cut_off")], "cut_off"),
        ([LIST, say("Half.")], "step_limit"),
    ],
)
def test_any_other_end_is_status_1_and_says_why(command, server, model, steps, reason):
    server.will(*steps, *steps)

    as_json, plain = (command("run", *model, "--max-steps", "1", *form, "Go") for form in (["--json"], []))

    assert (as_json.status, plain.status, as_json.events[-1]["reason"]) == (1, 1, reason)
    assert as_json.events[-1]["message"] in plain.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dash_reads_the_prompt_from_standard_input(command, server, model, encoding):
    done = command("run", *model, "-", stdin="Grüße\nzwei".encode(encoding))

    assert (done.status, server.requests[0].user_texts[-1]) == (0, "Grüße\nzwei")


def test_with_no_terminal_the_turn_pauses_until_approve(command, server, model, folder, monkeypatch):
    server.will(write("notes.txt"))

    paused = command("run", "--json", *model, "Go")
    asked = paused.events[-1]
    assert (paused.status, asked["type"]) == (3, "approval_asked")
    assert (asked["tool"], asked["title"]) == ("write_file", "Write notes.txt")
    assert asked["arguments"] == {"path": "notes.txt", "content": "new\n"}
    assert not (folder / "notes.txt").exists()

    monkeypatch.chdir(folder.parent)
    done = command("approve", "--json", "--session", asked["session"])
    assert (done.status, done.events[-1]["usage"]["input_tokens"]) == (0, 200)
    assert (folder / "notes.txt").read_text() == "new\n"


def test_each_waiting_call_is_answered_on_its_own(command, server, model, folder):
    server.will(calls(write("a"), write("b"), write("c")))
    paused = command("run", "--json", "--session", "s", *model, "Go")
    a, b, c = [event["call"] for event in paused.events if event["type"] == "approval_asked"][:3]

    second = command("approve", "--json", "--session", "s", "--call", c)
    third = command("decline", "--json", "--session", "s", "--reason", "Wrong name")
    last = command("approve", "--session", "s")

    assert [(done.status, done.events[-1]["call"]) for done in (paused, second, third)] == [(3, a), (3, a), (3, b)]
    assert (last.status, sorted(path.name for path in folder.iterdir())) == (0, ["b", "c"])
    assert "Wrong name" in dict(server.requests[-1].results)[a]


def test_a_pause_shows_the_diff_without_its_escape_codes_and_says_how_to_answer(command, server, model):
    server.will(call("write_file", path="a", content="\x1b[2Jhidden\n"))

    done = command("run", "--session", "s", *model, "Go")

    assert (done.status, done.out) == (3, "")
    assert "+\\x1b[2Jhidden" in done.err
    assert "desktop-agent approve --session s" in done.err


def test_a_new_message_settles_the_approval(command, server, model, folder):
    server.will(write("a"))
    call_id = command("run", "--json", "--session", "s", *model, "Go").events[-1]["call"]

    moved_on = command("run", "--session", "s", "Never mind")
    late = [command("approve", "--session", "s", *which) for which in ([], ["--call", call_id])]

    assert (moved_on.status, moved_on.out) == (0, "Done.\n")
    assert [(done.status, "waiting for approval" in done.err) for done in late] == [(1, True)] * 2
    assert not (folder / "a").exists()


@pytest.mark.parametrize(("mode", "written"), [("auto", True), ("read-only", False)])
def test_the_mode_and_the_workspace_come_from_options(command, server, model, tmp_path, home, mode, written):
    server.will(write("a"))

    done = command("run", *model, "--mode", mode, "--workspace", str(tmp_path), "Go")

    assert (done.status, (tmp_path / "a").exists()) == (0, written)
    assert list((home / "config").iterdir()) == []


def test_a_torn_session_is_reported_once(command, model, home):
    command("run", "--session", "s", *model, "Go")
    journal = home / "data" / "sessions" / "s" / "journal.jsonl"
    journal.write_bytes(journal.read_bytes()[:-10])

    runs = [command("run", "--session", "s", "Again") for _ in range(2)]

    assert [(done.status, "saved only in part" in done.err) for done in runs] == [(0, True), (0, False)]


def test_a_named_key_is_sent_and_a_missing_one_is_explained(command, server, model, monkeypatch):
    server.key = "sk-test-named"
    missing = command("run", *model, "--api-key-env", "MY_KEY", "Go")
    monkeypatch.setenv("MY_KEY", server.key)

    assert (missing.status, "MY_KEY" in missing.err) == (1, True)
    assert command("run", *model, "--api-key-env", "MY_KEY", "Go").status == 0


def test_answering_a_session_that_does_not_exist_creates_none(command, model, home):
    done = command("approve", "--session", "typo", *model)

    assert (done.status, done.err) == (1, "desktop-agent: There is no session typo.\n")
    assert list(home.glob("*/*")) == []


@pytest.mark.parametrize(
    "words",
    [
        ["run"],
        ["run", " "],
        ["run", "-"],
        ["walk"],
        ["approve"],
        ["run", "Go", "--session", "../out"],
        ["run", "Go", "--mode", "yolo"],
        ["run", "Go", "--max-steps", "0"],
        ["run", "Go", "--base-url", "localhost"],
        ["run", "Go", "--workspace", "missing"],
        ["run", "Go", "--workspace", "~no-such-user/x"],
        ["run", "Go", "--workspace", "x" * 5000],
    ],
    ids=lambda words: " ".join(words)[:40],
)
def test_wrong_usage_is_status_2_and_does_nothing(command, server, model, home, words):
    done = command(*model, *words)

    assert (done.status, done.out, server.requests, list(home.iterdir())) == (2, "", [], [])
    assert "desktop-agent" in done.err


def test_a_password_in_the_address_is_neither_saved_nor_shown(command, server, model, home):
    done = command(*model, "run", "Go", "--base-url", server.url("anthropic").replace("//", "//ann:sesame@"))

    assert (done.status, server.requests, list(home.iterdir())) == (2, [], [])
    assert "password" in done.err and "sesame" not in done.err


def test_with_no_model_it_says_how_to_name_one(command):
    done = command("run", "Go")

    assert (done.status, "--base-url and --model" in done.err) == (2, True)


def test_the_hint_repeats_the_options_that_a_session_does_not_remember(command, model, server):
    server.will(call("write_file", path="a", content="x"))

    done = command("run", *model, "--session", "s", "--mode", "ask", "--max-steps", "7", "Write")

    assert "approve --session s --mode ask --max-steps 7 " in done.err
