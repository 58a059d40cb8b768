from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pydantic import Field

from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.protocol.tool import Action, Batch, Output, Progress, ShortForm, ToolError
from desktop_agent.core.protocol.typed_tool import Arguments, TypedTool
from .addresses import is_listed, is_plainly_private
from .download import download
from .given import KIND, SUBJECT, was_given
from .pages import PICTURES, Page, page_of, picture_output
from .routes import refused_as_private
from .settings import WEB
from .urls import parse, port_of, site_of

if TYPE_CHECKING:
    from httpx2 import URL

_PAGES_KEPT = 6
_ACCEPT = {"Accept": "text/html, text/markdown, application/pdf;q=0.9, */*;q=0.8"}


class FetchArguments(Arguments):
    url: str
    start: int = Field(default=0, ge=0, description="The character to go on from.")


class FetchUrl(TypedTool[FetchArguments]):
    toolset = "web"
    short = ShortForm("Read a web page.", offered="if_room", open_ended=True)

    def __init__(self, settings: SettingsStore) -> None:
        super().__init__("fetch_url", "Read a web page or online PDF as Markdown.", FetchArguments)
        self._settings = settings
        # Pages are kept by session and URL, so that the parts of a long one fit together and need no second request.
        self._kept: dict[tuple[str, str], Page] = {}

    def plan(self, arguments: FetchArguments, batch: Batch) -> Action:
        url = parse(arguments.url)
        site, key, start = site_of(url), (batch.session, str(url)), arguments.start
        if is_plainly_private(url.host) and not self._is_listed(url):
            raise refused_as_private(site)
        if start and (page := self._kept.get(key)):

            async def read_on(progress: Progress) -> Output:
                return page.part(start, batch.room)

            return Action(title=f"Read more of {url}", label=f"Reading {site}", effect="internal", run=read_on)
        action = Action(
            title=f"Fetch {url}",
            label=f"Fetching {site}",
            effect="network",
            run=partial(self._fetch, url, start, batch),
            kind=KIND,
            subjects=(SUBJECT,),
        )
        if was_given(url, batch):
            return action
        concern = f"Neither you nor a search gave this address. Whatever is written in it goes to {site}."
        return replace(action, concerns=(concern,), kind=f"fetch:{site}", subjects=(site,))

    async def _fetch(self, url: "URL", start: int, batch: Batch, progress: Progress) -> Output:
        reply = await download(url, _ACCEPT, may_be_private=self._is_listed)
        if not reply.succeeded:
            advice = " It may need a login, or turn programs away." if reply.status in (401, 403, 429) else ""
            raise ToolError(f"{site_of(reply.url)} answered {reply.status_line}.{advice}", code="http_error")
        if reply.media_type in PICTURES:
            return picture_output(reply)
        page = await page_of(reply)
        # It is kept under both URLs, since the result shows where the redirects ended.
        own = {(batch.session, str(each)): page for each in (url, reply.url)}
        others = [item for item in self._kept.items() if item[0] not in own]
        self._kept = dict(others[-_PAGES_KEPT:]) | own
        return page.part(start, batch.room)

    def _is_listed(self, url: "URL") -> bool:
        return is_listed(url.raw_host.decode("ascii"), port_of(url), WEB.of(self._settings.current).allowed_hosts)
