"""The web's settings page, in the real window."""

import pytest

from desktop_agent.features.web import engines
from desktop_agent.features.web.settings import WebSettings
from tests.fakes import call, say
from tests.features.personas.hook_server import files_holding
from tests.features.web.site import Site
from tests.saved_settings import saved_settings


@pytest.fixture
def site():
    with Site() as server:
        yield server


@pytest.fixture
def person(person_with_keys):
    return person_with_keys


def web_page(person, engine):
    person.window.open_settings("Web")
    page = person.window.settings.page("Web")
    page.engine.setCurrentIndex(page.engine.findData(engine))
    return page


def press_test(person, page, words):
    person.click(page.test_button)
    person.until(lambda: words in page.outcome.text())


def test_searxng_is_set_up_tested_and_used(person, server, site, home):
    page = web_page(person, "searxng")
    press_test(person, page, "needs an address")
    person.type(page.address, site.url)
    site.serve("/search", status=403)
    press_test(person, page, "search.formats")
    site.searxng("https://sea.example/")
    press_test(person, page, "It works: 1 result")
    person.window.settings.close()

    server.will(call("web_search", query="tides"), say("At six."))
    person.ask("When is high water?")
    person.allow()

    person.sees("At six.")
    assert "https://sea.example/" in server.requests[-1].results[0][1]
    assert saved_settings(home).web == WebSettings("searxng", site.url)


def test_braves_key_goes_to_the_keyring_alone_and_can_be_forgotten(person, site, keyring, home, monkeypatch):
    monkeypatch.setattr(engines, "BRAVE_URL", site.serve("/", {"web": {"results": [{"url": "https://a.example"}]}}))
    page = web_page(person, "brave")
    person.type(page.key, "BSA-secret")

    press_test(person, page, "It works")
    assert site.requests[0].headers["X-Subscription-Token"] == "BSA-secret"
    assert ("BSA-secret" in keyring.entries.values(), files_holding("BSA-secret", home)) == (True, [])

    person.click(page.forget_button)
    press_test(person, page, "has no key")
    assert keyring.entries == {}


def test_hosts_are_saved_on_leaving_and_a_wrong_one_is_named(person, home):
    page = web_page(person, "provider")
    person.type(page.hosts, "wiki.lan, *.corp localhost:3000")

    person.window.settings.turn_to("General")

    person.until(lambda: saved_settings(home).web == WebSettings("provider", "", ("wiki.lan", "localhost:3000")))
    assert "*.corp" in page.hosts_problem.text()
