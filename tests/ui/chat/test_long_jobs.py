from PySide6.QtCore import Qt

from desktop_agent.config.settings import Price
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.provider import Usage
from desktop_agent.ui.chat.context_dialog import ContextDialog
from tests.core.door.test_sub_agents import delegate, script, write
from tests.core.scripted import Gate
from tests.fakes import MODEL, call, calls, say


def rows(person):
    model = person.window.activity.list.model()
    found = (model.index(number).data(Qt.ItemDataRole.UserRole) for number in range(model.rowCount()))
    return [(row.title, row.nested) for row in found]


def test_the_plan_is_in_view_and_comes_back_after_a_restart(person, server):
    items = [{"text": "Read <b>it</b>", "status": "done"}, {"text": "Sum it up", "status": "in_progress"}]
    server.will(call("update_plan", items=items))
    person.ask("Work")

    person.restart()

    plan = person.pane.plan
    assert plan.isVisible() and plan.heading.text() == "Plan: 1 of 2 done"
    assert [plan.rows.itemAt(n).widget().text() for n in range(2)] == ["Read <b>it</b>", "Sum it up"]
    person.click(person.window.sidebar.new_button)
    assert not plan.isVisible()


def test_the_meter_compacts_now_and_the_summary_can_be_corrected(person, server):
    server.will(say("One."), say("Two."), say("Three.", usage=Usage(input_tokens=64_000)), say("Goal: count."))
    for message in ("first", "second", "third"):
        person.ask(message)
    assert person.pane.meter.text() == "50%"

    person.click(person.pane.meter)
    dialog = person.window.findChild(ContextDialog)
    person.click(dialog.compact_button)
    person.until(lambda: dialog.summary.toPlainText() == "Goal: count.")
    person.waits()
    person.sees("was summed up")
    assert any(f"fills {share}% " in person.pane.meter.accessibleName() for share in range(1, 10))

    dialog.summary.setPlainText("Goal: count in French.")
    person.click(dialog.save_button)
    dialog.close()
    person.ask("go on")
    assert "Goal: count in French." in server.requests[-1].user_texts


def test_sub_agents_are_nested_in_the_log_and_ask_through_the_same_dialog(person, server, folder):
    script(server, Go=[calls(delegate("A"), delegate("B"))], A=[write("a")], B=[call("list_files", path=".")])
    person.ask("Go")
    expected = [("Helper: A", False), ("Write a", True), ("Helper: B", False), ("List the folder", True)]
    assert rows(person) == expected

    person.restart()
    assert rows(person) == expected
    person.allow()

    person.sees("a  ·  New")


def test_a_sub_agents_question_is_shown_while_another_works(person, server, folder, monkeypatch):
    gate, usual = Gate(), person.app.features[0].tools
    monkeypatch.setattr(person.app.features[0], "tools", lambda scope: [*usual(scope), gate.tool])
    script(server, Go=[calls(delegate("A"), delegate("B"))], A=[write("a")], B=[call("linger")])
    person.send("Go")
    person.until(lambda: gate.entered)

    person.click(person.approval().allow_button)

    person.until((folder / "a").exists)
    assert person.chat.running


def test_a_loop_is_explained_and_can_be_carried_on(person, server):
    server.will(*[call("list_files", path=".")] * 4, say("Got there."))
    person.ask("Go")
    person.sees("going in circles")

    person.click(person.pane.status.resume_button)

    person.sees("Got there.")


def test_costs_are_shown_and_a_cap_offers_to_be_raised(person, server):
    person.ask("Free?")
    person.sees("Cost unknown")
    person.window.preferences.set(prices={MODEL: Price(input=10_000, output=0)}, caps=Caps(day_cost=1))
    person.until(lambda: person.window.preferences.current.prices)
    person.ask("Dear")
    person.sees("Cost $1.00")
    person.until(lambda: "Today: $1.00 + unknown" in person.window.activity.usage.text())

    person.ask("More")
    person.sees("the cap for a day is $1.00")
    person.click(person.pane.status.cap_button)
    assert person.window.settings.page("Spending").isVisible()
    person.window.preferences.set(caps=Caps(day_cost=5))
    person.until(lambda: person.window.preferences.current.caps.day_cost == 5)
    person.window.settings.close()
    person.click(person.pane.status.resume_button)

    person.until(lambda: len(server.requests) == 3)
