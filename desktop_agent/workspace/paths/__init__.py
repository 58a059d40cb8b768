"""This package works out where a path leads, and whether the user must be asked about it."""
