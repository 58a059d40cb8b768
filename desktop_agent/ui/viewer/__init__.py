"""This package shows any file as it looks, and how it differs from an earlier version."""
