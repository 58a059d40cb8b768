"""This settings page sets the search engine, and the private hosts that may be fetched."""

import asyncio
import re
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.web.addresses import host_and_port
from desktop_agent.features.web.brave_key import forget_key, save_key
from desktop_agent.features.web.settings import WEB
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.form import Form
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase

_ENGINES = {
    "default": (
        tr("Public search engines"),
        tr("Needs no key. A search goes to several engines, such as DuckDuckGo and Wikipedia, which may turn it away."),
    ),
    "searxng": (tr("Your own SearXNG"), tr("Its settings.yml must list json under search.formats.")),
    "brave": ("Brave Search", tr("Needs a key for the Brave Search API, which is kept in your system’s keyring.")),
    "provider": (
        tr("The model’s provider"),
        tr(
            "For Anthropic and OpenAI. Each search is a paid request to the chat’s model, and counts towards your "
            "caps. To try it, ask for a search in a chat."
        ),
    ),
}
_TEST_QUERY = "weather"


class WebPage(QWidget):
    def __init__(self, keys: Keys, preferences: Preferences) -> None:
        super().__init__()
        self._keys, self._preferences = keys, preferences
        self._testing: asyncio.Task[None] | None = None
        self._saving_key = asyncio.Lock()
        self.engine = QComboBox()
        for name, (title, _) in _ENGINES.items():
            self.engine.addItem(title, name)
        self.about = Label(role="muted")
        self.address = QLineEdit(placeholderText="http://localhost:8888")
        self.key = QLineEdit(placeholderText=tr("Paste a key to save or replace it"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.key.setAccessibleName(tr("Brave key"))
        self.key_notice = Label()
        self.forget_button = Button(tr("Forget"), self._start_forgetting)
        self.test_button = Button(
            tr("Test"), self._start_test, tip=tr("Search for “{test_query}”", test_query=_TEST_QUERY)
        )
        self.outcome = Label()
        self.hosts = QLineEdit(placeholderText="wiki.lan, localhost:3000")
        self.hosts.setAccessibleName(tr("Allowed hosts"))
        self.hosts_problem = Label(role="danger")
        self._key_row = row((self.key, 1), self.forget_button)
        self._form = Form()
        self._form.add(tr("Search with"), self.engine)
        self._form.add(tr("Address"), self.address)
        self._form.add(tr("Key"), self._key_row)
        about_hosts = tr(
            "The assistant fetches nothing from this computer or a private network, except from these hosts. Separate "
            "them with commas. One without a port is allowed on every port."
        )
        hosts = column(
            Label(tr("Allowed hosts"), bold=True), Label(about_hosts, "muted"), self.hosts, self.hosts_problem
        )
        self.advanced = Disclosure(tr("Advanced"), boxed(hosts), shown=bool(WEB.of(preferences.current).allowed_hosts))
        self.setLayout(
            column(
                self._form,
                self.about,
                self.key_notice,
                row(self.test_button, STRETCH),
                self.outcome,
                self.advanced,
                STRETCH,
                spacing=Space.NEAR,
            )
        )
        self.refresh()
        self.engine.currentIndexChanged.connect(self._choose_engine)
        self.address.editingFinished.connect(self._save_address)
        self.key.editingFinished.connect(self._take_key)
        self.hosts.editingFinished.connect(self._save_hosts)

    def refresh(self) -> None:
        web = WEB.of(self._preferences.current)
        self.engine.setCurrentIndex(self.engine.findData(web.engine))
        self.address.setText(web.searxng_url)
        self.hosts.setText(", ".join(web.allowed_hosts))
        self.hosts_problem.say("")
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._save_fields()
            self._drop_test()

    def _arrange(self) -> None:
        engine = self.engine.currentData()
        self._drop_test()
        self.key_notice.say("")
        self.about.setText(_ENGINES[engine][1])
        self._form.setRowVisible(self.address, engine == "searxng")
        self._form.setRowVisible(self._key_row, engine == "brave")
        self.test_button.setVisible(engine != "provider")

    def _set(self, **values: Any) -> None:
        self._preferences.change(lambda settings: WEB.changed(settings, **values))

    def _choose_engine(self) -> None:
        self._arrange()
        self._set(engine=self.engine.currentData())

    def _save_fields(self) -> None:
        self._save_address()
        self._take_key()
        self._save_hosts()

    def _save_address(self) -> None:
        if self.address.isModified():
            self.address.setModified(False)
            self._set(searxng_url=self.address.text().strip())

    def _save_hosts(self) -> None:
        if not self.hosts.isModified():
            return
        self.hosts.setModified(False)
        entries = list(dict.fromkeys(re.findall(r"[^\s,;]+", self.hosts.text())))
        wrong = ", ".join(printable(entry[:60]) for entry in entries if not host_and_port(entry))
        self.hosts_problem.say(
            wrong and tr("Not saved: {wrong}. Give single names or addresses, with no * or range.", wrong=wrong)
        )
        self._set(allowed_hosts=tuple(filter(host_and_port, entries)))

    def _take_key(self) -> None:
        if key := self.key.text().strip():
            self.key.clear()
            spawn(self._save_key(key))

    async def _save_key(self, key: str) -> None:
        async with self._saving_key:
            self.key_notice.say(tr("Saving. Your system may ask you to unlock its keyring."), "muted")
            notice = await save_key(self._keys, key)
            self.key_notice.say(phrase(notice) or tr("The key is saved."), "warning" if notice else "success")

    def _start_forgetting(self) -> None:
        self._drop_test()
        self.key.clear()
        spawn(self._forget_key())

    async def _forget_key(self) -> None:
        async with self._saving_key:
            notice = await forget_key(self._keys)
            self.key_notice.say(phrase(notice) or tr("The key is forgotten."), "warning" if notice else "muted")

    def _start_test(self) -> None:
        self._drop_test()
        self._save_fields()
        self.outcome.say(tr("Searching…"), "muted")
        self._testing = spawn(self._test())

    def _drop_test(self) -> None:
        if self._testing:
            self._testing.cancel()
        self.outcome.say("")

    async def _test(self) -> None:
        await self._preferences.finish_saving()
        async with self._saving_key:
            await run_in_thread(partial(import_module, "desktop_agent.features.web.web_search"))
        from desktop_agent.features.web.engines import search
        from desktop_agent.features.web.web_search import usable

        web = replace(
            WEB.of(self._preferences.current), engine=self.engine.currentData(), searxng_url=self.address.text()
        )
        try:
            findings = await search(_TEST_QUERY, web, self._keys)
        except ToolError as error:
            self.outcome.say(phrase(str(error)), "danger")
            return
        if hits := await run_in_thread(partial(usable, findings.hits)):
            first = printable(hits[0].title or hits[0].url[:150])
            self.outcome.say(
                trn(
                    "It works: {n} result, starting with “{first}”.",
                    "It works: {n} results, starting with “{first}”.",
                    len(hits),
                    first=first,
                ),
                "success",
            )
        else:
            self.outcome.say(
                " ".join((tr("No results for “{query}”.", query=_TEST_QUERY), phrase(findings.answer))).strip(),
                "warning",
            )
