"""This package has the functions that are calculated here. A formula with any other is left to Excel."""

from . import arrays, confirmed, criteria, dates, library, lookups, numbers, operators, texts, totals
from .calling import CONVERSIONS, FUNCTIONS, Function, applied, spread

__all__ = ["CONVERSIONS", "FUNCTIONS", "Function", "applied", "spread"]
__all__ += ["arrays", "confirmed", "criteria", "dates", "library", "lookups", "numbers", "operators", "texts", "totals"]
