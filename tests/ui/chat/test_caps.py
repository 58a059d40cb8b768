"""What the window shows of caps and estimates."""

from desktop_agent.config.settings import Price
from desktop_agent.core.model.caps import Caps
from tests.fakes import MODEL, call, say


def test_a_turn_at_its_cap_on_requests_goes_on_with_one_click(person, server):
    person.window.preferences.set(caps=Caps(turn_requests=2))
    person.finish(person.window.preferences.finish_saving())
    server.will(call("list_files", path="."), call("list_files", path=".", depth=2), say("Got there."))
    person.ask("Go")
    person.sees("its cap of 2 requests")
    status = person.pane.status
    assert "as many again" in status.offer.label.text() and status.cap_button.isVisible()

    person.click(status.resume_button)

    person.sees("Got there.")


def test_the_cost_of_a_stopped_reply_is_marked_as_an_estimate(person, server):
    person.window.preferences.set(prices={MODEL: Price(input=3, output=15)})
    person.finish(person.window.preferences.finish_saving())
    server.will(say("One two three", hold_after=2))
    person.send("Go")
    person.sees("One two")

    person.click(person.pane.composer.stop_button)

    person.sees("Cost about")
    person.until(lambda: person.window.activity.usage.text().count("(estimated)") == 2)
