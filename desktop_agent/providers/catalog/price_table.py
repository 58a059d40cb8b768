"""This module reads prices and windows from genai-prices, and never starts its updater, which uses the network."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import TYPE_CHECKING

from desktop_agent.core.base.threads import importing_without_gc
from desktop_agent.core.model.provider import Usage

if TYPE_CHECKING:
    from genai_prices.types import MatchLogic, ModelInfo, Provider

# What a vendor adds to a model's name for one release of it.
_RELEASE = re.compile(r"(-preview|-latest|[-@]20\d{6}|-20\d\d-\d\d-\d\d|-\d\d-(20)?\d\d|-0\d\d|-\d{4})+$")


@dataclass(frozen=True)
class Entry:
    _model: "ModelInfo"
    _is_free: bool

    @property
    def window(self) -> int:
        """Return the model's context window, or 0 if the table has none."""
        return self._model.context_window or 0

    def dollars(self, usage: Usage) -> float | None:
        import genai_prices

        rates = self._model.get_prices(datetime.now(UTC))
        if rates.input_mtok is None or rates.output_mtok is None:
            # The table writes "free" and "not sold by the token" in the same way.
            return 0.0 if self._is_free else None
        try:
            return float(rates.calc_price(genai_prices.Usage(**vars(usage)))["total_price"])
        except (ValueError, ArithmeticError):
            return None


@lru_cache(maxsize=256)
def listed(base_url: str, name: str) -> Entry | None:
    """Look a model up in the price table. This blocks the first time, while the table is imported."""
    with importing_without_gc("genai_prices.data"):
        from genai_prices.data import providers

    # Gemini lists its models with this prefix, and takes them with or without.
    name = name.lower().removeprefix("models/")
    seller = next((each for each in providers if re.match(each.api_pattern, base_url, re.IGNORECASE)), None)
    if seller is None:
        seller, name = _maker_and_name(name, providers)
    model = seller.find_model(name, all_providers=providers) if seller else None
    if model is None or not _is_named(model, name):
        return None
    entry = Entry(model, name.endswith(":free"))
    # The library prepares its units on first use, which must not fall to the GUI thread.
    entry.dollars(Usage(input_tokens=1))
    return entry


def _maker_and_name(name: str, providers: list["Provider"]) -> tuple["Provider | None", str]:
    """Return the maker and the name, given `name` or a gateway's `maker/name`. Any other prefix stays in the name."""

    def maker_of(name: str) -> "Provider | None":
        return next((each for each in providers if each.model_match and each.model_match.is_match(name)), None)

    prefix, _, bare = name.partition("/")
    maker = maker_of(bare)
    if maker and (prefix == maker.id or (maker.provider_match and maker.provider_match.is_match(prefix))):
        return maker, bare
    return maker_of(name), name


def _is_named(model: "ModelInfo", name: str) -> bool:
    """Check the whole name, since the table would give deepseek-r1-distill-qwen the price of deepseek-r1."""
    spellings = (model.id, *_spellings(model.match))
    return _RELEASE.sub("", name) in {_RELEASE.sub("", each.lower()) for each in spellings}


def _spellings(clause: "MatchLogic") -> Iterator[str]:
    for kind, value in vars(clause).items():
        if isinstance(value, list):
            for subclause in value:
                yield from _spellings(subclause)
        elif kind != "regex":
            yield value.lstrip("/").rstrip("@-")
