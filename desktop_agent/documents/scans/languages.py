"""This module chooses the languages to read a page in."""

USED = frozenset({"eng", "osd"})
