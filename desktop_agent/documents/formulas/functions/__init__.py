"""This package has the functions that are calculated here. Importing it lists them, and any other is left to Excel."""

from . import arrays, confirmed, criteria, dates, library, lookups, numbers, operators, texts, totals

__all__ = ["arrays", "confirmed", "criteria", "dates", "library", "lookups", "numbers", "operators", "texts", "totals"]
