"""This module asks ddgs, the user's SearXNG or Brave, none of which needs a model. Failures raise ToolError."""

import asyncio
import html
import json
import os
import re
from functools import partial
from typing import TYPE_CHECKING, Any

from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.model.findings import Findings, Hit
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.providers.protocols.loose_json import dig, objects_at, text_at
from .brave_key import read_key
from .download import SECONDS, Download, download
from .routes import proxy_for
from .settings import WebSettings
from .urls import parse, site_of

if TYPE_CHECKING:
    from httpx2 import URL

HITS = 8
BRAVE_URL = "https://api.search.brave.com/res/v1/web/search"
_JSON = {"Accept": "application/json"}
_OTHER_ENGINE = "Try again later, or choose another engine in Settings → Web."


async def search(query: str, web: WebSettings, keys: Keys) -> Findings:
    if web.engine == "searxng":
        return await _searxng(query, web.searxng_url)
    if web.engine == "brave":
        return await _brave(query, keys)
    try:
        return await asyncio.wait_for(run_in_thread(partial(_ddgs, query)), SECONDS)
    except TimeoutError:
        raise ToolError(f"The search took more than {SECONDS:g} seconds. {_OTHER_ENGINE}", code="timeout") from None


def searxng_endpoint(address: str) -> "URL":
    """Find the search URL, given the front page or a search that the user made. This blocks the first time."""
    try:
        if "://" not in address:
            raise ToolError("It has no scheme.")
        url = parse(address)
    except ToolError:
        raise ToolError(
            "SearXNG needs an address such as http://localhost:8888, with no password in it. "
            "It is entered in Settings → Web."
        ) from None
    return url.copy_with(path=url.path.rstrip("/").removesuffix("/search") + "/search", query=None)


def _ddgs(query: str) -> Findings:
    from ddgs import DDGS
    from ddgs.exceptions import DDGSException

    try:
        engines = DDGS(proxy=proxy_for("https"), verify=os.environ.get("SSL_CERT_FILE") or True)
        found = engines.text(query, max_results=HITS)
    except DDGSException as error:
        if str(error).startswith("No results"):
            # The library cannot tell these two apart.
            return Findings(answer="The search engines may also have turned the request away.")
        raise ToolError(f"The search engines could not be reached. {_OTHER_ENGINE}", code="unreachable") from None
    return Findings(tuple(Hit(text_at(each, "href"), text_at(each, "title"), text_at(each, "body")) for each in found))


async def _searxng(query: str, address: str) -> Findings:
    url = (await run_in_thread(partial(searxng_endpoint, address))).copy_with(params={"q": query, "format": "json"})
    # No redirect is followed: a query can ask SearXNG for one.
    reply = await download(url, _JSON, may_be_private=lambda url: True, follow=False)
    name = f"SearXNG at {site_of(url)}"
    if not reply.succeeded:
        advice = {
            403: "Add json to search.formats in its settings.yml.",
            429: "Its limiter turns programs away: add this computer to its pass_ip list.",
        }.get(reply.status, "Check its address in Settings → Web.")
        raise ToolError(f"{name} answered {reply.status_line}. {advice}")
    data = await run_in_thread(partial(_json, reply))
    if not isinstance(dig(data, "results"), list):
        raise ToolError(f"{site_of(url)} did not answer as SearXNG does. Check its address in Settings → Web.")
    results = objects_at(data, "results")
    if not results and dig(data, "unresponsive_engines"):
        return Findings(answer="Some of SearXNG’s engines did not answer.")
    return Findings(tuple(Hit(text_at(r, "url"), text_at(r, "title"), text_at(r, "content")) for r in results))


async def _brave(query: str, keys: Keys) -> Findings:
    key = await read_key(keys)
    url = (await run_in_thread(partial(parse, BRAVE_URL))).copy_with(params={"q": query, "count": HITS})
    # No redirect is followed, since the key would go along.
    reply = await download(url, _JSON | {"X-Subscription-Token": key}, may_be_private=lambda url: True, follow=False)
    data = await run_in_thread(partial(_json, reply))
    if reply.status in (401, 403) or "TOKEN" in text_at(data, "error", "code"):
        raise ToolError("Brave Search refused the key. Check it in Settings → Web.")
    if reply.status in (402, 429):
        raise ToolError(f"The key for Brave Search is over its plan’s limit. {_OTHER_ENGINE}")
    if not reply.succeeded or not isinstance(data, dict):
        raise ToolError(f"Brave Search gave no results that can be read ({reply.status_line}). {_OTHER_ENGINE}")
    results = objects_at(data, "web", "results")
    return Findings(tuple(Hit(text_at(r, "url"), _no_html(r, "title"), _no_html(r, "description")) for r in results))


def _no_html(result: Any, name: str) -> str:
    return html.unescape(re.sub(r"</?strong>", "", text_at(result, name)))


def _json(reply: Download) -> Any:
    try:
        return json.loads(reply.content)
    except (ValueError, RecursionError):
        return None
