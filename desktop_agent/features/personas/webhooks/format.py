"""This module reads and writes `[webhooks.NAME]` tables, which are the same in a persona file and webhooks.toml."""

from typing import Any

from desktop_agent.features.personas.fields import FieldError, Fields
from desktop_agent.features.personas.toml_file import Document, put
from .definition import DEFAULT_TIMEOUT, LONGEST_TIMEOUT, Webhook
from .parameters import TYPES, Parameter, as_type

_KEYS = ("url", "description", "parameters", "secret_headers", "timeout")
_PARAMETER_KEYS = ("type", "description", "required", "list", "choices")
_PERSONA_KEYS = ("system_prompt", "model", "temperature", "tools", "skills")


def read_webhook(name: str, table: object) -> Webhook:
    place = f"webhooks.{name}"
    fields = Fields(table, _KEYS, place)
    if "headers" in fields:
        advice = 'Write secret_headers = ["Authorization"], and enter the value in Settings → Webhook tools.'
        raise fields.wrong("headers", f"would keep secrets in this file. {advice}")
    _refuse_strays(fields)
    webhook = Webhook(
        name,
        fields.get("description", "").strip(),
        fields.get("url", "").strip(),
        tuple(_read_parameter(key, each, place) for key, each in fields.table("parameters").items()),
        fields.names("secret_headers"),
        fields.number("timeout", 0.1, LONGEST_TIMEOUT) or DEFAULT_TIMEOUT,
    )
    try:
        webhook.check()
    except FieldError as error:
        raise FieldError(f"[{place}]: {error}") from None
    return webhook


def write_webhook(document: Document, webhook: Webhook, former_name: str = "") -> None:
    import tomlkit

    webhook.check()
    tables = document.setdefault("webhooks", tomlkit.table(is_super_table=True))
    if former_name != webhook.name and former_name in tables:
        tables[webhook.name] = tables.pop(former_name)
    table = tables.setdefault(webhook.name, {})
    put(table, "description", webhook.description)
    put(table, "url", webhook.url)
    put(table, "secret_headers", list(webhook.secret_headers), [])
    put(table, "timeout", webhook.timeout, DEFAULT_TIMEOUT)
    for parameter in webhook.parameters:
        entry = table.setdefault("parameters", {}).setdefault(parameter.name, tomlkit.inline_table())
        put(entry, "type", parameter.type)
        put(entry, "description", parameter.description, "")
        put(entry, "required", parameter.required, True)
        put(entry, "list", parameter.is_list, False)
        put(entry, "choices", list(parameter.choices), [])
    for gone in set(table.get("parameters", ())) - {parameter.name for parameter in webhook.parameters}:
        del table["parameters"][gone]


def _read_parameter(name: str, table: object, place: str) -> Parameter:
    fields = Fields(table, _PARAMETER_KEYS, f"{place}.parameters.{name}")
    _refuse_strays(fields)
    kind = fields.get("type", "string")
    if kind not in TYPES:
        raise fields.wrong("type", f"must be one of {', '.join(TYPES)}. For several values, add list = true.")
    choices = [as_type(choice, kind) for choice in fields.get("choices", list[Any]())]
    if None in choices:
        raise fields.wrong("choices", f"must each be {TYPES[kind]}.")
    return Parameter(
        name,
        kind,
        fields.get("description", ""),
        fields.get("required", True),
        fields.get("list", False),
        tuple(choice for choice in choices if choice is not None),
    )


def _refuse_strays(fields: Fields) -> None:
    """Refuse a persona's keys here. A line added at the end of a file lands in its last table, and does nothing."""
    for key in _PERSONA_KEYS:
        if key in fields:
            raise fields.wrong(key, "belongs to the persona. Move it above the first [webhooks…] line.")
