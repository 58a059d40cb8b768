"""These tests cover what the command line says of caps and estimates."""

from desktop_agent.config.settings import Price
from tests.fakes import MODEL, cut, say
from tests.saved_settings import change_settings


def test_damaged_settings_are_told_once_with_the_caps_that_hold(command, model, home):
    (home / "config").mkdir(exist_ok=True)
    (home / "config" / "settings.json").write_text('{"caps": {"day_cost": ')

    assert command("run", "Go", *model).err.count("The default caps hold") == 1
    events = command("run", "Go", "--json", *model).events
    assert ["The default caps hold" in event["message"] for event in events if event["type"] == "warned"] == [True]


def test_json_marks_an_estimate(command, model, server, home):
    change_settings(home, prices={MODEL: Price(input=3, output=15)})
    server.will(cut(say("Well then")))

    events = command("run", "Go", "--json", *model).events

    assert [event["cost"]["estimated"] for event in events if "cost" in event] == [1, 0, 1]
