"""This package writes a session's journal, and computes its state from it."""
