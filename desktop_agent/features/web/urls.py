"""Each URL gets one spelling, so that the one shown, the one judged and the one fetched are the same."""

from typing import TYPE_CHECKING

from desktop_agent.core.protocol.tool import ToolError

if TYPE_CHECKING:
    from httpx2 import URL

LONGEST = 4_000


def parse(text: str, base: "URL | None" = None) -> "URL":
    """Return the URL without its fragment, which is never sent, or raise ToolError. This blocks the first time."""
    import httpx2

    text = text.strip()
    if len(text) > LONGEST:
        raise _refusal(f"The URL is longer than {LONGEST:,} characters.")
    try:
        url = base.join(text) if base else httpx2.URL(text if "://" in text else f"https://{text}")
        if url.scheme not in ("http", "https"):
            raise _refusal("Only http and https URLs can be fetched. For a file on this computer, use read_file.")
        if url.userinfo:
            raise _refusal("A URL with a user name or password in it is not fetched.")
        if not url.host or b"%" in url.raw_host or not 0 < port_of(url) < 65_536:
            raise _refusal("The URL has no valid host and port. Give one such as https://example.com/page.")
        # It is parsed twice, since a default port is dropped only once the scheme is in lower case.
        return httpx2.URL(str(url.copy_with(raw_path=url.raw_path, fragment=None)))
    except (httpx2.InvalidURL, ValueError):
        raise _refusal("This is not a valid URL. Give one such as https://example.com/page.") from None


def normal(text: str) -> str:
    """Return the URL in its one spelling, or "" if it cannot be fetched."""
    try:
        return str(parse(text))
    except ToolError:
        return ""


def port_of(url: "URL") -> int:
    return url.port if url.port is not None else 443 if url.scheme == "https" else 80


def site_of(url: "URL") -> str:
    """Return the host and any port in ASCII, so that one name cannot pass for another."""
    return url.netloc.decode("ascii")


def _refusal(message: str) -> ToolError:
    return ToolError(message, code="invalid_url")
