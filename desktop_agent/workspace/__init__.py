"""This package works on the user's disk."""
