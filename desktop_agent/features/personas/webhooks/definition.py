"""This module defines a webhook, and checks that one is usable."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from desktop_agent.features.personas.fields import FieldError
from desktop_agent.providers.catalog.address import Address
from .parameters import TYPES, Parameter

DEFAULT_TIMEOUT = 30
LONGEST_TIMEOUT = 600
# What every provider accepts.
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_NAME_RULE = "up to 64 letters (a to z), digits, _ or -, starting with a letter"
_HEADER = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_OWN_HEADERS = ("host", "connection", "content-length", "content-type", "transfer-encoding", "accept-encoding")


@dataclass(frozen=True)
class Webhook:
    name: str
    description: str
    url: str
    parameters: tuple[Parameter, ...] = ()
    # Only their names: the values are in the keyring.
    secret_headers: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT

    @property
    def host(self) -> str:
        """Return the host in ASCII, so that a look-alike letter cannot pass for another host."""
        return urlsplit(self.url).netloc.lower().encode("idna").decode()

    @property
    def origin(self) -> str:
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.lower().removesuffix(':443' if parts.scheme == 'https' else ':80')}"

    @property
    def is_loopback(self) -> bool:
        return Address(urlsplit(self.url).hostname or "", None).is_loopback

    def check(self) -> None:
        """Raise FieldError if the webhook is unusable, with a sentence that suits both the form and the file."""
        if not _NAME.fullmatch(self.name):
            raise FieldError(f"The name must be {_NAME_RULE}, such as order_status.")
        if not self.description.strip():
            raise FieldError("Give a description: it tells the model when to use the tool.")
        self._check_url()
        self._check_parameters()
        for header in self.secret_headers:
            if not _HEADER.fullmatch(header):
                # Not quoted, since a secret may have been typed along with it.
                raise FieldError("A header's name is one word, such as Authorization, without its value.")
            if header.lower() in _OWN_HEADERS:
                raise FieldError(f"The header {header} is set by Desktop Agent. Remove it.")
        if len({header.lower() for header in self.secret_headers}) < len(self.secret_headers):
            raise FieldError("Two headers have the same name. Remove one.")

    def _check_url(self) -> None:
        try:
            parts = urlsplit(self.url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and self.host
        except ValueError:
            usable = False
        if not usable or not self.url.isprintable() or re.search(r"[ \\]", self.url):
            raise FieldError("The URL must start with http:// or https://, name a server and have no spaces.")
        if "@" in parts.netloc:
            raise FieldError("The URL is saved as plain text, so leave the password out and use a secret header.")

    def _check_parameters(self) -> None:
        names = [parameter.name for parameter in self.parameters]
        for parameter in self.parameters:
            if not _NAME.fullmatch(parameter.name):
                raise FieldError(f"The parameter “{parameter.name}” needs a name of {_NAME_RULE}.")
            if names.count(parameter.name) > 1:
                raise FieldError(f"Two parameters are named {parameter.name}. Rename one.")
            if parameter.type not in TYPES:
                raise FieldError(f"The type of {parameter.name} must be one of {', '.join(TYPES)}.")
